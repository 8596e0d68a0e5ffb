//! The explorer of the opening book: the player moves for either side, and is shown the sound moves and the traps.

use super::{
    Action, Activity, Annotations, Ask, BoardAction, BoardActivity, Context, Dialog, Go, Guidance, LiveBoard,
    Offered, Pace, Panel, Title, Tool, TrapRole, task,
};
use crate::ai::Score;
use crate::ai::book::{Book, Trap};
use crate::rules::{CaptureRule, Game, Move, Position, Side};
use crate::store::Store;

/// The list of sound moves shows each one's main line for so many plies.
const LINE_PLIES: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum OpeningsAction {
    /// Opens the explorer at the start of a game.
    Explore(CaptureRule),
    /// Opens it where a trap has just been set.
    ShowTrap(TrapId),
    Play(Move),
    Practise(TrapId, TrapRole),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrapId {
    pub capture: CaptureRule,
    /// Its place in the book, from 1.
    pub number: usize,
}

impl TrapId {
    /// Every trap of a book.
    pub fn all(book: &'static Book) -> impl Iterator<Item = (TrapId, &'static Trap)> {
        (1..).map(|number| TrapId { capture: book.rules().capture(), number }).zip(book.traps())
    }

    pub fn trap(self) -> Option<&'static Trap> {
        Book::nearest(self.capture).traps().get(self.number.checked_sub(1)?)
    }
}

/// What the book has to say of the position on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum BookNote {
    /// The best first, and one of them that sets a trap.
    Sound {
        moves: Vec<Move>,
        sets: Option<(Move, TrapId)>,
    },
    /// A trap is set, and this reply would lose so many stones.
    Trap {
        id: TrapId,
        reply: Move,
        stones: u32,
    },
    /// The board is on the line that wins them.
    Sprung(TrapId),
    /// The book lists the position before, but not this move.
    Unsound(Move),
    Ended,
}

/// A sound move, as the list of them has it.
pub struct BookLine {
    /// The game with the move and its main line played.
    pub game: Game,
    /// How many moves come before it.
    pub first: usize,
    /// For the mover.
    pub score: Score,
    pub sets: Option<TrapId>,
    /// The traps of either side that lie further on.
    pub leads_to: Vec<TrapId>,
}

pub struct Explorer {
    book: &'static Book,
    /// The moves on the board.
    game: Game,
    /// The same moves, and those that the player has come back from.
    line: Game,
    pub(super) board: LiveBoard,
}

pub(super) fn open(action: &OpeningsAction) -> Go {
    let explore = |book, game: Game, line: Game, near| {
        let board = LiveBoard::new(&game, near);
        Go::Board(Activity::Explorer(Box::new(Explorer { book, game, line, board })))
    };
    match *action {
        OpeningsAction::Explore(capture) => {
            let book = Book::nearest(capture);
            explore(book, Game::new(book.rules()), Game::new(book.rules()), Side::White)
        }
        OpeningsAction::ShowTrap(id) => id.trap().map_or(Go::Stay, |trap| {
            explore(Book::nearest(id.capture), trap.set(), trap.game().clone(), trap.setter())
        }),
        OpeningsAction::Practise(id, role) => task::practise_trap(id, role).map_or(Go::Stay, Go::Board),
        OpeningsAction::Play(_) => Go::Stay,
    }
}

impl Explorer {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The traps whose lines pass through a position, by how many plies it lies past their setting.
    fn traps_at(&self, position: &Position, is_wanted: fn(isize) -> bool) -> Vec<(TrapId, &'static Trap)> {
        TrapId::all(self.book).filter(|(_, trap)| trap.plies_past(position).is_some_and(is_wanted)).collect()
    }

    fn trap_set_by(&self, played: &Move) -> Option<TrapId> {
        let after = self.game.position().play(played).ok()?;
        self.traps_at(&after, |plies| plies == 0).first().map(|(id, _)| *id)
    }

    /// The trap that is set on the board, or has been walked into.
    fn trap(&self) -> Option<(TrapId, &'static Trap)> {
        self.traps_at(self.game.position(), |plies| plies >= 0).first().copied()
    }

    fn sound_moves(&self) -> Vec<Move> {
        let moves = self.book.sound_moves(self.game.position()).into_iter().map(|sound| sound.played);
        moves.filter(|_| self.awaits_move()).collect()
    }

    fn note(&self) -> BookNote {
        let (position, moves) = (self.game.position(), self.sound_moves());
        if let Some((id, trap)) = self.trap() {
            return match trap.next_move(position).filter(|_| trap.plies_past(position) == Some(0)) {
                Some(reply) => BookNote::Trap { id, reply, stones: trap.stones },
                None => BookNote::Sprung(id),
            };
        }
        if !moves.is_empty() {
            // Of several that set a trap, the one that Later plays is named.
            let mut choices = self.later().into_iter().chain(moves.clone());
            let sets = choices.find_map(|played| self.trap_set_by(&played).map(|id| (played, id)));
            return BookNote::Sound { moves, sets };
        }
        match self.board.last_move() {
            Some((before, played))
                if !self.book.sound_moves(before).is_empty() && !self.book.is_sound(before, played) =>
            {
                BookNote::Unsound(played.clone())
            }
            _ => BookNote::Ended,
        }
    }

    /// Where Later leads: the way that the player has come back from, or else a trap's win, or else the main line.
    fn later(&self) -> Option<Move> {
        let retraced = self.line.moves().get(self.game.moves().len()).cloned();
        retraced.or_else(|| self.winning_move()).or_else(|| self.main_move(&self.game))
    }

    /// The next move of a trap that has been walked into.
    fn winning_move(&self) -> Option<Move> {
        let position = self.game.position();
        self.traps_at(position, |plies| plies > 0).first()?.1.next_move(position)
    }

    fn main_move(&self, game: &Game) -> Option<Move> {
        self.book.fresh_moves(game).into_iter().next().map(|(played, _)| played)
    }

    fn lines(&self) -> Vec<BookLine> {
        let first = self.game.moves().len();
        let lines = self.book.sound_moves(self.game.position()).into_iter().filter_map(|sound| {
            let mut game = self.game.clone();
            game.play(sound.played.clone()).ok()?;
            let leads_to =
                self.traps_at(game.position(), |plies| plies < 0).into_iter().map(|(id, _)| id).collect();
            while let Some(next) = self.main_move(&game).filter(|_| game.moves().len() < first + LINE_PLIES) {
                game.play(next).ok()?;
            }
            Some(BookLine {
                game,
                first,
                score: sound.score,
                sets: self.trap_set_by(&sound.played),
                leads_to,
            })
        });
        lines.collect()
    }

    fn play(&mut self, played: Move) {
        if self.game.play(played.clone()).is_ok() {
            self.board.play(&played, Pace::Brisk);
            self.follow();
        }
    }

    /// A new move ends the way that Later would have retraced.
    fn follow(&mut self) {
        if !self.line.moves().starts_with(self.game.moves()) {
            self.line = self.game.clone();
        }
    }

    /// Plays a trap's line out from the position on the board, and winds it back.
    fn explain(&mut self) {
        if let Some((_, trap)) = self.trap() {
            self.board = LiveBoard::new(&self.game, self.board.near());
            self.board.explain(&self.game, &trap.line_from(self.game.position()));
        }
    }
}

impl BoardActivity for Explorer {
    fn awaits_move(&self) -> bool {
        self.game.outcome().is_none()
    }

    fn guidance(&self) -> Guidance {
        let standing = || self.game.outcome().map_or_else(|| Guidance::Book(self.note()), Guidance::Over);
        Guidance::for_entry(&self.board).unwrap_or_else(standing)
    }

    fn panel(&self) -> Panel<'_> {
        Panel::Title(Title::Opening(&self.game), None)
    }

    fn tools(&self, _store: &Store) -> Vec<Offered> {
        let has_moves = !self.sound_moves().is_empty();
        let mut tools = vec![
            Tool::Earlier.when(!self.game.moves().is_empty()),
            Tool::Later.when(self.later().is_some()),
            Tool::SoundMoves.when(has_moves),
        ];
        match self.note() {
            BookNote::Trap { id, .. } => {
                tools.extend(TrapRole::ALL.map(|role| Tool::Practise(id, role).always()))
            }
            _ => tools.push(Tool::Study.always()),
        }
        tools
    }

    fn command(&mut self, action: &Action, _context: &mut Context) -> Option<Go> {
        Some(match action {
            Action::Ask(Ask::SoundMoves) if !self.sound_moves().is_empty() => {
                Go::Ask(Dialog::SoundMoves(self.lines()))
            }
            Action::Openings(OpeningsAction::Play(played)) => {
                self.board.hurry();
                self.play(played.clone());
                Go::Stay
            }
            // Back then comes to the same place in the book.
            Action::Openings(OpeningsAction::Practise(id, role)) => {
                self.board.freeze();
                task::practise_trap(*id, *role).map_or(Go::Stay, Go::Over)
            }
            _ => return None,
        })
    }

    fn moves_to_study(&self) -> Option<(&Game, usize)> {
        Some((&self.line, self.game.moves().len()))
    }

    fn can_explain(&self) -> bool {
        matches!(self.guidance(), Guidance::Book(BookNote::Trap { .. }))
    }

    fn annotations(&self, _store: &Store) -> Annotations {
        let (good_moves, bad_moves) = match self.note() {
            BookNote::Trap { reply, .. } => (self.sound_moves(), vec![reply]),
            BookNote::Sprung(_) => (Vec::from_iter(self.winning_move()), Vec::new()),
            _ => (self.sound_moves(), Vec::new()),
        };
        Annotations { good_moves, bad_moves, ..Annotations::default() }
    }

    fn act(&mut self, action: BoardAction, _context: &mut Context) {
        let touched = match action {
            BoardAction::Touch(touch) if self.awaits_move() => self.board.touch(touch),
            BoardAction::Done => self.board.stop_chain(),
            BoardAction::Undo => {
                self.board.hurry();
                if !self.board.take_back_leap() {
                    self.game.undo().into_iter().for_each(|undone| self.board.unplay(&undone, &self.game));
                }
                None
            }
            BoardAction::Redo => {
                self.board.hurry();
                self.later().into_iter().for_each(|next| self.play(next));
                None
            }
            BoardAction::Why => {
                self.explain();
                None
            }
            _ => None,
        };
        if touched.is_some_and(|played| self.game.play(played).is_ok()) {
            self.follow();
        }
    }
}
