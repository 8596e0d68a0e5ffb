use std::cmp::Ordering;

use super::{IllegalMove, Move, Position, QUIET_LIMIT, Rules, Side, StallRule};

/// Why a game ended.
///
/// ```
/// use sixteen_soldiers::rules::{EndReason, Game, Position, Rules, Variant};
///
/// // White's last piece can neither step nor leap.
/// let position = Position::parse(Rules::new(Variant::Alquerque), "5/5/b1b2/bb3/wbb2 w 0 -")?;
/// let outcome = Game::from_position(position).outcome();
/// assert_eq!(outcome.map(|outcome| outcome.reason), Some(EndReason::Blocked));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
///
/// ```
/// use sixteen_soldiers::rules::{EndReason, Game, Outcome, Rules, Side};
///
/// let mut game = Game::new(Rules::default().with_target(1)?);
/// game.play("d4-e5".parse()?)?;
/// assert_eq!(game.outcome(), None);
/// game.play("f6xd4".parse()?)?;
/// assert_eq!(game.outcome(), Some(Outcome { winner: Some(Side::Black), reason: EndReason::TargetReached }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: EndReason,
}

/// A first position and the legal moves played from it.
///
/// ```
/// use sixteen_soldiers::rules::{Game, Rules};
///
/// let mut game = Game::new(Rules::default());
/// while let Some(chosen) = game.legal_moves().pop() {
///     game.play(chosen)?;
/// }
/// assert!(game.outcome().is_some());
/// assert_eq!(game.positions().len(), game.moves().len() + 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    ///
    /// The game may be over from the start.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{EndReason, Game, Position, Rules};
    ///
    /// let mut game = Game::from_position(Position::parse(Rules::default(), "3/3/5/5/2b2/2w2/5/3/3 w 0 -")?);
    /// game.play("e4xe6".parse()?)?;
    /// assert_eq!(game.outcome().map(|outcome| outcome.reason), Some(EndReason::AllTaken));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::default());
    /// assert!(game.legal_moves().contains(&"d4-e5".parse()?));
    /// game.agree_draw()?;
    /// assert!(game.legal_moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome.is_some() { Vec::new() } else { self.position().legal_moves() }
    }

    /// Plays a move. An illegal one changes nothing.
    ///
    /// # Errors
    ///
    /// [`IllegalMove::GameOver`] if the game has an [`outcome`](Game::outcome), and otherwise any error of
    /// [`Position::play`].
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Game, IllegalMove, Rules};
    ///
    /// let mut game = Game::new(Rules::default());
    /// assert_eq!(game.play("d4-e4".parse()?), Err(IllegalMove::Occupied("e4".parse()?)));
    /// game.play("d4-e5".parse()?)?;
    /// assert_eq!(game.moves(), ["d4-e5".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// If no move has been played, it returns `None` and changes nothing.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Game, Rules, Side};
    ///
    /// let mut game = Game::new(Rules::default());
    /// game.play("d4-e5".parse()?)?;
    /// game.resign(Side::Black)?;
    /// assert_eq!(game.undo(), Some("d4-e5".parse()?));
    /// assert_eq!(game, Game::new(Rules::default()));
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        self.positions.pop();
        self.outcome = None;
        Some(played)
    }

    /// The game as it stood after its first `moves` moves, before any resignation or agreement.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::default());
    /// game.play("d4-e5".parse()?)?;
    /// game.play("f6xd4".parse()?)?;
    /// assert_eq!(game.truncated(1).position(), &game.positions()[1]);
    /// // A number past the end keeps every move.
    /// assert_eq!(game.truncated(99), game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// # Errors
    ///
    /// [`IllegalMove::GameOver`] if the game has already ended. Its outcome stays as it was.
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Game, IllegalMove, Rules, Side};
    ///
    /// let mut game = Game::new(Rules::default());
    /// game.resign(Side::White)?;
    /// assert_eq!(game.resign(Side::Black), Err(IllegalMove::GameOver));
    /// assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Side::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, side: Side) -> Result<(), IllegalMove> {
        self.declare(Outcome { winner: Some(!side), reason: EndReason::Resignation })
    }

    /// Ends the game as a draw.
    ///
    /// # Errors
    ///
    /// [`IllegalMove::GameOver`] if the game has already ended. Its outcome stays as it was.
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::{EndReason, Game, IllegalMove, Outcome, Rules};
    ///
    /// let mut game = Game::new(Rules::default());
    /// game.agree_draw()?;
    /// assert_eq!(game.outcome(), Some(Outcome { winner: None, reason: EndReason::Agreement }));
    /// assert_eq!(game.agree_draw(), Err(IllegalMove::GameOver));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.declare(Outcome { winner: None, reason: EndReason::Agreement })
    }

    /// How often the present position has arisen, this time included.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{EndReason, Game, Position, Rules};
    ///
    /// let mut game = Game::from_position(Position::parse(Rules::default(), "b2/3/5/5/5/5/5/3/w2 w 0 -")?);
    /// for occurrences in [2, 3] {
    ///     for text in ["c1-e1", "c9-e9", "e1-c1", "e9-c9"] {
    ///         game.play(text.parse()?)?;
    ///     }
    ///     assert_eq!(game.occurrences(), occurrences);
    /// }
    /// assert_eq!(game.outcome().map(|outcome| outcome.reason), Some(EndReason::Repetition));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
