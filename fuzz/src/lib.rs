//! What the fuzz targets share.

use std::fmt::Debug;

use sixteen_soldiers::rules::{CaptureRule, Rules, Variant};
use sixteen_soldiers::store::{Decoded, SaveFile};

/// Every game under every capture rule.
pub fn every_rules() -> impl Iterator<Item = Rules> {
    let under = |&variant| CaptureRule::ALL.iter().map(move |&rule| Rules::new(variant).with_capture(rule));
    Variant::ALL.iter().flat_map(under)
}

/// Reads a save. Whatever comes of it must be sound once it is written again.
pub fn read_save<T: SaveFile + Clone + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
    let kept = T::decode(bytes).usable()?;
    assert_eq!(T::decode(&kept.encode()), Decoded::Sound(kept.clone()));
    Some(kept)
}
