//! Solving an ending, by working back from the positions whose result is known.

use super::{Distance, TableResult};
use crate::rules::QUIET_LIMIT;

/// The longest distance to the end, in plies. It leaves room in a byte for the captures before an ending.
const LONGEST: usize = 230;

/// What is known of a position before any step from it is followed.
#[derive(Clone, Copy)]
pub(in crate::ai) struct InitialResult {
    /// How many of its moves are steps that stay within this ending.
    pub steps: u8,
    /// The best of the moves that leave this ending.
    pub otherwise: TableResult,
}

/// The result of each position, or `None` if one is too distant. `for_each_predecessor` gives the number of each
/// position that is one step before a position, once for each such step.
pub(in crate::ai) fn work_backwards(
    starts: &[InitialResult],
    for_each_predecessor: impl Fn(usize, &mut dyn FnMut(usize)),
) -> Option<Vec<TableResult>> {
    let to_end = spread(starts, |distance| distance.to_end, LONGEST, &for_each_predecessor)?;
    let to_progress =
        spread(starts, |distance| distance.to_progress, QUIET_LIMIT as usize, &for_each_predecessor)?;
    let result = |pair| match pair {
        (Some((wins, to_end)), Some((_, to_progress))) => {
            let distance = Distance { to_end, to_progress };
            if wins { TableResult::Win(distance) } else { TableResult::Loss(distance) }
        }
        _ => TableResult::Draw,
    };
    Some(to_end.into_iter().zip(to_progress).map(result).collect())
}

/// Works backwards from the known results, the shortest first. For each position it gives whether the
/// mover wins and in how many plies by `measure`, or `None` for a draw. It fails if any takes more than
/// `longest` plies.
fn spread(
    starts: &[InitialResult],
    measure: fn(Distance) -> u8,
    longest: usize,
    for_each_predecessor: &impl Fn(usize, &mut dyn FnMut(usize)),
) -> Option<Vec<Option<(bool, u8)>>> {
    let mut results = vec![None; starts.len()];
    let mut open_steps: Vec<u8> = starts.iter().map(|start| start.steps).collect();
    let mut due: Vec<Vec<u32>> = vec![Vec::new(); 256];
    let decide =
        |results: &mut [Option<(bool, u8)>], due: &mut [Vec<u32>], number: usize, wins: bool, plies: u8| {
            if results[number].is_none_or(|(_, known)| plies < known) {
                results[number] = Some((wins, plies));
                due[usize::from(plies)].push(number as u32);
            }
        };
    for (number, start) in starts.iter().enumerate() {
        match start.otherwise {
            TableResult::Win(distance) => decide(&mut results, &mut due, number, true, measure(distance)),
            TableResult::Loss(distance) if start.steps == 0 => {
                decide(&mut results, &mut due, number, false, measure(distance));
            }
            _ => {}
        }
    }
    for plies in 0..=longest as u8 {
        for number in std::mem::take(&mut due[usize::from(plies)]) {
            // A position is queued again when a shorter win is found, so its older place in the queue is
            // skipped.
            let Some((wins, _)) = results[number as usize].filter(|&(_, known)| known == plies) else {
                continue;
            };
            for_each_predecessor(number as usize, &mut |earlier| {
                if open_steps[earlier] == 0 {
                    return;
                }
                if !wins {
                    return decide(&mut results, &mut due, earlier, true, plies + 1);
                }
                open_steps[earlier] -= 1;
                if open_steps[earlier] == 0
                    && let TableResult::Loss(distance) = starts[earlier].otherwise
                {
                    decide(&mut results, &mut due, earlier, false, measure(distance).max(plies + 1));
                }
            });
        }
    }
    results.iter().flatten().all(|&(_, plies)| usize::from(plies) <= longest).then_some(results)
}
