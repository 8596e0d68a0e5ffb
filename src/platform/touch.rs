//! Turns the contacts on a touch screen into the presses of one pointer.
//!
//! Only a lone finger can finish a press. A second finger drops it, and a palm is ignored, so that
//! a child can still play with one hand resting on the glass.
//!
//! A width is only as good as the vendor's calibration, and some phones report every finger as wide as a hand.
//! So a palm is judged against the fingers that have played, and nothing is one until a finger has.

use std::time::Duration;

use slint::LogicalPosition;

/// The least width, in logical pixels, of a palm: about 3 cm.
const PALM_WIDTH: f32 = 190.0;
/// A palm is also this many times as wide as any finger has been.
const PALM_TO_FINGER: f32 = 2.0;
/// A contact that lifts within this time has tapped.
const TAP: Duration = Duration::from_millis(500);
/// After so many taps in a row have been taken for palms, the widths are no longer believed.
const DOUBTFUL_TAPS: u32 = 2;
/// A contact that lies still for this long was resting, whatever its width.
const REST: Duration = Duration::from_secs(2);
/// How far a resting contact may wander, in logical pixels.
const WANDER: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: i32,
    pub position: LogicalPosition,
    /// Infinite if the system itself calls the contact a palm.
    pub width: f32,
    /// Since any fixed moment.
    pub time: Duration,
}

impl Contact {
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
    /// Of all that have finished a press.
    widest_finger: Option<f32>,
    /// The contact that landed last.
    latest: Option<Contact>,
    refused_taps: u32,
}

struct Press {
    start: Contact,
    dragged: bool,
    widest: f32,
}

impl Touches {
    pub fn down(&mut self, contact: Contact) -> Option<Pointer> {
        self.latest = Some(contact);
        if self.is_palm(contact) {
            return None;
        }
        self.fingers.push(contact.id);
        if self.fingers.len() > 1 {
            return self.drop_press();
        }
        self.press = Some(Press { start: contact, dragged: false, widest: contact.width });
        Some(Pointer::Press(contact.position))
    }

    pub fn moved(&mut self, contact: Contact) -> Option<Pointer> {
        // A palm lands small and then spreads.
        if self.is_palm(contact) {
            return self.reject(contact.id);
        }
        let press = self.press.as_mut().filter(|press| press.start.id == contact.id)?;
        press.dragged |= contact.is_far_from(&press.start);
        press.widest = press.widest.max(contact.width);
        Some(Pointer::Move(contact.position))
    }

    pub fn up(&mut self, contact: Contact) -> Option<Pointer> {
        let was_finger = self.fingers.contains(&contact.id) && !self.is_palm(contact);
        let press = self.lift(contact.id);
        if !was_finger {
            self.count_refusal(contact);
            return press.map(|_| Pointer::Cancel);
        }
        let press = press?;
        if !press.dragged && contact.time.saturating_sub(press.start.time) >= REST {
            return Some(Pointer::Cancel);
        }
        self.widest_finger = Some(self.widest_finger.unwrap_or(0.0).max(press.widest).max(contact.width));
        self.refused_taps = 0;
        Some(Pointer::Release(contact.position))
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

    fn is_palm(&self, contact: Contact) -> bool {
        let least =
            self.widest_finger.map_or(f32::INFINITY, |finger| PALM_WIDTH.max(PALM_TO_FINGER * finger));
        contact.width >= least
    }

    /// A palm lies and a finger taps. So a "palm" that keeps tapping is a finger, after a stylus or a light touch.
    fn count_refusal(&mut self, lifted: Contact) {
        let is_tap = |start: Contact| start.id == lifted.id && lifted.time.saturating_sub(start.time) < TAP;
        self.refused_taps = if self.latest.is_some_and(is_tap) { self.refused_taps + 1 } else { 0 };
        if self.refused_taps >= DOUBTFUL_TAPS {
            (self.widest_finger, self.refused_taps) = (None, 0);
        }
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

    fn tap(touches: &mut Touches, contact: Contact) -> bool {
        touches.down(contact);
        touches.up(contact) == Some(Release(contact.position))
    }

    /// A screen on which a finger has played.
    fn used() -> Touches {
        let mut touches = Touches::default();
        assert!(tap(&mut touches, FINGER));
        touches
    }

    fn pressed() -> Touches {
        let mut touches = used();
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
    fn a_phone_that_reports_every_finger_as_huge_still_plays_and_still_knows_a_palm() {
        let mut touches = Touches::default();
        let taps =
            [400.0, 520.0, 310.0, 1500.0, 450.0].map(|width| tap(&mut touches, Contact { width, ..FINGER }));
        assert_eq!(taps, [true, true, true, false, true]);
    }

    #[test]
    fn a_huge_finger_after_a_stylus_is_believed_at_its_third_tap() {
        let mut touches = Touches::default();
        let taps = [0.0, 400.0, 400.0, 400.0, 0.0, 400.0]
            .map(|width| tap(&mut touches, Contact { width, ..FINGER }));
        assert_eq!(taps, [true, false, false, true, true, true]);
    }

    #[test]
    fn a_palm_stays_a_palm_however_often_it_rests_or_if_the_system_says_so() {
        let mut touches = used();
        for _ in 0..5 {
            assert_eq!(
                [touches.down(palm(OTHER)), touches.up(Contact { time: REST, ..palm(OTHER) })],
                [None; 2]
            );
        }
        let declared = Contact { width: f32::INFINITY, ..FINGER };
        assert!((0..5).all(|_| !tap(&mut touches, declared)));
    }

    #[test]
    fn a_finger_plays_beside_a_palm() {
        let mut touches = used();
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
