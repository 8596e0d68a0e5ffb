//! A backtrace is empty; Android's crash report has the real one.
//!
//! This is not with the rest of the unwinder in `android/no_unwinding.rs`, so that the optimiser sees that no frame is
//! ever reported, and leaves out the standard library's reader of debugging information.

use std::ffi::{c_int, c_void};

/// `_URC_END_OF_STACK`
const END_OF_STACK: c_int = 5;

#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace(_report_frame: *const c_void, _data: *mut c_void) -> c_int {
    END_OF_STACK
}
