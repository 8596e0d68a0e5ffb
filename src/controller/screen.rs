//! One screen: its data and its dialog. It takes an action, and says where to go.

use std::time::Duration;

use chrono::NaiveDate;

use super::ShelfAction::{AdoptPasted, KeepPasted};
use super::{
    Action, Activity, Answer, Ask, BackupAction, Bin, BoardScreen, Captures, Class, Context, Dialog,
    FamilyAction, Gate, Go, Home, JourneyAction, Page, Shelf, Story, StudyAction, TournamentAction, Trip,
    backup, commands, family, gate, notebook, progress, setup, sharing, tournament,
};
use crate::store::Player;

/// What a screen holds beside the saves.
pub enum Content {
    /// The page needs nothing more.
    Plain,
    Home(Box<Home>),
    Captures(Captures),
    Shelf(Shelf),
    Bin(Bin),
    /// Nothing is saved of them until they are added.
    NewPlayer(Option<Box<Player>>),
    Class(Class),
    /// A day of the month that it has been turned to.
    Calendar(Option<NaiveDate>),
    /// A backup is being written into the saves. The language that was chosen here outlasts a player who gives way.
    Restoring {
        language: Option<String>,
    },
    /// The settings or a player cannot be read, so no player, page or game may be shown.
    Unreadable {
        retried: bool,
    },
    Board(Box<BoardScreen>),
    Trip(Trip),
}

impl Content {
    /// It is empty until [`Screen::reload`], which follows each arrival.
    pub(super) fn of(page: Page) -> Content {
        match page {
            Page::Captures(question) => Content::Captures(Captures::new(question)),
            Page::Shelf => Content::Shelf(Shelf::default()),
            Page::NewPlayer { .. } => Content::NewPlayer(None),
            Page::Bin => Content::Bin(Bin::default()),
            Page::Class => Content::Class(Class::default()),
            Page::Calendar => Content::Calendar(None),
            _ => Content::Plain,
        }
    }
}

pub struct Screen {
    /// The page that it is, or that its board or trip lies over.
    pub page: Page,
    pub content: Content,
    pub dialog: Option<Dialog>,
    /// The gate has been passed on this screen.
    has_grown_up: bool,
}

impl Screen {
    pub(super) fn new(page: Page, content: Content) -> Screen {
        Screen { page, content, dialog: None, has_grown_up: false }
    }

    pub fn board(&self) -> Option<&BoardScreen> {
        if let Content::Board(board) = &self.content { Some(board) } else { None }
    }

    pub(super) fn board_mut(&mut self) -> Option<&mut BoardScreen> {
        if let Content::Board(board) = &mut self.content { Some(board) } else { None }
    }

    /// A board and a trip only lie over a page.
    pub(super) fn is_page(&self) -> bool {
        !matches!(self.content, Content::Board(_) | Content::Trip(_))
    }

    pub fn story(&self) -> Option<&Story> {
        match &self.content {
            Content::Home(home) => Some(&home.story),
            Content::Trip(trip) => Some(&trip.story),
            _ => None,
        }
    }

    pub fn activity(&self) -> Option<&Activity> {
        self.board().map(BoardScreen::activity)
    }

    /// Whether Back has nothing left to close.
    pub fn is_last(&self) -> bool {
        self.dialog.is_none() && matches!(self.content, Content::Home(_) | Content::Unreadable { .. })
    }

    /// Whether a player may mean to ask for this several times in quick succession.
    pub fn repeats(&self, action: &Action) -> bool {
        action.repeats(match self.activity() {
            Some(Activity::Study(study)) => study.is_mid_mark(),
            activity => matches!(activity, Some(Activity::Editor(_))),
        })
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Go {
        // Stopping a clock saves its game, which must not come after whatever else the action saves.
        if let Some(board) = self.board_mut().filter(|_| !matches!(action, Action::Board(_))) {
            board.stop_clock(context);
        }
        match self.content {
            Content::Unreadable { ref mut retried } => {
                return backup::act_without_saves(retried, &action, context);
            }
            Content::Restoring { .. } => return Go::Stay,
            _ if !self.has_grown_up && gate::guards(&action, self.activity(), context) => {
                return Go::Ask(Dialog::Gate(Gate::new(action, context)));
            }
            _ => {}
        }
        if let Some(next) = self.answer_dialog(&action, context) {
            return next;
        }
        let own = match (&mut self.content, self.page, &action) {
            (_, _, Action::Ask(Ask::Sharing(what))) => Some(Go::Ask(Dialog::Sharing(*what))),
            (_, _, Action::WithNames(what)) => {
                // Whoever holds the phone next is asked again.
                self.has_grown_up = false;
                Some(sharing::tick_names(*what, context))
            }
            (Content::NewPlayer(Some(draft)), Page::NewPlayer { is_partner }, _) => {
                family::act_on_draft(&action, draft, is_partner, context)
            }
            (Content::Bin(_), _, Action::Ask(Ask::Erase(id))) => Some(Go::Ask(Dialog::Erase(*id))),
            (Content::Board(board), ..) => board.act(&action, self.dialog.is_some(), context),
            (Content::Trip(trip), _, Action::Journey(JourneyAction::Onward)) => {
                trip.hurry();
                Some(Go::Stay)
            }
            (Content::Captures(captures), ..) => captures.act(&action, context),
            (Content::Shelf(shelf), _, Action::Shelf(action)) => shelf.act(*action, context),
            (Content::Calendar(month), _, Action::CalendarMonth(date)) => {
                *month = Some(*date);
                Some(Go::Stay)
            }
            (Content::Bin(bin), _, Action::Bin(action)) => Some(bin.act(*action, context)),
            (_, Page::NewGame(mode) | Page::Custom(mode), Action::Setup(change)) => {
                Some(setup::change(mode, *change, context))
            }
            (_, Page::NewTournament | Page::TournamentRules, Action::Setup(change)) => {
                Some(tournament::change_setup(*change, context))
            }
            // The screen that the picker was opened from decides what the choice starts.
            (_, Page::Opponents, Action::Challenge(_)) => Some(Go::Back.then(Go::Act(action.clone()))),
            (_, Page::NewGame(_), Action::Challenge(opponent)) => {
                context.update_player(|player| player.opponent = *opponent);
                Some(Go::Stay)
            }
            (_, page, Action::Family(action)) => Some(family::act(*action, Some(page), context)),
            _ => None,
        };
        own.unwrap_or_else(|| commands::run(action, context))
    }

    /// `None` if the action is no answer. Most that are not come from a menu, which they close.
    fn answer_dialog(&mut self, action: &Action, context: &mut Context) -> Option<Go> {
        Some(match (self.dialog.take(), action) {
            (Some(Dialog::Gate(gate)), Action::GateDigit(digit)) => {
                gate.enter(*digit, &mut self.has_grown_up, context)
            }
            (Some(Dialog::ConfirmPaste(offer)), Action::Shelf(how @ (KeepPasted | AdoptPasted))) => {
                sharing::keep_offered(*offer, *how == AdoptPasted, context)
            }
            (Some(Dialog::RestorePreview(file, _)), Action::Backup(BackupAction::Confirm)) => {
                self.content = backup::begin_restore(file, context);
                Go::Stay
            }
            (Some(Dialog::ConfirmStep(step)), Action::Tournament(TournamentAction::Confirm)) => {
                tournament::take(&step, context)
            }
            (Some(Dialog::WhoIsPlaying(_)), Action::Pasted(text @ Some(_))) => {
                Go::Ask(Dialog::WhoIsPlaying(text.clone()))
            }
            (Some(Dialog::WhoIsPlaying(text)), Action::Family(FamilyAction::Choose(id))) => {
                family::hand_to(*id, text, context)
            }
            (Some(Dialog::WhoIsPlaying(text)), Action::Back) => {
                family::hand_to(context.player().id, text, context)
            }
            (Some(Dialog::Erase(asked)), Action::Family(FamilyAction::Erase(id))) if asked == *id => {
                family::erase(asked, context)
            }
            (Some(_), Action::Back) => Go::Stay,
            // A line is cut only once that has been asked about.
            (dialog, Action::Study(StudyAction::Cut)) if !matches!(dialog, Some(Dialog::CutLine(_))) => {
                Go::Stay
            }
            (dialog, _) => {
                self.dialog = dialog.filter(|_| !action.closes_dialog());
                return None;
            }
        })
    }

    pub(super) fn arrive(&mut self) {
        (self.dialog, self.has_grown_up) = (None, false);
        if let Content::Home(home) = &mut self.content {
            home.story = Story::default();
        }
    }

    pub(super) fn reload(&mut self, context: &mut Context) -> Go {
        if self.board().is_none() {
            tournament::hand_phone_back(context);
        }
        match (&mut self.content, self.page) {
            (Content::Home(home), _) => home.reload(context),
            (Content::Captures(captures), _) => captures.start_pictures(context),
            (Content::Shelf(shelf), _) => shelf.reload(context),
            (Content::NewPlayer(draft @ None), _) => *draft = Some(Box::new(context.store.newcomer())),
            (Content::Bin(bin), _) => *bin = Bin::read(&mut context.store),
            (Content::Class(class), _) => class.reload(&context.store),
            (Content::Plain, Page::Progress | Page::Puzzles) => {
                notebook::look_back(context.player().id, context)
            }
            (Content::Plain, Page::Pupil(id)) if context.store.player(id).is_none() => return Go::Back,
            (Content::Plain, Page::Pupil(id)) => notebook::look_back(id, context),
            (Content::Plain, Page::Tournament(id) | Page::TournamentRound(id, _) | Page::Attendance(id)) => {
                return tournament::catch_up(id, context);
            }
            (Content::Plain, Page::EditPlayer(id)) if context.store.player(id).is_none() => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    pub(super) fn waits_for_saves(&self) -> bool {
        matches!(self.content, Content::Unreadable { .. } | Content::Restoring { .. })
    }

    /// Whether anything may be missing from it for want of a read.
    pub(super) fn lacks_a_read(&self) -> bool {
        match &self.content {
            Content::Home(home) => home.resumable.is_none(),
            Content::Shelf(shelf) => shelf.incomplete || shelf.rows().any(|(_, _, saved)| saved.is_none()),
            Content::Bin(bin) => bin.is_incomplete(),
            _ => self.waits_for_saves(),
        }
    }

    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) {
        match (self.page, self.board_mut()) {
            (_, Some(board)) => board.receive(answer, context),
            (Page::Tournament(id) | Page::TournamentRound(id, _), None) => {
                tournament::hear_animals(id, answer, context)
            }
            (_, None) => progress::hear_proof(answer, context),
        }
    }

    pub(super) fn do_what_is_due(&mut self, context: &mut Context) -> Go {
        match (&mut self.content, self.page) {
            (Content::Board(board), _) => board.do_what_is_due(&mut self.dialog, context),
            // A story waits for whoever is to see it.
            (Content::Home(_) | Content::Trip(_), _) if self.dialog.is_some() || context.is_paused => {}
            (Content::Home(home), _) => home.welcome_friends(context),
            (Content::Trip(trip), _) => return trip.do_what_is_due(context),
            (Content::Restoring { language }, _) => {
                let Some(next) = backup::follow_restore(language, context) else { return Go::Stay };
                self.content = Content::Plain;
                return next;
            }
            (_, Page::Tournament(id) | Page::TournamentRound(id, _)) => {
                tournament::let_animals_play(id, context)
            }
            (_, Page::Puzzles | Page::Progress) => progress::prove_missed_chances(context),
            _ => {}
        }
        Go::Stay
    }

    pub(super) fn is_animating(&self) -> bool {
        match &self.content {
            Content::Board(board) => board.is_animating(),
            Content::Class(class) => class.pupils().is_none(),
            Content::Captures(captures) => captures.picture_time().is_some(),
            _ => self.dialog.is_none() && self.story().is_some_and(Story::is_moving),
        }
    }

    /// Returns whether more changed than the frames of moving stones.
    pub(super) fn advance(&mut self, elapsed: Duration, context: &mut Context) -> bool {
        match &mut self.content {
            Content::Board(board) => board.advance(elapsed, context),
            Content::Class(class) => class.read_more(&context.store),
            Content::Captures(captures) => captures.advance(elapsed),
            Content::Home(home) => home.story.advance(elapsed),
            Content::Trip(trip) => trip.story.advance(elapsed),
            _ => false,
        }
    }

    pub(super) fn pause(&mut self, context: &mut Context) {
        self.has_grown_up = false;
        self.board_mut().into_iter().for_each(|board| board.pause(context));
    }

    pub(super) fn wake(&mut self, context: &Context) {
        let is_covered = self.dialog.is_some();
        self.board_mut().into_iter().for_each(|board| board.wake(is_covered, context));
    }
}
