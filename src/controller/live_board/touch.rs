//! Taps and drags, turned into moves.

use super::{Hop, LiveBoard, Pace, Spot};
use crate::rules::{Move, MoveEntry, Point, Progress, Side};

/// A gesture on the board. Only a tap and a drop can move a stone, and both come when the finger lifts,
/// so a cancelled gesture never makes a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Tap(Point),
    /// A drag begins on this point.
    Lift(Point),
    Drag(Spot),
    /// The drag ends, near this point or off the board.
    Drop(Option<Point>),
    Cancel,
}

/// Why a touch did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    PickOwnStone,
    StoneIsStuck,
    MustCapture,
    /// The player touched the stone to be taken, not the landing.
    LandBehind,
    OutOfReach,
    ChainUnfinished,
    HuffFirst,
}

impl LiveBoard {
    /// A touch by the side to move. Returns the move if it is now whole; the board has then played it.
    pub(in crate::controller) fn touch(&mut self, touch: Touch) -> Option<Move> {
        match touch {
            Touch::Tap(point) => {
                self.hurry();
                self.refusal = None;
                return self.tap(point);
            }
            Touch::Lift(point) => {
                self.hurry();
                self.refusal = None;
                if self.selected() != Some(point) && !self.is_mid_chain() {
                    self.pick_up(point);
                }
                self.held = (self.selected() == Some(point)).then(|| Spot::of(self.shape(), point));
            }
            Touch::Drag(spot) => self.held = self.held.and(Some(spot)),
            Touch::Drop(Some(point)) if self.held.is_some() && self.is_target(point) => {
                return self.hop(point);
            }
            Touch::Drop(point) if self.held.is_some() => {
                self.refusal =
                    point.filter(|&point| self.selected() != Some(point)).map(|point| self.why_not(point));
                self.let_go();
            }
            Touch::Drop(_) | Touch::Cancel => self.let_go(),
        }
        None
    }

    /// A touch by `side` before its turn. A stone may be picked already, but nothing is moved unseen.
    pub(in crate::controller) fn touch_early(&mut self, touch: Touch, side: Side) {
        if let Touch::Tap(point) | Touch::Lift(point) = touch {
            let own = self.position.pieces(side).contains(point);
            self.refusal = (!own).then_some(Refusal::NotYourTurn);
            self.early = own.then_some(point).or(self.early);
        }
    }

    /// The player's turn has come: picks up the stone that they chose early, if it can still move.
    pub(in crate::controller) fn open_turn(&mut self) {
        if let Some(point) = self.early.take() {
            self.entry = MoveEntry::begin(&self.position, point);
        }
    }

    /// The player's turn will not come, since the game is over.
    pub(in crate::controller) fn forget_early_pick(&mut self) {
        self.early = None;
    }

    /// Ends the chain where it stands, if the rules allow that.
    pub(in crate::controller) fn stop_chain(&mut self) -> Option<Move> {
        let played = self.entry.as_ref()?.stop()?;
        self.finish_move(&played);
        Some(played)
    }

    fn tap(&mut self, point: Point) -> Option<Move> {
        if self.position.at_fault().contains(point) {
            self.play(&Move::Huff(point), Pace::Brisk);
            return Some(Move::Huff(point));
        }
        if self.is_target(point) {
            return self.hop(point);
        }
        if self.is_mid_chain() {
            // Touching the leaping stone again is how many players pick it up for the next leap.
            self.refusal = (self.selected() != Some(point)).then(|| self.why_not(point));
        } else if self.entry.is_some() && !self.position.pieces(self.position.turn()).contains(point) {
            self.refusal = Some(self.why_not(point));
        } else {
            self.pick_up(point);
        }
        None
    }

    fn pick_up(&mut self, point: Point) {
        self.entry = MoveEntry::begin(&self.position, point);
        self.refusal = if self.entry.is_some() {
            None
        } else if !self.position.at_fault().is_empty() {
            Some(Refusal::HuffFirst)
        } else if self.position.must_capture() {
            Some(Refusal::MustCapture)
        } else if self.position.pieces(self.position.turn()).contains(point) {
            Some(Refusal::StoneIsStuck)
        } else {
            Some(Refusal::PickOwnStone)
        };
    }

    pub(in crate::controller) fn is_target(&self, point: Point) -> bool {
        self.entry.as_ref().is_some_and(|entry| (entry.leap_targets() | entry.step_targets()).contains(point))
    }

    /// Why the stone in hand cannot go to `point`.
    fn why_not(&self, point: Point) -> Refusal {
        let can_take =
            |entry: &MoveEntry| entry.board().leaps_from(entry.at()).any(|(taken, _)| taken == point);
        if self.entry.as_ref().is_some_and(can_take) {
            Refusal::LandBehind
        } else if self.is_mid_chain() {
            Refusal::ChainUnfinished
        } else if self.position.must_capture() {
            Refusal::MustCapture
        } else {
            Refusal::OutOfReach
        }
    }

    fn hop(&mut self, to: Point) -> Option<Move> {
        let progress = self.entry.as_mut()?.advance(to)?;
        let hop = match &progress {
            Progress::Complete(played) => Hop::of_move(&self.position, played, Pace::Brisk).pop(),
            Progress::GoesOn => self.last_entered_hop(),
        };
        let held = self.held.take();
        self.motion.add(hop.map(|hop| held.into_iter().fold(hop, Hop::dropped_at)));
        let Progress::Complete(played) = progress else { return None };
        self.finish_move(&played);
        Some(played)
    }

    fn let_go(&mut self) {
        if let (Some(spot), Some(point)) = (self.held.take(), self.selected()) {
            self.motion.add([Hop::settling(*self.board(), spot, point)]);
        }
    }
}
