//! Turns SVG into pixels once. The renderer would otherwise do it again on every frame.

use std::collections::hash_map::RandomState;
use std::num::NonZeroUsize;

use clru::{CLruCache, CLruCacheConfig, WeightScale};
use resvg::{tiny_skia, usvg};
use slint::{Image, Rgba8Pixel, SharedPixelBuffer, SharedString};

/// Room for a tall phone's board and everything round it.
const CACHE_BYTES: NonZeroUsize = NonZeroUsize::new(14 << 20).unwrap();
const LARGEST_SIDE: u32 = 8192;

type Key = (SharedString, u32, u32);

struct Bytes;

impl WeightScale<Key, Image> for Bytes {
    fn weight(&self, (source, width, height): &Key, _: &Image) -> usize {
        source.len() + 4 * *width as usize * *height as usize
    }
}

pub struct Rasteriser {
    cache: CLruCache<Key, Image, RandomState, Bytes>,
}

impl Default for Rasteriser {
    fn default() -> Rasteriser {
        Rasteriser { cache: CLruCache::with_config(CLruCacheConfig::new(CACHE_BYTES).with_scale(Bytes)) }
    }
}

impl Rasteriser {
    /// `source` is SVG text or the path of a bundled picture. Anything else gives an empty image.
    pub fn draw(&mut self, source: SharedString, width: i32, height: i32) -> Image {
        let side = |pixels| u32::try_from(pixels).ok().filter(|pixels| (1..=LARGEST_SIDE).contains(pixels));
        let (Some(width), Some(height), false) = (side(width), side(height), source.is_empty()) else {
            return Image::default();
        };
        let key = (source, width, height);
        if let Some(image) = self.cache.get(&key) {
            return image.clone();
        }
        let svg = if key.0.starts_with('<') { &key.0 } else { super::bundled(&key.0) };
        let image = rasterise(svg, width, height).unwrap_or_default();
        // A picture too large for the cache is still kept by the item that shows it.
        self.cache.put_with_weight(key, image.clone()).ok();
        image
    }
}

fn rasterise(svg: &str, width: u32, height: u32) -> Option<Image> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
    let fit = tiny_skia::Transform::from_scale(
        width as f32 / tree.size().width(),
        height as f32 / tree.size().height(),
    );
    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(width, height);
    resvg::render(&tree, fit, &mut tiny_skia::PixmapMut::from_bytes(pixels.make_mut_bytes(), width, height)?);
    Some(Image::from_rgba8_premultiplied(pixels))
}
