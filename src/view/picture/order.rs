//! What is to be drawn, and how large.

use vello_cpu::kurbo::{Affine, Rect};

use super::Picture;

const LARGEST_SIDE: f64 = 8192.0;
/// A soft picture with fewer pixels is drawn at its full size.
const LARGE: f64 = 700_000.0;

/// A picture at a size, perhaps after quarter turns or a reflection.
#[derive(Clone)]
pub struct Order {
    pub picture: Picture,
    pub size: [u16; 2],
    /// `size` is half of what was asked for.
    pub is_soft: bool,
    turn: [i8; 4],
}

pub type Key = (u64, [u16; 2], bool, [i8; 4]);

impl Order {
    /// `None` if there would be nothing to see, or too much.
    pub fn new(picture: &Picture, size: [f64; 2]) -> Option<Order> {
        let size = size.map(f64::round);
        let is_sound = size.iter().all(|side| (1.0..=LARGEST_SIDE).contains(side)) && !picture.is_empty();
        let is_soft = picture.is_soft && size[0] * size[1] > LARGE;
        let size = size.map(|side| (side as u16).div_ceil(1 + u16::from(is_soft)));
        is_sound.then(|| Order { picture: picture.clone(), size, is_soft, turn: [1, 0, 0, 1] })
    }

    /// With the pixel of its corner. `None` if it is slanted.
    pub fn of_part(picture: &Picture, transform: Affine) -> Option<(Order, [isize; 2])> {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let turn = [a, b, c, d].map(|it| if it.abs() < 1e-4 { 0 } else { it.signum() as i8 });
        let area = transform.transform_rect_bbox(frame(picture));
        let order = Order { turn, ..Order::new(picture, [area.width(), area.height()])? };
        let is_upright = turn[0] * turn[1] == 0 && turn[2] * turn[3] == 0;
        (is_upright && !order.is_soft).then(|| (order, [area.x0, area.y0].map(|at| at.round() as isize)))
    }

    pub fn key(&self) -> Key {
        (self.picture.key, self.size, self.is_soft, self.turn)
    }

    pub fn transform(&self) -> Affine {
        let ([a, b, c, d], [width, height]) = (self.turn.map(f64::from), self.size.map(f64::from));
        let turn = Affine::new([a, b, c, d, 0.0, 0.0]);
        let area = turn.transform_rect_bbox(frame(&self.picture));
        turn.then_translate(-area.origin().to_vec2())
            .then_scale_non_uniform(width / area.width(), height / area.height())
    }
}

fn frame(picture: &Picture) -> Rect {
    let [x, y, width, height] = picture.frame.map(f64::from);
    Rect::new(x, y, x + width, y + height)
}
