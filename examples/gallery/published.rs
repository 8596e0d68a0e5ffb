use std::error::Error;
use std::fs::File;

use resvg::tiny_skia::Pixmap;
use sixteen_soldiers::controller::{Action, Preference};
use sixteen_soldiers::rules::Rules;
use sixteen_soldiers::store::LookChoice;

use crate::phone::{Display, FRAME, Phone, game};
use crate::scenes::{self, CHAIN, computer};
use crate::sheets::side_by_side;

const README: [(&str, LookChoice, &str); 4] = [
    ("home", LookChoice::Earth, "en"),
    ("game", LookChoice::Earth, "en"),
    ("hint", LookChoice::Wood, "bn"),
    ("opponents", LookChoice::Night, "en"),
];
const LISTING: [(&str, LookChoice, &str); 5] = [
    ("game", LookChoice::Earth, "en"),
    ("opponents", LookChoice::Earth, "en"),
    ("lesson", LookChoice::Earth, "en"),
    ("four-triangles", LookChoice::Wood, "en"),
    ("home", LookChoice::Earth, "bn"),
];

pub fn write() -> Result<(), Box<dyn Error>> {
    std::fs::create_dir_all("docs/pictures")?;
    let shots = README.map(|shot| shoot(shot, Display(360.0, 740.0, 1.25)));
    side_by_side(&shots, 4, [0; 4])?.save_png("docs/pictures/screens.png")?;

    std::fs::create_dir_all("android/listing")?;
    for (number, shot) in (1..).zip(LISTING) {
        shoot(shot, Display(360.0, 720.0, 2.0))
            .save_png(format!("android/listing/{number}-{}.png", shot.0))?;
    }
    write_chain("docs/pictures/chain.gif")
}

fn shoot((scene, theme, language): (&str, LookChoice, &'static str), display: Display) -> Pixmap {
    let mut phone = scenes::scene(scene);
    phone.resize(display);
    phone.app.act(Action::Prefer(Preference::Look(theme)));
    phone.app.act(Action::Prefer(Preference::Language(Some(language))));
    phone.screenshot()
}

/// A chain of three, tapped hop by hop.
fn write_chain(path: &str) -> Result<(), Box<dyn Error>> {
    let mut phone = Phone::with_game(game(Rules::default(), Some(CHAIN), ""), computer(3));
    let (width, height) = (phone.display.0 as u16, phone.display.1 as u16);
    let mut encoder = gif::Encoder::new(File::create(path)?, width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = Vec::new();
    let mut add_frame = |phone: &mut Phone, hundredths: u16| {
        // Unchanged pixels are left transparent, which keeps the file small.
        let pixels = phone.screenshot().take();
        let mut changes = pixels.clone();
        changes
            .chunks_mut(4)
            .zip(shown.chunks(4))
            .filter(|(new, old)| new == old)
            .for_each(|(new, _)| new.fill(0));
        shown = pixels;
        let frame = gif::Frame::from_rgba_speed(width, height, &mut changes, 5);
        encoder.write_frame(&gif::Frame { delay: hundredths, dispose: gif::DisposalMethod::Keep, ..frame })
    };
    add_frame(&mut phone, 90)?;
    for point in ["d4", "f6", "d6", "d4"] {
        phone.tap_points(point);
        while phone.app.is_animating() {
            phone.pass(2 * FRAME);
            add_frame(&mut phone, 3)?;
        }
        add_frame(&mut phone, 50)?;
    }
    Ok(add_frame(&mut phone, 100)?)
}
