//! What a launch and the players' list cost with 3 players and with 60, who each have a long history.

#[path = "../tests/support/phone.rs"]
mod phone;

use std::sync::Arc;
use std::time::Duration;

use phone::{Display, Phone, class};
use rustix::time::{ClockId, clock_gettime};
use sixteen_soldiers::ai::levels::{GameResult, Level};
use sixteen_soldiers::controller::{Action, Page};
use sixteen_soldiers::store::{Deed, Experience, GameId, MemoryStorage, Storage, Store};

const GAMES_EACH: usize = 1_000;
const ROUNDS: usize = 7;

fn saves(count: usize) -> Arc<dyn Storage> {
    let storage = Arc::new(MemoryStorage::default());
    let mut store = Store::with_immediate_writes(storage.clone());
    store.set_experience(Experience::New);
    store.update_settings(|settings| settings.reduced_motion = true);
    let ids = class::enrol(&mut store, count);
    for &id in &ids {
        store.update_player(id, |player| {
            for (nth, &other) in ids.iter().filter(|&&other| other != id).cycle().take(GAMES_EACH).enumerate()
            {
                let result = [GameResult::Win, GameResult::Loss, GameResult::Draw][nth % 3];
                let alone = Deed::Computer {
                    level: Level::EASIEST,
                    result,
                    assisted: false,
                    handicap: 0,
                    ranked: true,
                    small: false,
                };
                player.history.record(
                    GameId::fresh(),
                    if nth % 4 == 0 { Deed::Person { other, result } } else { alone },
                );
            }
        });
    }
    storage
}

/// In this thread's processor time, so that a busy machine weighs little.
fn time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let now = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap();
    let started = now();
    (work(), now() - started)
}

fn round(storage: &Arc<dyn Storage>) -> [Duration; 5] {
    let (store, reading) = time(|| Store::with_immediate_writes(storage.clone()));
    let (_, totals) = time(|| store.players().iter().map(|player| player.tally().wins).sum::<u32>());
    let (mut phone, launch) = time(|| {
        let mut phone = Phone::launch(storage.clone(), Display(360.0, 800.0, 3.0));
        phone.draw(true);
        phone
    });
    let mut open = |page| {
        let ((), taken) = time(|| {
            phone.app.act(Action::Open(page));
            phone.draw(false);
        });
        phone.app.act(Action::Back);
        phone.draw(false);
        taken
    };
    [reading, totals, launch, open(Page::Players), open(Page::Players)]
}

fn main() {
    let [few, many] = [3, 60].map(|count| {
        let storage = saves(count);
        // Pictures and shaped words are remembered for each thread, so each launch has its own.
        let fresh = |_| std::thread::scope(|scope| scope.spawn(|| round(&storage)).join().unwrap());
        let rounds: [_; ROUNDS] = std::array::from_fn(fresh);
        [0, 1, 2, 3, 4].map(|task| *rounds.map(|times| times[task]).select_nth_unstable(ROUNDS / 2).1)
    });
    println!("{:<36}{:>10}{:>10}", format!("median of {ROUNDS}; players:"), 3, 60);
    let tasks = [
        "read the saves",
        "then add up every history",
        "launch, to the first frame",
        "open the list",
        "open it again",
    ];
    for ((task, few), many) in tasks.into_iter().zip(few).zip(many) {
        println!("{task:<36}{few:>10.1?}{many:>10.1?}");
    }
}
