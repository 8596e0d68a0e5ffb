//! Whatever one player does, nothing of another's changes.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::controller::{
    Action, Activity, BoardAction, FamilyAction, JourneyAction, Mode, Page, Preference, Preset, SetupChange,
    ShelfAction,
};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Side, Variant};
use sixteen_soldiers::store::{
    Experience, FileContents, GameId, Help, MemoryStorage, Opponent, PlayerId, Seat, Seating, Storage, Switch,
};

use crate::services::Peek;
use crate::{Phone, launch, tap};

fn hand_to(phone: &mut Phone, player: PlayerId) {
    phone.act([
        Action::Open(Page::Players),
        Action::Family(FamilyAction::Choose(player)),
        Action::Open(Page::Home),
    ]);
}

/// All that a player would find on picking up a copy of the phone, and the games that one tap would start.
fn found_by(phone: &Phone, player: PlayerId) -> String {
    let storage = std::sync::Arc::new(MemoryStorage::default());
    let inside =
        |folder| phone.storage.list(folder).unwrap().into_iter().map(move |name| format!("{folder}/{name}"));
    for path in inside("players").chain(inside("games")).chain(["settings.json".into(), "shelf-1.log".into()])
    {
        let Ok(Some(FileContents::Bytes(bytes))) = phone.storage.read(&path) else {
            panic!("{path} is missing")
        };
        storage.write(&path, &bytes).unwrap();
    }
    let mut copy = Phone { app: launch(&storage), storage };
    hand_to(&mut copy, player);
    let stars = Vec::from_iter(Level::all().map(|level| copy.app.player().standing().stars(level)));
    let mut found =
        format!("{:?} {stars:?} {}", copy.app.choices().clone(), copy.app.player().traveller().next().id);
    found += &format!("{:?} {:?} {:?}", copy.app.resumable().cloned(), copy.shelf(false), copy.shelf(true));
    for mode in [Mode::Computer, Mode::TwoPlayers] {
        copy.act([Action::Open(Page::Home), Action::Start(mode)]);
        let saved = copy.board().saved();
        found += &format!("{:?}", (saved.game.positions()[0], saved.seats(), saved.together()));
    }
    found
}

fn anything(phone: &Phone, others_games: &[GameId], friend: PlayerId, random: &mut Pcg64) -> Action {
    let (side, mode) =
        (*Side::ALL.choose(random).unwrap(), *[Mode::Computer, Mode::TwoPlayers].choose(random).unwrap());
    let game = *others_games.choose(random).unwrap();
    let changes = [
        SetupChange::Variant(*Variant::ALL.choose(random).unwrap()),
        SetupChange::Capture(*CaptureRule::ALL.choose(random).unwrap()),
        SetupChange::Handicap(random.random_range(0..5)),
        SetupChange::HandicapSide(side),
        SetupChange::Side(side),
        SetupChange::First(side),
        SetupChange::Preset(Preset::Quick),
        SetupChange::ToggleClock,
        SetupChange::Seating(Seating::Turning),
    ];
    let own = [
        Preference::Toggle(Switch::Voice),
        Preference::Help(*Help::ALL.choose(random).unwrap()),
        Preference::Experience(*[Experience::New, Experience::Knows].choose(random).unwrap()),
    ];
    let choices = [
        Action::Open(Page::NewGame(mode)),
        Action::Open(Page::Home),
        Action::Prefer(*own.choose(random).unwrap()),
        Action::Prefer(Preference::Language(*[None, Some("bn"), Some("ta")].choose(random).unwrap())),
        Action::Family(FamilyAction::Partner(
            *[Seat::Guest, Seat::Distant, Seat::Player(friend)].choose(random).unwrap(),
        )),
        Action::Start(mode),
        Action::Challenge(Opponent::Level(Level::EASIEST)),
        Action::Journey(JourneyAction::Onward),
        Action::Board(BoardAction::Resign(side)),
        Action::Rematch(None),
        Action::Shelf(ShelfAction::Resume(game)),
        Action::Shelf(ShelfAction::Replay(game)),
        Action::PlayOn,
        Action::Pasted(Some("1. c4-c5 c6xc4".to_owned())),
        Action::Shelf(ShelfAction::KeepPasted),
    ];
    let board = phone.app.activity().map(Activity::live_board);
    let targets = board.map(|board| {
        board.entry().map_or(board.position().origins(), |entry| entry.leap_targets() | entry.step_targets())
    });
    match targets.and_then(|points| Vec::from_iter(points).choose(random).copied()) {
        Some(point) if random.random() => tap(point),
        None if matches!(phone.app.page(), Page::NewGame(_)) && random.random_ratio(2, 3) => {
            Action::Setup(*changes.choose(random).unwrap())
        }
        _ => choices.choose(random).unwrap().clone(),
    }
}

#[test]
fn whatever_one_player_does_no_other_players_choices_continue_stars_or_next_game_change() {
    for seed in 0..12 {
        let (mut phone, mut random) = (Phone::new(), Pcg64::seed_from_u64(seed));
        phone.act([FamilyAction::Add; 2].map(Action::Family));
        let mut ids = [0, 1, 2].map(|place| phone.app.store().players()[place].id);
        ids.rotate_left(seed as usize % 3);
        let [busy, friend, bystander] = ids;

        hand_to(&mut phone, bystander);
        let mut games = vec![phone.start("d4-e5")];
        phone.act([Action::Open(Page::Home), Action::Start(Mode::Computer)]);
        phone.play("e4-e5");
        games.push(phone.game_id());
        hand_to(&mut phone, busy);

        let (before, own_before) = (found_by(&phone, bystander), found_by(&phone, busy));
        for step in 1..=400 {
            let action = anything(&phone, &games, friend, &mut random);
            phone.app.act(action.clone());
            phone.app.advance(std::time::Duration::from_secs(2));
            assert_eq!(phone.app.player().id, busy, "seed {seed}: {action:?}");
            if step % 50 == 0 {
                assert_eq!(found_by(&phone, bystander), before, "seed {seed}, by step {step}");
            }
        }
        assert_ne!(found_by(&phone, busy), own_before, "the check sees what a player changes");
    }
}
