use std::collections::VecDeque;
use std::time::Duration;

use rand::Rng;
use rand_pcg::Pcg64Mcg;

use super::countdown::Countdown;
use super::thinker::Thinker;
use super::{Dialog, Effect, Haptic, Notice, Sound};
use crate::store::{Player, Store};

const CELEBRATION: Duration = Duration::from_millis(1100);

/// What every activity may use.
pub(super) struct Services {
    pub store: Store,
    pub thinker: Thinker,
    pub random: Pcg64Mcg,
    pub effects: Vec<Effect>,
    pub dialog: Option<Dialog>,
    /// The first is on screen.
    pub notices: VecDeque<Notice>,
    pub celebration: Countdown,
}

impl Services {
    /// Plays a sound, and the touch that goes with it, as far as the settings allow.
    pub fn cue(&mut self, sound: Sound) {
        let settings = self.store.settings();
        let haptic = match sound {
            Sound::Step => Some(Haptic::Move),
            Sound::Leap { .. } | Sound::Huff => Some(Haptic::Capture),
            _ => None,
        };
        self.effects.extend(settings.sound.then_some(Effect::Sound(sound)));
        self.effects.extend(haptic.filter(|_| settings.haptics).map(Effect::Haptic));
    }

    pub fn celebrate(&mut self) {
        self.cue(Sound::Win);
        if !self.store.settings().reduced_motion {
            self.celebration.start(CELEBRATION);
        }
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.retain(|earlier| *earlier != notice);
        self.notices.push_front(notice);
    }

    pub fn new_seed(&mut self) -> u64 {
        self.random.random()
    }

    pub fn update_active_player(&mut self, change: impl FnOnce(&mut Player)) {
        self.store.update_player(self.store.active_player().id, change);
    }
}
