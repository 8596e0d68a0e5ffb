//! Measures whether a learner scores better against each level once it knows the idea that is meant to beat
//! that level.

use sixteen_soldiers::rules::{CaptureRule, Position, Rules, Side};

use super::arena::{Arena, Player, Tally};
use super::endings::scattered;
use super::learner::{Idea, Learner};
use super::{Effort, table};

/// Where captures are optional, a learner has to see them for itself.
const CAPTURE_RULES: [CaptureRule; 2] = [CaptureRule::Compulsory, CaptureRule::Optional];
/// The learner's stones and the level's, where the idea is to finish.
const ENDING: (usize, usize) = (4, 2);

/// For each level from 1 up, a learner who is about its match, and the same learner once it knows the next
/// idea.
const LESSONS: [(Learner, Learner); 9] = [
    (Learner::checking(0), Learner { care: 100, knows: Idea::Take }),
    lesson(50, Idea::Take, Idea::Guard),
    lesson(50, Idea::Take, Idea::Guard),
    lesson(75, Idea::Take, Idea::Guard),
    lesson(65, Idea::Guard, Idea::DoubleJump),
    lesson(75, Idea::DoubleJump, Idea::GiveOneGetTwo),
    lesson(85, Idea::DoubleJump, Idea::Edges),
    lesson(100, Idea::DoubleJump, Idea::Trap),
    lesson(100, Idea::DoubleJump, Idea::Finish),
];

const fn lesson(care: u32, before: Idea, after: Idea) -> (Learner, Learner) {
    (Learner { care, knows: before }, Learner { care, knows: after })
}

pub fn report(arena: &mut Arena, effort: Effort) {
    let columns = ["Idea", "Applied on"].into_iter().chain(CAPTURE_RULES.map(CaptureRule::id));
    table::heading("A learner's score in percent, without the idea and with it", "Level", columns);
    for level in effort.levels() {
        let Some(&(before, after)) = LESSONS.get(level.index()) else { break };
        let mut score = |rules, learner| {
            let mut tally = Tally::default();
            for number in 0..effort.games_at(level) {
                let dice = &mut arena.dice(number);
                let (start, side) = match after.knows {
                    Idea::Finish => (scattered(rules, ENDING, dice), Side::White),
                    _ => (Position::start(rules), Side::ALL[number as usize % 2]),
                };
                tally.add(
                    &arena.play(start, side, Player::Learner(learner), Player::Level(level), dice),
                    side,
                );
            }
            tally.score()
        };
        let gains = CAPTURE_RULES.map(|capture| {
            let rules = Rules::default().with_capture(capture);
            format!("{:.0} → {:.0}", score(rules, before), score(rules, after))
        });
        let lesson = [after.knows.to_string(), format!("{}% of moves", after.care)];
        table::row(table::name(level), lesson.into_iter().chain(gains));
    }
}
