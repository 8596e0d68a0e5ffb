//! How each level plays a decided ending against the most careful learner.

use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;
use sixteen_soldiers::internals::BoardInternals;
use sixteen_soldiers::rules::{Piece, Position, Rules, Side};

use super::SampleSize;
use super::arena::{Arena, Contestant, PairingResults, percent};
use super::learner::Learner;
use crate::markdown;

/// The level's stones and the learner's.
const ENDINGS: [(usize, usize); 6] = [(4, 1), (6, 3), (2, 1), (3, 2), (2, 4), (1, 4)];

pub fn report(arena: &mut Arena, effort: SampleSize) {
    let columns = ENDINGS.map(|(own, other)| format!("{own} against {other}"));
    markdown::heading("A level's wins and stalls in percent, and the median moves", "Level", columns);
    for level in effort.levels() {
        let cell = |stones| {
            let mut tally = PairingResults::default();
            for number in 0..effort.games_at(level).div_ceil(4) {
                let (dice, learner) = (&mut arena.dice(number), Contestant::Learner(Learner::checking(100)));
                let start = scattered(effort.rules(), stones, dice);
                tally.add(
                    &arena.play(start, Side::White, Contestant::Level(level), learner, dice),
                    Side::White,
                );
            }
            let wins = percent(tally.wins, tally.games());
            format!("{wins:.0} / {:.0} / {}", tally.stall_percent(), tally.median_length())
        };
        markdown::row(markdown::name(level), ENDINGS.map(cell));
    }
}

/// White's stones at random below the middle of the board, and Black's above it.
pub fn scattered(rules: Rules, (white, black): (usize, usize), dice: &mut Pcg64) -> Position {
    let mut position = Position::empty(rules);
    for (side, stones, way) in [(Side::White, white, -1), (Side::Black, black, 1)] {
        let half =
            rules.board().points().iter().filter(|&point| rules.board().place(point).y.signum() == way);
        for point in half.choose_multiple(dice, stones) {
            position =
                position.with_piece(point, Some(Piece { side, king: false })).expect("these few stones fit");
        }
    }
    position
}
