//! The actions that mean the same on every screen.

use super::{
    Action, Activity, Ask, Context, Dialog, Editor, Go, Mode, Notice, Page, backup, explorer, family,
    front_door, home, journey, notice, progress, settings, sharing, shelf, starting, study, task, tournament,
};

/// An action that belongs to some other screen does nothing.
pub(super) fn run(action: Action, context: &mut Context) -> Go {
    match action {
        Action::Open(Page::Opponents) => return Go::Cover(Page::Opponents),
        Action::Open(page) => return Go::To(page),
        Action::Back => return Go::Back,
        Action::Ask(Ask::SavedGameMenu(id)) => {
            return shelf::with_game(id, context, |saved, _| {
                Go::Ask(Dialog::SavedGameMenu(Box::new(saved), None))
            });
        }
        Action::Undelete => return notice::undelete(context),
        Action::TryAgain => {
            context.notices.retain(|notice| !notice.offers_retry());
            return Go::Reload;
        }
        Action::Family(action) => return family::act(action, None, context),
        Action::Shelf(action) => return shelf::act_on_game(action, context),
        Action::Backup(action) => return backup::act(action, context),
        Action::Journey(action) => return journey::act(action, context),
        Action::Progress(action) => return progress::act(action, context),
        Action::Study(action) => return study::open(&action, context),
        Action::Openings(action) => return explorer::open(&action),
        Action::Tournament(action) => return tournament::act(action, context),
        Action::Begin(experience) => return front_door::begin(experience, context),
        Action::Start(mode) => return starting::start(mode, context),
        Action::Challenge(opponent) => {
            context.update_player(|player| player.opponent = opponent);
            return Go::Act(Action::Start(Mode::Computer));
        }
        Action::Continue => {
            return home::find_resumable(context)
                .map_or(Go::Stay, |saved| starting::open_game(saved, context));
        }
        Action::Lesson(id) => return task::open_lesson(id, context),
        Action::Puzzle(theme) => return task::open_puzzle(theme, context),
        Action::DailyPuzzle => return task::open_daily_puzzle(context.clock.today(), context),
        Action::CalendarDay(date) => return task::open_daily_puzzle(date, context),
        Action::Drill(kind) => return task::open_drill(kind, context),
        Action::OpenEditor => return Go::Board(Activity::Editor(Box::new(Editor::new(context)))),
        Action::Pasted(text) => return sharing::import(text, None, context),

        Action::Typed(text) => family::rename(&text, context),
        Action::DismissNotice => notice::dismiss(context),
        Action::Prefer(preference) => settings::prefer(&mut context.store, preference),
        Action::Difficulty(wanted) => context.update_player(|player| player.progress.difficulty = wanted),
        Action::Copied(done) => context.tell(if done { Notice::Copied } else { Notice::CopyFailed }),
        _ => {}
    }
    Go::Stay
}
