//! The parent's and the teacher's pages, by touch.

use sixteen_soldiers::ai::levels::GameResult::{Loss, Win};
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::controller::{Action, Page};
use sixteen_soldiers::store::{Deed, GameId};

use crate::phone::Phone;
use crate::phone::services::Peek;
use crate::scenes::{scene, solve_step};

fn texts(phone: &Phone) -> String {
    let tree = phone.app.accessibility();
    tree.nodes().iter().map(|node| format!("{}\n{}\n", node.name, node.description)).collect()
}

#[test]
fn the_page_tells_what_the_child_can_do_then_their_best_move_then_what_is_hard() {
    let page = texts(&scene("parents"));
    let parts = ["Can now do", "This move takes 2 and gives 1.", "Hard just now", "Tries so far: 2", "Ideas"];
    assert!(
        parts.map(|part| page.find(part).expect(part)).is_sorted() && !page.contains("Too early"),
        "{page}"
    );

    let page = texts(&scene("parents-new"));
    assert!(page.contains("Too early to say") && page.contains("Not started"), "{page}");
    assert!(["best move", "Hard just now", "Won 0"].iter().all(|claim| !page.contains(claim)), "{page}");
}

#[test]
fn a_teacher_sees_a_stuck_child_first_and_hands_over_the_phone_only_to_practise() {
    let phone = scene("everyone-in-class");
    let player = || phone.app.controller().player().clone();
    let (teacher, page) = (player().id, texts(&phone));
    let is_stuck = |row: usize| phone.find(&format!("pupil-{row}")).description.contains("Tries so far: 2");
    assert!(page.contains("Stuck: 9") && [0, 8, 9, 59].map(is_stuck) == [true, true, false, false], "{page}");
    phone.tap("pupil-0");
    let Page::Pupil(pupil) = phone.app.controller().page() else { panic!("no child's page is open") };
    assert!(pupil != teacher && player().id == teacher);

    phone.tap("practise-stop");
    let history = player().history;
    phone.settle();
    solve_step(&phone);
    assert!(player().id == pupil && player().history == history, "a grown-up's help is no visit");
    phone.tap("back");
    assert_eq!(phone.app.controller().page(), Page::Pupil(pupil));
}

#[test]
fn a_childs_own_mistake_is_served_by_next_and_the_journey_then_goes_on_from_their_place() {
    let phone = Phone::with_saves(|store| {
        let noted = scene("parents").app.controller().player().progress.clone();
        store.update_player(store.active_player().id, |player| {
            player.progress = noted;
            while player.traveller().own_mistake_at(player.traveller().next()).is_none() {
                crate::scenes::pupils::travel(player, 1, false);
            }
        });
    });
    let places = || {
        let controller = phone.app.controller();
        [controller.player().traveller().next().id, controller.player().traveller().place().id]
    };
    let [back, place] = places();
    assert!(back != place && texts(&phone).contains("From one of your games"));
    phone.app.act(Action::Open(Page::Home));
    phone.tap("onward");
    phone.settle();
    assert!(texts(&phone).contains("From your game: Goat"), "{}", texts(&phone));
    solve_step(&phone);
    assert_eq!((places(), phone.app.controller().player().progress.mistakes_waiting()), ([place; 2], 0));
}

/// The processor time that this thread spends from a tap until its screen is complete, and in the longest frame.
#[cfg(unix)]
fn cost_of_tap(phone: &mut Phone, id: &str) -> [std::time::Duration; 2] {
    use rustix::time::{ClockId, clock_gettime};
    let now = || std::time::Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap();
    phone.settle();
    phone.draw(false);
    let mut marks = vec![now()];
    phone.app.activate(id);
    while marks.len() == 1 || phone.app.is_animating() {
        phone.pass(crate::phone::FRAME);
        phone.draw(false);
        marks.push(now());
    }
    [marks[marks.len() - 1] - marks[0], marks.windows(2).map(|frame| frame[1] - frame[0]).max().unwrap()]
}

#[cfg(unix)]
#[test]
#[ignore = "it prints timings"]
fn both_pages_with_long_histories() {
    use sixteen_soldiers::rules::Rules;
    use sixteen_soldiers::store::{SavedGame, Seat};

    use crate::scenes::{pupils, random_game};

    let mut phone = Phone::with_saves(|store| {
        let ids = crate::phone::class::enrol(store, 60);
        ids.iter().for_each(|&id| store.update_player(id, |player| pupils::travel(player, 500, true)));
        let games = Vec::from_iter((0..50).map(|seed| random_game(Rules::default(), seed, usize::MAX)));
        for game in games.iter().cycle().take(2_000) {
            store.save_game(&SavedGame::new(game.clone(), [Seat::Player(ids[0]), Seat::Guest], 0));
        }
        store.update_player(ids[0], |player| pupils::travel(player, 3_000, true));
    });
    for id in ["settings", "progress", "back", "progress", "class", "pupil-0"] {
        let [all, longest] = cost_of_tap(&mut phone, id);
        println!("{id}: {all:.1?} in all, and {longest:.1?} in the longest frame");
    }
}

#[test]
fn the_count_of_wins_says_how_many_had_help() {
    let phone = Phone::with_saves(|store| {
        store.update_player(store.active_player().id, |player| {
            for (result, assisted, handicap) in
                [(Win, false, 0), (Win, true, 0), (Win, false, 2), (Loss, true, 0)]
            {
                let game = Deed::Computer {
                    level: Level::EASIEST,
                    result,
                    assisted,
                    handicap,
                    ranked: true,
                    small: false,
                };
                player.history.record(GameId::fresh(), game);
            }
        });
    });
    phone.app.act(Action::Open(Page::Progress));
    let page = texts(&phone);
    assert!(
        page.contains("Won\u{a0}3") && page.contains("Wins with a hint, an undo or extra stones: 2"),
        "{page}"
    );
}
