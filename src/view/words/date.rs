use chrono::{DateTime, Datelike, Local};

use crate::view::language::{digits, tr};

/// The local day of a moment in seconds since 1970; `None` if a wrong clock put it outside the calendar.
pub fn day(seconds: i64) -> Option<String> {
    let moment =
        DateTime::from_timestamp(seconds, 0).filter(|moment| (1971..10_000).contains(&moment.year()))?;
    let date = moment.with_timezone(&Local);
    let month = match date.month() {
        1 => tr!("Jan"),
        2 => tr!("Feb"),
        3 => tr!("Mar"),
        4 => tr!("Apr"),
        5 => tr!("May"),
        6 => tr!("Jun"),
        7 => tr!("Jul"),
        8 => tr!("Aug"),
        9 => tr!("Sep"),
        10 => tr!("Oct"),
        11 => tr!("Nov"),
        _ => tr!("Dec"),
    };
    // Translators: a date, as day, month and year.
    Some(tr!("{0} {1} {2}", digits(date.day()), month, digits(date.year())))
}
