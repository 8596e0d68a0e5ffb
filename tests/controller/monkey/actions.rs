//! What the monkey chooses from.

use chrono::NaiveDate;
use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::controller::{
    Action, Ask, BackupAction, BinAction, BoardAction, Controller, FamilyAction, JourneyAction, Mode, Page,
    Preference, Preset, Request, SetupChange, Shareable, ShelfAction, Spot, Touch,
};
use sixteen_soldiers::rules::{CaptureRule, Point, Side, StallRule, Variant};
use sixteen_soldiers::store::{
    Avatar, Colour, Experience, GameId, Help, LookChoice, Opponent, PlayerId, Seat, Seating, Switch,
};
use sixteen_soldiers::{coach, journey};

use super::ledger::Ledger;
use crate::services::Peek;
use crate::tap;

fn pick<T: Clone>(random: &mut Pcg64, choices: &[T]) -> T {
    choices.choose(random).unwrap().clone()
}

/// Any point of the largest board, so that some are off the board in play.
fn point(random: &mut Pcg64) -> Point {
    let board = pick(random, Variant::ALL).board();
    pick(random, &board.points().iter().collect::<Vec<_>>())
}

fn mode(random: &mut Pcg64) -> Mode {
    pick(random, &[Mode::Computer, Mode::TwoPlayers])
}

/// The upper levels think for too long.
fn opponent(random: &mut Pcg64) -> Opponent {
    Level::new(random.random_range(0..=5)).map_or(Opponent::JustRight, Opponent::Level)
}

/// Mostly a recent game, and now and then one that never was.
fn game(random: &mut Pcg64, ledger: &Ledger) -> GameId {
    ledger.ids.iter().nth_back(random.random_range(0..12)).copied().unwrap_or_default()
}

fn player(random: &mut Pcg64, app: &Controller) -> PlayerId {
    let everyone = app.store().players().iter().chain(app.store().deleted_players().last());
    pick(random, &everyone.map(|player| player.id).chain([PlayerId::default()]).collect::<Vec<_>>())
}

fn setup(random: &mut Pcg64) -> SetupChange {
    let (side, number) = (pick(random, &Side::ALL), pick(random, &[0, 1, 2, 3, 5, 8, 30, u32::MAX]));
    let choices = [
        SetupChange::Variant(pick(random, Variant::ALL)),
        SetupChange::Capture(pick(random, CaptureRule::ALL)),
        SetupChange::Stall(pick(random, StallRule::ALL)),
        SetupChange::CapturesToWin(number),
        SetupChange::Preset(Preset::Quick),
        SetupChange::Side(side),
        SetupChange::First(side),
        SetupChange::Handicap(number),
        SetupChange::HandicapSide(side),
        SetupChange::Preset(pick(random, &Vec::from_iter(Preset::all()))),
        SetupChange::Seating(pick(random, &[Seating::Facing, Seating::Turning])),
        SetupChange::ToggleClock,
        SetupChange::Minutes(side, number),
        SetupChange::Increment(number),
    ];
    pick(random, &choices)
}

fn preference(random: &mut Pcg64, app: &Controller) -> Preference {
    use Switch::*;
    let switch = pick(random, &[Sound, Haptics, ReducedMotion, Hints, Undo]);
    let wanted = match switch {
        Hints | Undo => random.random_ratio(4, 5),
        _ => random.random(),
    };
    if app.store().is_on(switch) != wanted {
        return Preference::Toggle(switch);
    }
    // Any help makes the coach search after each move.
    let help = if random.random_ratio(1, 3) { pick(random, &Help::ALL) } else { Help::Off };
    let others = [
        Preference::Help(help),
        Preference::Look(pick(random, &LookChoice::ALL)),
        Preference::StoneColour(pick(random, &Side::ALL), pick(random, &Colour::ALL)),
        Preference::Language(pick(random, &[None, Some("bn"), Some("no such language")])),
    ];
    pick(random, &others)
}

/// A way from the pages to a board, or a choice on the way.
pub fn opening(random: &mut Pcg64, app: &Controller, ledger: &Ledger) -> Action {
    match random.random_range(0..40) {
        0..36 if matches!(app.page(), Page::NewGame(_)) && random.random_ratio(2, 3) => {
            Action::Setup(setup(random))
        }
        0..5 => Action::Open(Page::NewGame(mode(random))),
        5..8 => Action::Journey(JourneyAction::Open(journey::stops()[random.random_range(0..20)].id)),
        8 | 9 if random.random_ratio(1, 5) => Action::Journey(JourneyAction::Greet(None)),
        8..10 => Action::Journey(JourneyAction::Onward),
        10..16 => Action::Prefer(preference(random, app)),
        16..24 => Action::Start(mode(random)),
        24..26 => Action::Challenge(opponent(random)),
        26..32 => Action::Continue,
        32..35 => Action::Lesson(coach::lessons().choose(random).unwrap().id),
        35 => Action::Puzzle(None),
        36 => Action::OpenEditor,
        37 => Action::Shelf(ShelfAction::Resume(game(random, ledger))),
        38 => Action::Shelf(ShelfAction::Replay(game(random, ledger))),
        _ => Action::Shelf(ShelfAction::Review(game(random, ledger))),
    }
}

pub fn in_the_editor(random: &mut Pcg64) -> Action {
    match random.random_range(0..20) {
        0 => Action::Ask(Ask::ChooseMode),
        1 => Action::Start(mode(random)),
        _ => tap(point(random)),
    }
}

pub fn in_a_replay(random: &mut Pcg64) -> Action {
    match random.random_range(0..30) {
        0 => Action::PlayOn,
        1 => Action::Back,
        2..6 => Action::Board(BoardAction::Undo),
        6..10 => Action::Board(BoardAction::NextMoment),
        _ => Action::Board(BoardAction::Redo),
    }
}

pub fn on_the_board(random: &mut Pcg64) -> BoardAction {
    let spot = Spot { file: random.random_range(-3.0..12.0), rank: random.random_range(-3.0..12.0) };
    let touches = [
        Touch::Tap(point(random)),
        Touch::Lift(point(random)),
        Touch::Drag(spot),
        Touch::Drop(Some(point(random))),
        Touch::Drop(None),
        Touch::Cancel,
    ];
    let others = [
        BoardAction::Done,
        BoardAction::Undo,
        BoardAction::Redo,
        BoardAction::Insist,
        BoardAction::Why,
        BoardAction::Allow,
        BoardAction::Decline,
        BoardAction::Request(Request::TakeBack(pick(random, &Side::ALL))),
        BoardAction::Seek(pick(random, &[0.0, 0.3, 0.8, 1.0, -1.0, 7.0, f32::NAN, f32::INFINITY])),
        BoardAction::ToggleAutoplay,
        BoardAction::NextBoard,
        BoardAction::SwitchTurn,
        BoardAction::ClearOrFill,
    ];
    match random.random_range(0..200) {
        0 => BoardAction::Resign(pick(random, &Side::ALL)),
        1 => BoardAction::OfferDraw,
        2..5 => BoardAction::Hint,
        5..100 => pick(random, &others),
        _ => BoardAction::Touch(pick(random, &touches)),
    }
}

/// Any action that is not for the board, whether or not the screen offers it.
pub fn anything(random: &mut Pcg64, app: &Controller, ledger: &Ledger, clipboard: &Option<String>) -> Action {
    let (player, game, on) = (player(random, app), game(random, ledger), random.random::<bool>());
    let date = pick(random, &[NaiveDate::MIN, NaiveDate::default(), app.clock().today(), NaiveDate::MAX]);
    let pages = {
        use Page::*;
        let (new_game, edit) = (NewGame(mode(random)), EditPlayer(player));
        [
            Home,
            new_game,
            Opponents,
            Players,
            edit,
            NewPlayer { is_partner: on },
            Partners,
            Shelf,
            Learn,
            Custom(mode(random)),
            Lessons,
            Puzzles,
            Calendar,
            Progress,
            Class,
            Pupil(player),
            HowToPlay,
            Story,
            Settings,
            Language,
            About,
            Bin,
            Backup,
            Pair,
            Journey(Level::EASIEST),
        ]
    };
    let dialogs = {
        use Ask::*;
        [
            GameMenu,
            Resign,
            AgreeDraw,
            GameOver,
            SavedGameMenu(game),
            ChooseMode,
            Sharing(Shareable { id: game, has_picture: on, has_names: on }),
            BoardMenu,
            AllMoves,
            CutLine,
        ]
    };
    let family = [
        FamilyAction::Choose(player),
        FamilyAction::Add,
        FamilyAction::AddAnother,
        FamilyAction::AskName(player),
        FamilyAction::Restore(player),
        FamilyAction::Avatar(player, pick(random, &Avatar::ANIMALS)),
        FamilyAction::Colour(player, pick(random, &Colour::ALL)),
        FamilyAction::Delete(player),
    ];
    let shelf = {
        use ShelfAction::*;
        [
            ShowFinished(on),
            ShowEveryone(on),
            ShowRows { first: pick(random, &[0, 3, usize::MAX]), count: random.random_range(0..9) },
            Resume(game),
            Replay(game),
            Copy(game),
            Share(game),
            Delete(game),
            Paste,
            KeepPasted,
            AdoptPasted,
        ]
    };
    let cut_short = clipboard.as_ref().map(|text| text.chars().take(random.random_range(0..200)).collect());
    let choices = [
        Action::Open(pick(random, &pages)),
        Action::Ask(pick(random, &dialogs)),
        Action::Open(Page::Players),
        Action::Back,
        Action::DismissNotice,
        Action::Undelete,
        Action::TryAgain,
        Action::PlayWithoutSaving,
        Action::Backup(pick(random, &[BackupAction::Open, BackupAction::Confirm])),
        Action::Setup(setup(random)),
        Action::Family(FamilyAction::Partner(pick(
            random,
            &[Seat::Player(player), Seat::Guest, Seat::Distant],
        ))),
        Action::Captures(pick(random, CaptureRule::ALL)),
        Action::Begin(pick(random, &[Experience::New, Experience::Knows])),
        Action::GateDigit(random.random()),
        Action::Family(pick(random, &family)),
        Action::Shelf(pick(random, &shelf)),
        Action::Shelf(pick(random, &shelf)),
        Action::Rematch(on.then_some(opponent(random))),
        Action::PlayOn,
        Action::Typed(pick(random, &["", "Asha", "\u{202e}{0}\n"]).to_owned()),
        Action::Lesson("no such lesson"),
        Action::Journey(pick(random, &[JourneyAction::GiveUp, JourneyAction::Open("no such stop")])),
        Action::DailyPuzzle,
        Action::CalendarDay(date),
        Action::CalendarMonth(date),
        Action::NextExercise,
        Action::Copied(on),
        Action::Pasted(if on { clipboard.clone() } else { cut_short }),
        opening(random, app, ledger),
    ];
    match (app.page(), app.notice()) {
        (Page::Players, _) if on => Action::Family(FamilyAction::Choose(player)),
        (Page::Bin, _) if on => Action::Bin(pick(random, &[BinAction::ShowMore, BinAction::Restore(game)])),
        (_, Some(_)) if on => Action::Undelete,
        _ => pick(random, &choices),
    }
}
