//! What each sentence about a move in a game means.

use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{EndReason, Game, Move};

use super::board::{is_exposed, lead, new_targets, played_out, steps_between, taken_and_given, under_attack};
use super::search::{SOON, SearchQuestion, WIN};
use super::{Truth, any, pattern_of};

/// How many moves of the winner a search for the end of the game goes to.
const LONGEST_WIN: u32 = 5;

/// Whether a sentence blames the move that it is about.
pub(super) fn finds_fault(sentence: &str) -> bool {
    let starts = [
        "Are you sure?",
        "That move loses",
        "They take",
        "You take #",
        "Another move",
        "A sure win",
        "This gave",
    ];
    starts.iter().any(|start| pattern_of(sentence).0.starts_with(start))
}

/// What is on the screen with a sentence.
#[derive(Clone, Copy)]
pub struct Advice<'a> {
    /// As it stands before the move.
    pub game: &'a Game,
    /// The move that is hinted at, or that the player made.
    pub played: &'a Move,
    /// The moves that are played out to show the sentence, from `game`.
    pub line: &'a [Move],
    /// Turns to look beyond what the sentence promises.
    pub further: u32,
}

impl Advice<'_> {
    /// A sentence that has no meaning here is false.
    pub fn truth(&self, sentence: &str) -> Truth {
        if let Some(rest) = sentence.strip_prefix("Best move: ") {
            return Some(self.truth(rest)? && !self.is_bettered()?);
        }
        if let Some(rest) = sentence.strip_prefix("Are you sure? ") {
            let (taken, given) = taken_and_given(self.game, self.line).unwrap_or_default();
            return Some(self.truth(rest)? && self.another_gains(taken - given + 1)?);
        }
        let (before, played) = (self.game.position(), self.played);
        let (Ok(after), Some(end), Some((taken, given)), Some(shown)) = (
            before.play(played),
            played_out(self.game, self.line),
            taken_and_given(self.game, self.line),
            self.line.first(),
        ) else {
            return Some(false);
        };
        let (side, captures) = (before.turn(), played.captures() as i32);
        let (pattern, numbers) = pattern_of(sentence);
        let counted = |count: (i32, i32)| shown == played && (taken, given) == count;
        let other = Advice { played: shown, ..*self };
        let is_safe_step = || Some(captures == 0 && !is_exposed(&after) && self.gains(0)?);
        let is_trade = || Some(taken > 0 && taken == given && is_exposed(&after) && self.gains(0)?);
        let in_danger = under_attack(before, side);
        // Only a sentence that finds fault with a move may be said of one that gets a stone huffed.
        if !after.at_fault().is_empty() && !finds_fault(sentence) {
            return Some(false);
        }
        Some(match (pattern.as_str(), &numbers[..]) {
            ("You can win the game!", _) => self.wins_within(3)?,
            ("You can win in # move.", &[moves]) => self.wins_within(moves as u32)?,
            ("With care, you can win.", _) => self.wins_within(u32::MAX)?,
            ("Leave them with no move." | "Clever! They will have no move.", _) => {
                end.outcome().is_some_and(|end| end.reason == EndReason::Blocked) && self.wins_within(3)?
            }
            // Only a search to the end of the game could bear this out.
            ("With care, this is a draw.", _) => {
                (self.wins_within(3)? || self.is_lost()?).then_some(false)?
            }
            ("They missed a leap. Take that stone away.", _) => matches!(played, Move::Huff(_)),
            ("You can take a stone.", _) => captures == 1 && self.gains(1)?,
            ("One move can take # stone." | "# stone in one move!", &[stones]) => {
                captures == stones && self.gains(1)?
            }
            ("Give a stone to take more." | "Clever! You give to take more.", _) => {
                captures == 0 && is_exposed(&after) && given == 1 && taken > 1 && self.gains(1)?
            }
            ("Attack two stones at once." | "You attack two stones at once!", _) => {
                new_targets(before, &after).len() >= 2 && self.gains(1)?
            }
            ("You can set a trap." | "What a good trap!", _) => {
                captures == 0 && before.capturers().is_empty() && taken > given && self.gains(1)?
            }
            ("Trade stones now to win more later." | "What a clever plan!", _) => {
                is_exposed(&after) && given > 0 && taken > given && self.gains(1)?
            }
            ("Your stone is in danger. Step away.", _) => {
                in_danger.contains(played.origin()) && is_safe_step()?
            }
            ("Guard the stone that is in danger.", _) => {
                !in_danger.is_empty() && !in_danger.contains(played.origin()) && is_safe_step()?
            }
            ("Well saved!", _) => !in_danger.is_empty() && is_safe_step()?,
            ("You have more stones, so trade.", _) => lead(before, side) > 0 && is_trade()?,
            ("Trade stones with them.", _) => is_trade()?,
            ("You can make a king.", _) => after.kings().len() > before.kings().len() && is_safe_step()?,
            ("Attack one of their stones.", _) => !new_targets(before, &after).is_empty() && is_safe_step()?,
            ("Step closer, but stay safe.", _) => {
                let distance = |from| steps_between(before, from, before.pieces(!side));
                distance(played.destination()) < distance(played.origin()) && is_safe_step()?
            }
            ("Find a safe step.", _) => is_safe_step()?,
            ("A good, careful move.", _) => !is_exposed(&after) && self.gains(0)?,
            ("This is hard. Save what you can.", _) => {
                !self.gains(0.min(1 - lead(before, side)))? && !self.is_bettered()?
            }
            ("Try moving the stone in the ring.", _) => !matches!(played, Move::Huff(_)),

            ("That move loses # stone.", &[stones]) => counted((0, stones)) && !self.gains(1 - stones)?,
            ("They take #, you take # back.", &[theirs, yours]) => {
                captures == 0 && counted((yours, theirs)) && !self.gains(0.min(yours - theirs + 1))?
            }
            ("You take #, but they take #.", &[yours, theirs]) => {
                captures > 0 && counted((yours, theirs)) && !self.gains(0.min(yours - theirs + 1))?
            }
            ("This move wins # stone.", &[stones]) => counted((stones, 0)) && self.gains(stones)?,
            ("This move takes # and gives #.", &[yours, theirs]) => {
                counted((yours, theirs)) && self.gains(1.max(yours - theirs))?
            }
            ("Another move wins # stone.", &[stones]) => {
                (taken, given) == (stones, 0) && other.gains(stones)? && !self.gains(stones)?
            }
            ("Another move takes # and gives #.", &[yours, theirs]) => {
                let stones = 1.max(yours - theirs);
                (taken, given) == (yours, theirs) && other.gains(stones)? && !self.gains(stones)?
            }
            ("Another move wins the game.", _) => shown != played && other.wins_within(u32::MAX)?,
            // These too could be borne out only by a search to the end.
            (
                "A sure win slipped here." | "This gave them a way to win." | "Another move keeps the draw.",
                _,
            ) => self.wins_within(3)?.then_some(false)?,
            _ => false,
        })
    }

    /// Whether the move makes sure of ending `stones` better off, or of the game.
    pub(super) fn gains(&self, stones: i32) -> Truth {
        SearchQuestion::gain(self.game, stones).after(self.game, self.played, SOON + self.further)
    }

    pub(super) fn another_gains(&self, stones: i32) -> Truth {
        let moves = self.game.position().distinct_moves();
        any(moves.iter().map(|(played, _)| Advice { played, ..*self }.gains(stones)))
    }

    /// Whether another move ends with more stones.
    pub(super) fn is_bettered(&self) -> Truth {
        let army = self.game.rules().variant().army() as i32;
        let mut too_many = 0;
        while too_many > -army && !self.gains(too_many - 1)? {
            too_many -= 1;
        }
        while self.gains(too_many)? {
            if too_many > army {
                return Some(false);
            }
            too_many += 1;
        }
        self.another_gains(too_many)
    }

    /// A longer win than can be searched is refuted only by a quick loss.
    pub(super) fn wins_within(&self, moves: u32) -> Truth {
        let wins = |moves| SearchQuestion::gain(self.game, WIN).after(self.game, self.played, 2 * moves - 1);
        if moves <= LONGEST_WIN {
            return any((1..=moves).map(wins));
        }
        any((1..LONGEST_WIN).map(wins)).filter(|&wins| wins).or_else(|| self.is_lost()?.then_some(false))
    }

    fn is_lost(&self) -> Truth {
        Some(!self.gains(-WIN)?)
    }
}
