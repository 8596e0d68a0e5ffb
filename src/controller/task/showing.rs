//! What is played for the learner to watch as an exercise opens.

use std::time::Duration;

use crate::coach::{Exercise, StepKind};
use crate::controller::{LiveBoard, Pace};
use crate::rules::{Game, Move, Side};

/// How long a position is left to be looked at before its moves are shown.
pub const FIRST_LOOK: Duration = Duration::from_millis(900);

/// The board, with those moves under way. `seen` were made in the step before. If they were not the model game's
/// own, it goes on from where they began.
pub fn opening_board(exercise: &Exercise, seen: &[Move]) -> LiveBoard {
    let (lead_in, start) = (exercise.lead_in(), exercise.game());
    let known = if lead_in.moves().starts_with(seen) { seen.len() } else { 0 };
    let (mut board, unseen) =
        (LiveBoard::new(&lead_in.truncated(known), Side::White), &lead_in.moves()[known..]);
    let solution = (exercise.kind() == StepKind::Show).then(|| (start.clone(), exercise.plan().to_vec()));
    let imagined = Vec::from_iter(shown_warning(exercise).into_iter().chain(solution));
    if !unseen.is_empty() || !imagined.is_empty() {
        board.wait(FIRST_LOOK);
    }
    unseen.iter().for_each(|played| board.play(played, Pace::Gentle));
    imagined.iter().for_each(|(from, line)| board.explain(from, line));
    board
}

/// The exercise's arrows, if they are a line to beware of: what the other side would do if it were to move, or a move
/// of the learner's and what would follow. With the game that it starts from.
pub fn shown_warning(exercise: &Exercise) -> Option<(Game, Vec<Move>)> {
    let (arrows, start) = (exercise.arrows(), exercise.game());
    let is_threat = start.position().pieces(Side::Black).contains(arrows.first()?.origin());
    let from =
        if is_threat { Game::from_position(start.position().with_turn(Side::Black)) } else { start.clone() };
    let mut game = from.clone();
    let is_line = arrows.iter().all(|arrow| game.play(arrow.clone()).is_ok());
    (is_line && (is_threat || arrows.len() > 1)).then_some((from, arrows))
}
