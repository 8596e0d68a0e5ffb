//! Finding traps: the engine suspects a reply, the coach's count finds the line, and the animals say how tempting it is.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};

use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::ai::book::{PositionKey, Trap};
use sixteen_soldiers::ai::levels::{Level, choose_move};
use sixteen_soldiers::coach::Counter;
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Point, Side};

use super::draft::{Draft, MARGIN, advance, different_moves, score_of};
use super::{cell, check};
use crate::coach::RUNNING;

/// The search of each reply in a position that is looked at.
const GLANCE_NODES: u64 = 3_000;
/// The search that must agree that the setter is better once the stones have been won.
const CONFIRMING_NODES: u64 = 200_000;
/// The score, in hundredths of a stone, from which the engine suspects a trap, and at which it confirms one.
const CLEARLY_BETTER: i32 = 2 * MARGIN;
/// As much as the app spends on marking a move.
const COUNT_NODES: u64 = 200_000;
const MOST_PLIES_TO_SET: usize = 14;
const MOST_PLIES_TO_WIN: usize = 7;
/// The animals that follow every exchange, and yet can be trapped. Each is asked with so many seeds.
const VICTIMS: [Level; 2] = [Level::MONGOOSE, Level::OWL];
const SEEDS: u64 = 20;
/// A reply is natural if they choose it at least so many times.
const LEAST_CHOICES: usize = 3;

#[derive(clap::Args)]
pub struct Hunt {
    /// Traps for each capture rule, of which each side sets half
    #[arg(long, default_value_t = 12)]
    count: usize,
    /// Positions to look at for each capture rule, from the book's own outwards
    #[arg(long, default_value_t = 700)]
    looks: usize,
}

struct Candidate {
    trap: Trap,
    /// How often the animals chose its reply.
    choices: usize,
    /// How many moves past the book's end it is set.
    beyond: usize,
}

impl Hunt {
    /// The best traps whose lines prove sound, the shortest wins first.
    pub fn run(&self, draft: &mut Draft) -> Vec<Trap> {
        let mut candidates = self.candidates(draft);
        eprintln!("{} candidates", candidates.len());
        // Early traps are met more often, and longer wins are harder to see.
        candidates.sort_by_key(|Candidate { trap, choices, beyond }| {
            Reverse(
                100 * choices * (2 + trap.plies + trap.stones) as usize
                    / (trap.set().moves().len() + 2 * beyond),
            )
        });
        let mut traps: Vec<Trap> = Vec::new();
        for Candidate { trap, choices, .. } in candidates {
            let is_like = |other: &Trap| {
                idea(other) == idea(&trap) || other.plies_past(trap.set().position()) == Some(0)
            };
            let own = traps.iter().filter(|other| other.setter() == trap.setter()).count();
            if own < self.count.div_ceil(2)
                && traps.len() < self.count
                && !traps.iter().any(is_like)
                && holds(&trap, draft)
            {
                eprintln!("{}\tchosen {choices} times in {}", row(&trap), SEEDS as usize * VICTIMS.len());
                traps.push(trap);
            }
        }
        // A later search may have shown an earlier line to be unsound.
        traps.retain(|trap| holds(trap, draft));
        traps.sort_by_key(|trap| (trap.win().len(), trap.set().moves().len()));
        traps
    }

    fn candidates(&self, draft: &Draft) -> Vec<Candidate> {
        let (mut engine, mut found, mut looks) = (Engine::new(4), Vec::new(), 0);
        let mut waiting =
            VecDeque::from_iter(draft.walk().into_iter().map(|it| (it.game, 0, it.sound.is_empty())));
        let mut seen =
            HashSet::<_>::from_iter(waiting.iter().map(|(game, ..)| PositionKey::of(game.position())));
        while let Some((game, beyond, is_outside)) = waiting.pop_front().filter(|_| looks < self.looks) {
            if game.moves().len() > MOST_PLIES_TO_SET {
                continue;
            }
            looks += 1;
            let position = game.position();
            let may_be_set = position.lead(position.turn()) == 0
                && game.moves().last().is_some_and(|it| it.captures() == 0);
            for (reply, after) in different_moves(position) {
                let (against, mut next) = (score_of(&mut engine, &after, GLANCE_NODES), game.clone());
                next.play(reply.clone()).expect("the rules listed the move");
                if against >= CLEARLY_BETTER && may_be_set {
                    found.extend(candidate(&game, &reply, beyond, &mut engine));
                } else if is_outside && against.abs() <= MARGIN && seen.insert(PositionKey::of(&after)) {
                    waiting.push_back((next, beyond + 1, true));
                }
            }
        }
        found
    }
}

fn candidate(set: &Game, reply: &Move, beyond: usize, engine: &mut Engine) -> Option<Candidate> {
    let victim = set.position().turn();
    if advance(reply, victim) < 0 || Counter::after(set, reply)?.value_after(1)? < 0 {
        return None;
    }
    let mut game = set.clone();
    game.play(reply.clone()).ok()?;
    let is_reply = |played: &Move| {
        set.position()
            .play(played)
            .is_ok_and(|after| PositionKey::of(&after) == PositionKey::of(game.position()))
    };
    let asked = VICTIMS.into_iter().flat_map(|level| (0..SEEDS).map(move |seed| (level, seed)));
    let choices = asked
        .filter_map(|(level, seed)| choose_move(level, set, seed, engine, &RUNNING))
        .filter(is_reply)
        .count();
    if choices < LEAST_CHOICES {
        return None;
    }
    let (needed, counter) =
        (1 - game.position().lead(!victim), || Counter::before(&game).with_nodes(COUNT_NODES));
    let mut horizons =
        (1..=MOST_PLIES_TO_WIN).step_by(2).map_while(|it| Some((it, counter().reaches(needed, it)?)));
    let (plies, _) = horizons.find(|&(_, is_reached)| is_reached)?;
    let win = counter().resisted().gain(needed, plies + 2)?;
    win.moves().iter().try_for_each(|played| game.play(played.clone())).ok()?;
    let (end, stones) = (*game.position(), game.position().lead(!victim).try_into().ok()?);
    let score = score_of(engine, &end, CONFIRMING_NODES) * if end.turn() == victim { -1 } else { 1 };
    let trap =
        Trap::new(game, set.moves().len(), stones, plies as u32).filter(|_| score >= CLEARLY_BETTER)?;
    Some(Candidate { trap, choices, beyond })
}

/// Searches the trap's line for as long as it stays sound, and then has the trap proved.
fn holds(trap: &Trap, draft: &mut Draft) -> bool {
    let set = trap.set();
    let is_sound = (0..=set.moves().len()).map(|plies| set.truncated(plies)).all(|so_far| {
        draft.is_sound(&so_far) && {
            draft.search(&so_far);
            draft.is_sound(&so_far)
        }
    });
    is_sound
        && check::prove(trap, &draft.sound_moves(set.position()))
            .inspect_err(|fault| eprintln!("{fault}"))
            .is_ok()
}

/// The reply and the move that punishes it, whichever side or wing they are played on.
fn idea(trap: &Trap) -> [(u8, u8); 3] {
    let place = |point: Point| {
        (point.file().abs_diff(4), if trap.setter() == Side::White { point.rank() } else { 8 - point.rank() })
    };
    [trap.reply().destination(), trap.win()[0].origin(), trap.win()[0].destination()].map(place)
}

pub fn row(trap: &Trap) -> String {
    let (capture, line, win) = (trap.game().rules().capture(), cell(trap.set().moves()), cell(trap.win()));
    format!("{capture}\t{line}\t{}\t{win}\t{}\t{}", trap.reply(), trap.stones, trap.plies)
}
