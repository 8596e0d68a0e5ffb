//! Logistic regression for three results, by Newton's method.

use sixteen_soldiers::coach::{Curve, Terms};

use super::Trial;

const WEIGHTS: usize = Curve::RATINGS.len() * Terms::COUNT;
const MOST_STEPS: usize = 40;
/// A step that changes no weight by this much is the last.
const SETTLED: f64 = 1e-4;
/// How hard each weight is drawn to the same term's at the next rating, and to zero.
const SMOOTHING: f64 = 1.0;
const SHRINKING: f64 = 0.05;

/// Each row has its right-hand side at its end.
type Equations = Vec<[f64; WEIGHTS + 1]>;

/// `None` if it does not settle.
pub fn fit(trials: &[Trial]) -> Option<Curve> {
    let mut curve = Curve::default();
    for _ in 0..MOST_STEPS {
        let mut equations = penalties(curve.0.as_flattened());
        for trial in trials {
            trial.positions.iter().for_each(|terms| add_position(&mut equations, &curve, terms, trial));
        }
        let step = solve(equations);
        curve.0.as_flattened_mut().iter_mut().zip(&step).for_each(|(weight, change)| *weight += change);
        if step.iter().all(|change| change.abs() < SETTLED) {
            return Some(curve);
        }
    }
    None
}

fn penalties(weights: &[f64]) -> Equations {
    let mut equations = vec![[0.0; WEIGHTS + 1]; WEIGHTS];
    for (one, row) in equations.iter_mut().enumerate() {
        (row[one], row[WEIGHTS]) = (SHRINKING, -SHRINKING * weights[one]);
        let neighbours = [one.checked_sub(Terms::COUNT), Some(one + Terms::COUNT)];
        for other in neighbours.into_iter().flatten().filter(|&other| other < WEIGHTS) {
            row[one] += SMOOTHING;
            row[other] -= SMOOTHING;
            row[WEIGHTS] -= SMOOTHING * (weights[one] - weights[other]);
        }
    }
    equations
}

/// The leaning terms foretell the result's sign, and the others whether it has one.
fn add_position(equations: &mut Equations, curve: &Curve, terms: &Terms, trial: &Trial) {
    let [win, draw, loss] = curve.shares(terms, trial.rating);
    let (sign, lean, decisive) = ([1.0_f64, 0.0, -1.0][trial.result], win - loss, win + loss);
    let errors = [sign - lean, sign.abs() - decisive];
    let covariance = [[decisive - lean * lean, lean * draw], [lean * draw, decisive * draw]];
    let inputs = Vec::from_iter(Curve::rows_for(trial.rating).into_iter().flat_map(|(row, share)| {
        let input = move |term| {
            (row * Terms::COUNT + term, usize::from(term >= Terms::LEANING), share * terms.0[term])
        };
        (0..Terms::COUNT).map(input).filter(|&(.., value)| value != 0.0)
    }));
    for &(one, kind, value) in &inputs {
        equations[one][WEIGHTS] += errors[kind] * value;
        for &(other, other_kind, other_value) in &inputs {
            equations[one][other] += covariance[kind][other_kind] * value * other_value;
        }
    }
}

/// By elimination. The matrix is positive definite, so no row need be swapped.
fn solve(mut equations: Equations) -> Vec<f64> {
    for pivot in 0..WEIGHTS {
        let known = equations[pivot].map(|cell| cell / equations[pivot][pivot]);
        for row in &mut equations {
            let times = row[pivot];
            row.iter_mut().zip(known).for_each(|(cell, known)| *cell -= times * known);
        }
        equations[pivot] = known;
    }
    equations.iter().map(|row| row[WEIGHTS]).collect()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64;
    use sixteen_soldiers::rules::Rules;

    use super::*;

    #[test]
    fn the_fit_finds_the_odds_that_made_the_results() {
        let dice = &mut Pcg64::seed_from_u64(1);
        let terms = |lead: f64| {
            let mut terms = [0.0; Terms::COUNT];
            (terms[0], terms[Terms::LEANING]) = (lead, 1.0);
            Terms(terms)
        };
        let cases =
            [(400, 0.0, [0.45, 0.1, 0.45]), (400, 1.0, [0.75, 0.09, 0.16]), (2_960, 0.0, [0.1, 0.8, 0.1])];
        let trials = Vec::from_iter(cases.repeat(3_000).into_iter().map(|(rating, lead, [win, draw, _])| {
            let throw: f64 = dice.random();
            let result = usize::from(throw > win) + usize::from(throw > win + draw);
            Trial { rating, rules: Rules::default(), positions: vec![terms(lead)], result }
        }));
        let curve = fit(&trials).unwrap();
        for (rating, lead, truth) in cases {
            let found = curve.shares(&terms(lead), rating);
            assert!(found.iter().zip(truth).all(|(found, truth)| (found - truth).abs() < 0.03), "{found:?}");
        }
    }
}
