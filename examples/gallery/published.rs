use std::error::Error;
use std::fs::{self, File};
use std::path::Path;

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg;
use sixteen_soldiers::controller::{Action, Preference};
use sixteen_soldiers::rules::Rules;
use sixteen_soldiers::store::LookChoice;

use crate::phone::{Display, FRAME, Phone, game};
use crate::scenes::{self, CHAIN, computer};
use crate::sheets::side_by_side;

const README: [(&str, LookChoice, &str); 4] = [
    ("home", LookChoice::Earth, "en"),
    ("map", LookChoice::Earth, "en"),
    ("hint", LookChoice::Wood, "bn"),
    ("clock", LookChoice::Night, "en"),
];
const LISTING: [(&str, LookChoice); 5] = [
    ("home", LookChoice::Earth),
    ("game", LookChoice::Earth),
    ("sweep", LookChoice::Earth),
    ("map", LookChoice::Earth),
    ("four-triangles", LookChoice::Wood),
];
/// Each of the app's languages, and Google Play's name for it.
const PLAY_LOCALES: [(&str, &str); 6] =
    [("en", "en-GB"), ("bn", "bn-BD"), ("hi", "hi-IN"), ("si", "si-LK"), ("ta", "ta-IN"), ("nb", "no-NO")];
/// The parts of a listing's text, in order, and the most characters that Play takes in each.
const TEXTS: [(&str, usize); 3] = [("title", 30), ("short_description", 80), ("full_description", 4000)];
/// 1080 × 1920, the shape that Play wants of a game that it may recommend.
const PLAY_PHONE: Display = Display(400.0, 1920.0 / 2.7, 2.7);

pub fn write() -> Result<(), Box<dyn Error>> {
    fs::create_dir_all("docs/pictures")?;
    let shots = README.map(|shot| shoot(shot, Display(360.0, 740.0, 1.25)));
    side_by_side(&shots, 4, [0; 4])?.save_png("docs/pictures/screens.png")?;
    write_chain("docs/pictures/chain.gif")?;
    write_listing(Path::new("dist/listing"))
}

/// All that Google Play asks for, in the folders that fastlane's `supply` reads.
fn write_listing(root: &Path) -> Result<(), Box<dyn Error>> {
    let (icon, feature) = (icon()?, feature_graphic()?);
    for (language, locale) in PLAY_LOCALES {
        let (folder, source) = (root.join(locale), format!("android/listing/{locale}.txt"));
        fs::create_dir_all(folder.join("images/phoneScreenshots"))?;
        let text = fs::read_to_string(&source)?;
        let mut parts = text.trim_end().splitn(TEXTS.len(), "\n\n");
        for (name, limit) in TEXTS {
            let part = parts.next().filter(|part| part.chars().count() <= limit);
            let part =
                part.ok_or_else(|| format!("{source} needs a {name} of at most {limit} characters"))?;
            fs::write(folder.join(format!("{name}.txt")), part)?;
        }
        icon.save_png(folder.join("images/icon.png"))?;
        save_without_alpha(&feature, &folder.join("images/featureGraphic.png"))?;
        for (number, (scene, look)) in (1..).zip(LISTING) {
            let path = folder.join(format!("images/phoneScreenshots/{number}.png"));
            save_without_alpha(&shoot((scene, look, language), PLAY_PHONE), &path)?;
        }
    }
    Ok(())
}

/// A launcher shows the middle 72 units of the layers' 108, and Play rounds the corners itself.
fn icon() -> Result<Pixmap, Box<dyn Error>> {
    let mut icon = Pixmap::new(512, 512).ok_or("no room for the icon")?;
    for layer in ["launcher/background", "launcher/foreground"] {
        paint(&mut icon, layer, (-128.0, -128.0), 768.0)?;
    }
    Ok(icon)
}

/// It has no words, so it serves every language.
fn feature_graphic() -> Result<Pixmap, Box<dyn Error>> {
    let mut graphic = Pixmap::new(1024, 500).ok_or("no room for the graphic")?;
    // The scene has no sky of its own.
    graphic.fill(Color::from_rgba8(0xfa, 0xf0, 0xdc, u8::MAX));
    paint(&mut graphic, "scenes/story", (-50.5, 0.0), 1125.0)?;
    Ok(graphic)
}

fn paint(canvas: &mut Pixmap, art: &str, (x, y): (f32, f32), width: f32) -> Result<(), Box<dyn Error>> {
    let tree = usvg::Tree::from_data(&fs::read(format!("assets/art/{art}.svg"))?, &usvg::Options::default())?;
    let scale = width / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale).post_translate(x, y), &mut canvas.as_mut());
    Ok(())
}

/// Play refuses an alpha channel in every picture but the icon.
fn save_without_alpha(picture: &Pixmap, path: &Path) -> Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(File::create(path)?, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<u8> =
        picture.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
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
