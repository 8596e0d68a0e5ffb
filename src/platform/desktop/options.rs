//! The desktop app's command line.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

const SIDES: RangeInclusive<u16> = 240..=4096;

/// Sholo Guti and its relatives, in a window shaped like a phone.
#[derive(Debug, clap::Parser)]
#[command(name = "sixteen-soldiers", version)]
pub struct Options {
    /// Keep players and games here, and not in the system's folder for app data
    #[arg(long, value_name = "FOLDER")]
    pub(super) data_dir: Option<PathBuf>,
    /// The size that the window opens at, in logical pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "390x800")]
    pub(super) size: Size,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Size {
    pub width: u16,
    pub height: u16,
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (width, height) =
            text.split_once(['x', 'X', '×']).ok_or("give a width and a height, such as 390x800")?;
        let side = |text: &str| {
            text.trim().parse().ok().filter(|side| SIDES.contains(side)).ok_or_else(|| {
                format!("'{text}' is not a whole number from {} to {}", SIDES.start(), SIDES.end())
            })
        };
        Ok(Self { width: side(width)?, height: side(height)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_however_its_cross_is_typed() {
        for text in ["320x568", "320X568", "320 × 568"] {
            assert_eq!(text.parse(), Ok(Size { width: 320, height: 568 }));
        }
    }

    #[test]
    fn a_bad_size_is_refused_with_the_part_at_fault() {
        for (text, cause) in [
            ("390", "such as"),
            ("0x800", "'0'"),
            ("390x99999", "'99999'"),
            ("390x8x2", "'8x2'"),
            ("x", "''"),
        ] {
            assert!(text.parse::<Size>().unwrap_err().contains(cause), "{text}");
        }
    }
}
