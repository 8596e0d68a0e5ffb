//! Stepping through a saved game, with or without the coach's review.

use std::time::Duration;

use super::{
    Action, Annotations, Answer, Ask, BoardAction, BoardActivity, Context, Dialog, Go, Guidance, LiveBoard,
    Offered, Pace, Panel, Question, Tool, starting,
};
use crate::coach::{Moment, Reason, Review};
use crate::rules::{Game, Side};
use crate::store::{SavedGame, Seat, Settings, Store};

const BETWEEN_MOVES: Duration = Duration::from_millis(250);
/// How long a position is left to be looked at before its one good move is shown.
const FIRST_LOOK: Duration = Duration::from_millis(1200);

enum ReviewState {
    Unasked,
    /// With the share that is done.
    Running(f32),
    Done(Box<Review>),
}

pub struct Replay {
    saved: SavedGame,
    shown: Game,
    pub(super) board: LiveBoard,
    review_state: ReviewState,
    autoplay: bool,
    /// Why these few moves are shown. They are then no game on the shelf.
    highlight: Option<Reason>,
}

impl Replay {
    pub(super) fn new(saved: SavedGame, near: Side, review: bool) -> Replay {
        let shown = saved.game.truncated(if review { usize::MAX } else { 0 });
        let review_state = if review { ReviewState::Running(0.0) } else { ReviewState::Unasked };
        Replay {
            board: LiveBoard::new(&shown, near),
            saved,
            shown,
            review_state,
            autoplay: false,
            highlight: None,
        }
    }

    /// A good move and what came of it, which play at once.
    pub(super) fn of_highlight(moves: Game, reason: Reason) -> Replay {
        let near = moves.positions()[0].turn();
        let mut replay = Replay::new(SavedGame::new(moves, [Seat::Guest; 2], 0), near, false);
        replay.board.wait(FIRST_LOOK);
        Replay { autoplay: true, highlight: Some(reason), ..replay }
    }

    pub fn is_highlight(&self) -> bool {
        self.highlight.is_some()
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// The game up to the move on the board.
    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn moves_shown(&self) -> usize {
        self.shown.moves().len()
    }

    pub fn length(&self) -> usize {
        self.saved.game.moves().len()
    }

    /// Going back in a game that is still being played is an undo.
    fn can_play_on(&self, settings: &Settings) -> bool {
        let goes_back = self.saved.game.outcome().is_none() && self.moves_shown() < self.length();
        let is_open = self.shown.outcome().is_none() && !self.is_highlight();
        is_open && !self.saved.is_contested() && (settings.undo || !goes_back)
    }

    pub fn is_review(&self) -> bool {
        !matches!(self.review_state, ReviewState::Unasked)
    }

    pub fn review(&self) -> Option<&Review> {
        if let ReviewState::Done(review) = &self.review_state { Some(review) } else { None }
    }

    /// The share of the review that is done, while it runs.
    pub fn review_progress(&self) -> Option<f32> {
        if let ReviewState::Running(done) = self.review_state { Some(done) } else { None }
    }

    /// The key moves, in the order of play.
    pub fn moments(&self) -> impl Iterator<Item = &Moment> {
        self.review().into_iter().flat_map(Review::moments)
    }

    fn moment(&self) -> Option<&Moment> {
        self.moments().find(|moment| moment.ply == self.moves_shown())
    }

    /// `None` if both sides are to be reviewed.
    fn reviewed_side(&self) -> Option<Side> {
        self.saved.computer().map(|computer| computer.side)
    }

    /// The result of a game that the computer won offers to show where it turned.
    fn is_defeat(&self) -> bool {
        let winner = self.saved.game.outcome().and_then(|outcome| outcome.winner);
        self.reviewed_side().is_some_and(|side| winner == Some(!side))
    }

    /// The greatest turning point of a defeat, and the first key move of any other game.
    fn opening_ply(&self) -> Option<usize> {
        if self.is_defeat() { self.review()?.turned_at } else { Some(self.moments().next()?.ply) }
    }

    fn jump(&mut self, moves: usize) {
        self.shown = self.saved.game.truncated(moves);
        self.board = LiveBoard::new(&self.shown, self.board.near());
    }

    fn forward(&mut self, pace: Pace) {
        if let Some(next) = self.saved.game.moves().get(self.moves_shown()) {
            self.board.play(next, pace);
            self.shown = self.saved.game.truncated(self.moves_shown() + 1);
        }
    }

    /// Asking again starts the line afresh.
    fn explain(&mut self) {
        if let Some(line) = self.moment().map(|moment| moment.line.clone()) {
            self.jump(self.moves_shown());
            self.board.explain(&self.shown, &line);
        }
    }

    /// After the last key move comes the first again.
    fn next_moment(&mut self) {
        let later = self.moments().find(|moment| moment.ply > self.moves_shown());
        let next = later.or(self.moments().next()).map(|moment| moment.ply);
        if let Some(ply) = next {
            self.jump(ply);
        }
    }
}

impl BoardActivity for Replay {
    fn guidance(&self) -> Guidance {
        if let Some(reason) = self.highlight {
            return Guidance::Moment(reason, None);
        }
        let at_end = self.moves_shown() == self.length();
        match (&self.review_state, self.moment(), self.saved.game.outcome()) {
            (ReviewState::Running(done), ..) => Guidance::Reviewing((done * 100.0) as u32),
            (_, Some(moment), _) => Guidance::Moment(moment.reason, moment.setback),
            (ReviewState::Done(_), ..) if at_end && self.opening_ply().is_none() => Guidance::NoTurningPoint,
            (.., Some(outcome)) if at_end => Guidance::Over(outcome),
            _ => Guidance::MoveNumber { shown: self.moves_shown(), of: self.length() },
        }
    }

    fn panel(&self) -> Panel<'_> {
        Panel::Timeline(self)
    }

    fn tools(&self, store: &Store) -> Vec<Offered> {
        let (shown, length, has_moments) =
            (self.moves_shown(), self.length(), self.moments().next().is_some());
        let [main, last] = match self.is_review() {
            true => [
                Tool::NextMoment.when(has_moments).primary(has_moments),
                Tool::TryAgain.when(self.can_play_on(store.settings())),
            ],
            false => [
                if self.autoplay { Tool::Pause } else { Tool::Watch }.when(length > 0),
                Tool::Menu(Ask::SavedGameMenu(self.saved.id)).always(),
            ],
        };
        let always = [Tool::Earlier.when(shown > 0), Tool::Later.when(shown < length), main];
        always.into_iter().chain((!self.is_highlight()).then_some(last)).collect()
    }

    fn command(&mut self, action: &Action, context: &mut Context) -> Option<Go> {
        let can_play_on = self.can_play_on(context.settings());
        match action {
            Action::Ask(Ask::SavedGameMenu(_)) if !self.is_highlight() => {
                Some(Go::Ask(Dialog::SavedGameMenu(Box::new(self.saved.clone()), Some(can_play_on))))
            }
            Action::PlayOn if can_play_on => {
                Some(starting::play_on(&self.saved, self.shown.clone(), context))
            }
            _ => None,
        }
    }

    fn saved(&self) -> Option<&SavedGame> {
        (!self.is_highlight()).then_some(&self.saved)
    }

    fn moves_to_study(&self) -> Option<(&Game, usize)> {
        (!self.is_highlight()).then(|| (&self.saved.game, self.moves_shown()))
    }

    fn moves_to_play_on(&self, store: &Store) -> Option<&Game> {
        self.can_play_on(store.settings()).then_some(&self.shown)
    }

    fn can_explain(&self) -> bool {
        self.moment().is_some()
    }

    fn annotations(&self, _store: &Store) -> Annotations {
        let Some(Moment { played, better, .. }) = self.moment() else { return Annotations::default() };
        Annotations {
            good_moves: vec![better.as_ref().unwrap_or(played).clone()],
            bad_moves: better.iter().map(|_| played.clone()).collect(),
            ..Annotations::default()
        }
    }

    fn act(&mut self, action: BoardAction, _context: &mut Context) {
        self.board.hurry();
        match action {
            BoardAction::Redo => self.forward(Pace::Brisk),
            BoardAction::Undo => {
                self.shown.undo().into_iter().for_each(|undone| self.board.unplay(&undone, &self.shown))
            }
            BoardAction::Seek(fraction) => self.jump((fraction * self.length() as f32).round() as usize),
            BoardAction::NextMoment => self.next_moment(),
            BoardAction::Why => self.explain(),
            BoardAction::ToggleAutoplay if self.moves_shown() == self.length() => self.jump(0),
            BoardAction::ToggleAutoplay => {}
            _ => return,
        }
        self.autoplay = action == BoardAction::ToggleAutoplay && !self.autoplay;
    }

    fn receive(&mut self, answer: Answer, _context: &mut Context) {
        match answer {
            Answer::ReviewProgress(done) => self.review_state = ReviewState::Running(done),
            Answer::Review(Some(review)) => {
                self.review_state = ReviewState::Done(Box::new(review));
                // A player who has begun to look round is not pulled away.
                if let Some(ply) = self.opening_ply().filter(|_| self.moves_shown() == self.length()) {
                    self.jump(ply);
                }
            }
            _ => self.review_state = ReviewState::Unasked,
        }
    }

    fn do_what_is_due(&mut self, _dialog: &mut Option<Dialog>, context: &mut Context) {
        if self.review_progress().is_some() && !context.engine.is_busy() {
            let (game, side) = (self.saved.game.clone(), self.reviewed_side());
            context.engine.ask(Question::Review { game, side });
        }
        self.autoplay &= self.moves_shown() < self.length();
        if self.autoplay && self.board.is_at_rest() {
            self.forward(Pace::Gentle);
            self.board.wait(BETWEEN_MOVES);
        }
    }
}
