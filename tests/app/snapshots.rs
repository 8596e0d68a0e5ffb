//! A few screens, pixel by pixel. After a deliberate change, run with `UPDATE_SNAPSHOTS=1` and look at the result.

use resvg::tiny_skia::Pixmap;
use sixteen_soldiers::controller::{Action, Preference};
use sixteen_soldiers::store::LookChoice;

use crate::phone::{Display, SIDEWAYS, SMALL};
use crate::scenes;

#[test]
fn the_fast_way_of_drawing_pictures_gives_slints_own_pixels() {
    for scene in ["hint", "won", "new-game-end"] {
        let mut phone = scenes::scene(scene);
        phone.resize(Display(411.0, 700.0, 2.625));
        let (ours, theirs) = (phone.screenshot(), phone.app.window().take_snapshot().unwrap());
        assert_eq!(ours.data().len(), theirs.as_bytes().len());
        let furthest = ours.data().iter().zip(theirs.as_bytes()).map(|(a, b)| a.abs_diff(*b)).max();
        assert!(
            furthest <= Some(6),
            "{scene}: a channel is off by {furthest:?}, which is more than rounding"
        );
    }
}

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
