//! What an animal does as it guides a stop or plays a game.

use super::{Activity, Controller, Sound};
use crate::ai::levels::Level;

/// Each is shown as a picture in a bubble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Greeting,
    /// At the player's chain or find.
    Amazement,
    /// After a wrong try.
    Encouragement,
    /// After the player has lost several stones, or the game.
    Comfort,
    Applause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Performance {
    pub animal: Level,
    pub reaction: Option<Reaction>,
}

impl Controller {
    /// The animal calls out once as each reaction begins. A wrong try passes in silence.
    pub(super) fn let_animal_call(&mut self) {
        let Some(activity) = self.activity.as_ref().filter(|activity| activity.table().is_at_rest()) else {
            return;
        };
        let performance = Activity::performance(activity);
        if std::mem::replace(&mut self.performed, performance) != performance
            && let Some(Performance { animal, reaction: Some(reaction) }) = performance
            && reaction != Reaction::Encouragement
        {
            self.context.cue(Sound::Call(animal));
        }
    }
}
