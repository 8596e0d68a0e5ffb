//! The app as a WebAssembly module.
//!
//! The JavaScript in `web/page` owns the event loop and all of the browser's interfaces. It calls
//! [`session::Session`], and is called through the objects that it passed in. The same module runs again in
//! a worker, as [`engine::WorkerSolver`].

mod engine;
mod host;
mod input;
mod saves;
mod session;
mod surface;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// A panic reaches the page as a bare trap, so its message goes to the console first.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}
