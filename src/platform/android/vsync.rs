//! The display's beat, asked for one frame at a time so that a still screen wakes nothing.

use std::cell::Cell;
use std::ffi::{c_long, c_void};
use std::ptr;

#[derive(Clone, Copy, PartialEq)]
enum Beat {
    Unwanted,
    Awaited,
    Due,
}

thread_local! {
    // Android calls back on the thread that asked, from within its poll for events.
    static BEAT: Cell<Beat> = const { Cell::new(Beat::Unwanted) };
}

extern "C" fn on_frame(_time: c_long, _data: *mut c_void) {
    BEAT.set(Beat::Due);
}

/// Has the next frame end this thread's poll. False if there is no beat to be had, and the caller
/// must keep time itself.
pub fn request() -> bool {
    if BEAT.get() == Beat::Awaited {
        return true;
    }
    // SAFETY: it takes no arguments, and returns null if the thread cannot have a choreographer.
    let choreographer = unsafe { ndk_sys::AChoreographer_getInstance() };
    if choreographer.is_null() {
        BEAT.set(Beat::Due);
        return false;
    }
    BEAT.set(Beat::Awaited);
    // The 64-bit successor of this call needs API 29, and differs only in the time, which is unused.
    // SAFETY: the choreographer is this thread's own, and the callback does not read its data.
    unsafe { ndk_sys::AChoreographer_postFrameCallback(choreographer, Some(on_frame), ptr::null_mut()) };
    true
}

/// Whether the requested frame has come; true once for each.
pub fn take() -> bool {
    let due = BEAT.get() == Beat::Due;
    if due {
        BEAT.set(Beat::Unwanted);
    }
    due
}
