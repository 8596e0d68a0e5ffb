//! Draws the logo in Slint's About widget, from the SVG that the widget holds: a rounded ground and filled paths.

use slint::Image;
use vello_cpu::kurbo::BezPath;

use super::picture::{Picture, PictureCache, Shape, rectangle, rgb};

/// The room that `ui/components/credit.slint` leaves for it, inside the widget's padding.
const WIDTH: f32 = 146.0;

pub fn register() {
    sixteen_soldiers_ui::LOGO_PAINTER.get_or_init(|| paint);
}

fn paint(svg: &str, scale_factor: f32) -> Option<Image> {
    let mut tags = svg.split('<').filter(|tag| !tag.is_empty() && !tag.starts_with('/'));
    let root = tags.next()?;
    let frame @ [.., width, height] = [0.0, 0.0, number(root, "width")?, number(root, "height")?];
    let mut picture = Picture::new(frame);
    for tag in tags {
        let shape = match tag.split_once(' ')?.0 {
            "rect" => rectangle(frame, number(tag, "rx")?),
            "path" => Shape::from(BezPath::from_svg(attribute(tag, "d")?).ok()?),
            _ => return None,
        };
        let colour = match attribute(tag, "fill")? {
            "white" => 0xff_ffff,
            digits => u32::from_str_radix(digits.strip_prefix('#')?, 16).ok()?,
        };
        picture = picture.with(shape.fill(rgb(colour)));
    }
    let size = [WIDTH, WIDTH * height / width].map(|side| (side * scale_factor).round());
    Some(Image::from_rgba8_premultiplied(PictureCache::default().draw_now(&picture, size)?.unpacked()))
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

fn number(tag: &str, name: &str) -> Option<f32> {
    attribute(tag, name)?.parse().ok()
}
