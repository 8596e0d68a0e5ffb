//! Gets Slint's pixels onto the page's canvas. Only the rectangles that changed are copied.

use wasm_bindgen::prelude::*;

use crate::view::{self, App, FrameBuffer, Pixel};

#[wasm_bindgen(typescript_custom_section)]
const CANVAS: &str = "
export interface Canvas {
    /** Copies a rectangle whose first whole row starts at `address` in the module's memory. */
    show(address: number, x: number, y: number, width: number, height: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Canvas")]
    pub type Canvas;
    #[wasm_bindgen(method)]
    fn show(this: &Canvas, address: *const Pixel, x: i32, y: usize, width: i32, height: usize);

}

pub struct Surface {
    canvas: Canvas,
    frame: FrameBuffer,
}

impl Surface {
    pub fn new(canvas: Canvas) -> Surface {
        Surface { canvas, frame: FrameBuffer::default() }
    }

    /// The next frame is drawn whole.
    pub fn reset(&mut self) {
        self.frame.outdate();
    }

    pub fn draw(&mut self, app: &App, canvas: &view::Canvas) {
        let Some(changed) = app.draw(canvas, &mut self.frame) else { return };
        for region in changed {
            for (y, rows) in self.frame.pieces(region.min.y as usize..region.max.y as usize) {
                self.canvas.show(
                    rows.as_ptr(),
                    region.min.x,
                    y,
                    region.width(),
                    rows.len() / self.frame.row(y).len(),
                );
            }
        }
        app.frame_drawn();
    }

    /// The colour of the top corner, which the browser's own bars should continue.
    pub fn corner_colour(&self) -> [u8; 3] {
        self.frame.row(0).first().copied().unwrap_or_default().rgb()
    }
}
