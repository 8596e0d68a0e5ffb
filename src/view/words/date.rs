use chrono::{Datelike, NaiveDate};

use crate::view::language::{digits, tr};

pub fn day(date: NaiveDate) -> String {
    // Translators: a date, as day, month and year.
    tr!("{0} {1} {2}", digits(date.day()), month_name(date), digits(date.year()))
}

pub fn month(date: NaiveDate) -> String {
    format!("{} {}", month_name(date), digits(date.year()))
}

fn month_name(date: NaiveDate) -> String {
    match date.month() {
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
    }
}
