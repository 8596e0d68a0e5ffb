//! Decides whether an English sentence is true of the board that it is shown with.
//!
//! It knows only the rules, and any solution that it is handed. It must use nothing from `sixteen_soldiers::coach` or `sixteen_soldiers::ai`.

mod advice;
mod board;
mod perfect;
mod remark;
mod search;
mod task;

pub use advice::Advice;
pub use board::{gaps, is_in_the_middle};
pub use perfect::{Perfect, Solved};
pub use remark::Remark;
pub use search::SearchQuestion;
pub use task::{JudgedAnswer, JudgedTask};

/// `None` where the search could not decide.
pub type Truth = Option<bool>;

/// A sentence with each number replaced by `#` and the word after it made singular, and those numbers.
pub fn pattern_of(sentence: &str) -> (String, Vec<i32>) {
    let (mut pattern, mut numbers) = (Vec::new(), Vec::new());
    for word in sentence.split(' ') {
        let bare = word.trim_end_matches([',', '.']);
        numbers.extend(bare.parse::<i32>());
        pattern.push(if bare.parse::<i32>().is_ok() { word.replace(bare, "#") } else { word.to_owned() });
    }
    let pattern = pattern.join(" ").replace("# stones", "# stone").replace("# more stones", "# more stone");
    (pattern.replace("# moves", "# move"), numbers)
}

/// True if any is, and otherwise undecided if any is.
fn any(truths: impl IntoIterator<Item = Truth>) -> Truth {
    let mut found = Some(false);
    for truth in truths {
        match truth {
            Some(true) => return truth,
            Some(false) => {}
            None => found = None,
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use sixteen_soldiers::rules::{
        Board, CaptureRule, Game, Piece, Position, Rules, Side, StallRule, Variant,
    };

    use super::*;

    fn truth(capture: CaptureRule, position: &str, line: &str, sentence: &str) -> Truth {
        let game =
            Game::from_position(Position::parse(Rules::default().with_capture(capture), position).unwrap());
        let line: Vec<_> = line.split(' ').map(|played| played.parse().unwrap()).collect();
        Advice { game: &game, played: &line[0], line: &line, further: 0 }.truth(sentence)
    }

    #[test]
    fn it_tells_true_sentences_from_false_ones() {
        let careless = "b2/3/2b2/2b2/5/2w2/5/3/w1w w 0 -";
        let sacrifice = "3/3/2b2/4w/3b1/1b2w/4w/3/3 w 0 -";
        let ahead = "bbb/1b1/2b1b/w3b/5/4w/ww2w/www/www w 1 -";
        for (position, line, sentence, expected) in [
            (careless, "e4-e5 e6xe4", "Are you sure? That move loses 1 stone.", true),
            (careless, "e4-e5 e6xe4", "Are you sure? That move loses 2 stones.", false),
            (careless, "e4-e5 e6xe4", "Are you sure? They take 2, you take 1 back.", false),
            (careless, "e4-e5", "Find a safe step.", false),
            (careless, "e4-e3", "Find a safe step.", true),
            (careless, "e4-e3", "You can set a trap.", false),
            (careless, "e4-e3", "You can win in 2 moves.", false),
            (careless, "e4-e3", "A sentence with no meaning.", false),
            (sacrifice, "g4-f4 f5xf3 g3xe3xc5", "Give a stone to take more.", true),
            (sacrifice, "g4-f4 f5xf3", "That move loses 1 stone.", false),
            (sacrifice, "g3-f3", "Best move: A good, careful move.", false),
            (ahead, "g4-g5", "This is hard. Save what you can.", false),
        ] {
            assert_eq!(
                truth(CaptureRule::Compulsory, position, line, sentence),
                Some(expected),
                "{sentence}"
            );
        }
    }

    #[test]
    fn a_last_stone_that_must_repeat_a_counted_game_cannot_be_saved() {
        let rules = Rules::new(Variant::KotuEllima).with_stall(StallRule::Count);
        let start = Position::parse(rules, "1b1/w2/7/7/2w4w1/7/7/3/3 b 0 -").unwrap();
        let line = ["e9-c9", "d8-e7"].map(|played| played.parse().unwrap());
        let repeated = board::played_out(&Game::from_position(start), &line).unwrap();
        let fresh = Game::from_position(*repeated.position());
        let survives = |game: Game| SearchQuestion::gain(&game, 0).after(&game, &"c9-e9".parse().unwrap(), 6);
        assert_eq!([fresh, repeated].map(survives), [Some(true), Some(false)]);
    }

    fn task(
        family: CaptureRule,
        capture: CaptureRule,
        position: &str,
        line: &str,
        prompt: &str,
    ) -> JudgedTask {
        let start = Position::parse(Rules::default().with_capture(capture), position).unwrap();
        let solution = line.split(' ').map(|played| played.parse().unwrap()).collect();
        let (start, rings) = (Game::from_position(start), Default::default());
        JudgedTask { prompt: prompt.to_owned(), family, start, rings, solution, seeks_slower_wins: true }
    }

    #[test]
    fn what_holds_only_with_forced_captures_is_false_for_a_family_that_is_free() {
        use CaptureRule::{Compulsory, Optional};
        let leap = ("1b1/3/1b3/5/5/4b/ww2w/3/3 w 0 -", "g3xg5");
        let offer = ("3/3/4b/1bb2/3w1/1w3/w4/3/3 w 0 -", "d4-d5 d6xd4 c3xe5xe7");
        let last_stone = ("3/2b/1w3/5/w4/5/5/3/3 w 0 -", "d7-e7 f8xd6 c5xe7");
        for ((position, line), prompt) in [
            (leap, "If you can leap, you must."),
            (offer, "Give one stone, then take two."),
            (last_stone, "Use both stones to catch the last one."),
        ] {
            let truth = |rule| task(rule, rule, position, line, prompt).truth();
            assert_eq!([truth(Compulsory), truth(Optional)], [Some(true), Some(false)], "{prompt}");
        }
        let elsewhere = |prompt| task(Optional, Compulsory, leap.0, leap.1, prompt).truth();
        assert_eq!(elsewhere("If you can leap, you must."), Some(false));
        assert_eq!(elsewhere("In some homes, you must leap."), Some(true));
    }

    #[test]
    fn a_late_lessons_words_are_false_of_another_idea() {
        let wait = ("3/3/5/w4/1w3/b4/b4/3/3 w 0 -", "d5-c5 c4-d4 c5xe3");
        let fork = ("1b1/3/5/5/1b1b1/2w2/w3w/3/3 w 0 -", "e4-e5 d5-c5 e5xg5");
        let gap = "3/3/5/w4/1bb2/w4/4w/3/3 w 0 -";
        for ((position, line), prompt, expected) in [
            (wait, "Step and wait. They have to move!", true),
            (fork, "Step and wait. They have to move!", false),
            (fork, "Attack the weak stone in their wall.", false),
            (fork, "Count first. Take more than they take back.", false),
            (fork, "You have more stones. Close in and win!", false),
            (fork, "They have more stones. Hold out!", false),
            ((gap, "c4-c5"), "Close the gap. Stand side by side.", true),
            ((gap, "c4-c3"), "Close the gap. Stand side by side.", false),
            ((gap, "c4-c5"), "Leave the middle. The edge is safer.", false),
        ] {
            let rule = CaptureRule::Optional;
            assert_eq!(task(rule, rule, position, line, prompt).truth(), Some(expected), "{prompt}");
        }
    }

    #[test]
    fn a_refusal_is_false_unless_the_board_shows_the_reply() {
        let rule = CaptureRule::Compulsory;
        let task = task(rule, rule, "3/3/2b2/2b2/2w2/5/w3w/3/3 w 0 -", "e5-d5", "Find a safe step.");
        for (line, expected) in [("g3-g4", false), ("g3-g4 e6xe4", true)] {
            let line: Vec<_> = line.split(' ').map(|played| played.parse().unwrap()).collect();
            let answer = JudgedAnswer { game: &task.start, line: &line, moves_needed: 1 };
            assert_eq!(task.truth_of(&answer, "There is a better move."), Some(expected));
        }
    }

    #[test]
    fn a_ring_runs_through_each_of_its_points() {
        for &board in Board::ALL {
            let middles = Vec::from_iter(board::triples(board).into_iter().map(|[_, middle, _]| middle));
            let leaps = |variant: &Variant| {
                let (empty, man) =
                    (Position::empty(Rules::new(*variant)), |side| Some(Piece { side, king: false }));
                let pairs = board
                    .points()
                    .iter()
                    .flat_map(|from| board.neighbours(from).iter().map(move |over| (from, over)));
                let set_up = |(from, over)| {
                    empty.with_piece(from, man(Side::White))?.with_piece(over, man(Side::Black))
                };
                pairs
                    .filter(|&pair| {
                        set_up(pair).unwrap().legal_moves()[..].iter().any(|it| it.captures() > 0)
                    })
                    .count()
            };
            let variant = Variant::ALL.iter().find(|variant| variant.board() == board).unwrap();
            assert_eq!(2 * middles.len(), leaps(variant), "{board:?}");
        }
    }

    #[test]
    fn no_advice_is_good_that_gets_the_player_huffed() {
        let position = "1b1/3/5/5/1b3/b4/w3w/3/3 w 0 -";
        for (line, expected) in [("c3xc5", false), ("c3xc5xe5", true)] {
            assert_eq!(
                truth(CaptureRule::Huff, position, line, "Try moving the stone in the ring."),
                Some(expected)
            );
        }
    }
}
