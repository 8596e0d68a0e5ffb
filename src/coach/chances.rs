//! How games between two players of one rating end from a position. `soldiers-lab coach chances` fits and checks it.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{Analyst, GRAPH_NODES, WON, perfect_result};
use crate::ai::{Engine, Score};
use crate::rules::{Game, Position, QUIET_LIMIT, Side, StallRule};
use crate::tsv::{self, DataError};

/// The coach judges every player's moves as for this rating, so that a mistake is the same for all of them.
const COACHED_RATING: i32 = 1_200;
/// A search that expects more stones than this to change hands is believed no further.
const MOST_PROMISED: f64 = 6.0;

/// What the curve knows of a position, for one side. [`Terms::NAMES`] gives their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms(pub [f64; Terms::COUNT]);

impl Terms {
    pub const COUNT: usize = 14;
    /// The first so many tell who is ahead. The rest tell how likely it is that either side wins.
    pub const LEANING: usize = 4;
    pub const NAMES: &str =
        "stones promised forced known base free counted quiet many few free_few gap any_forced known_draw";

    /// For White, from a search that is the same on every device. `None` if it is stopped.
    pub fn of(game: &Game, stop: &AtomicBool) -> Option<Terms> {
        let score = Analyst::new(&mut Engine::new(1), stop, GRAPH_NODES).score(game, Side::White)?;
        let stones = f64::from(game.position().lead(Side::White));
        // A weak player misses much of what a search promises, so that is weighed apart from the stones.
        let (promised, forced) = match score.abs() {
            WON.. => (0.0, f64::from(score.signum())),
            _ => ((f64::from(score) / 100.0 - stones).clamp(-MOST_PROMISED, MOST_PROMISED), 0.0),
        };
        Some(Terms::new([stones, promised, forced], perfect_result(game, Side::White), game.position()))
    }

    fn new([stones, promised, forced]: [f64; 3], known: Option<Score>, position: &Position) -> Terms {
        let rules = position.rules();
        let to_take = Side::ALL.map(|side| rules.captures_to_win().saturating_sub(position.lost(side)));
        let left = f64::from((to_take[0] + to_take[1]).max(2));
        let free = f64::from(rules.capture().is_free());
        // A stone counts for more as fewer are left to be taken.
        Terms([
            stones / left.sqrt(),
            promised / left.sqrt(),
            forced,
            known.map_or(0.0, |result| f64::from(result.centistones().signum())),
            1.0,
            free,
            f64::from(rules.stall() == StallRule::Count),
            f64::from(position.quiet_moves()) / f64::from(QUIET_LIMIT),
            left / 16.0,
            4.0 / left,
            free * 4.0 / left,
            (stones + promised).abs() / 4.0,
            forced.abs(),
            f64::from(known == Some(Score::DRAW)),
        ])
    }
}

/// A logistic model of a win, a draw and a loss. It has a weight for each term at each of [`Curve::RATINGS`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve(pub [[f64; Terms::COUNT]; Curve::RATINGS.len()]);

impl Curve {
    /// They lie closer where draws begin. Games between stronger levels would take too long to play.
    pub const RATINGS: [i32; 8] = [400, 1_000, 1_600, 1_850, 2_100, 2_400, 2_650, 2_960];

    /// The curve that ships with the app.
    pub fn fitted() -> &'static Curve {
        static FITTED: LazyLock<Curve> = LazyLock::new(|| {
            Curve::read_tsv(include_str!("../../assets/chances.tsv")).expect("a test reads the curve's file")
        });
        &FITTED
    }

    /// The nearest rating that it was fitted for.
    fn within_reach(rating: i32) -> i32 {
        rating.clamp(Curve::RATINGS[0], Curve::RATINGS[Curve::RATINGS.len() - 1])
    }

    /// The two rows that a rating lies between, and how much each counts.
    pub fn rows_for(rating: i32) -> [(usize, f64); 2] {
        let rating = Curve::within_reach(rating);
        let above = Curve::RATINGS.partition_point(|&row| row < rating).max(1);
        let (low, high) = (Curve::RATINGS[above - 1], Curve::RATINGS[above]);
        let share = f64::from(rating - low) / f64::from(high - low);
        [(above - 1, 1.0 - share), (above, share)]
    }

    /// The shares of games that are won, drawn and lost.
    pub fn shares(&self, terms: &Terms, rating: i32) -> [f64; 3] {
        let rows = Curve::rows_for(rating);
        let weighed = |term: usize| rows.map(|(row, share)| share * self.0[row][term] * terms.0[term]);
        let lean: f64 = (0..Terms::LEANING).flat_map(weighed).sum();
        let decisive: f64 = (Terms::LEANING..Terms::COUNT).flat_map(weighed).sum();
        let most = (decisive + lean.abs()).max(0.0);
        let odds = [decisive + lean, 0.0, decisive - lean].map(|log| (log - most).exp());
        odds.map(|one| one / odds.iter().sum::<f64>())
    }

    /// As the study board states them. People can always go wrong, so nothing is called impossible.
    pub fn odds(&self, terms: &Terms, rating: i32) -> Odds {
        let [white, _, black] = self.shares(terms, rating);
        // The last percent is kept for a draw, and both sides give way alike.
        let percent = |scale: f64| [white, black].map(|share| (scale * share).round().clamp(1.0, 98.0) as u8);
        let wins = [100.0, 99.0].map(percent).into_iter().find(|[white, black]| white + black < 100);
        Odds { wins: wins.unwrap_or_else(|| percent(98.0)), rating: Curve::within_reach(rating) }
    }

    /// # Errors
    ///
    /// If there is not one row of numbers for each of [`Curve::RATINGS`].
    pub fn read_tsv(text: &str) -> Result<Curve, DataError> {
        let (mut curve, mut rows) = (Curve::default(), tsv::rows::<{ Terms::COUNT + 1 }>(text));
        for (weights, rating) in curve.0.iter_mut().zip(Curve::RATINGS) {
            let row = rows.next().transpose()?.filter(|row| row[0] == rating.to_string());
            let row =
                row.ok_or_else(|| DataError::new("rating", format!("the row for {rating} is missing")))?;
            for (weight, cell) in weights.iter_mut().zip(&row[1..]) {
                *weight = tsv::parse("weight", cell)?;
            }
        }
        Ok(curve)
    }
}

/// How games between two players of one rating end, in whole percentages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    /// White's and Black's.
    pub wins: [u8; 2],
    pub rating: i32,
}

impl Odds {
    /// `None` if the search is stopped, and in a game with kings, where a lead wins less often than the curve says.
    pub fn of(game: &Game, rating: i32, stop: &AtomicBool) -> Option<Odds> {
        if game.rules().variant().has_kings() {
            return None;
        }
        Some(Curve::fitted().odds(&Terms::of(game, stop)?, rating))
    }

    pub fn draw(self) -> u8 {
        100_u8.saturating_sub(self.wins[0]).saturating_sub(self.wins[1])
    }
}

/// From 0 to 1, a draw counting half, for the side whose score this is, once it has what the score promises.
pub fn winning_chances(score: i32, position: &Position) -> f32 {
    if score.abs() >= WON {
        return f32::from(score > 0);
    }
    let terms = Terms::new([f64::from(score) / 100.0, 0.0, 0.0], None, position);
    let [win, _, loss] = Curve::fitted().shares(&terms, COACHED_RATING);
    (0.5 + (win - loss) / 2.0) as f32
}
