//! A few screens, pixel by pixel. After a deliberate change, run with `UPDATE_SNAPSHOTS=1` and look at the result.

use resvg::tiny_skia::Pixmap;
use sixteen_soldiers::controller::{Action, Preference};
use sixteen_soldiers::store::LookChoice;

use crate::phone::{SIDEWAYS, SMALL};
use crate::scenes;

#[test]
fn screens_look_as_they_did() {
    let kept = [
        ("forced", "en", LookChoice::Earth, SMALL),
        ("new-game", "bn", LookChoice::Wood, SMALL),
        ("huff", "si", LookChoice::Night, SIDEWAYS),
        ("how-to-play", "ta", LookChoice::Earth, SMALL),
    ];
    for (scene, language, theme, display) in kept {
        let mut phone = scenes::scene(scene);
        phone.resize(display);
        phone.app.act(Action::Prefer(Preference::Look(theme)));
        phone.app.act(Action::Prefer(Preference::Language(Some(language))));
        let (now, path) = (phone.screenshot(), format!("tests/app/snapshots/{scene}-{language}.png"));
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            now.save_png(&path).unwrap();
        }
        let before = Pixmap::load_png(&path).unwrap();
        assert_eq!((now.width(), now.height()), (before.width(), before.height()));
        // Processors round the edges of shapes a little differently.
        let unlike =
            now.data().iter().zip(before.data()).filter(|(now, before)| now.abs_diff(**before) > 24).count();
        assert!(unlike < 60, "{path} differs in {unlike} channel values");
    }
}
