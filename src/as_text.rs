//! Lets serde carry the rules' types in their text forms, so that `rules` need not promise any serde format.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use serde_with::{As, DisplayFromStr};

use crate::rules::{Game, Point, PointSet, Record};

/// For `#[serde(with = "as_text::One")]` on a move or a point.
pub type One = As<DisplayFromStr>;
pub type Optional = As<Option<DisplayFromStr>>;
pub type List = As<Vec<DisplayFromStr>>;

pub mod game {
    use super::*;

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&Record::new(game.clone(), Vec::new()))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let record: Record = String::deserialize(deserializer)?.parse().map_err(Error::custom)?;
        Ok(record.game().clone())
    }
}

pub mod points {
    use super::*;

    pub fn serialize<S: Serializer>(points: &PointSet, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(points.iter().map(|point| point.to_string()))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PointSet, D::Error> {
        List::deserialize::<D, Vec<Point>>(deserializer).map(PointSet::from_iter)
    }
}

pub mod optional_side {
    use serde::Serialize;

    use super::*;
    use crate::rules::Side;

    pub fn serialize<S: Serializer>(side: &Option<Side>, serializer: S) -> Result<S::Ok, S::Error> {
        side.map(|side| side == Side::White).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Side>, D::Error> {
        let is_white = Option::<bool>::deserialize(deserializer)?;
        Ok(is_white.map(|is_white| if is_white { Side::White } else { Side::Black }))
    }
}
