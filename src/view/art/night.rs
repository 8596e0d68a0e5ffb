//! Home and the map after dark.

use sixteen_soldiers_ui::Look;

use crate::view::picture::{Pencil, Picture, circle, rgb};

const FIREFLIES: u8 = 16;

/// At night the scenery is moonlit, and fireflies hang over this area of it. The animals are drawn later, and stay bright.
pub fn scenery(by_day: Picture, area: [f32; 4], look: Look) -> Picture {
    if look != Look::Night {
        return by_day;
    }
    let [x, y, width, height] = area;
    let (glow, size) = (rgb(0xFFE98A), width.min(height) / 150.0);
    // These steps spread them evenly, and never repeat.
    let places = (1..=FIREFLIES)
        .map(f32::from)
        .map(|n| (x + (n * 0.618).fract() * width, y + (n * 0.271).fract() * height));
    let firefly = |at| {
        [(3.2, 0.1), (1.9, 0.25), (0.9, 1.0)]
            .map(|(radius, alpha)| circle(at, radius * size).fill(glow.with_alpha(alpha)))
    };
    Picture::default().with(by_day.moonlit().in_place()).with_all(places.flat_map(firefly))
}

/// A crescent, in a frame that is 100 wide.
pub fn moon() -> Picture {
    let tip = (58.0, 6.0);
    let outer = Pencil::default()
        .start(tip)
        .cubic((-14.0, 4.0), (-6.0, 98.0), (56.0, 94.0))
        .quad((80.0, 92.0), (92.0, 72.0));
    Picture::new(super::BOX).with(outer.cubic((42.0, 88.0), (22.0, 30.0), tip).shape().fill(rgb(0xFFF1B8)))
}
