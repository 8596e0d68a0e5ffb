use std::cmp::Ordering;

use super::{IllegalMove, Move, Position, QUIET_LIMIT, Rules, Side, StallRule};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EndReason {
    /// The loser has no pieces left.
    AllTaken,
    /// The winner has taken the Target.
    TargetReached,
    /// The loser has no legal move.
    Blocked,
    /// A position arose for the third time.
    Repetition,
    /// [`QUIET_LIMIT`] moves passed with no capture or huff.
    QuietLimit,
    /// The loser gave up.
    Resignation,
    /// The players agreed a draw.
    Agreement,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: EndReason,
}

/// A first position and the legal moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the usual first position, with White to move.
    pub fn new(rules: Rules) -> Game {
        Game::from_position(Position::start(rules))
    }

    /// A game from any position.
    pub fn from_position(start: Position) -> Game {
        let mut game = Game { positions: vec![start], moves: Vec::new(), outcome: None };
        game.outcome = game.judge();
        game
    }

    /// The game and its house rules.
    pub fn rules(&self) -> Rules {
        self.position().rules()
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The first position, then the one after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every legal move; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome.is_some() { Vec::new() } else { self.position().legal_moves() }
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.positions.push(self.position().play(&played)?);
        self.moves.push(played);
        self.outcome = self.judge();
        Ok(())
    }

    /// Takes back the last move, and with it any resignation or agreement.
    pub fn undo(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        self.positions.pop();
        self.outcome = None;
        Some(played)
    }

    /// The game as it stood after its first `moves` moves, before any resignation or agreement.
    #[must_use]
    pub fn truncated(&self, moves: usize) -> Game {
        let kept = moves.min(self.moves.len());
        let mut game = Game {
            positions: self.positions[..=kept].to_vec(),
            moves: self.moves[..kept].to_vec(),
            outcome: None,
        };
        game.outcome = game.judge();
        game
    }

    /// Ends the game as a loss for `side`.
    pub fn resign(&mut self, side: Side) -> Result<(), IllegalMove> {
        self.declare(Outcome { winner: Some(!side), reason: EndReason::Resignation })
    }

    /// Ends the game as a draw.
    pub fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.declare(Outcome { winner: None, reason: EndReason::Agreement })
    }

    /// How often the present position has arisen, this time included.
    pub fn occurrences(&self) -> usize {
        let now = self.position();
        let since_last_capture =
            self.positions.iter().rev().take((now.quiet_moves() as usize).saturating_add(1));
        since_last_capture.filter(|earlier| earlier.repeats(now)).count()
    }

    fn declare(&mut self, outcome: Outcome) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.outcome = Some(outcome);
        Ok(())
    }

    fn judge(&self) -> Option<Outcome> {
        let position = self.position();
        if let Some(loser) = position.beaten_side() {
            let wiped_out = position.pieces(loser).is_empty();
            let reason = if wiped_out { EndReason::AllTaken } else { EndReason::TargetReached };
            return Some(Outcome { winner: Some(!loser), reason });
        }
        if position.origins().is_empty() {
            return Some(Outcome { winner: Some(!position.turn()), reason: EndReason::Blocked });
        }
        let reason = if !position.at_fault().is_empty() {
            return None;
        } else if self.occurrences() >= 3 {
            EndReason::Repetition
        } else if position.quiet_moves() >= QUIET_LIMIT {
            EndReason::QuietLimit
        } else {
            return None;
        };
        let lead = position.pieces(Side::White).len().cmp(&position.pieces(Side::Black).len());
        let winner = match (self.rules().stall(), lead) {
            (StallRule::Count, Ordering::Greater) => Some(Side::White),
            (StallRule::Count, Ordering::Less) => Some(Side::Black),
            _ => None,
        };
        Some(Outcome { winner, reason })
    }
}
