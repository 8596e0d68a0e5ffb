//! The screens from Home to the one on top, and the ways between them.

use super::{
    Action, Activity, BoardScreen, Content, Context, Dialog, Notice, Page, Screen, Trip, starting, study,
};
use crate::ai::levels::Level;

/// Where a screen says to go.
pub(super) enum Go {
    Stay,
    Ask(Dialog),
    /// Reads the screen's data again.
    Reload,
    Back,
    /// Leaves any board for a page, or returns to it if it is open.
    To(Page),
    /// As `To`, unless that page is on top.
    Be(Page),
    /// As `Be`, but a board waits underneath.
    Cover(Page),
    /// In place of any board.
    Board(Activity),
    /// As `Board`, but the pages that led to the game are closed, and a study that it goes on from stays.
    NewGame(Activity),
    /// In place of any board, until it leads to the next.
    Trip(Trip),
    /// The board that is there waits underneath.
    Over(Activity),
    LeaveBoard,
    /// If the map lies under the boards, it is to show this home.
    TurnMapTo(Level),
    /// Starts again from the saves.
    Relaunch,
    Act(Action),
    Both(Box<[Go; 2]>),
}

impl Go {
    pub fn then(self, next: Go) -> Go {
        Go::Both(Box::new([self, next]))
    }
}

pub(super) struct Stack {
    /// Home, or what stands in for it.
    root: Screen,
    /// Pages, and then boards. Only the opponent picker lies over a board.
    above: Vec<Screen>,
}

impl Stack {
    /// On the game or the study that the app was left on.
    pub fn at_launch(context: &mut Context) -> Stack {
        let root = Screen::new(Page::Home, Content::Unreadable { retried: false });
        let mut stack = Stack { root, above: Vec::new() };
        if context.store.is_readable() {
            let (settings, current) = (context.settings().clone(), context.player().current_game);
            // Home reads its games when it comes to the top.
            stack.root.content = Content::Home(Default::default());
            let game = current.filter(|_| settings.game_open).and_then(|id| context.store.load_game(id));
            stack.go(game.map_or(Go::Reload, |saved| starting::open_game(saved, context)), context);
            let near = stack.top().board().map(BoardScreen::side_in_front);
            stack.go(settings.open_study.map_or(Go::Stay, |id| study::reopen(id, near, context)), context);
        }
        stack
    }

    pub fn top(&self) -> &Screen {
        self.above.last().unwrap_or(&self.root)
    }

    pub fn top_mut(&mut self) -> &mut Screen {
        self.above.last_mut().unwrap_or(&mut self.root)
    }

    pub fn go(&mut self, go: Go, context: &mut Context) {
        let flipped = self.top().board().map(|board| board.is_flipped);
        match go {
            Go::Stay => return,
            Go::Be(page) | Go::Cover(page) if self.top().is_page() && self.top().page == page => return,
            Go::Ask(dialog) => return self.top_mut().dialog = Some(dialog),
            Go::Both(both) => return both.into_iter().for_each(|go| self.go(go, context)),
            Go::Act(action) => {
                let next = self.top_mut().act(action, context);
                return self.go(next, context);
            }
            Go::Reload if flipped.is_none() => return self.reload(context),
            Go::LeaveBoard if self.above.iter().all(Screen::is_page) => {
                return self.reload(context);
            }
            Go::Reload => return,
            Go::TurnMapTo(home) => {
                let last_page = self.above.iter_mut().rfind(|screen| screen.is_page());
                if let Some(Screen { page: Page::Journey(shown), .. }) = last_page {
                    *shown = home;
                }
                return;
            }
            Go::Relaunch => return *self = Stack::at_launch(context),
            Go::Back if self.above.pop().is_none() => return,
            Go::Back => {
                if let Some((board, flipped)) = self.top_mut().board_mut().zip(flipped) {
                    board.is_flipped = flipped;
                }
            }
            Go::LeaveBoard => self.leave_boards(),
            Go::To(page) | Go::Be(page) => self.open(page),
            Go::Cover(page) => self.above.push(Screen::new(page, Content::of(page))),
            Go::Board(activity) => {
                self.leave_boards();
                self.push_board(activity, false);
            }
            Go::NewGame(activity) => {
                let is_from_study = matches!(self.top().activity(), Some(Activity::Study(_)));
                self.above.retain(|screen| match screen.activity() {
                    // The new game takes an earlier one's place as the player's current game.
                    Some(activity) => is_from_study && !matches!(activity, Activity::Play(_)),
                    None => {
                        screen.is_page()
                            && !matches!(
                                screen.page,
                                Page::NewGame(_)
                                    | Page::Custom(_)
                                    | Page::Opponents
                                    | Page::Pair
                                    | Page::Captures(_)
                            )
                    }
                });
                self.push_board(activity, false);
            }
            Go::Trip(trip) => {
                self.leave_boards();
                self.above.push(Screen::new(self.top().page, Content::Trip(trip)));
            }
            Go::Over(activity) => {
                // A task chooses the player's end for itself.
                let is_flipped = flipped == Some(true) && !matches!(activity, Activity::Task(_));
                self.push_board(activity, is_flipped);
            }
        }
        self.top_mut().arrive();
        context.arrive();
        self.note_what_is_open(context);
        self.reload(context);
    }

    /// Takes in what another tab has saved. Returns whether what is on the board has changed.
    pub fn catch_up(&mut self, context: &mut Context) -> bool {
        let player = context.player().id;
        if self.top().waits_for_saves() || !context.store.catch_up() {
            return false;
        }
        if context.store.player(player).is_none() {
            self.go(Go::To(Page::Home), context);
            return true;
        }
        let mut news = Some(false);
        self.above.retain_mut(|screen| {
            news = screen.board_mut().map_or(Some(false), |board| board.catch_up(context));
            news.is_some()
        });
        match news {
            Some(false) => self.go(Go::Reload, context),
            Some(true) => {
                _ = self.top_mut().dialog.take_if(|dialog| !matches!(dialog, Dialog::WhoIsPlaying(_)))
            }
            None => {
                context.tell(Notice::GameMissing);
                self.go(Go::LeaveBoard, context);
            }
        }
        news != Some(false)
    }

    pub fn do_what_is_due(&mut self, context: &mut Context) {
        loop {
            match self.top_mut().do_what_is_due(context) {
                Go::Stay => break,
                next => self.go(next, context),
            }
        }
        // A study can be reopened from its first save on.
        if self.top().board().is_some() {
            self.note_what_is_open(context);
        }
    }

    fn open(&mut self, page: Page) {
        self.leave_boards();
        // Going back to a page that is already open keeps the way home short.
        let open = self.above.iter().position(|screen| screen.page.id() == page.id());
        self.above.truncate(open.unwrap_or(if page == Page::Home { 0 } else { usize::MAX }));
        self.above.extend((page != Page::Home).then(|| Screen::new(page, Content::of(page))));
    }

    fn leave_boards(&mut self) {
        self.above.retain(Screen::is_page);
    }

    fn push_board(&mut self, activity: Activity, is_flipped: bool) {
        let board = Content::Board(Box::new(BoardScreen::new(activity, is_flipped)));
        self.above.push(Screen::new(self.top().page, board));
    }

    fn reload(&mut self, context: &mut Context) {
        let next = self.top_mut().reload(context);
        self.go(next, context);
    }

    /// Lets the next launch come back to the same game or study.
    fn note_what_is_open(&self, context: &mut Context) {
        let mut boards = self.above.iter().rev().filter_map(Screen::activity);
        let (game, open_study) = match boards.next() {
            Some(Activity::Study(study)) => (boards.next(), study.is_saved().then(|| study.id())),
            other => (other, None),
        };
        let game_open = matches!(game, Some(Activity::Play(_)));
        context.store.update_settings(|kept| (kept.game_open, kept.open_study) = (game_open, open_study));
    }
}
