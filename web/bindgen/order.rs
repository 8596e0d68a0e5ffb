//! Puts like functions side by side. Gzip looks back only 32 kB, so this takes an eighth off the code's download.

use std::collections::{HashMap, VecDeque};

/// The next function is the one most like this many bytes before it.
const LOOK_BACK: usize = 24_000;
/// A phrase that more functions have is near at hand wherever they go.
const MOST_USERS: usize = 200;

/// A sample of a function's runs of eight bytes. Every function samples the same ones.
fn phrases(body: &[u8]) -> Vec<u64> {
    let all = body.windows(8).filter_map(|bytes| bytes.try_into().ok()).map(u64::from_le_bytes);
    let mut sample: Vec<u64> =
        all.filter(|phrase| phrase.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 61 == 1).collect();
    sample.sort_unstable();
    sample.dedup();
    sample
}

/// The places of the bodies, in their new order.
pub fn order_by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let phrases: Vec<Vec<u64>> = bodies.iter().map(|body| phrases(body)).collect();
    // For each phrase, the functions that have it, and how many of those are within the look back.
    let mut uses: HashMap<u64, (Vec<usize>, i32)> = HashMap::new();
    for (function, phrases) in phrases.iter().enumerate() {
        phrases.iter().for_each(|&phrase| uses.entry(phrase).or_default().0.push(function));
    }
    uses.retain(|_, (users, _)| users.len() <= MOST_USERS);
    // A function comes into the look back with a change of 1, and leaves it with -1.
    let mut count = |shared: &mut [i32], function: usize, change: i32| {
        for phrase in &phrases[function] {
            let Some((users, recent)) = uses.get_mut(phrase) else { continue };
            if *recent == 0 || *recent + change == 0 {
                users.iter().for_each(|&user| shared[user] += change);
            }
            *recent += change;
        }
    };

    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    let (mut recent, mut recent_bytes, mut shared) = (VecDeque::new(), 0, vec![0; bodies.len()]);
    let likeness =
        |shared: &[i32], function: usize| 1000 * shared[function] / (phrases[function].len() as i32 + 4);
    while let Some(best) = (0..left.len()).max_by_key(|&place| likeness(&shared, left[place])) {
        let function = left.remove(best);
        order.push(function);
        recent.push_back(function);
        recent_bytes += bodies[function].len();
        count(&mut shared, function, 1);
        while let Some(oldest) =
            recent.pop_front_if(|oldest| recent_bytes - bodies[*oldest].len() > LOOK_BACK)
        {
            recent_bytes -= bodies[oldest].len();
            count(&mut shared, oldest, -1);
        }
    }
    order
}
