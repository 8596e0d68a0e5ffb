//! Gets Slint's pixels onto the page's canvas. Only the rectangles that changed are copied.

use wasm_bindgen::prelude::*;

use crate::view::{self, App, Pixel};

#[wasm_bindgen(typescript_custom_section)]
const CANVAS: &str = "
export interface Canvas {
    /** Copies a rectangle from the frame that starts at `address` in the module's memory. */
    show(address: number, x: number, y: number, width: number, height: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Canvas")]
    pub type Canvas;
    #[wasm_bindgen(method)]
    fn show(this: &Canvas, address: *const Pixel, x: i32, y: i32, width: i32, height: i32);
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

    /// The colour of the top corner, which the browser's own bars should continue.
    pub fn corner_colour(&self) -> [u8; 3] {
        self.pixels.first().copied().unwrap_or_default().rgb()
    }
}
