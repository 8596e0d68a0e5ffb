//! Finds partners for those who have none, by asking others to swap.

use crate::sort;

/// Each player's partner.
pub(super) type Partners = Vec<Option<usize>>;

/// `candidates` gives those whom a player may meet, the best first. Nobody who has a partner is left without one.
pub(super) fn find_partner(player: usize, partners: &mut Partners, candidates: &dyn Fn(usize) -> Vec<usize>) {
    if partners[player].is_none() {
        seek(player, partners, &mut vec![false; partners.len()], candidates);
    }
}

fn seek(
    player: usize,
    partners: &mut Partners,
    asked: &mut [bool],
    candidates: &dyn Fn(usize) -> Vec<usize>,
) -> bool {
    asked[player] = true;
    let mut others = candidates(player);
    sort::by_key(&mut others, |&other| partners[other].is_some());
    for other in others {
        if !std::mem::replace(&mut asked[other], true)
            && partners[other].is_none_or(|left| !asked[left] && seek(left, partners, asked, candidates))
        {
            (partners[player], partners[other]) = (Some(other), Some(player));
            return true;
        }
    }
    false
}
