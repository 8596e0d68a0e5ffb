//! The words for the game's own things, which several screens share.

pub mod coach;
pub mod date;
pub mod guidance;
pub mod journey;
pub mod lessons;
pub mod notices;
pub mod openings;
pub mod people;
pub mod progress;
pub mod rules;
pub mod skills;
pub mod spoken;
pub mod story;
pub mod study;
