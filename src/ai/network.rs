//! The learned part of the evaluation: its shape and its files.
//!
//! Each phase of the game has a hidden layer, which looks at the board four times: from each player's seat,
//! plain and mirrored. Its squared, clipped outputs feed two sums. The *balance* is the worth of the position
//! between equals. The *edge* is what it gains for whichever player is the stronger, and is high where there
//! is play left.

use std::sync::OnceLock;

use crate::rules::{Board, Point, Rules};

/// Hidden units, and so the weights in a row.
pub const WIDTH: usize = 64;
/// White's seat plain and mirrored, then Black's.
pub const VIEWS: usize = 4;
/// A row for each of 64 bits and four kinds of piece: own and enemy men, own and enemy kings.
pub const PIECE_ROWS: usize = 256;
/// Bit 63 is no point, so its row is free to hold the hidden layer's biases.
pub const BIAS_ROW: usize = 63;
pub const PHASES: usize = 6;
/// A phase has its pieces' rows, and then four of output weights.
pub const PHASE_ROWS: usize = PIECE_ROWS + 4;
pub const MATERIAL_ROWS: usize = PHASES * PHASE_ROWS;
pub const ROWS: usize = MATERIAL_ROWS + 25;

/// A hidden unit's input when it is fully on.
pub const HIDDEN_ONE: i16 = 512;
/// An output or material weight of one stone.
pub const OUTPUT_ONE: i16 = 256;
/// No weight is larger, so that no sum overflows.
pub const LARGEST_WEIGHT: i16 = 511;

/// A lead of this many stones is worth half a win.
pub const HALF_WIN: f32 = 1.5;

/// Turns a lead in stones into an expected result between -1 and 1. The curve flattens slowly, so that a
/// larger lead still scores more in a won position. It avoids functions such as `exp`, whose last bit differs
/// between machines.
pub fn value_of(stones: f32) -> f32 {
    stones / (stones.abs() + HALF_WIN)
}

/// The first of a phase's four rows of output weights. They are the balance from the mover's view and from
/// the opponent's, and then the edge from the same two.
pub const fn output_rows(phase: usize) -> usize {
    phase * PHASE_ROWS + PIECE_ROWS
}

/// The row and column of the balance that goes with these numbers of pieces. The edge is in the next column.
pub const fn material_cell(own: u8, foe: u8) -> (usize, usize) {
    (MATERIAL_ROWS + own as usize, 2 * foe as usize)
}

pub const fn phase(pieces: u8) -> usize {
    match pieces {
        ..=8 => 0,
        9..=11 => 1,
        12..=15 => 2,
        16..=19 => 3,
        20..=23 => 4,
        24.. => 5,
    }
}

/// How much of an advantage is left, out of 1024, as the quiet limit comes near.
pub const fn freshness(quiet_moves: u8) -> i32 {
    1024 - quiet_moves as i32 * quiet_moves as i32 / 10
}

/// The row of weights that a piece adds to the hidden layer, in each of the four views.
#[inline(always)]
pub(super) fn piece_rows(black: bool, king: bool, bit: usize) -> [u8; VIEWS] {
    const ROWS: [[u8; VIEWS]; PIECE_ROWS] = {
        let mut rows = [[0; VIEWS]; PIECE_ROWS];
        let mut cell = 0;
        while cell < 81 * 4 {
            let (kind, file, rank) = ((cell / 81) as u8, (cell % 9) as u8, (cell / 9 % 9) as u8);
            if let (Some(point), Some(image)) = (Point::new(file, rank), Point::new(8 - file, rank)) {
                let (bit, image, seen, turned) =
                    (point.index() as u8, image.index() as u8, kind * 64, (kind ^ 1) * 64);
                rows[(seen + bit) as usize] =
                    [seen + bit, seen + image, turned + 62 - bit, turned + 62 - image];
            }
            cell += 1;
        }
        rows
    };
    ROWS[usize::from(king) << 7 | usize::from(black) << 6 | bit & 63]
}

/// The same rows, for the trainer, which knows points and not their bits.
pub fn rows_at(black: bool, king: bool, point: Point) -> [u8; VIEWS] {
    piece_rows(black, king, point.index())
}

#[derive(Clone, PartialEq, Eq)]
#[repr(align(64))]
pub struct Network(pub [[i16; WIDTH]; ROWS]);

macro_rules! shipped {
    ($($name:literal),+) => {
        [$(($name, include_bytes!(concat!("../../assets/engine/", $name, ".net")))),+]
    };
}

static SHIPPED: [(&str, &[u8]); 10] = shipped![
    "37-forced",
    "37-free",
    "25-forced",
    "25-free",
    "49-forced",
    "49-free",
    "kings-forced",
    "kings-free",
    "37-forced-pressing",
    "37-free-pressing"
];
/// Ends the name of a network that has learned how to beat the one whose name it begins with.
const PRESSING: &str = "-pressing";

/// Where the network for these rules is among [`SHIPPED`], if one was trained.
fn number_for(rules: Rules) -> Option<usize> {
    let pair = match (rules.board(), rules.variant().has_kings()) {
        (Board::TwoTriangles, false) => 0,
        (Board::Square, false) => 1,
        (Board::FourTriangles, false) => 2,
        (Board::TwoTriangles, true) => 3,
        _ => return None,
    };
    Some(2 * pair + usize::from(rules.capture().is_free()))
}

impl Network {
    /// The name of the network that plays under these rules, or that a first one would be given.
    pub fn name_for(rules: Rules) -> String {
        let first =
            || format!("{}-{}", rules.variant(), if rules.capture().is_free() { "free" } else { "forced" });
        number_for(rules).map_or_else(first, |number| SHIPPED[number].0.to_owned())
    }

    /// The same for the network that presses.
    pub fn pressing_name_for(rules: Rules) -> String {
        Network::name_for(rules) + PRESSING
    }

    /// A game that has no network for pressing uses its usual one.
    pub(super) fn for_rules(rules: Rules, presses: bool) -> Option<&'static Network> {
        static OPENED: [OnceLock<Option<Box<Network>>>; SHIPPED.len()] =
            [const { OnceLock::new() }; SHIPPED.len()];
        let usual = number_for(rules)?;
        let beats_usual =
            |(name, _): &(&str, _)| presses && name.strip_suffix(PRESSING) == Some(SHIPPED[usual].0);
        let number = SHIPPED.iter().position(beats_usual).unwrap_or(usual);
        OPENED[number].get_or_init(|| Network::from_bytes(SHIPPED[number].1)).as_deref()
    }

    /// A phase's rows for the pieces.
    #[inline(always)]
    pub fn hidden_layer(&self, phase: usize) -> &[[i16; WIDTH]; PIECE_ROWS] {
        self.0[phase * PHASE_ROWS..].first_chunk().expect("every phase has its rows")
    }

    /// Deflated weights, row by row. Each phase is written as its difference from the one before, so that phases
    /// which share a layer take no more room than one. The sign is the lowest bit, and all the low bytes come before
    /// the high ones, which are then nearly all zero.
    pub fn to_bytes(&self) -> Vec<u8> {
        let difference = |row: usize, unit: usize| match row {
            PHASE_ROWS..MATERIAL_ROWS => self.0[row][unit] - self.0[row - PHASE_ROWS][unit],
            _ => self.0[row][unit],
        };
        let weights = (0..ROWS).flat_map(|row| (0..WIDTH).map(move |unit| difference(row, unit)));
        let (low, high): (Vec<u8>, Vec<u8>) =
            weights.map(|weight| <(u8, u8)>::from((weight << 1 ^ weight >> 15).to_le_bytes())).unzip();
        miniz_oxide::deflate::compress_to_vec(&[low, high].concat(), 10)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Network>> {
        let length = 2 * WIDTH * ROWS;
        let plain = miniz_oxide::inflate::decompress_to_vec_with_limit(bytes, length).ok()?;
        let mut network = Network::zero();
        let (low, high) = plain.split_at_checked(WIDTH * ROWS)?;
        for (place, (&low, &high)) in low.iter().zip(high).enumerate() {
            let stored = u16::from_le_bytes([low, high]);
            let difference = (stored >> 1) as i16 ^ -i16::from(low & 1);
            let (row, unit) = (place / WIDTH, place % WIDTH);
            let before = if (PHASE_ROWS..MATERIAL_ROWS).contains(&row) {
                network.0[row - PHASE_ROWS][unit]
            } else {
                0
            };
            network.0[row][unit] = before.saturating_add(difference).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
        (plain.len() == length).then_some(network)
    }

    pub fn zero() -> Box<Network> {
        Box::new(Network([[0; WIDTH]; ROWS]))
    }
}
