use super::{PositionKey, played_on};
use crate::rules::{Game, Move, Position, Rules, Side};
use crate::tsv::{self, DataError};

/// Sound moves, a reply that looks safe, and the line by which that reply loses stones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    /// From the start to the end of the win.
    game: Game,
    /// How many of those moves come before the reply. The last of them sets the trap.
    set_after: usize,
    /// The positions of `game`.
    keys: Vec<PositionKey>,
    /// Whatever the defence, the setter leads by this many stones once `plies` have followed the reply, and any
    /// captures have been played out. The same holds two plies later.
    pub stones: u32,
    pub plies: u32,
}

impl Trap {
    pub const TSV_HEADER: &str = "captures\tline\treply\twin\tstones\tplies";

    /// `None` unless the game has a move before the reply and one after it.
    pub fn new(game: Game, set_after: usize, stones: u32, plies: u32) -> Option<Trap> {
        let keys = game.positions().iter().map(PositionKey::of).collect();
        (0 < set_after && set_after + 1 < game.moves().len()).then_some(Trap {
            game,
            set_after,
            keys,
            stones,
            plies,
        })
    }

    pub(super) fn read(
        rules: Rules,
        [line, reply, win, stones, plies]: [&str; 5],
    ) -> Result<Trap, DataError> {
        let mut game = played_on(Game::new(rules), "line", line)?;
        let set_after = game.moves().len();
        game.play(tsv::parse("reply", reply)?).map_err(|cause| DataError::new("reply", cause))?;
        let (stones, plies) = (tsv::parse("stones", stones)?, tsv::parse("plies", plies)?);
        Trap::new(played_on(game, "win", win)?, set_after, stones, plies)
            .ok_or_else(|| DataError::new("row", "a trap needs a line and a win"))
    }

    /// Every move, from the start of the game to the end of the win.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game once the trap is set.
    pub fn set(&self) -> Game {
        self.game.truncated(self.set_after)
    }

    /// The game once the reply has walked into it.
    pub fn entered(&self) -> Game {
        self.game.truncated(self.set_after + 1)
    }

    pub fn setter(&self) -> Side {
        !self.game.positions()[self.set_after].turn()
    }

    pub fn setting_move(&self) -> &Move {
        &self.game.moves()[self.set_after - 1]
    }

    pub fn reply(&self) -> &Move {
        &self.game.moves()[self.set_after]
    }

    /// Both sides' moves after the reply.
    pub fn win(&self) -> &[Move] {
        &self.game.moves()[self.set_after + 1..]
    }

    /// The same trap as this move sets it, which may be its mirror image. `None` if the move does not set it.
    pub fn as_set_by(&self, played: &Move) -> Option<Trap> {
        let mut game = self.game.truncated(self.set_after - 1);
        game.play(played.clone()).ok().filter(|()| self.plies_past(game.position()) == Some(0))?;
        if played == self.setting_move() {
            return Some(self.clone());
        }
        self.line_from(game.position()).into_iter().try_for_each(|next| game.play(next)).ok()?;
        Trap::new(game, self.set_after, self.stones, self.plies)
    }

    /// How many plies a position lies past the one in which the trap is set, if it is on the trap's line. It is
    /// below zero on the way there.
    pub fn plies_past(&self, position: &Position) -> Option<isize> {
        Some(self.ply_of(position)? as isize - self.set_after as isize)
    }

    /// The move that goes on along the trap's line, in a game that may be its mirror image or have the colours
    /// exchanged.
    pub fn next_move(&self, position: &Position) -> Option<Move> {
        let next = *self.keys.get(self.ply_of(position)? + 1)?;
        let mut moves = position.distinct_moves().into_iter();
        moves.find(|(_, after)| PositionKey::of(after) == next).map(|(played, _)| played)
    }

    /// The rest of the trap's line, from a position on it.
    pub fn line_from(&self, position: &Position) -> Vec<Move> {
        let mut at = *position;
        let next = || self.next_move(&at).inspect(|played| at = at.play(played).unwrap_or(at));
        std::iter::from_fn(next).take(self.keys.len()).collect()
    }

    fn ply_of(&self, position: &Position) -> Option<usize> {
        let key = PositionKey::of(position);
        self.keys.iter().position(|other| *other == key)
    }
}
