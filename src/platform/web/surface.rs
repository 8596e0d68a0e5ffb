//! Gets Slint's pixels onto the page's canvas. Only the rectangles that changed are copied.

use slint::{Image, SharedPixelBuffer};
use wasm_bindgen::prelude::*;

use crate::view::{self, App, Pixel};

#[wasm_bindgen(typescript_custom_section)]
const CANVAS: &str = "
export interface Canvas {
    /** Copies a rectangle from the frame that starts at `address` in the module's memory. */
    show(address: number, x: number, y: number, width: number, height: number): void;
    /** Gives `undefined` while the image loads, and no bytes if it has failed to. */
    rasterise(image: HTMLImageElement, width: number): Uint8ClampedArray | undefined;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Canvas")]
    pub type Canvas;
    #[wasm_bindgen(method)]
    fn show(this: &Canvas, address: *const Pixel, x: i32, y: i32, width: i32, height: i32);
    #[wasm_bindgen(method)]
    fn rasterise(this: &Canvas, image: &JsValue, width: u32) -> Option<Vec<u8>>;
}

pub struct Surface {
    canvas: Canvas,
    pixels: Vec<Pixel>,
}

impl Surface {
    pub fn new(canvas: Canvas) -> Surface {
        Surface { canvas, pixels: Vec::new() }
    }

    pub fn draw(&mut self, app: &App, canvas: &view::Canvas) {
        let Some(changed) = app.draw(canvas, &mut self.pixels) else { return };
        for region in changed {
            self.canvas.show(
                self.pixels.as_ptr(),
                region.min.x,
                region.min.y,
                region.width(),
                region.height(),
            );
        }
        app.frame_drawn();
    }

    /// The pixels of an `<img>` element, drawn `width` wide; `None` while it loads.
    pub fn rasterise(&self, element: &JsValue, width: u32) -> Option<Image> {
        let mut bytes = self.canvas.rasterise(element, width)?;
        for [red, green, blue, alpha] in bytes.as_chunks_mut().0 {
            [*red, *green, *blue] =
                [*red, *green, *blue].map(|it| (u16::from(it) * u16::from(*alpha) / 255) as u8);
        }
        let height = (bytes.len() as u32 / 4).checked_div(width)?;
        let pixels =
            || Image::from_rgba8_premultiplied(SharedPixelBuffer::clone_from_slice(&bytes, width, height));
        Some(if height == 0 { Image::default() } else { pixels() })
    }

    /// The colour of the top corner, which the browser's own bars should continue.
    pub fn corner_colour(&self) -> [u8; 3] {
        self.pixels.first().copied().unwrap_or_default().rgb()
    }
}
