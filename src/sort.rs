//! Stable sorts that share one copy of the standard library's.
//!
//! Each call of `slice::sort_by_key` brings several kilobytes of code of its own. These sort the items' indices instead,
//! and the app uses them wherever a sort is not in an inner loop.

use std::cmp::Ordering;

pub fn ascending<T: Ord>(items: &mut [T]) {
    by(items, T::cmp);
}

pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

/// Works out each key once.
pub fn by_cached_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys = Vec::from_iter(items.iter().map(key));
    arrange(sources(keys.len(), &|a, b| keys[a].cmp(&keys[b])), &mut |a, b| items.swap(a, b));
}

pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let sources = sources(items.len(), &|a, b| compare(&items[a], &items[b]));
    arrange(sources, &mut |a, b| items.swap(a, b));
}

/// For each place, the index of the item that belongs there. It is empty if none has to move.
#[inline(never)]
fn sources(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..length).all(|at| compare(at - 1, at).is_le()) {
        return Vec::new();
    }
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    sources
}

/// Follows each cycle of the permutation once.
#[inline(never)]
fn arrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut at = start;
        while sources[at] != start {
            let from = std::mem::replace(&mut sources[at], at);
            swap(at, from);
            at = from;
        }
        sources[at] = at;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_list_ends_as_the_standard_librarys_stable_sort_leaves_it() {
        for (length, digits) in (0..=6).flat_map(|length| (0..4_u32.pow(length)).map(move |it| (length, it)))
        {
            let mut lists =
                [(); 3].map(|()| Vec::from_iter((0..length).map(|at| (digits >> (2 * at) & 3, at))));
            lists[0].sort_by_key(|item| item.0);
            by_key(&mut lists[1], |item| item.0);
            by_cached_key(&mut lists[2], |item| item.0);
            assert!(lists[0] == lists[1] && lists[0] == lists[2], "{lists:?}");
        }
    }
}
