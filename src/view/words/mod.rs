//! Everything that the view says. Fixed text is in the `.slint` files.

pub mod coach;
pub mod date;
pub mod guidance;
pub mod lessons;
pub mod notices;
pub mod people;
pub mod rules;
pub mod spoken;
