//! Touches and keys, from the browser's events to Slint's.

use std::time::Duration;

use slint::LogicalPosition;
use slint::platform::{Key, WindowEvent, WindowEventDispatchResult};
use wasm_bindgen::prelude::*;

use crate::platform::pointer::send_pointer;
use crate::platform::touch::{Contact, Touches};
use crate::view::App;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PointerEvent")]
    pub type PointerEvent;
    #[wasm_bindgen(method, getter, js_name = "type")]
    fn kind(this: &PointerEvent) -> String;
    #[wasm_bindgen(method, getter, js_name = pointerId)]
    fn id(this: &PointerEvent) -> i32;
    #[wasm_bindgen(method, getter, js_name = isPrimary)]
    fn is_primary(this: &PointerEvent) -> bool;
    #[wasm_bindgen(method, getter, js_name = clientX)]
    fn x(this: &PointerEvent) -> f32;
    #[wasm_bindgen(method, getter, js_name = clientY)]
    fn y(this: &PointerEvent) -> f32;
    #[wasm_bindgen(method, getter)]
    fn width(this: &PointerEvent) -> f32;
    #[wasm_bindgen(method, getter, js_name = timeStamp)]
    fn milliseconds(this: &PointerEvent) -> f64;
}

pub fn point(app: &App, touches: &mut Touches, event: &PointerEvent) {
    let contact = Contact {
        id: event.id(),
        position: LogicalPosition::new(event.x(), event.y()),
        width: event.width(),
        time: Duration::from_millis(event.milliseconds() as u64),
    };
    app.set_touch_time(contact.time);
    let pointer = match event.kind().as_str() {
        "pointerdown" => {
            if event.is_primary() {
                // A first contact: any that are still on record were lost on the way.
                send_pointer(app, touches.cancel());
            }
            touches.down(contact)
        }
        "pointermove" => touches.moved(contact),
        "pointerup" => touches.up(contact),
        _ => touches.reject(contact.id),
    };
    send_pointer(app, pointer);
}

/// Takes a `KeyboardEvent.key`, and says whether the app had a use for it.
pub fn press_key(app: &App, name: &str, shift: bool) -> bool {
    let key = match name {
        "ArrowUp" => Key::UpArrow,
        "ArrowDown" => Key::DownArrow,
        "ArrowLeft" => Key::LeftArrow,
        "ArrowRight" => Key::RightArrow,
        "Enter" => Key::Return,
        " " => Key::Space,
        "Tab" if shift => Key::Backtab,
        "Tab" => Key::Tab,
        "Escape" => Key::Escape,
        _ => return false,
    };
    let pressed = app.window().dispatch_event_with_result(WindowEvent::KeyPressed { text: key.into() });
    app.window().dispatch_event(WindowEvent::KeyReleased { text: key.into() });
    matches!(pressed, Ok(WindowEventDispatchResult::Accepted))
}
