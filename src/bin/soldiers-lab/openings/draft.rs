//! A book in the making: which positions are searched, and which of their moves count as sound.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use sixteen_soldiers::ai::book::{Book, PositionKey};
use sixteen_soldiers::ai::{Engine, Limits, Score};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Position, Rules, Side};

use super::cell;
use crate::coach::RUNNING;

/// A move is sound if it scores within this of the best, in hundredths of a stone.
pub const MARGIN: i32 = 20;
/// Shorter searches come first, each with this fraction of the nodes. A move so far behind in one gets no longer one.
const SIFTS: [(u64, i32); 2] = [(30, 70), (5, 35)];
/// Lines are searched in the order of their cost. Leaving the main line costs this many of its moves.
const BRANCHING_COST: u32 = 4;

#[derive(Clone)]
struct Scored {
    reached: PositionKey,
    /// For the mover.
    score: i32,
}

pub struct Draft {
    rules: Rules,
    nodes: u64,
    engine: Engine,
    /// The moves of each searched position that came through the sifts, as their own searches scored them.
    searched: HashMap<PositionKey, Vec<Scored>>,
}

/// A position that sound moves lead to, by its cheapest way.
pub struct Reached {
    pub game: Game,
    /// Its sound moves and their scores, the best first. There are none if it has not been searched.
    pub sound: Vec<(Move, i32)>,
}

impl Draft {
    pub fn new(rules: Rules, nodes: u64) -> Draft {
        Draft { rules, nodes, engine: Engine::new(64), searched: HashMap::new() }
    }

    pub fn of(book: &Book, nodes: u64) -> Draft {
        let (mut draft, mut waiting) = (Draft::new(book.rules(), nodes), vec![Position::start(book.rules())]);
        while let Some(position) = waiting.pop() {
            let (sound, key) = (book.sound_moves(&position), PositionKey::of(&position));
            if sound.is_empty() || draft.searched.contains_key(&key) {
                continue;
            }
            let mut scored = Vec::new();
            for (after, score) in
                sound.iter().filter_map(|it| Some((position.play(&it.played).ok()?, it.score)))
            {
                scored.push(Scored { reached: PositionKey::of(&after), score: score.centistones() });
                waiting.push(after);
            }
            draft.searched.insert(key, scored);
        }
        draft
    }

    /// Searches the cheapest position that is left, until so many with a choice have been searched.
    pub fn grow(&mut self, positions: usize) {
        let mut done = 0;
        while let Some(next) = self.walk().into_iter().find(|reached| reached.sound.is_empty()) {
            let has_choice = different_moves(next.game.position()).len() > 1;
            if has_choice && done == positions {
                break;
            }
            done += usize::from(has_choice);
            self.search(&next.game);
        }
    }

    /// Scores the moves of the game's last position, unless that has been done. The scores depend on nothing else.
    pub fn search(&mut self, game: &Game) {
        let position = *game.position();
        if self.searched.contains_key(&PositionKey::of(&position)) {
            return;
        }
        self.engine.clear();
        let mut moves = Vec::from_iter(different_moves(&position).into_iter().map(|(_, after)| (after, 0)));
        // An only move takes its score from the position after it, once that has been searched.
        let last = (moves.len() > 1).then_some((1, i32::MAX));
        for (fraction, behind) in SIFTS.into_iter().chain(last) {
            for (after, score) in &mut moves {
                *score = -score_of(&mut self.engine, after, self.nodes / fraction);
            }
            let best = moves.iter().map(|(_, score)| *score).max().unwrap_or(0);
            moves.retain(|(_, score)| best - score <= behind);
        }
        eprintln!("{} {}", self.rules.capture(), cell(game.moves()));
        let scored =
            moves.iter().map(|(after, score)| Scored { reached: PositionKey::of(after), score: *score });
        self.searched.insert(PositionKey::of(&position), scored.collect());
    }

    /// Whether every move of a game from the start is sound.
    pub fn is_sound(&self, game: &Game) -> bool {
        let scores = self.backed_up();
        game.positions().windows(2).all(|pair| {
            let leads_there = |played: &Move| pair[0].play(played).is_ok_and(|it| same(&it, &pair[1]));
            sound_moves(&scores, &pair[0]).iter().any(|(played, _)| leads_there(played))
        })
    }

    pub fn sound_moves(&self, position: &Position) -> Vec<Move> {
        sound_moves(&self.backed_up(), position).into_iter().map(|(played, _)| played).collect()
    }

    /// Every position that sound moves lead to, the cheapest first.
    pub fn walk(&self) -> Vec<Reached> {
        let (scores, mut seen, mut found) = (self.backed_up(), HashSet::new(), Vec::new());
        let mut waiting = BTreeMap::from([((0, Vec::new()), Game::new(self.rules))]);
        while let Some(((cost, _), game)) = waiting.pop_first() {
            if game.outcome().is_some() || !seen.insert(PositionKey::of(game.position())) {
                continue;
            }
            let sound = sound_moves(&scores, game.position());
            for (place, (played, _)) in sound.iter().enumerate() {
                let step = match place {
                    _ if sound.len() == 1 && played.captures() > 0 || game.moves().is_empty() => 0,
                    0 => 1,
                    _ => BRANCHING_COST,
                };
                let mut next = game.clone();
                next.play(played.clone()).expect("the rules listed the move");
                waiting.insert((cost + step, next.moves().to_vec()), next);
            }
            found.push(Reached { game, sound });
        }
        found
    }

    pub fn rows(&self) -> Vec<String> {
        let row = |Reached { game, sound }: Reached| {
            let moves = Vec::from_iter(sound.iter().map(|(played, score)| format!("{played}:{score}")));
            format!("{}\t{}\t{}", self.rules.capture(), cell(game.moves()), moves.join(" "))
        };
        let mut rows = Vec::from_iter(self.walk().into_iter().filter(|it| !it.sound.is_empty()).map(row));
        rows.sort();
        rows
    }

    /// The scores after minimax over the book. A move that leads no further from the start keeps its own score, so
    /// that no score rests on itself.
    fn backed_up(&self) -> HashMap<PositionKey, Vec<Scored>> {
        let start = PositionKey::of(&Position::start(self.rules));
        let (mut plies, mut order, mut next) = (HashMap::from([(start, 0)]), vec![start], 0);
        while let Some(&key) = order.get(next) {
            for scored in self.searched.get(&key).into_iter().flatten() {
                if !plies.contains_key(&scored.reached) {
                    plies.insert(scored.reached, plies[&key] + 1);
                    order.push(scored.reached);
                }
            }
            next += 1;
        }
        let mut scores: HashMap<PositionKey, Vec<Scored>> = HashMap::new();
        for key in order.into_iter().rev() {
            let Some(mut moves) = self.searched.get(&key).cloned() else { continue };
            for scored in moves.iter_mut().filter(|scored| plies[&scored.reached] > plies[&key]) {
                let reply =
                    scores.get(&scored.reached).and_then(|replies| replies.iter().map(|it| it.score).max());
                scored.score = reply.map_or(scored.score, |best| -best);
            }
            scores.insert(key, moves);
        }
        scores
    }
}

/// Of moves that score alike, a capture comes first, and then the move that goes furthest forward.
fn sound_moves(scores: &HashMap<PositionKey, Vec<Scored>>, position: &Position) -> Vec<(Move, i32)> {
    let Some(scored) = scores.get(&PositionKey::of(position)) else { return Vec::new() };
    let best = scored.iter().map(|it| it.score).max().unwrap_or(0);
    let score =
        |after: &Position| scored.iter().find(|it| it.reached == PositionKey::of(after)).map(|it| it.score);
    let moves =
        different_moves(position).into_iter().filter_map(|(played, after)| Some((played, score(&after)?)));
    let mut sound = Vec::from_iter(moves.filter(|(_, score)| best - score <= MARGIN));
    sound.sort_by_key(|(played, score)| {
        Reverse((*score, played.captures(), advance(played, position.turn())))
    });
    sound
}

/// How many ranks forward a move ends.
pub fn advance(played: &Move, side: Side) -> i32 {
    let up = i32::from(played.destination().rank()) - i32::from(played.origin().rank());
    if side == Side::White { up } else { -up }
}

/// The moves, without the mirror image of any.
pub fn different_moves(position: &Position) -> Vec<(Move, Position)> {
    let (mut moves, mut seen) = (position.distinct_moves(), HashSet::new());
    moves.sort_by(|(one, _), (other, _)| one.cmp(other));
    moves.retain(|(_, after)| seen.insert(PositionKey::of(after)));
    moves
}

/// For the side to move, by a search with no bias and no history.
pub fn score_of(engine: &mut Engine, position: &Position, nodes: u64) -> i32 {
    let analysis =
        engine.search(&Game::from_position(*position), &Limits::nodes(nodes), &RUNNING, &mut |_| {});
    analysis.map_or(Score::loss_in(0), |analysis| analysis.score).centistones()
}

fn same(one: &Position, other: &Position) -> bool {
    PositionKey::of(one) == PositionKey::of(other)
}
