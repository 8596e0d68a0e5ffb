//! Gets Slint's pixels onto the page's canvas. Only the rectangles that changed are copied.

use slint::platform::software_renderer::{RepaintBufferType, SoftwareRenderer};
use slint::{Image, PhysicalSize, SharedPixelBuffer};
use wasm_bindgen::prelude::*;

use crate::view::{self, Pixel};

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
    fn show(this: &Canvas, address: *const Pixel, x: i32, y: i32, width: u32, height: u32);
    #[wasm_bindgen(method)]
    fn rasterise(this: &Canvas, image: &JsValue, width: u32) -> Option<Vec<u8>>;
}

pub struct Surface {
    canvas: Canvas,
    pixels: Vec<Pixel>,
    /// Whether the canvas shows `pixels`, so that the next frame need only add its changes.
    in_step: bool,
}

impl Surface {
    pub fn new(canvas: Canvas) -> Surface {
        Surface { canvas, pixels: Vec::new(), in_step: false }
    }

    /// The next frame is drawn whole.
    pub fn reset(&mut self) {
        self.in_step = false;
    }

    pub fn draw(&mut self, renderer: &SoftwareRenderer, size: PhysicalSize) {
        let in_step = std::mem::replace(&mut self.in_step, true);
        let kind = if in_step { RepaintBufferType::ReusedBuffer } else { RepaintBufferType::NewBuffer };
        renderer.set_repaint_buffer_type(kind);
        self.pixels.resize(size.width as usize * size.height as usize, Pixel::default());
        for (corner, extent) in view::render(renderer, &mut self.pixels, size.width as usize).iter() {
            self.canvas.show(self.pixels.as_ptr(), corner.x, corner.y, extent.width, extent.height);
        }
    }

    /// The pixels of an `<img>` element, drawn `width` wide; `None` while it loads.
    pub fn rasterise(&self, element: &JsValue, width: u32) -> Option<Image> {
        let bytes = self.canvas.rasterise(element, width)?;
        let height = (bytes.len() as u32 / 4).checked_div(width)?;
        let pixels = || Image::from_rgba8(SharedPixelBuffer::clone_from_slice(&bytes, width, height));
        Some(if height == 0 { Image::default() } else { pixels() })
    }

    /// The colour of the top corner, which the browser's own bars should continue.
    pub fn corner_colour(&self) -> [u8; 3] {
        self.pixels.first().copied().unwrap_or_default().rgb()
    }
}
