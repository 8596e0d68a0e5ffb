//! Reading the journey's tab-separated files.

use std::fmt::Display;
use std::str::FromStr;

/// Reads each row below the header. An error quotes its row.
pub(super) fn read<const N: usize, T>(
    text: &'static str,
    read_row: impl Fn([&'static str; N]) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let read = |row: &'static str| {
        let cells = row.split('\t').collect::<Vec<_>>().try_into();
        let cells = cells.map_err(|_| format!("it should have {N} cells"));
        cells.and_then(&read_row).map_err(|cause| format!("the row \"{row}\": {cause}"))
    };
    text.lines().skip(1).map(read).collect()
}

pub(super) fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|cause| format!("\"{text}\": {cause}"))
}
