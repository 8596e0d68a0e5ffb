//! Touches, keys and Back, from Android's events to Slint's.

use std::time::Duration;

use android_activity::InputStatus;
use android_activity::input::{
    self as android, Axis, InputEvent, KeyAction, KeyEvent, Keycode, MotionAction, MotionEvent, ToolType,
};
use slint::platform::{Key, WindowEvent, WindowEventDispatchResult};
use slint::{LogicalPosition, SharedString};

use crate::platform::pointer::send_pointer;
use crate::platform::touch::{Contact, Touches};
use crate::view::App;

/// `MotionEvent.FLAG_CANCELED`: from API 33, a contact that the system finds was a palm or a grip.
const UNINTENDED: u32 = 0x20;
/// Logical pixels for one notch of a mouse wheel.
const WHEEL_STEP: f32 = 60.0;

#[derive(Default)]
pub struct Input {
    touches: Touches,
    /// Whether the app had a use for the latest press of Back.
    took_back: bool,
}

impl Input {
    /// What is left unhandled goes on to the system: the volume keys, or Back to leave the app.
    pub fn handle(&mut self, app: &App, event: &InputEvent) -> InputStatus {
        let handled = match event {
            // TalkBack turns an exploring finger into hovering, which the system must pass on to the views.
            InputEvent::MotionEvent(motion) if is_hover(motion) => false,
            // The system turns a joystick's motion, if left to it, into D-pad keys.
            InputEvent::MotionEvent(motion) if motion.source().is_pointer_class() => {
                self.motion(app, motion);
                true
            }
            InputEvent::KeyEvent(key) if key.key_code() == Keycode::Back => self.back(app, key),
            InputEvent::KeyEvent(key) => send_key(app, key),
            _ => false,
        };
        if handled { InputStatus::Handled } else { InputStatus::Unhandled }
    }

    pub fn cancel_touches(&mut self, app: &App) {
        send_pointer(app, self.touches.cancel());
    }

    fn motion(&mut self, app: &App, motion: &MotionEvent) {
        let scale = app.window().scale_factor();
        let time = Duration::from_nanos(motion.event_time().max(0) as u64);
        app.set_touch_time(time);
        let contact = |pointer: android::Pointer| Contact {
            id: pointer.pointer_id(),
            position: LogicalPosition::new(pointer.x() / scale, pointer.y() / scale),
            width: match pointer.tool_type() {
                ToolType::Palm => f32::INFINITY,
                _ => pointer.axis_value(Axis::TouchMajor) / scale,
            },
            time,
        };
        let Some(subject) = motion.pointers().nth(motion.pointer_index()) else { return };
        match motion.action() {
            MotionAction::Down => {
                // A first contact: any that are still on record were lost on the way.
                self.cancel_touches(app);
                send_pointer(app, self.touches.down(contact(subject)));
            }
            MotionAction::PointerDown => send_pointer(app, self.touches.down(contact(subject))),
            MotionAction::Move => {
                motion.pointers().for_each(|pointer| send_pointer(app, self.touches.moved(contact(pointer))));
            }
            MotionAction::Up | MotionAction::PointerUp if motion.flags().0 & UNINTENDED != 0 => {
                send_pointer(app, self.touches.reject(subject.pointer_id()));
            }
            MotionAction::Up | MotionAction::PointerUp => {
                send_pointer(app, self.touches.up(contact(subject)))
            }
            MotionAction::Cancel => self.cancel_touches(app),
            MotionAction::Scroll => app.window().dispatch_event(WindowEvent::PointerScrolled {
                delta_x: -WHEEL_STEP * subject.axis_value(Axis::Hscroll),
                delta_y: WHEEL_STEP * subject.axis_value(Axis::Vscroll),
                position: contact(subject).position,
            }),
            _ => {}
        }
    }

    /// The system leaves only if it sees both the press and the release, so both get one answer.
    fn back(&mut self, app: &App, key: &KeyEvent) -> bool {
        if key.action() == KeyAction::Down && key.repeat_count() == 0 {
            self.cancel_touches(app);
            self.took_back = app.back();
        }
        self.took_back
    }
}

fn is_hover(motion: &MotionEvent) -> bool {
    matches!(motion.action(), MotionAction::HoverEnter | MotionAction::HoverMove | MotionAction::HoverExit)
}

fn send_key(app: &App, key: &KeyEvent) -> bool {
    let Some(text) = key_text(key.key_code()) else { return false };
    let event = match key.action() {
        KeyAction::Down if key.repeat_count() == 0 => WindowEvent::KeyPressed { text },
        KeyAction::Down => WindowEvent::KeyPressRepeated { text },
        KeyAction::Up => WindowEvent::KeyReleased { text },
        _ => return false,
    };
    matches!(app.window().dispatch_event_with_result(event), Ok(WindowEventDispatchResult::Accepted))
}

fn key_text(code: Keycode) -> Option<SharedString> {
    let key = match code {
        Keycode::DpadUp => Key::UpArrow,
        Keycode::DpadDown => Key::DownArrow,
        Keycode::DpadLeft => Key::LeftArrow,
        Keycode::DpadRight => Key::RightArrow,
        Keycode::DpadCenter | Keycode::Enter | Keycode::NumpadEnter | Keycode::ButtonA => Key::Return,
        Keycode::Space => Key::Space,
        Keycode::Tab => Key::Tab,
        Keycode::Escape => Key::Escape,
        Keycode::Del => Key::Backspace,
        Keycode::PageUp => Key::PageUp,
        Keycode::PageDown => Key::PageDown,
        Keycode::MoveHome => Key::Home,
        Keycode::MoveEnd => Key::End,
        Keycode::ShiftLeft | Keycode::ShiftRight => Key::Shift,
        Keycode::CtrlLeft | Keycode::CtrlRight => Key::Control,
        _ => {
            // No screen takes typing, so letters and digits are only shortcuts and need no key map.
            let among = |first: Keycode, characters: &str| {
                characters.chars().nth(u32::from(code).checked_sub(first.into())? as usize)
            };
            let character = among(Keycode::A, "abcdefghijklmnopqrstuvwxyz");
            return character.or_else(|| among(Keycode::Keycode0, "0123456789")).map(SharedString::from);
        }
    };
    Some(key.into())
}
