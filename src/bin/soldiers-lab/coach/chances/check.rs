//! Holds the percentages that the study board states against how the games ended.

use sixteen_soldiers::ai::levels::is_small;
use sixteen_soldiers::coach::Curve;
use sixteen_soldiers::rules::{CaptureRule, Rules};

use super::Trial;
use crate::{Fallible, markdown};

/// How many points a stated chance may be out.
const TOLERANCE: f64 = 5.0;
/// A band with fewer games says too little.
const FEWEST_GAMES: usize = 50;

type Group = (&'static str, fn(&Trial) -> bool);

const GROUPS: [Group; 10] = [
    ("All", |_| true),
    ("Rated under 1000", |trial| trial.rating < 1_000),
    ("1000 to 1599", |trial| (1_000..1_600).contains(&trial.rating)),
    ("1600 to 2299", |trial| (1_600..2_300).contains(&trial.rating)),
    ("2300 and over", |trial| trial.rating >= 2_300),
    ("The usual rules", |trial| trial.rules == Rules::default()),
    ("Huffing", |trial| trial.rules.capture() == CaptureRule::Huff),
    ("Free captures", |trial| matches!(trial.rules.capture(), CaptureRule::Finish | CaptureRule::Optional)),
    ("With a Target", |trial| trial.rules.target() > 0),
    ("Small games", |trial| is_small(trial.rules)),
];

/// The statements within five points of one tenth. Each figure is a percentage.
struct Band {
    stated: f64,
    happened: f64,
    /// Half of the 95% interval. It counts games, since the positions of one share their result.
    error: f64,
}

impl Band {
    fn of<'a>(tenth: u8, curve: &Curve, trials: impl Iterator<Item = &'a Trial>) -> Option<Band> {
        // For each game: its statements, what they add up to, and what came of them.
        let mut games = Vec::new();
        for trial in trials {
            let odds = trial.positions.iter().map(|terms| curve.odds(terms, trial.rating));
            let said =
                odds.flat_map(|odds| [odds.wins[0], odds.draw(), odds.wins[1]].into_iter().enumerate());
            let mut sums = [0.0; 3];
            for (result, percent) in said.filter(|(_, percent)| (percent + 5) / 10 == tenth) {
                let came = 100.0 * f64::from(result == trial.result);
                sums = [sums[0] + 1.0, sums[1] + f64::from(percent), sums[2] + came];
            }
            games.extend((sums[0] > 0.0).then_some(sums));
        }
        let [count, stated, happened] =
            [0, 1, 2].map(|part| games.iter().map(|sums| sums[part]).sum::<f64>());
        let miss = (happened - stated) / count;
        let spread: f64 =
            games.iter().map(|[count, stated, came]| (came - stated - count * miss).powi(2)).sum();
        let band =
            Band { stated: stated / count, happened: happened / count, error: 1.96 * spread.sqrt() / count };
        (games.len() >= FEWEST_GAMES).then_some(band)
    }

    fn miss(&self) -> f64 {
        (self.happened - self.stated).abs()
    }
}

/// Fails if a band is too far out for chance to explain.
pub fn report(curve: &Curve, trials: &[Trial]) -> Fallible {
    let positions: usize = trials.iter().map(|trial| trial.positions.len()).sum();
    let title = format!(
        "Stated → happened, with the 95% interval, in {positions} positions of {} games",
        trials.len()
    );
    markdown::heading(&title, "Games", (0..=10).map(|tenth| format!("Near {}%", 10 * tenth)));
    let mut all = Vec::new();
    for (name, belongs) in GROUPS {
        let bands = Vec::from_iter(
            (0..=10).map(|tenth| Band::of(tenth, curve, trials.iter().filter(|it| belongs(it)))),
        );
        let cell =
            |Band { stated, happened, error }: &Band| format!("{stated:.0} → {happened:.0} ± {error:.0}");
        markdown::row(name, bands.iter().map(|band| band.as_ref().map_or_else(String::new, cell)));
        all.extend(bands.into_iter().flatten());
    }
    let near = all.iter().filter(|band| band.miss() <= TOLERANCE).count();
    println!("\n{near} of {} bands are within {TOLERANCE} points", all.len());
    match all.iter().filter(|band| band.miss() - band.error > TOLERANCE).count() {
        _ if all.is_empty() => Err("no band has enough games; raise --games".into()),
        0 => Ok(()),
        wrong => Err(format!("{wrong} bands are surely more than {TOLERANCE} points out").into()),
    }
}

#[cfg(test)]
mod tests {
    use sixteen_soldiers::coach::Terms;

    use super::*;

    #[test]
    fn a_curve_passes_only_if_the_games_end_as_it_says() {
        let level = Terms(std::array::from_fn(|term| f64::from(term == Terms::LEANING)));
        let trial = |game: usize| Trial {
            rating: 600,
            rules: Rules::default(),
            positions: vec![level],
            result: game % 3,
        };
        let (thirds, mut mostly_draws) = (Vec::from_iter((0..300).map(trial)), Curve::default());
        mostly_draws.0.iter_mut().for_each(|row| row[Terms::LEANING] = -1.5);
        assert!(report(&Curve::default(), &thirds).is_ok());
        assert!(report(&mostly_draws, &thirds).is_err());
    }
}
