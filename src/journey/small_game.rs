//! The stages of the small games.

use std::sync::LazyLock;

use super::{Formation, table};
use crate::rules::{Piece, Point, PointSet, Position, Rules, Side};

/// One stage of a game in which the other side's stones stand still.
#[derive(Debug, PartialEq)]
pub struct SmallGame {
    pub id: &'static str,
    pub kind: SmallGameKind,
    pub(super) start: Position,
    /// The fruit, or the flag.
    pub(super) targets: PointSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SmallGameKind {
    /// Land on every fruit.
    Fruit,
    /// Take every stone with one chain.
    Sweep,
    /// Reach the flag.
    Crossing,
}

#[derive(Default)]
struct Stages {
    games: Vec<SmallGame>,
    formations: Vec<Formation>,
}

static STAGES: LazyLock<Stages> = LazyLock::new(|| {
    read_table(include_str!("../../assets/small-games.tsv")).expect("a test reads the small games' file")
});

/// Every stage, each kind's easiest first.
pub fn small_games() -> &'static [SmallGame] {
    &STAGES.games
}

pub(super) fn formations() -> &'static [Formation] {
    &STAGES.formations
}

fn read_table(text: &'static str) -> Result<Stages, String> {
    let rows = table::read(text, |[id, kind, white, black, targets]| {
        let kind = match kind {
            "fruit" => Some(SmallGameKind::Fruit),
            "sweep" => Some(SmallGameKind::Sweep),
            "crossing" => Some(SmallGameKind::Crossing),
            "army" => None,
            _ => return Err(format!("no small game is called \"{kind}\"")),
        };
        let mut start = Position::empty(Rules::default());
        for (side, stones) in [(Side::White, white), (Side::Black, black)] {
            for point in points(stones)? {
                let stone = Some(Piece { side, king: false });
                start = start.with_piece(point, stone).map_err(|cause| cause.to_string())?;
            }
        }
        Ok((id, kind, start, points(targets)?))
    })?;
    let mut stages = Stages::default();
    for (id, kind, start, targets) in rows {
        match kind {
            Some(kind) => stages.games.push(SmallGame { id, kind, start, targets }),
            None => stages.formations.push(Formation { id, start }),
        }
    }
    Ok(stages)
}

/// Points separated by spaces, or `-` for none.
fn points(text: &str) -> Result<PointSet, String> {
    text.split(' ').filter(|&word| word != "-").map(table::parse::<Point>).collect()
}
