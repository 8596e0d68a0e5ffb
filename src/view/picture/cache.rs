//! Keeps the pixels of pictures, and draws those that it lacks for as long as it may.

use std::num::NonZeroUsize;
use std::rc::Rc;

use clru::{CLruCache, CLruCacheConfig, WeightScale};
use foldhash::fast::RandomState;
use vello_cpu::RenderContext;

use super::job::Job;
use super::order::{Key, Order};
use super::{Bitmap, Picture};
use crate::view::Pixel;
use crate::view::deadline::Deadline;

/// Room for a tall phone's Home, map and board.
const CACHE_BYTES: NonZeroUsize = NonZeroUsize::new(12 << 20).unwrap();
/// Beyond this many, the oldest of the pictures that were begun is dropped.
const MOST_UNFINISHED: usize = 4;

struct Bytes;

impl WeightScale<Key, Rc<Bitmap>> for Bytes {
    fn weight(&self, _: &Key, bitmap: &Rc<Bitmap>) -> usize {
        bitmap.bytes()
    }
}

pub struct PictureCache {
    finished: CLruCache<Key, Rc<Bitmap>, RandomState, Bytes>,
    unfinished: Vec<(Key, Job)>,
    context: RenderContext,
    /// Fresh memory is slow, so one job leaves its room to the next.
    spare_bands: Vec<Vec<Pixel>>,
}

impl Default for PictureCache {
    fn default() -> PictureCache {
        let config = CLruCacheConfig::new(CACHE_BYTES).with_hasher(RandomState::default()).with_scale(Bytes);
        PictureCache {
            finished: CLruCache::with_config(config),
            unfinished: Vec::new(),
            context: RenderContext::new(1, 1),
            spare_bands: Vec::new(),
        }
    }
}

impl PictureCache {
    /// `None` if the picture is empty, or the deadline came first. The next call then goes on from there.
    pub fn draw(&mut self, picture: &Picture, size: [f32; 2], deadline: &Deadline) -> Option<Rc<Bitmap>> {
        self.fill(&Order::new(picture, size.map(f64::from))?, deadline)
    }

    pub fn draw_now(&mut self, picture: &Picture, size: [f32; 2]) -> Option<Rc<Bitmap>> {
        self.draw(picture, size, &Deadline::default())
    }

    fn fill(&mut self, order: &Order, deadline: &Deadline) -> Option<Rc<Bitmap>> {
        let key = order.key();
        if let Some(pixels) = self.finished.get(&key) {
            return Some(pixels.clone());
        }
        if !deadline.allows_work() {
            return None;
        }
        let begun = self.unfinished.iter().position(|(other, _)| *other == key);
        let mut job = match begun {
            Some(place) => self.unfinished.remove(place).1,
            None => Job::new(order, self.spare_bands.pop().unwrap_or_default()),
        };
        while !job.is_done() {
            if self.advance(&mut job, deadline).is_none() {
                self.unfinished.insert(0, (key, job));
                self.unfinished.truncate(MOST_UNFINISHED);
                return None;
            }
        }
        self.spare_bands.push(job.band);
        let bitmap = Rc::new(job.bitmap.finished());
        // A picture too large for the cache is still kept by the item that shows it.
        self.finished.put_with_weight(key, bitmap.clone()).ok();
        Some(bitmap)
    }

    fn advance(&mut self, job: &mut Job, deadline: &Deadline) -> Option<()> {
        match job.wanted() {
            Some(part) => {
                let part = self.fill(part, deadline)?;
                job.paste(&part)
            }
            None if deadline.allows_work() => job.step(&mut self.context),
            None => return None,
        }
        deadline.note_work();
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::picture::{circle, rectangle, rgb};

    #[test]
    fn a_part_that_moves_is_drawn_once_and_looks_as_if_drawn_in_place() {
        let ball = Picture::new([0.0, 0.0, 20.0, 20.0]).with(circle((10.0, 10.0), 9.0).fill(rgb(0xAE1607)));
        let (mut cache, frame) = (PictureCache::default(), Picture::new([0.0, 0.0, 500.0, 600.0]));
        // Two lie across an edge, and one across two bands.
        let places = [(-7.0, 5.0), (40.0, 250.0), (490.0, 590.0)];
        for (x, y) in places {
            let placed = ball.at([x, y, 20.0, 20.0]);
            let pasted = cache
                .draw_now(&frame.clone().with(placed.clone().apart()), [500.0, 600.0])
                .unwrap()
                .unpacked();
            let drawn = PictureCache::default()
                .draw_now(&frame.clone().with(placed), [500.0, 600.0])
                .unwrap()
                .unpacked();
            assert!(drawn.as_bytes().contains(&0xAE));
            assert!(
                pasted.as_bytes().iter().zip(drawn.as_bytes()).all(|(a, b)| a.abs_diff(*b) <= 2),
                "{x}, {y}"
            );
        }
        assert_eq!(cache.finished.len(), places.len() + 1);
    }

    #[test]
    fn a_bar_that_is_turned_upright_has_straight_sides_wherever_it_lies() {
        let bar = Picture::default().with(rectangle([-100.0, -8.0, 200.0, 16.0], 8.0).fill(rgb(0)));
        for (step, quarters) in (0..400_u16).flat_map(|step| [(step, 1.0), (step, 3.0)]) {
            let turned = bar.in_place().turned(quarters * std::f32::consts::FRAC_PI_2);
            let picture = Picture::new([0.0, 0.0, 40.0, 360.0])
                .with(turned.moved(10.0 + f32::from(step) * 0.05, 180.0));
            let pixels = PictureCache::default().draw_now(&picture, [60.0, 540.0]).unwrap().unpacked();
            let rows: Vec<_> = pixels.as_slice().chunks(60).collect();
            let is_like =
                |row: &&[slint::Rgba8Pixel]| row.iter().zip(rows[150]).all(|(a, b)| a.a.abs_diff(b.a) < 30);
            assert!(rows[150..390].iter().all(is_like), "{step}, {quarters}");
        }
    }
}
