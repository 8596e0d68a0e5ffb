//! A game in progress, against the computer or between two people.

mod by_message;
mod clock;
mod coaching;
mod ending;
mod history;
mod long_chain;
mod offers;
mod showing;
mod tools;
mod two_people;

use std::time::Duration;

use ending::Ending;
pub use ending::Reveal;
use long_chain::LongChain;
pub use two_people::Request;

use super::{
    Action, AnimalPose, Annotations, Answer, Ask, BoardAction, BoardActivity, Context, Dialog, Go, Guidance,
    LiveBoard, Offered, Pace, Panel, Pointing, Question, Refusal, Scenery, ScreenHold, ShelfAction, Touch,
    sharing, starting,
};
use crate::ai::levels::{Level, Offer, accepts_draw};
use crate::coach::{Find, Hint, Skill, Warning};
use crate::rules::{Game, Move, QUIET_LIMIT, Side};
use crate::store::{GameId, GameKind, SavedGame, Seating, Store};

/// The least time between the end of one move and the start of the computer's.
const PAUSE_BEFORE_REPLY: Duration = Duration::from_millis(350);
/// The countdown to a stall starts this many moves before it.
const STALL_WARNING: u32 = 60;
/// The screen stays awake for this long after a touch.
const LONGEST_THOUGHT: Duration = Duration::from_secs(5 * 60);

/// What the game is waiting for, if not a player's touch.
#[derive(Debug)]
enum Wait {
    Nothing,
    Verdict,
    /// The player is to keep or take back a move that the coach questioned.
    Decision(Warning),
    Reply,
    /// The computer has chosen, and waits for the stones to come to rest.
    StonesAtRest(Move),
    Hint,
}

/// Something said about the present turn.
#[derive(Debug)]
enum Remark {
    Hint(Hint),
    Praise(Find),
    Noticed(Skill),
    Huffed,
    DrawDeclined,
}

pub struct Play {
    saved: SavedGame,
    pub(super) board: LiveBoard,
    wait: Wait,
    remark: Option<Remark>,
    long_chain: Option<LongChain>,
    ending: Ending,
    /// What the animal offered on the player's latest turn, and whether that is the present one.
    offer: Option<Offer>,
    is_offer_fresh: bool,
    /// Who has asked to take a move back.
    take_back: Option<Side>,
    /// Whether White and Black are being asked if they really give up.
    giving_up: [bool; 2],
    /// The move at which a low clock was last warned of.
    warned_at: Option<usize>,
    /// Whose time is running, and since when.
    clock_runs: Option<(Side, Duration)>,
    /// How many taps have been refused because a capture is compulsory.
    refused_captures: u32,
    /// The tournament that it is a game of, which has chosen its players and its rules.
    tournament: Option<GameId>,
}

impl Play {
    pub(super) fn new(saved: SavedGame, near: Side, context: &mut Context) -> Play {
        let turns = saved.together().is_some_and(|shared| shared.seating == Seating::Turning)
            && saved.game.outcome().is_none();
        let board = LiveBoard::new(&saved.game, if turns { saved.game.position().turn() } else { near });
        let mut play = Play {
            tournament: context.store.tournament_of(&saved).map(|tournament| tournament.id),
            saved,
            board,
            wait: Wait::Nothing,
            remark: None,
            long_chain: None,
            ending: Ending::Untold,
            offer: None,
            is_offer_fresh: false,
            take_back: None,
            giving_up: [false; 2],
            warned_at: None,
            clock_runs: None,
            refused_captures: 0,
        };
        if play.awaits_move() {
            play.board.restore_entry(&play.saved.entry);
        }
        play.wait = play.coaching_due(&context.store);
        play.note_skill(&context.store);
        if play.saved.message_mut().is_some_and(|message| std::mem::take(&mut message.is_unseen)) {
            play.save(context);
        }
        context.store.count_result(&play.saved);
        play
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    /// The computer's side and level, if it plays.
    pub fn computer(&self) -> Option<(Side, Level)> {
        self.saved.computer().map(|computer| (!computer.side, computer.level))
    }

    /// On the journey, the stop decides who it is.
    pub fn may_change_opponent(&self) -> bool {
        self.computer().is_some() && self.saved.journey_stop().is_none() && self.tournament.is_none()
    }

    pub fn is_computer_to_move(&self) -> bool {
        self.level_of(self.turn()).is_some() && self.game().outcome().is_none() && !self.is_questioned()
    }

    pub fn is_questioned(&self) -> bool {
        matches!(self.wait, Wait::Decision(_))
    }

    /// The moves left before the quiet limit, once that is near.
    pub fn moves_to_stall(&self) -> Option<u32> {
        Some(QUIET_LIMIT.saturating_sub(self.game().position().quiet_moves()))
            .filter(|&moves| moves <= STALL_WARNING)
    }

    fn level_of(&self, side: Side) -> Option<Level> {
        self.computer().filter(|&(own, _)| own == side).map(|(_, level)| level)
    }

    fn is_here(&self, side: Side) -> bool {
        self.saved.seat(side).is_here()
    }

    fn turn(&self) -> Side {
        self.game().position().turn()
    }

    fn touch(&mut self, touch: Touch, context: &mut Context) {
        if self.awaits_move() {
            // A player who plays on has answered no.
            if touch != Touch::Cancel {
                (self.take_back, self.giving_up[self.saved.game.position().turn().index()]) = (None, false);
            }
            let played = self.board.touch(touch);
            let is_tried = matches!(touch, Touch::Tap(_) | Touch::Lift(_) | Touch::Drop(_));
            self.refused_captures +=
                u32::from(is_tried && self.board.refusal() == Some(Refusal::MustCapture));
            match played {
                Some(played) => self.commit_own(played, context),
                None if self.board.entered_points() != self.saved.entry => self.save(context),
                None => {}
            }
        } else if self.is_questioned() {
            self.board.hurry();
        } else if self.game().outcome().is_none() && self.computer().is_some() {
            self.board.touch_early(touch, !self.turn());
        }
    }

    /// Records a move that a person made on the board.
    fn commit_own(&mut self, played: Move, context: &mut Context) {
        // A player who plays on has answered no.
        self.refuse_offer();
        self.record(played, context);
        self.note_chain();
        self.note_skill(&context.store);
        self.set_unconfirmed(self.wants_verdict(&context.store));
        self.wait = self.coaching_due(&context.store);
        if matches!((&self.wait, &self.remark), (Wait::Nothing, Some(Remark::Noticed(_)))) {
            self.pause_for_praise(context);
        }
        self.save(context);
    }

    /// Records a move that the board has played.
    fn commit(&mut self, played: Move, context: &mut Context) {
        self.record(played, context);
        self.save(context);
    }

    fn record(&mut self, played: Move, context: &mut Context) {
        self.stop_waiting(context);
        if self.saved.redo.pop_if(|next| *next == played).is_none() {
            self.saved.redo.clear();
        }
        let mover = self.turn();
        // The board makes only legal moves.
        self.saved.game.play(played).ok();
        (self.ending, self.long_chain) = (Ending::AfterMove, None);
        if self.turn() != mover {
            self.settle_increment(mover, true);
        }
        self.note_news();
    }

    /// Drops whatever was asked about the position, which is about to change.
    fn stop_waiting(&mut self, context: &mut Context) {
        context.engine.cancel();
        (self.wait, self.saved.hint_steps, self.take_back) = (Wait::Nothing, 0, None);
        self.is_offer_fresh = false;
        self.set_unconfirmed(false);
    }

    fn set_unconfirmed(&mut self, unconfirmed: bool) {
        if let GameKind::Computer(computer) = &mut self.saved.kind {
            computer.unconfirmed = unconfirmed;
        }
    }

    fn save(&mut self, context: &mut Context) {
        if self.saved.hint_steps > 0 {
            self.saved.note_help_with_move();
        }
        self.saved.entry = self.board.entered_points();
        self.saved.played_at = context.clock.now();
        context.store.save_game(&self.saved);
    }

    /// The player is about to see the engine's view of the game.
    pub(super) fn note_help(&mut self, context: &mut Context) {
        context.store.note_help(&mut self.saved);
    }

    /// Ends the game by resignation or agreement.
    fn declare(&mut self, context: &mut Context, end: impl FnOnce(&mut Game) -> bool) {
        if end(&mut self.saved.game) {
            self.stop_waiting(context);
            self.board.put_down();
            self.saved.redo.clear();
            self.ending = Ending::Untold;
            self.note_news();
            self.save(context);
        }
    }

    fn seek_reply(&mut self, level: Level, context: &mut Context) {
        let seed = self.saved.computer().map_or(0, |computer| computer.seed);
        let teaches =
            self.saved.journey_stop().and_then(|stop| stop.skill_taught(&self.game().positions()[0]));
        context.engine.ask(Question::Reply { level, game: self.game().clone(), seed, teaches });
        self.wait = Wait::Reply;
        self.board.wait(PAUSE_BEFORE_REPLY);
    }

    fn turn_guidance(&self) -> Guidance {
        let position = self.game().position();
        let huff_due = !position.at_fault().is_empty();
        if self.is_low_on_time(self.turn()) && !huff_due {
            return Guidance::LowTime(self.turn());
        }
        let is_repeating = self.game().occurrences() > 1;
        if let Some(moves) =
            self.moves_to_stall().filter(|_| !(huff_due || position.must_capture() || is_repeating))
        {
            return Guidance::StallIn(moves, position.rules().stall());
        }
        match self.level_of(self.turn()) {
            Some(_) if huff_due => Guidance::Huffed,
            Some(_) => Guidance::Thinking(self.turn()),
            None if huff_due => Guidance::Huff,
            None if position.must_capture() => Guidance::MustCapture,
            None if is_repeating => Guidance::Repeating,
            None if self.saved.seating().is_none() => Guidance::YourTurn,
            None => Guidance::TurnOf(self.turn()),
        }
    }
}

impl BoardActivity for Play {
    fn awaits_move(&self) -> bool {
        self.game().outcome().is_none() && self.is_here(self.turn())
    }

    fn guidance(&self) -> Guidance {
        (self.message_guidance())
            .or_else(|| self.game().outcome().map(Guidance::Over))
            .or_else(|| self.question_guidance())
            .or_else(|| Guidance::for_entry(&self.board))
            .or_else(|| Some(Guidance::Offered(!self.turn(), self.open_offer()?)))
            .or_else(|| self.coach_guidance())
            .unwrap_or_else(|| self.turn_guidance())
    }

    fn panel(&self) -> Panel<'_> {
        Panel::Seats(self)
    }

    fn tools(&self, store: &Store) -> Vec<Offered> {
        self.shared_tools(store)
    }

    fn saved(&self) -> Option<&SavedGame> {
        Some(&self.saved)
    }

    fn moves_to_study(&self) -> Option<(&Game, usize)> {
        Some((self.game(), self.game().moves().len()))
    }

    fn annotations(&self, store: &Store) -> Annotations {
        self.coach_annotations(store)
    }

    fn scenery(&self) -> Scenery {
        let is_hidden = self.saved.is_against_the_clock() && self.clock_runs.is_none();
        Scenery { is_hidden, ..Scenery::default() }
    }

    fn can_explain(&self) -> bool {
        self.line_to_explain().is_some() && !self.board.is_mid_chain() && self.game().outcome().is_none()
    }

    fn pointing(&self, is_stuck: bool, store: &Store) -> Option<Pointing> {
        self.pointing_on_the_journey(is_stuck, store).filter(|_| self.open_offer().is_none())
    }

    fn pose(&self) -> Option<AnimalPose> {
        self.opponents_pose()
    }

    fn is_animating(&self) -> bool {
        self.ending_is_moving()
    }

    fn advance(&mut self, elapsed: Duration) -> bool {
        self.advance_ending(elapsed)
    }

    fn screen_hold(&self, context: &Context) -> ScreenHold {
        let still = self.game().outcome().is_none() && self.is_face_to_face();
        ScreenHold { awake: self.time_to_wake(context).is_some(), still }
    }

    /// A game that nobody touches has been left, and a reply by message may take days.
    fn time_to_wake(&self, context: &Context) -> Option<Duration> {
        let left = (context.last_touched + LONGEST_THOUGHT).saturating_sub(context.clock.uptime());
        let is_played = self.game().outcome().is_none() && !self.saved.is_distant_turn();
        self.time_to_tick().or((is_played && !left.is_zero()).then_some(left))
    }

    fn command(&mut self, action: &Action, context: &mut Context) -> Option<Go> {
        let (is_over, saved) = (self.game().outcome().is_some(), || Box::new(self.saved.clone()));
        Some(match *action {
            Action::Ask(Ask::GameMenu) => Go::Ask(Dialog::GameMenu(saved())),
            Action::Ask(Ask::Resign) if !is_over => Go::Ask(Dialog::Resign(saved())),
            Action::Ask(Ask::AgreeDraw) if !is_over => Go::Ask(Dialog::AgreeDraw(saved())),
            Action::Ask(Ask::GameOver) if is_over => self.show_result_again(context),
            Action::Rematch(opponent) => starting::rematch(&self.saved, opponent, context),
            Action::Pasted(ref text) => {
                sharing::import(text.clone(), self.saved.message().map(|_| &self.saved), context)
            }
            Action::Shelf(how @ (ShelfAction::Copy(id) | ShelfAction::Share(id))) if id == self.saved.id => {
                sharing::export(how, &mut self.saved, context);
                Go::Stay
            }
            _ => return None,
        })
    }

    fn act(&mut self, action: BoardAction, context: &mut Context) {
        self.charge_clock(context);
        match action {
            BoardAction::Allow | BoardAction::Decline if self.asks_if_sent() => {
                self.answer_if_sent(action == BoardAction::Allow, context)
            }
            BoardAction::Allow if self.computer().is_some() => self.accept_offer(context),
            BoardAction::Decline if self.open_offer().is_some() => {
                self.refuse_offer();
                self.save(context);
            }
            BoardAction::BestChain(side) => self.show_best_chain(side),
            BoardAction::Request(request) => self.ask(request, context.settings()),
            BoardAction::Allow => self.allow(context),
            BoardAction::Decline => self.take_back = None,
            BoardAction::KeepPlaying(side) => self.giving_up[side.index()] = false,
            BoardAction::Touch(touch) => self.touch(touch, context),
            BoardAction::Done => {
                self.board.stop_chain().into_iter().for_each(|played| self.commit_own(played, context))
            }
            BoardAction::Undo => self.undo(context),
            BoardAction::Redo => self.redo(context),
            BoardAction::Hint => self.next_hint(context),
            BoardAction::Why => self.explain(context),
            BoardAction::Insist if self.is_questioned() => {
                self.board.hurry();
                self.stop_waiting(context);
                self.save(context);
            }
            BoardAction::Resign(side) if self.is_here(side) => {
                self.declare(context, |game| game.resign(side).is_ok());
            }
            BoardAction::OfferDraw if self.saved.message().is_some() => self.offer_draw_by_message(context),
            BoardAction::OfferDraw => match self.computer() {
                Some((side, level)) if !accepts_draw(level, self.game(), side) => {
                    self.board.put_down();
                    if self.awaits_move() {
                        self.stop_waiting(context);
                    }
                    self.remark = Some(Remark::DrawDeclined);
                    self.save(context);
                }
                _ => self.declare(context, |game| game.agree_draw().is_ok()),
            },
            _ => {}
        }
    }

    fn receive(&mut self, answer: Answer, context: &mut Context) {
        self.wait = Wait::Nothing;
        match answer {
            Answer::Reply(Some(reply)) => self.wait = Wait::StonesAtRest(reply),
            Answer::Verdict(verdict) => self.hear_verdict(verdict, context),
            Answer::Hint(hint) => self.remark = hint.map(Remark::Hint),
            _ => {}
        }
    }

    fn do_what_is_due(&mut self, dialog: &mut Option<Dialog>, context: &mut Context) {
        self.cheer_long_chain(context);
        match &self.wait {
            Wait::Verdict | Wait::Hint if !context.engine.is_busy() => self.ask_coach(context),
            Wait::Reply if !context.engine.is_busy() => self.wait = Wait::Nothing,
            Wait::StonesAtRest(reply) if self.board.is_at_rest() => {
                let reply = reply.clone();
                if matches!(reply, Move::Huff(_)) {
                    self.remark = Some(Remark::Huffed);
                }
                self.board.play(&reply, Pace::Gentle);
                self.commit(reply, context);
            }
            _ => {}
        }
        self.run_clock(dialog.is_some(), context);
        self.turn_board(context);
        if let Some(outcome) = self.game().outcome() {
            self.board.forget_early_pick();
            self.tell_end(outcome, dialog, context);
        } else if let Some(level) = self.level_of(self.turn()) {
            if matches!(self.wait, Wait::Nothing) {
                self.seek_reply(level, context);
            }
        } else if self.awaits_move() {
            self.board.open_turn();
            self.seek_offer();
            self.offer_hint(context);
        }
    }
}
