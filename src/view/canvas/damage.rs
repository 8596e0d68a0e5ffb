//! What must be done to one frame's pixels to make the next.

use super::marks::{Frame, Mark, Region};

/// More regions than this cost more to go through than the pixels between them.
const MOST_REGIONS: usize = 6;

#[derive(Default)]
pub struct Damage {
    /// These rows move this far down first. They are as wide as the screen.
    pub scroll: Option<(Region, i32)>,
    /// Then these are painted.
    pub regions: Vec<Region>,
}

pub fn between(before: Option<Frame>, now: &Frame) -> Damage {
    let mut damage = Damage::default();
    let Some(mut before) = before else {
        damage.add(now.screen);
        return damage;
    };
    damage.follow_scrolling(&mut before, now);
    let mut unmatched = &before.marks[..];
    for mark in &now.marks {
        match unmatched.iter().position(|old| old == mark) {
            Some(place) => {
                unmatched[..place].iter().for_each(|gone| damage.add(gone.visible()));
                unmatched = &unmatched[place + 1..];
            }
            None => damage.add(mark.visible()),
        }
    }
    unmatched.iter().for_each(|gone| damage.add(gone.visible()));
    damage
}

impl Damage {
    pub fn changed(mut self) -> Vec<Region> {
        self.scroll.into_iter().for_each(|(rows, _)| self.add(rows));
        self.regions
    }

    /// Moves the marks of `before` as its pixels will be moved.
    fn follow_scrolling(&mut self, before: &mut Frame, now: &Frame) {
        let moved =
            before.scrollers.iter().zip(&now.scrollers).enumerate().find_map(|(place, (old, new))| {
                let down = new.top - old.top;
                // What lies beside a narrow list would cost more to paint again than the list.
                let is_wide = 5 * new.view.width() > 4 * now.screen.width();
                (old.view == new.view && is_wide && down != 0 && down.abs() < new.view.height())
                    .then_some((place, new.view, down))
            });
        let Some((scroller, view, down)) = moved else { return };
        let (mut rows, mut left, mut right) = (view, view, view);
        (rows.min.x, rows.max.x) = (now.screen.min.x, now.screen.max.x);
        (left.min.x, left.max.x, right.min.x, right.max.x) = (rows.min.x, view.min.x, view.max.x, rows.max.x);
        self.scroll = Some((rows, down));
        let lowered = |region: Region| region.translate([0, down].into());
        let mut uncovered = rows;
        if down > 0 {
            uncovered.max.y = view.min.y + down;
        } else {
            uncovered.min.y = view.max.y + down;
        }
        self.add(uncovered);
        let is_fixed = |mark: &Mark| mark.scroller != Some(scroller);
        let first_seen = before
            .marks
            .iter()
            .rposition(|mark| is_fixed(mark) && mark.hides(&view) == Some(view))
            .unwrap_or(0);
        for (place, mark) in before.marks.iter_mut().enumerate() {
            if !is_fixed(mark) {
                (mark.area, mark.clipped) = (lowered(mark.area), lowered(mark.clipped));
            } else if !mark.is_even_down(&rows) {
                // It is carried along with the pixels, as a scroll bar is.
                for part in if place < first_seen { [left, right] } else { [rows, Region::zero()] } {
                    let carried = mark.visible().intersection_unchecked(&part);
                    self.add(carried);
                    self.add(lowered(carried).intersection_unchecked(&part));
                }
            }
        }
    }

    /// Joins it to any region with which it wastes little, or to the nearest once there are too many.
    fn add(&mut self, region: Region) {
        if region.is_empty() || self.regions.iter().any(|other| other.contains_box(&region)) {
            return;
        }
        let waste = |other: &Region| other.union(&region).area() - other.area() - region.area();
        let nearest = self.regions.iter().map(waste).zip(0..).min();
        match nearest.filter(|&(waste, _)| waste <= 0 || self.regions.len() >= MOST_REGIONS) {
            Some((_, place)) => {
                let joined = self.regions.swap_remove(place).union(&region);
                self.add(joined);
            }
            None => self.regions.push(region),
        }
    }
}
