use std::error::Error;
use std::fs::File;
use std::path::Path;

use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};
use sixteen_soldiers::controller::{Action, Preference};

use crate::phone::{DISPLAYS, Display};
use crate::scenes::scene;
use crate::sheets::{GREY, THEMES, side_by_side};

const SCENES: [&str; 2] = ["lau-kata-kati", "pretwa"];
const GAP: u32 = 4;

/// A row for each board in each look, in which every display is scaled to one height.
pub fn write(out: &Path, height: u16) -> Result<(), Box<dyn Error>> {
    let mut rows = Vec::new();
    for mut phone in SCENES.map(scene) {
        for (_, look) in THEMES {
            phone.app.act(Action::Prefer(Preference::Look(look)));
            let shots = DISPLAYS.map(|(_, Display(across, down, _))| {
                phone.resize(Display(across, down, f32::from(height) / down));
                phone.screenshot()
            });
            rows.push(row(&shots, height.into())?);
        }
    }
    save_with_palette(side_by_side(&rows, 1, GREY)?, out)
}

fn row(shots: &[Pixmap], height: u32) -> Result<Pixmap, Box<dyn Error>> {
    let width = shots.iter().map(|shot| shot.width() + GAP).sum::<u32>() - GAP;
    let (mut row, mut x) = (Pixmap::new(width, height).ok_or("the sheet is too large")?, 0);
    let [red, green, blue, alpha] = GREY;
    row.fill(Color::from_rgba8(red, green, blue, alpha));
    for shot in shots {
        row.draw_pixmap(x, 0, shot.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        x += (shot.width() + GAP).cast_signed();
    }
    Ok(row)
}

/// In 256 colours, which keeps the file small. The GIF encoder chooses them.
fn save_with_palette(mut picture: Pixmap, path: &Path) -> Result<(), Box<dyn Error>> {
    let (width, height) = (picture.width(), picture.height());
    let frame = gif::Frame::from_rgba_speed(width.try_into()?, height.try_into()?, picture.data_mut(), 5);
    let mut encoder = png::Encoder::new(File::create(path)?, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(frame.palette.ok_or("the picture has no colours")?);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder.write_header()?.write_image_data(&frame.buffer)?)
}
