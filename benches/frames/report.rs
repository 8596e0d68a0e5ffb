//! The table of measures, and the worst of each.

use std::collections::BTreeMap;

use crate::timing::{Measure, Sample, median};

const MEASURES: [(Measure, &str); 9] = [
    (Measure::WorstFrame, "The worst frame after a tap"),
    (Measure::Complete, "From a tap to a complete screen"),
    (Measure::Scrolling, "A frame of scrolling"),
    (Measure::Repaint, "A full repaint of the board"),
    (Measure::LaunchOnHome, "Launch, on Home"),
    (Measure::LaunchOnGame, "Launch, on a game"),
    (Measure::MovingStones, "A frame of moving stones"),
    (Measure::Rotation, "The worst frame of a rotation"),
    (Measure::Memory, "Peak memory (MB)"),
];

/// `builds` has this version's samples, and perhaps then another's.
pub fn print(builds: &[Vec<Sample>], listed: usize) {
    for (measure, title) in MEASURES {
        let figures: Vec<_> = builds.iter().map(|samples| worst_first(samples, measure)).collect();
        for (build, other) in [(0, 1), (1, 0)].into_iter().take(builds.len()) {
            println!("\n{title}, {}", ["now", "before"][build]);
            for (name, value) in figures[build].iter().take(listed) {
                let same = figures.get(other).and_then(|other| other.iter().find(|(other, _)| other == name));
                println!(
                    "{value:8.2} {:>9}  {name}",
                    same.map_or(String::new(), |(_, it)| format!("({it:.2})"))
                );
            }
        }
    }
    println!("\n| Milliseconds | Worst | Before | Ratio | Median | Before | Ratio | Cases |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (measure, title) in MEASURES {
        let values = |samples: &Vec<Sample>| -> Vec<f64> {
            worst_first(samples, measure).into_iter().map(|(_, value)| value).collect()
        };
        let (now, before) = (values(&builds[0]), builds.get(1).map(values).unwrap_or_default());
        let cells = |pick: fn(&[f64]) -> f64| {
            let (now, before) = (pick(&now), pick(&before));
            format!("{now:.2} | {before:.2} | {:.2}", now / before).replace("NaN", "")
        };
        let (worst, middle) =
            (cells(|all| *all.first().unwrap_or(&f64::NAN)), cells(|all| median(all.into())));
        println!("| {title} | {worst} | {middle} | {} |", now.len());
    }
    for (samples, build) in builds.iter().zip(["now", "before"]) {
        for (name, _) in worst_first(samples, Measure::Strayed) {
            println!("Not followed to its end, {build}: {name}");
        }
    }
}

/// The median of each case's runs.
fn worst_first(samples: &[Sample], measure: Measure) -> Vec<(&str, f64)> {
    let mut runs: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    for sample in samples.iter().filter(|sample| sample.measure == measure) {
        runs.entry(&sample.name).or_default().push(sample.value);
    }
    let mut cases: Vec<_> = runs.into_iter().map(|(name, values)| (name, median(values))).collect();
    cases.sort_by(|a, b| b.1.total_cmp(&a.1));
    cases
}
