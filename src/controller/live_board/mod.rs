//! The board as a player sees and touches it.
//!
//! The position changes at once, and the picture catches up. So a touch during an animation is judged
//! against the position that the animation leads to, and its own hops join the queue.

mod motion;
mod touch;
mod track;

use std::time::Duration;

use motion::{Hop, Motion};
pub use motion::{Pace, Sprite};
pub use touch::{Refusal, Touch};
pub use track::{Spot, Track};

use super::{Offered, Sound, Tool};
use crate::rules::{Board, CaptureRule, Game, Move, MoveEntry, Point, PointSet, Position, Progress, Side};

/// How high a dragged stone is held, in stones.
const HELD_LIFT: f32 = 0.15;
/// How long the end of a demonstration stays on the board before it is taken back.
const TIME_TO_LOOK: Duration = Duration::from_millis(700);

#[derive(Clone, Debug)]
pub struct LiveBoard {
    position: Position,
    /// The side drawn nearest the player.
    near: Side,
    /// The last move, with the position that it was played in.
    last: Option<(Position, Move)>,
    entry: Option<MoveEntry>,
    /// Where a finger holds the entry's stone.
    held: Option<Spot>,
    /// A stone picked before the player's turn came.
    early: Option<Point>,
    refusal: Option<Refusal>,
    motion: Motion,
}

impl LiveBoard {
    pub(super) fn new(game: &Game, near: Side) -> LiveBoard {
        LiveBoard {
            position: *game.position(),
            near,
            last: last_move(game),
            entry: None,
            held: None,
            early: None,
            refusal: None,
            motion: Motion::default(),
        }
    }

    /// The position after every whole move, shown yet or not.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The lines and points that it is played on.
    pub fn shape(&self) -> Board {
        self.position.rules().board()
    }

    pub fn near(&self) -> Side {
        self.near
    }

    pub fn last_move(&self) -> Option<&(Position, Move)> {
        self.last.as_ref()
    }

    pub fn entry(&self) -> Option<&MoveEntry> {
        self.entry.as_ref()
    }

    pub fn is_mid_chain(&self) -> bool {
        self.entry.as_ref().is_some_and(MoveEntry::is_under_way)
    }

    pub fn can_stop(&self) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.stop().is_some())
    }

    /// Taking a leap back and stopping are all that a chain under way allows. With huffing, stopping costs the stone.
    pub(super) fn chain_tools(&self, always_shows_done: bool) -> Vec<Offered> {
        let stops_freely = self.can_stop() && self.position.rules().capture() != CaptureRule::Huff;
        let done = (always_shows_done || self.can_stop())
            .then(|| Tool::Done.when(self.can_stop()).primary(stops_freely));
        [Tool::TakeBack.always()].into_iter().chain(done).collect()
    }

    /// Whether the side to move has a stone there, with the leaps entered so far made.
    pub fn has_own_stone_on(&self, point: Point) -> bool {
        self.board().pieces(self.position.turn()).contains(point)
    }

    pub fn selected(&self) -> Option<Point> {
        self.entry.as_ref().map(MoveEntry::at).or(self.early)
    }

    /// Why the last touch did nothing.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub fn is_at_rest(&self) -> bool {
        self.motion.is_at_rest()
    }

    /// The board as it looks now, and those of its points whose stones are drawn as sprites instead.
    pub fn backdrop(&self) -> (Position, PointSet) {
        let held = self.held.and(self.selected()).into_iter().collect();
        self.motion.backdrop().unwrap_or((*self.board(), held))
    }

    /// Whether the board shows a line that has not been played.
    pub fn is_imagining(&self) -> bool {
        self.motion.is_imagining()
    }

    /// The stones of the backdrop that stand where only an imagined move has put them.
    pub fn ghosts(&self) -> PointSet {
        let (seen, _) = self.backdrop();
        let moved = |side| seen.pieces(side) - self.position.pieces(side);
        if self.is_imagining() { moved(Side::White) | moved(Side::Black) } else { PointSet::EMPTY }
    }

    pub fn sprites(&self, reduced_motion: bool) -> Vec<Sprite> {
        let held = || {
            let piece = self.board().piece_at(self.selected()?)?;
            Some(Sprite { piece, spot: self.held?, lift: HELD_LIFT, homeward: 0.0, ghost: false })
        };
        if self.is_at_rest() { held().into_iter().collect() } else { self.motion.sprites(reduced_motion) }
    }

    /// Shows a legal move that the player did not make by touch.
    pub(super) fn play(&mut self, played: &Move, pace: Pace) {
        self.put_down();
        self.motion.add(Hop::of_move(&self.position, played, pace));
        self.finish_move(played);
    }

    /// Shows `undone` being taken back, which leaves `game` as it is now.
    pub(super) fn unplay(&mut self, undone: &Move, game: &Game) {
        self.put_down();
        let hops = Hop::of_move(game.position(), undone, Pace::Brisk);
        self.motion.add(hops.into_iter().rev().map(Hop::reversed));
        (self.position, self.last, self.early) = (*game.position(), last_move(game), None);
    }

    /// Plays `line` on from `game`, pauses, and takes it back, along with the last `also_undone` moves of `game`.
    pub(super) fn demonstrate(&mut self, game: &Game, line: &[Move], also_undone: usize) {
        let mut shown = game.clone();
        for played in line {
            if shown.play(played.clone()).is_ok() {
                self.play(played, Pace::Gentle);
            }
        }
        self.wait(TIME_TO_LOOK);
        while shown.moves().len() + also_undone > game.moves().len()
            && let Some(undone) = shown.undo()
        {
            self.unplay(&undone, &shown);
        }
    }

    /// Plays `line` on from `from` with ghost stones, pauses, and winds it back. Nothing changes.
    pub(super) fn explain(&mut self, from: &Game, line: &[Move]) {
        self.put_down();
        let (mut board, mut hops) = (*from.position(), Vec::new());
        for played in line {
            let Ok(after) = board.play(played) else { break };
            hops.extend(Hop::of_move(&board, played, Pace::Gentle));
            board = after;
        }
        let back: Vec<Hop> = hops.iter().rev().cloned().map(Hop::rewound).collect();
        let all = hops.into_iter().chain([Hop::still(board, 2 * TIME_TO_LOOK)]).chain(back);
        self.motion.add(all.map(Hop::imagined));
    }

    /// Shows an earlier move again, from the position that it was played in, and comes back. Nothing changes.
    pub(super) fn recall(&mut self, before: &Position, played: &Move) {
        self.motion.add([Hop::still(*before, TIME_TO_LOOK)]);
        self.motion.add(Hop::of_move(before, played, Pace::Gentle));
        self.motion.add(before.play(played).map(|after| Hop::still(after, TIME_TO_LOOK)));
    }

    pub(super) fn turn_to(&mut self, side: Side) {
        self.near = side;
    }

    /// For a game in which the other side stands still, and the same side moves again.
    pub(super) fn continue_from(&mut self, position: Position) {
        self.position = position;
    }

    pub(super) fn wait(&mut self, length: Duration) {
        self.motion.add([Hop::still(*self.board(), length)]);
    }

    pub(super) fn hurry(&mut self) {
        self.motion.hurry();
    }

    /// Lets time pass. Returns whether anything but the sprites changed.
    pub(super) fn advance(&mut self, elapsed: Duration, sounds: &mut Vec<Sound>) -> bool {
        self.motion.advance(elapsed, sounds)
    }

    /// Ends every animation and drag at once, as when the app leaves the screen.
    pub(super) fn freeze(&mut self) {
        (self.motion, self.held) = (Motion::default(), None);
    }

    /// The move being entered, as its origin and landings: what a save keeps of it.
    pub(super) fn entered_points(&self) -> Vec<Point> {
        self.entry.iter().flat_map(|entry| [entry.origin()].into_iter().chain(entry.landings())).collect()
    }

    /// Enters as much of a saved, unfinished move as is legal.
    pub(super) fn restore_entry(&mut self, points: &[Point]) {
        self.entry = points.first().and_then(|&origin| MoveEntry::begin(&self.position, origin));
        for &landing in points.iter().skip(1) {
            let mut longer = self.entry.clone();
            if longer.as_mut().and_then(|entry| entry.advance(landing)) != Some(Progress::GoesOn) {
                break;
            }
            self.entry = longer;
        }
    }

    /// Takes back one leap of the chain being entered, and says whether there was one.
    pub(super) fn take_back_leap(&mut self) -> bool {
        let Some(leap) = self.last_entered_hop() else { return false };
        self.motion.add([leap.reversed()]);
        (self.held, self.refusal) = (None, None);
        self.entry.as_mut().is_some_and(MoveEntry::take_back)
    }

    /// Abandons the move being entered.
    pub(super) fn put_down(&mut self) {
        while self.take_back_leap() {}
        (self.entry, self.held, self.refusal) = (None, None, None);
    }

    fn board(&self) -> &Position {
        self.entry.as_ref().map_or(&self.position, MoveEntry::board)
    }

    fn last_entered_hop(&self) -> Option<Hop> {
        let entry = self.entry.as_ref()?;
        let so_far = Move::Chain { from: entry.origin(), landings: entry.landings() };
        Hop::of_move(&self.position, &so_far, Pace::Brisk).pop()
    }

    fn finish_move(&mut self, played: &Move) {
        (self.entry, self.held, self.refusal) = (None, None, None);
        if let Ok(after) = self.position.play(played) {
            self.last = Some((std::mem::replace(&mut self.position, after), played.clone()));
        }
    }
}

fn last_move(game: &Game) -> Option<(Position, Move)> {
    Some((*game.positions().iter().nth_back(1)?, game.moves().last()?.clone()))
}
