use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Prompt;
use super::goal::Goal;
use super::table::{self, DataError};
use crate::as_text;
use crate::rules::{Game, Move, Point, PointSet, Position, Rules};

/// A few exercises on one idea.
#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// Its name in the lesson file and in saves.
    pub id: &'static str,
    /// At least one.
    pub steps: Vec<LessonStep>,
}

/// What an exercise is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonStep {
    pub(super) prompt: Prompt,
    pub(super) goal: Goal,
    /// One solution, played out.
    #[serde(with = "as_text::game")]
    pub(super) solved: Game,
    #[serde(with = "as_text::List")]
    pub(super) arrows: Vec<Move>,
    #[serde(with = "as_text::points")]
    pub(super) marks: PointSet,
}

/// The path, in order.
pub fn lessons() -> &'static [Lesson] {
    static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        read_table(include_str!("../../assets/lessons.tsv")).expect("a test reads the lesson file")
    });
    &ALL
}

fn read_table(text: &'static str) -> Result<Vec<Lesson>, DataError> {
    let mut lessons: Vec<Lesson> = Vec::new();
    for row in table::rows(text) {
        let [id, prompt, variant, capture, position, goal, solution, arrows, marks] = row?;
        let rules =
            Rules::new(table::parse("variant", variant)?).with_capture(table::parse("capture", capture)?);
        let start = Position::parse(rules, position).map_err(|cause| DataError::new("position", cause))?;
        let step = LessonStep {
            prompt: table::parse_name("prompt", prompt)?,
            goal: goal.parse()?,
            solved: table::play_solution(start, &table::parse_list::<Move, Vec<_>>("solution", solution)?)?,
            arrows: table::parse_list::<Move, _>("arrows", arrows)?,
            marks: table::parse_list::<Point, _>("marks", marks)?,
        };
        match lessons.last_mut().filter(|lesson| lesson.id == id) {
            Some(lesson) => lesson.steps.push(step),
            None => lessons.push(Lesson { id, steps: vec![step] }),
        }
    }
    Ok(lessons)
}
