//! What is stored of a tournament.

use crate::sort;
use serde::{Deserialize, Serialize};
use serde_with::{As, Same, VecSkipError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// Everyone against everyone.
    #[default]
    RoundRobin,
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant<P> {
    pub who: P,
    /// As it was when they entered, so that a handicap which has been announced stays.
    pub rating: i32,
}

/// One game that two are to play. No two meet in more than one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture<P> {
    /// The first starts.
    pub pair: [P; 2],
    /// How many draws between them came before it.
    pub replay: u32,
}

impl<P: Copy + Eq> Fixture<P> {
    /// Whether it is the same game, whoever starts.
    pub fn is(self, other: Fixture<P>) -> bool {
        self.replay == other.replay && self.pair.iter().all(|who| other.pair.contains(who))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome<P> {
    Won(P),
    Drawn,
}

/// Something that happened. Rounds are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step<P, G> {
    /// A latecomer, or someone who is back.
    Joins {
        who: P,
        rating: i32,
        round: usize,
    },
    Leaves {
        who: P,
        round: usize,
        has_game_to_play: bool,
    },
    /// A game was begun in the app.
    Plays {
        fixture: Fixture<P>,
        game: G,
    },
    /// With no outcome it takes a result back, and with no game it was entered by hand.
    Result {
        fixture: Fixture<P>,
        outcome: Option<Outcome<P>>,
        game: Option<G>,
    },
    /// It was ended early, or taken up again.
    Ended(bool),
    Binned(bool),
}

impl<P: Copy + Eq, G> Step<P, G> {
    fn fixture(&self) -> Option<Fixture<P>> {
        match self {
            Step::Plays { fixture, .. } | Step::Result { fixture, .. } => Some(*fixture),
            _ => None,
        }
    }

    /// Of steps that two copies took at once the higher stands, which is the one that keeps more.
    fn precedence(&self) -> u8 {
        match self {
            Step::Leaves { .. } | Step::Ended(true) | Step::Binned(true) => 0,
            Step::Result { outcome: None, .. } => 0,
            Step::Result { outcome: Some(Outcome::Drawn), .. } => 1,
            Step::Result { outcome: Some(Outcome::Won(who)), fixture, .. } => {
                2 + u8::from(*who == fixture.pair[0])
            }
            _ => 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry<P, G> {
    /// Above that of every entry before it, so that all copies agree on the order whatever their clocks say.
    nth: u32,
    step: Step<P, G>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound(
    serialize = "P: Serialize, G: Serialize",
    deserialize = "P: Deserialize<'de>, G: Deserialize<'de>"
))]
pub struct Tournament<P, G> {
    pub format: Format,
    /// Those who were there at the start, in the order of the draw.
    pub(super) entrants: Vec<Entrant<P>>,
    /// An entry that damage has cut short must not cost the others.
    #[serde(default = "Vec::new", with = "As::<VecSkipError<Same>>")]
    log: Vec<Entry<P, G>>,
}

impl<P: Copy + Eq, G: Copy + Eq> Tournament<P, G> {
    pub fn new(format: Format, entrants: Vec<Entrant<P>>) -> Self {
        Tournament { format, entrants, log: Vec::new() }
    }

    pub fn take(&mut self, step: Step<P, G>) {
        let nth = self.log.iter().map(|entry| entry.nth).max().unwrap_or(0).saturating_add(1);
        self.log.push(Entry { nth, step });
    }

    /// Enters the end of a game that was begun here, once. It never replaces a result, and every copy that sees
    /// the game end makes the same entry, so that none can undo a later correction.
    pub fn finish(&mut self, game: G, outcome: Outcome<P>) {
        let Some(fixture) = self.fixture_of(game).filter(|_| !self.has_counted(game)) else { return };
        let about = self.entries().into_iter();
        let about =
            Vec::from_iter(about.filter(|entry| entry.step.fixture().is_some_and(|it| it.is(fixture))));
        let result = about.iter().rev().find_map(|entry| match entry.step {
            Step::Result { outcome, .. } => Some(outcome),
            _ => None,
        });
        let nth = about.last().filter(|_| result.flatten().is_none()).map_or(0, |entry| entry.nth);
        self.log
            .push(Entry { nth, step: Step::Result { fixture, outcome: Some(outcome), game: Some(game) } });
    }

    pub fn fixture_of(&self, game: G) -> Option<Fixture<P>> {
        self.log.iter().find_map(|entry| match entry.step {
            Step::Plays { fixture, game: begun } if begun == game => Some(fixture),
            _ => None,
        })
    }

    /// The games that were begun for a fixture and whose ends have not been entered, the latest first.
    pub fn games_under_way(&self, wanted: Fixture<P>) -> Vec<G> {
        let begun = self.log.iter().rev().filter_map(|entry| match entry.step {
            Step::Plays { fixture, game } if fixture.is(wanted) => Some(game),
            _ => None,
        });
        begun.filter(|&game| !self.has_counted(game)).collect()
    }

    pub fn has_counted(&self, game: G) -> bool {
        let is_its =
            |entry: &Entry<P, G>| matches!(entry.step, Step::Result { game: Some(it), .. } if it == game);
        self.log.iter().any(is_its)
    }

    pub fn rating(&self, player: P) -> Option<i32> {
        let first = self.entrants.iter().find(|entrant| entrant.who == player);
        first.map(|entrant| entrant.rating).or_else(|| {
            self.steps().find_map(|step| match step {
                Step::Joins { who, rating, .. } if who == player => Some(rating),
                _ => None,
            })
        })
    }

    pub fn is_ended(&self) -> bool {
        self.steps().rfind(|step| matches!(step, Step::Ended(_))) == Some(Step::Ended(true))
    }

    pub fn is_binned(&self) -> bool {
        self.steps().rfind(|step| matches!(step, Step::Binned(_))) == Some(Step::Binned(true))
    }

    /// The earliest first.
    pub(super) fn steps(&self) -> impl DoubleEndedIterator<Item = Step<P, G>> {
        self.entries().into_iter().map(|entry| entry.step)
    }

    fn entries(&self) -> Vec<&Entry<P, G>> {
        let mut entries = Vec::from_iter(&self.log);
        sort::by_key(&mut entries, |entry| (entry.nth, entry.step.precedence()));
        entries
    }
}
