//! Turns the contacts on a touch screen into the presses of one pointer.
//!
//! Only a lone finger can finish a press. A second finger drops it, and a palm is ignored, so that
//! a child can still play with one hand resting on the glass.

use std::time::Duration;

use slint::LogicalPosition;

/// The width, in logical pixels, from which a contact is a palm: about 3 cm. Phones report widths
/// roughly, so this is far above any thumb.
const PALM_WIDTH: f32 = 190.0;
/// A contact that lies still for this long was resting, whatever its width.
const REST: Duration = Duration::from_secs(2);
/// How far a resting contact may wander, in logical pixels.
const WANDER: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: i32,
    pub position: LogicalPosition,
    pub width: f32,
    /// Since any fixed moment.
    pub time: Duration,
}

impl Contact {
    fn is_palm(&self) -> bool {
        self.width >= PALM_WIDTH
    }

    fn is_far_from(&self, other: &Contact) -> bool {
        (self.position.x - other.position.x).hypot(self.position.y - other.position.y) > WANDER
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Press(LogicalPosition),
    Move(LogicalPosition),
    Release(LogicalPosition),
    /// Ends a press with no effect.
    Cancel,
}

#[derive(Default)]
pub struct Touches {
    fingers: Vec<i32>,
    press: Option<Press>,
}

struct Press {
    start: Contact,
    dragged: bool,
}

impl Touches {
    pub fn down(&mut self, contact: Contact) -> Option<Pointer> {
        if contact.is_palm() {
            return None;
        }
        self.fingers.push(contact.id);
        if self.fingers.len() > 1 {
            return self.drop_press();
        }
        self.press = Some(Press { start: contact, dragged: false });
        Some(Pointer::Press(contact.position))
    }

    pub fn moved(&mut self, contact: Contact) -> Option<Pointer> {
        // A palm lands small and then spreads.
        if contact.is_palm() {
            return self.reject(contact.id);
        }
        let press = self.press.as_mut().filter(|press| press.start.id == contact.id)?;
        press.dragged |= contact.is_far_from(&press.start);
        Some(Pointer::Move(contact.position))
    }

    pub fn up(&mut self, contact: Contact) -> Option<Pointer> {
        let press = self.lift(contact.id)?;
        let rested = !press.dragged && contact.time.saturating_sub(press.start.time) >= REST;
        Some(if rested || contact.is_palm() { Pointer::Cancel } else { Pointer::Release(contact.position) })
    }

    /// Forgets one contact that turned out not to be meant.
    pub fn reject(&mut self, id: i32) -> Option<Pointer> {
        self.lift(id).map(|_| Pointer::Cancel)
    }

    /// Forgets every contact, as when the system takes the gesture for itself.
    pub fn cancel(&mut self) -> Option<Pointer> {
        self.fingers.clear();
        self.drop_press()
    }

    fn lift(&mut self, id: i32) -> Option<Press> {
        self.fingers.retain(|&finger| finger != id);
        self.press.take_if(|press| press.start.id == id)
    }

    fn drop_press(&mut self) -> Option<Pointer> {
        self.press.take().map(|_| Pointer::Cancel)
    }
}

#[cfg(test)]
mod tests {
    use super::Pointer::{Cancel, Move, Press, Release};
    use super::*;

    const HERE: LogicalPosition = LogicalPosition::new(100.0, 200.0);
    const THERE: LogicalPosition = LogicalPosition::new(160.0, 200.0);
    const FINGER: Contact = Contact { id: 0, position: HERE, width: 50.0, time: Duration::ZERO };
    const OTHER: Contact = Contact { id: 1, position: THERE, ..FINGER };

    fn palm(contact: Contact) -> Contact {
        Contact { width: 300.0, ..contact }
    }

    fn pressed() -> Touches {
        let mut touches = Touches::default();
        assert_eq!(touches.down(FINGER), Some(Press(HERE)));
        touches
    }

    #[test]
    fn a_drag_may_be_as_slow_as_it_likes() {
        let mut touches = pressed();
        let later = Contact { position: THERE, time: 10 * REST, ..FINGER };
        assert_eq!([touches.moved(later), touches.up(later)], [Some(Move(THERE)), Some(Release(THERE))]);
    }

    #[test]
    fn a_second_finger_spoils_the_gesture_until_both_have_left() {
        let mut touches = pressed();
        assert_eq!(touches.down(OTHER), Some(Cancel));
        let rest = [touches.up(FINGER), touches.down(FINGER), touches.moved(OTHER), touches.up(OTHER)];
        assert_eq!(rest, [None; 4]);
        assert_eq!([touches.up(FINGER), touches.down(OTHER)], [None, Some(Press(THERE))]);
    }

    #[test]
    fn a_finger_plays_beside_a_palm() {
        let mut touches = Touches::default();
        assert_eq!([touches.down(palm(OTHER)), touches.down(FINGER)], [None, Some(Press(HERE))]);
        assert_eq!([touches.moved(palm(OTHER)), touches.up(OTHER)], [None, None]);
        assert_eq!(touches.up(FINGER), Some(Release(HERE)));
    }

    #[test]
    fn a_contact_that_spreads_into_a_palm_is_dropped() {
        let mut touches = pressed();
        assert_eq!([touches.moved(palm(FINGER)), touches.up(FINGER)], [Some(Cancel), None]);
        assert_eq!(pressed().up(palm(FINGER)), Some(Cancel));
    }

    #[test]
    fn a_resting_contact_is_no_tap_but_a_slow_tap_is() {
        assert_eq!(pressed().up(Contact { time: REST, ..FINGER }), Some(Cancel));
        assert_eq!(pressed().up(Contact { time: REST / 2, ..FINGER }), Some(Release(HERE)));
    }

    #[test]
    fn a_cancelled_gesture_is_cancelled_once_and_never_released() {
        let mut touches = pressed();
        assert_eq!([touches.cancel(), touches.cancel(), touches.up(FINGER)], [Some(Cancel), None, None]);
        assert_eq!(touches.down(OTHER), Some(Press(THERE)));
    }
}
