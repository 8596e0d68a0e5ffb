//! A small game of the journey, in which only the child's stone moves.

use super::activity::BoardActivity;
use super::context::Context;
use super::{
    Aim, Annotations, Cue, Dialog, Guidance, Performance, Reaction, Scenery, Sound, Table, TableAction, Visit,
};
use crate::journey::{Misstep, Round, RoundStep, SmallGame, SmallGameKind, small_games};
use crate::rules::{Game, Move, PointSet, Side};
use crate::store::{Settings, Store};

const STAGES_SHOWN: usize = 2;

pub struct SmallGamePlay {
    game: &'static SmallGame,
    round: Round,
    /// The round as it was when the stones last came to rest, so that fruit stays until the stone reaches it.
    seen: Round,
    table: Table,
    visit: Visit,
    slip: Option<Misstep>,
    has_moved: bool,
    is_hinted: bool,
    is_won: bool,
    is_celebrated: bool,
}

impl SmallGamePlay {
    pub(super) fn new(game: &'static SmallGame, visit: Visit) -> SmallGamePlay {
        let round = Round::new(game);
        SmallGamePlay {
            game,
            table: Table::new(&Game::from_position(*round.position()), Side::White),
            seen: round.clone(),
            round,
            visit,
            slip: None,
            has_moved: false,
            is_hinted: false,
            is_won: false,
            is_celebrated: false,
        }
    }

    pub fn kind(&self) -> SmallGameKind {
        self.game.kind
    }

    pub fn is_won(&self) -> bool {
        self.is_won
    }

    pub fn can_hint(&self, settings: &Settings) -> bool {
        settings.hints && self.awaits_move() && !self.table.is_mid_chain()
    }

    /// The first stages of each kind show the way without being asked.
    fn shows_the_way(&self) -> bool {
        let stages = small_games().iter().filter(|game| game.kind == self.game.kind);
        self.is_hinted || stages.take(STAGES_SHOWN).any(|game| game == self.game)
    }

    /// Where the stone could land, only to be leapt.
    fn unsafe_landings(&self) -> PointSet {
        let is_unsafe = |played: &Move| {
            matches!(self.round.clone().play(played), RoundStep::Slip { why: Misstep::Taken, .. })
        };
        self.round
            .position()
            .legal_moves()
            .into_iter()
            .filter(is_unsafe)
            .map(|played| played.destination())
            .collect()
    }

    fn judge(&mut self, played: Move, context: &mut Context) {
        let mut attempted = Game::from_position(*self.round.position());
        (self.slip, self.is_hinted) = (None, false);
        match self.round.play(&played) {
            RoundStep::Slip { reply, why } => {
                // The table makes only legal moves.
                attempted.play(played).ok();
                self.table.demonstrate(&attempted, &reply, 1);
                self.slip = Some(why);
                self.visit.count_slip(context);
            }
            RoundStep::Continue => self.has_moved = true,
            RoundStep::Won => {
                self.is_won = true;
                self.visit.finish(context);
            }
        }
        self.table.continue_from(*self.round.position());
    }
}

impl BoardActivity for SmallGamePlay {
    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn awaits_move(&self) -> bool {
        !self.is_won
    }

    fn guidance(&self) -> Guidance {
        Guidance::for_entry(&self.table).unwrap_or(match self.slip {
            _ if self.is_won => Guidance::Solved,
            _ if self.is_hinted => Guidance::HintMove,
            Some(slip) if self.table.selected().is_none() => Guidance::Slip(slip),
            _ => Guidance::SmallGame(self.game.kind),
        })
    }

    fn annotations(&self, _store: &Store) -> Annotations {
        let good_moves = self.round.best_move().filter(|_| self.shows_the_way()).into_iter().collect();
        let warns = self.shows_the_way() || self.slip.is_some();
        let endangered = if warns { self.unsafe_landings() } else { PointSet::EMPTY };
        Annotations { good_moves, endangered, ..Annotations::default() }
    }

    fn scenery(&self) -> Scenery {
        // Wherever the unseen stone is, it is the only one of its side.
        let seen = self.table.backdrop().0.pieces(Side::Black);
        let offstage = if self.seen.offstage().is_empty() { seen & self.round.offstage() } else { seen };
        Scenery { fruit: self.seen.fruit(), flag: self.round.flag(), offstage, ..Scenery::default() }
    }

    fn aim(&self) -> Option<Aim> {
        let (done, all) = self.seen.tally();
        Some(match self.game.kind {
            SmallGameKind::Fruit => Aim::Fruit { gathered: done, all },
            SmallGameKind::Sweep => Aim::Stones {
                taken: all.saturating_sub(self.table.backdrop().0.pieces(Side::Black).len()),
                all,
            },
            SmallGameKind::Crossing => Aim::Flag,
        })
    }

    fn cue(&self, is_stuck: bool, store: &Store) -> Option<Cue> {
        let needs_help = store.settings().hints && (is_stuck || self.slip.is_some());
        self.round.best_move().filter(|_| self.shows_the_way() || needs_help).map(Cue::Play)
    }

    fn visit(&self) -> Option<Visit> {
        Some(self.visit)
    }

    fn visit_mut(&mut self) -> Option<&mut Visit> {
        Some(&mut self.visit)
    }

    fn performance(&self) -> Option<Performance> {
        let reaction = match self.slip {
            _ if self.is_won => Some(Reaction::Applause),
            Some(_) => Some(Reaction::Encouragement),
            None => (!self.has_moved).then_some(Reaction::Greeting),
        };
        Some(Performance { animal: self.visit.stop.home, reaction })
    }

    fn act(&mut self, action: TableAction, context: &mut Context) {
        let played = match action {
            _ if self.is_won => None,
            TableAction::Touch(touch) => self.table.touch(touch),
            TableAction::Done => self.table.stop_chain(),
            TableAction::Undo => {
                self.table.take_back_leap();
                None
            }
            TableAction::Hint if self.can_hint(context.store.settings()) => {
                self.table.put_down();
                self.is_hinted = true;
                self.visit.count_help();
                None
            }
            _ => None,
        };
        played.into_iter().for_each(|played| self.judge(played, context));
    }

    fn proceed(&mut self, context: &mut Context) {
        if !self.table.is_at_rest() {
            return;
        }
        if self.seen.fruit() != self.round.fruit() {
            context.cue(Sound::Fruit);
        }
        self.seen = self.round.clone();
        if self.is_won && !std::mem::replace(&mut self.is_celebrated, true) {
            context.dialog = Some(Dialog::StopDone);
            context.celebrate();
        }
    }
}
