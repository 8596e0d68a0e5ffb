//! Keeps Slint from reading the phone's fonts, of which the app uses none.
//!
//! It would open some two hundred files at each start, and has no setting against that. It finds them through
//! the variable `ANDROID_ROOT`, which cannot be changed safely while Java's threads run. So the library is
//! linked with `--wrap=getenv`, and gives itself another answer for that moment.

use std::cell::Cell;
use std::ffi::{CStr, c_char};

thread_local! {
    static HIDDEN: Cell<bool> = const { Cell::new(false) };
}

unsafe extern "C" {
    fn __real_getenv(name: *const c_char) -> *const c_char;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_getenv(name: *const c_char) -> *const c_char {
    // SAFETY: whoever calls `getenv` passes a string that ends in a NUL.
    unsafe {
        if HIDDEN.get() && CStr::from_ptr(name) == c"ANDROID_ROOT" {
            c"/dev/null".as_ptr()
        } else {
            __real_getenv(name)
        }
    }
}

pub fn hidden_during<T>(work: impl FnOnce() -> T) -> T {
    HIDDEN.set(true);
    let result = work();
    HIDDEN.set(false);
    result
}
