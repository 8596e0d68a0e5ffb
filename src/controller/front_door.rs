//! What follows a new player's answer to whether they know the game.

use super::{CaptureQuestion, Context, Go, JourneyAction, Mode, Page, journey, starting};
use crate::store::Experience;

/// The answer is kept only once it has led to a board, so Back from the next question undoes a stray tap.
pub(super) fn begin(experience: Experience, context: &mut Context) -> Go {
    if experience == Experience::Knows && context.settings().family_capture.is_none() {
        return Go::To(Page::Captures(CaptureQuestion::FrontDoor));
    }
    context.store.set_experience(experience);
    match experience {
        Experience::New => journey::act(JourneyAction::Onward, context),
        Experience::Knows => starting::start(Mode::Computer, context),
    }
}
