//! The judge of an opening trap, which the player either springs or keeps out of.

use super::showing::FIRST_LOOK;
use super::{Judge, Ruling, Stage, Tries};
use crate::ai::book::{Book, Trap};
use crate::coach::{Attempt, Exercise, Mistake, Puzzle, PuzzleTheme};
use crate::controller::{
    Action, Activity, Annotations, Answer, BoardAction, Context, Go, Guidance, LiveBoard, Offered, Pace,
    Page, Panel, Question, Sound, Title, Tool, TrapId,
};
use crate::rules::{Game, Move, Point, Side};
use crate::store::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TrapRole {
    Spring,
    Avoid,
}

impl TrapRole {
    pub const ALL: [TrapRole; 2] = [TrapRole::Spring, TrapRole::Avoid];

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// What its count is saved under. It names the trap by its moves, since a new book may number it differently.
    pub fn drill_id(self, trap: &Trap) -> String {
        let moves = Vec::from_iter(trap.entered().moves().iter().map(Move::to_string));
        format!("{} {} {}", self.id(), trap.game().rules().capture(), moves.join(" "))
    }
}

/// What is said in a trap's practice, beside what every exercise says.
#[derive(Clone, Debug, PartialEq)]
pub enum TrapPrompt {
    Set(Move),
    Avoid,
    WalkedIn,
    /// It is not sound, though no loss of stones could be shown.
    NotInTheBook(Move),
    /// With the reply that would have lost.
    Avoided(Move),
}

struct TrapJudge {
    id: TrapId,
    /// The book's, or its mirror image if the player set it so.
    trap: Trap,
    role: TrapRole,
    game: Game,
    /// The win, from the reply on. An exercise is always White's, so Black's is seen from the other end.
    win: Exercise,
    /// No wrong move and no hint so far.
    is_flawless: bool,
}

/// The moves that lead to the trap are played first. `None` if the book has no such trap.
pub fn practise_trap(id: TrapId, role: TrapRole) -> Option<Activity> {
    let trap = id.trap()?;
    let (mut game, win) = (trap.set(), win_of(trap)?);
    if role == TrapRole::Spring {
        game.undo();
    }

    let mut board = LiveBoard::new(&game.truncated(0), game.position().turn());
    if !game.moves().is_empty() {
        board.wait(FIRST_LOOK);
    }
    game.moves().iter().for_each(|played| board.play(played, Pace::Gentle));
    let tries = Tries { board, ..Tries::new(&game, None) };
    Some(super::activity(TrapJudge { id, trap: trap.clone(), role, game, win, is_flawless: true }, tries))
}

fn win_of(trap: &Trap) -> Option<Exercise> {
    let (setter, entered) = (trap.setter(), *trap.entered().position());
    let start = if setter == Side::White { entered } else { entered.with_sides_swapped() };
    let solution = Vec::from_iter(trap.win().iter().map(|played| seen_by(setter, played)));
    Some(Puzzle::new(start, &solution, PuzzleTheme::Combination, 0).ok()?.exercise())
}

/// A move from that side's end of the board, or back again.
fn seen_by(side: Side, played: &Move) -> Move {
    if side == Side::White { played.clone() } else { played.mapped(Point::turned) }
}

impl TrapJudge {
    fn book(&self) -> &'static Book {
        Book::nearest(self.id.capture)
    }

    fn is_yet_to_be_set(&self) -> bool {
        self.game.moves().len() < self.trap.set().moves().len()
    }

    fn right_move(&self) -> Option<Move> {
        match self.role {
            TrapRole::Avoid => {
                self.book().fresh_moves(&self.game).into_iter().next().map(|(played, _)| played)
            }
            TrapRole::Spring if self.is_yet_to_be_set() => Some(self.trap.setting_move().clone()),
            TrapRole::Spring => Some(seen_by(self.trap.setter(), &self.win.solution_move()?)),
        }
    }

    fn stands(&mut self, played: &Move, replies: Vec<Move>, stage: Stage) -> Ruling {
        // The board and the exercise make only legal moves.
        [played].into_iter().chain(&replies).try_for_each(|next| self.game.play(next.clone())).ok();
        Ruling::Stands(replies, stage)
    }

    fn wrong(&mut self, why: Guidance, line: Vec<Move>, is_slip: bool) -> Ruling {
        self.is_flawless &= !is_slip;
        Ruling::Wrong { why, line, is_slip }
    }

    fn rule_on_setting(&mut self, played: &Move) -> Ruling {
        let Some((win, trap)) = self.trap.as_set_by(played).and_then(|trap| Some((win_of(&trap)?, trap)))
        else {
            let prompt = TrapPrompt::Set(self.trap.setting_move().clone());
            return self.wrong(Guidance::Trap(prompt), Vec::new(), false);
        };
        (self.win, self.trap) = (win, trap);
        self.stands(played, vec![self.trap.reply().clone()], Stage::Trying(None))
    }

    /// Any way to the stones is accepted, as in a puzzle.
    fn rule_on_win(
        &mut self,
        played: &Move,
        answer: Option<Answer>,
        context: &mut Context,
    ) -> Option<Ruling> {
        let setter = self.trap.setter();
        let Some(Answer::Attempt(exercise, Some(attempt))) = answer else {
            let (exercise, played) = (Box::new(self.win.clone()), seen_by(setter, played));
            context.engine.ask(Question::Attempt { exercise, played });
            return None;
        };
        self.win = *exercise;
        let on_the_board = |moves: Vec<Move>| moves.iter().map(|played| seen_by(setter, played)).collect();
        Some(match attempt {
            Attempt::Wrong { why, line } => {
                self.wrong(Guidance::Mistake(why), on_the_board(line), why != Mistake::TooSlow)
            }
            Attempt::Continue { replies } => self.stands(played, on_the_board(replies), Stage::Trying(None)),
            Attempt::Solved { replies } => self.stands(played, on_the_board(replies), Stage::Solved),
        })
    }

    fn rule_on_escape(
        &mut self,
        played: &Move,
        answer: Option<Answer>,
        context: &mut Context,
    ) -> Option<Ruling> {
        let after = self.game.position().play(played).ok()?;
        if self.book().is_sound(self.game.position(), played) {
            return Some(self.stands(played, Vec::new(), Stage::Solved));
        } else if self.trap.plies_past(&after) == Some(1) {
            return Some(self.wrong(Guidance::Trap(TrapPrompt::WalkedIn), self.trap.line_from(&after), true));
        }
        let Some(Answer::Verdict(verdict)) = answer else {
            context.engine.ask(Question::Verdict { before: self.game.clone(), played: played.clone() });
            return None;
        };
        Some(match verdict.warning {
            Some(warning) => {
                self.wrong(Guidance::Mistake(Mistake::LosesStones(warning.stones)), warning.line, true)
            }
            None => self.wrong(Guidance::Trap(TrapPrompt::NotInTheBook(played.clone())), Vec::new(), false),
        })
    }

    /// Each trap is sprung and then avoided. After the last comes their list.
    fn open_next(&self) -> Go {
        let next = match self.role {
            TrapRole::Spring => practise_trap(self.id, TrapRole::Avoid),
            TrapRole::Avoid => {
                practise_trap(TrapId { number: self.id.number + 1, ..self.id }, TrapRole::Spring)
            }
        };
        // The book may lie underneath, and Back still leads to it.
        next.map_or(Go::To(Page::Traps(self.id.capture)), |next| Go::Back.then(Go::Over(next)))
    }
}

impl Judge for TrapJudge {
    fn game(&self) -> &Game {
        &self.game
    }

    fn panel(&self, _tries: &Tries) -> Panel<'_> {
        Panel::Title(Title::Trap(self.id), None)
    }

    fn instruction(&self, tries: &Tries) -> Guidance {
        if self.role == TrapRole::Avoid && tries.is_solved() {
            return Guidance::Trap(TrapPrompt::Avoided(self.trap.reply().clone()));
        }
        tries.guidance(match self.role {
            TrapRole::Avoid => Guidance::Trap(TrapPrompt::Avoid),
            _ if self.is_yet_to_be_set() => Guidance::Trap(TrapPrompt::Set(self.trap.setting_move().clone())),
            TrapRole::Spring => Guidance::Prompt(self.win.prompt()),
        })
    }

    fn annotations(&self, tries: &Tries) -> Annotations {
        let right = self.right_move();
        let highlighted = right.iter().filter(|_| tries.hint_steps > 0).map(Move::origin).collect();
        let good_moves = Vec::from_iter(right.filter(|_| tries.hint_steps > 1 || self.is_yet_to_be_set()));
        Annotations { highlighted, good_moves, ..Annotations::default() }
    }

    fn tools(&self, usual: Vec<Offered>, tries: &Tries, _store: &Store) -> Vec<Offered> {
        if !tries.is_solved() {
            // The move that sets the trap is shown already.
            let help = usual.into_iter().filter(|_| !self.is_yet_to_be_set());
            return help.chain([Tool::Skip.always()]).collect();
        }
        let why = (self.role == TrapRole::Avoid).then(|| Tool::Why.always());
        why.into_iter().chain([Tool::Study.always(), Tool::Next.always().primary(true)]).collect()
    }

    fn hint_stride(&self) -> u8 {
        1
    }

    fn cheer(&self) -> Sound {
        Sound::Praise
    }

    fn moves_shown_in_a_study(&self, tries: &Tries) -> Option<usize> {
        tries.is_solved().then(|| self.trap.set().moves().len())
    }

    fn rule_on(&mut self, played: &Move, answer: Option<Answer>, context: &mut Context) -> Option<Ruling> {
        match self.role {
            TrapRole::Avoid => self.rule_on_escape(played, answer, context),
            TrapRole::Spring if self.is_yet_to_be_set() => Some(self.rule_on_setting(played)),
            TrapRole::Spring => self.rule_on_win(played, answer, context),
        }
    }

    fn record(&mut self, tries: &mut Tries, context: &mut Context) {
        self.is_flawless &= tries.hint_steps == 0;
        // A mirror image counts as the book's own trap.
        if let Some(trap) = self.id.trap().filter(|_| tries.is_solved()) {
            let drill_id = self.role.drill_id(trap);
            context.update_player(|player| player.progress.record_drill(&drill_id, self.is_flawless));
        }
    }

    fn act(&mut self, action: &Action, tries: &mut Tries, _context: &mut Context) -> Option<Go> {
        match action {
            Action::NextExercise => Some(self.open_next()),
            Action::Board(BoardAction::Why) if tries.is_solved() => {
                let set = self.trap.set();
                tries.board = LiveBoard::new(&self.game, tries.board.near());
                tries.board.explain(&set, &self.trap.line_from(set.position()));
                Some(Go::Stay)
            }
            _ => None,
        }
    }
}
