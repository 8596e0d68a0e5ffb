//! Turns SVG into pixels once. The renderer would otherwise do it again on every frame.

use std::collections::hash_map::RandomState;
use std::num::NonZeroUsize;

use clru::{CLruCache, CLruCacheConfig, WeightScale};
use resvg::tiny_skia::{BlendMode, FilterQuality, Pixmap, PixmapMut, PixmapPaint, Transform};
use resvg::usvg;
use slint::{Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer, SharedString};

/// Room for a tall phone's board and everything round it.
const CACHE_BYTES: NonZeroUsize = NonZeroUsize::new(14 << 20).unwrap();
const LARGEST_SIDE: u32 = 8192;
/// About how many pixels a soft layer is drawn with, however large its picture.
const SOFT_PIXELS: f32 = 250_000.0;
const LAYER_BREAK: char = '\u{c}';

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
    /// `source` is SVG text. Anything else gives an empty image.
    pub fn draw(&mut self, source: SharedString, width: i32, height: i32) -> Image {
        let side = |pixels| u32::try_from(pixels).ok().filter(|pixels| (1..=LARGEST_SIDE).contains(pixels));
        let (Some(width), Some(height), false) = (side(width), side(height), source.is_empty()) else {
            return Image::default();
        };
        let key = (source, width, height);
        if let Some(image) = self.cache.get(&key) {
            return image.clone();
        }
        let svg = &key.0;
        let image = match svg.split_once(LAYER_BREAK) {
            Some((soft, sharp)) => rasterise_layers(soft, sharp, width, height),
            None => rasterise(svg, width, height),
        };
        let image = image.unwrap_or_default();
        // A picture too large for the cache is still kept by the item that shows it.
        self.cache.put_with_weight(key, image.clone()).ok();
        image
    }
}

/// One opaque picture from two. `soft` is drawn small and stretched, since its gradients would take a
/// phone a second at full size.
pub(super) fn layered(soft: &str, sharp: &str) -> String {
    format!("{soft}{LAYER_BREAK}{sharp}")
}

fn paint(svg: &str, canvas: &mut PixmapMut<'_>) -> Option<()> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
    let fit = Transform::from_scale(
        canvas.width() as f32 / tree.size().width(),
        canvas.height() as f32 / tree.size().height(),
    );
    resvg::render(&tree, fit, canvas);
    Some(())
}

fn rasterise(svg: &str, width: u32, height: u32) -> Option<Image> {
    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(width, height);
    paint(svg, &mut PixmapMut::from_bytes(pixels.make_mut_bytes(), width, height)?)?;
    Some(Image::from_rgba8_premultiplied(pixels))
}

fn rasterise_layers(soft: &str, sharp: &str, width: u32, height: u32) -> Option<Image> {
    let shrink = (SOFT_PIXELS / (width * height) as f32).sqrt().min(1.0);
    let mut small =
        Pixmap::new((width as f32 * shrink).ceil() as u32, (height as f32 * shrink).ceil() as u32)?;
    paint(soft, &mut small.as_mut())?;

    let mut canvas = Pixmap::new(width, height)?;
    let stretch =
        Transform::from_scale(width as f32 / small.width() as f32, height as f32 / small.height() as f32);
    let smoothly =
        PixmapPaint { quality: FilterQuality::Bilinear, blend_mode: BlendMode::Source, opacity: 1.0 };
    canvas.draw_pixmap(0, 0, small.as_ref(), &smoothly, stretch, None);
    paint(sharp, &mut canvas.as_mut())?;

    // With no alpha the renderer copies the picture, and need not blend it.
    let mut pixels = SharedPixelBuffer::<Rgb8Pixel>::new(width, height);
    for (opaque, pixel) in pixels.make_mut_slice().iter_mut().zip(canvas.pixels()) {
        *opaque = Rgb8Pixel::new(pixel.red(), pixel.green(), pixel.blue());
    }
    Some(Image::from_rgb8(pixels))
}
