use std::error::Error;
use std::path::PathBuf;

use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};
use sixteen_soldiers::controller::{Action, Preference};
use sixteen_soldiers::store::LookChoice;
use sixteen_soldiers::view::{Environment, LANGUAGES};

use crate::phone::{DISPLAYS, Phone};
use crate::scenes::SCENES;

pub const THEMES: [(&str, LookChoice); 3] =
    [("earth", LookChoice::Earth), ("wood", LookChoice::Wood), ("night", LookChoice::Night)];
const GAP: u32 = 8;
pub const GREY: [u8; 4] = [90, 90, 90, 255];

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write to.
    #[arg(long, default_value = "target/gallery")]
    out: PathBuf,
    #[arg(long, value_delimiter = ',', value_parser = LANGUAGES.map(|language| language.code))]
    language: Vec<String>,
    #[arg(long, value_delimiter = ',', value_parser = THEMES.map(|(name, _)| name))]
    theme: Vec<String>,
    #[arg(long, value_delimiter = ',', value_parser = DISPLAYS.map(|(name, _)| name))]
    size: Vec<String>,
    #[arg(long, value_delimiter = ',', value_parser = Vec::from_iter(SCENES.iter().map(|(name, _)| *name)))]
    scene: Vec<String>,
    #[arg(long, default_value_t = 1.0)]
    font_scale: f32,
    /// Screens on one sheet.
    #[arg(long, default_value_t = 18, value_parser = clap::value_parser!(u8).range(1..))]
    per_sheet: u8,
}

pub fn write(options: &Options) -> Result<(), Box<dyn Error>> {
    let wanted =
        |chosen: &[String], name: &str| chosen.is_empty() || chosen.iter().any(|choice| choice == name);
    std::fs::create_dir_all(&options.out)?;
    let scenes: Vec<_> = SCENES.iter().copied().filter(|(name, _)| wanted(&options.scene, name)).collect();
    for (page, scenes) in (1..).zip(scenes.chunks(options.per_sheet.into())) {
        let mut phones: Vec<Phone> = scenes.iter().map(|(_, reach)| reach()).collect();
        for (size, display) in DISPLAYS.into_iter().filter(|(name, _)| wanted(&options.size, name)) {
            for (look, theme) in THEMES.into_iter().filter(|(name, _)| wanted(&options.theme, name)) {
                for code in LANGUAGES
                    .map(|language| language.code)
                    .into_iter()
                    .filter(|code| wanted(&options.language, code))
                {
                    let shoot = |phone: &mut Phone| {
                        phone.resize(display);
                        phone.app.set_environment(Environment {
                            font_scale: options.font_scale,
                            ..Environment::default()
                        });
                        phone.app.act(Action::Prefer(Preference::Look(theme)));
                        phone.app.act(Action::Prefer(Preference::Language(Some(code))));
                        phone.screenshot()
                    };
                    let shots: Vec<Pixmap> = phones.iter_mut().map(shoot).collect();
                    let path = options.out.join(format!("{code}-{look}-{size}-{page}.png"));
                    side_by_side(&shots, if size == "sideways" { 3 } else { 6 }, GREY)?.save_png(&path)?;
                    println!("{}", path.display());
                }
            }
        }
    }
    Ok(())
}

/// Pictures of one size, in rows.
pub fn side_by_side(shots: &[Pixmap], columns: u32, background: [u8; 4]) -> Result<Pixmap, Box<dyn Error>> {
    let first = shots.first().ok_or("no screens to show")?;
    let (across, down, count) = (first.width() + GAP, first.height() + GAP, u32::try_from(shots.len())?);
    let mut sheet = Pixmap::new(columns.min(count) * across - GAP, count.div_ceil(columns) * down - GAP)
        .ok_or("the sheet is too large")?;
    let [red, green, blue, alpha] = background;
    sheet.fill(Color::from_rgba8(red, green, blue, alpha));
    for (index, shot) in (0..).zip(shots) {
        let (x, y) = ((index % columns * across).cast_signed(), (index / columns * down).cast_signed());
        sheet.draw_pixmap(x, y, shot.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }
    Ok(sheet)
}
