//! How much memory the system will still give, since an allocation that fails would end the program.

use std::hint::black_box;

/// Kept free for what a search allocates as it goes: its root moves, and blocks of the endgame tables.
const SPARE: usize = 64 << 20;
/// A thread's stack and scratch, and the 128 MB of addresses that glibc maps to give it a heap of its own.
const PER_THREAD: usize = 132 << 20;

/// Claims addresses without touching them, until it is dropped.
fn claim(bytes: usize) -> Option<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes).ok().map(|()| black_box(room))
}

/// Whether this many bytes can be had, with enough left over for a search.
pub(super) fn has_room_for(bytes: usize) -> bool {
    // A browser never takes back what was once claimed.
    cfg!(target_family = "wasm") || claim(bytes.saturating_add(bytes.min(SPARE))).is_some()
}

/// How many of these further threads there is room for.
pub(super) fn room_for_threads(wanted: usize) -> usize {
    let sizes = (0..wanted).map(|index| if index == 0 { SPARE + PER_THREAD } else { PER_THREAD });
    sizes.map_while(claim).collect::<Vec<_>>().len()
}
