use std::error::Error;
use std::path::Path;

use resvg::tiny_skia::{Color, Paint, Pixmap, Rect, Transform};
use sixteen_soldiers::journey::stops;

use crate::phone::{Phone, TALL};
use crate::scenes::at_stop;

/// Home and the first stops of the main path, each in a file of its own and with every word painted out.
pub fn write(out: &Path, count: usize) -> Result<(), Box<dyn Error>> {
    std::fs::create_dir_all(out)?;
    wordless(Phone::new()).save_png(out.join("stop-00.png"))?;
    for (number, stop) in (1..=count).zip(stops().iter().filter(|stop| !stop.is_side_path)) {
        wordless(at_stop(stop.id)).save_png(out.join(format!("stop-{number:02}.png")))?;
    }
    Ok(())
}

fn wordless(mut phone: Phone) -> Pixmap {
    phone.resize(TALL);
    let mut picture = phone.screenshot();
    for node in phone.in_view().iter().filter(|node| node.text_size().is_some()) {
        let area = node.bounds;
        let behind = picture.pixel((area.x + area.width) as u32 - 1, area.y as u32);
        let Some((behind, area)) = behind.zip(Rect::from_xywh(area.x, area.y, area.width, area.height))
        else {
            continue;
        };
        let mut paint = Paint::default();
        paint.set_color(Color::from_rgba8(behind.red(), behind.green(), behind.blue(), u8::MAX));
        picture.fill_rect(area, &paint, Transform::identity(), None);
    }
    picture
}
