//! An outline, and how it is filled and stroked.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use slint::Color;
use vello_cpu::kurbo::{BezPath, Circle, PathEl, Point, Rect, Shape as _};

use super::format::{Ink, Pen};

/// How far a curve may stray from a true circle, in a picture's units.
const TOLERANCE: f64 = 0.02;

type Place = (f32, f32);

#[derive(Clone)]
pub struct Shape {
    pub(super) outline: Rc<BezPath>,
    pub(super) fill: Option<Ink>,
    pub(super) pen: Option<Pen>,
}

/// Draws an outline, piece by piece.
#[derive(Default)]
pub struct Pencil(BezPath);

pub fn circle(centre: Place, radius: f32) -> Shape {
    Pencil::default().circle(centre, radius).shape()
}

pub fn rectangle(area: [f32; 4], radius: f32) -> Shape {
    let [x, y, width, height] = area.map(f64::from);
    let area = Rect::new(x, y, x + width, y + height);
    Shape::from(if radius > 0.0 {
        area.to_rounded_rect(f64::from(radius)).to_path(TOLERANCE)
    } else {
        area.to_path(0.0)
    })
}

pub fn line(points: impl IntoIterator<Item = Place>) -> Shape {
    Pencil::default().line(points).shape()
}

pub fn polygon(points: impl IntoIterator<Item = Place>) -> Shape {
    Pencil::default().polygon(points).shape()
}

impl Pencil {
    pub fn start(mut self, at: Place) -> Pencil {
        self.0.move_to(point(at));
        self
    }

    pub fn quad(mut self, control: Place, to: Place) -> Pencil {
        self.0.quad_to(point(control), point(to));
        self
    }

    pub fn cubic(mut self, first: Place, second: Place, to: Place) -> Pencil {
        self.0.curve_to(point(first), point(second), point(to));
        self
    }

    pub fn straight(mut self, to: Place) -> Pencil {
        self.0.line_to(point(to));
        self
    }

    pub fn close(mut self) -> Pencil {
        if !self.0.elements().is_empty() {
            self.0.close_path();
        }
        self
    }

    pub fn line(self, points: impl IntoIterator<Item = Place>) -> Pencil {
        let mut points = points.into_iter();
        let Some(first) = points.next() else { return self };
        points.fold(self.start(first), Pencil::straight)
    }

    pub fn polygon(self, points: impl IntoIterator<Item = Place>) -> Pencil {
        self.line(points).close()
    }

    pub fn circle(mut self, centre: Place, radius: f32) -> Pencil {
        self.0.extend(Circle::new(point(centre), radius.into()).path_elements(TOLERANCE));
        self
    }

    pub fn shape(self) -> Shape {
        self.0.into()
    }
}

impl From<BezPath> for Shape {
    fn from(outline: BezPath) -> Shape {
        Shape { outline: Rc::new(outline), fill: None, pen: None }
    }
}

impl Shape {
    pub fn fill(&self, colour: Color) -> Shape {
        Shape { fill: Some(Ink::Flat(colour.as_argb_encoded())), ..self.clone() }
    }

    /// With round ends and corners.
    pub fn stroke(&self, colour: Color, width: f32) -> Shape {
        let ink = Ink::Flat(colour.as_argb_encoded());
        let dashes = self.pen.as_ref().map(|pen| pen.dashes.clone()).unwrap_or_default();
        Shape {
            pen: Some(Pen { ink, width, has_round_ends: true, has_round_corners: true, dashes }),
            ..self.clone()
        }
    }

    /// Its stroke's ends are cut square, which is quicker to draw.
    pub fn blunt(mut self) -> Shape {
        self.pen.iter_mut().for_each(|pen| pen.has_round_ends = false);
        self
    }

    /// Its stroke, now or later, is broken.
    pub fn dashed(&self, dash: f32, gap: f32) -> Shape {
        let mut shape = if self.pen.is_some() { self.clone() } else { self.stroke(Color::default(), 0.0) };
        shape.pen.iter_mut().for_each(|pen| pen.dashes = vec![dash, gap]);
        shape
    }
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for element in self.outline.elements() {
            let points: &[Point] = match *element {
                PathEl::MoveTo(to) | PathEl::LineTo(to) => &[to],
                PathEl::QuadTo(control, to) => &[control, to],
                PathEl::CurveTo(first, second, to) => &[first, second, to],
                PathEl::ClosePath => &[],
            };
            std::mem::discriminant(element).hash(state);
            points.iter().for_each(|point| (point.x.to_bits(), point.y.to_bits()).hash(state));
        }
        let flat = |ink: &Ink| if let Ink::Flat(colour) = ink { Some(*colour) } else { None };
        self.fill.as_ref().map(flat).hash(state);
        if let Some(pen) = &self.pen {
            (flat(&pen.ink), pen.has_round_ends).hash(state);
            pen.dashes.iter().chain([&pen.width]).for_each(|length| length.to_bits().hash(state));
        }
    }
}

fn point((x, y): Place) -> Point {
    Point::new(x.into(), y.into())
}
