//! Takes the place of the NDK's unwinder. The app aborts on a panic, so nothing ever unwinds, but
//! Rust's prebuilt standard library still refers to these names. `src/platform/android/no_backtrace.rs` has one more.

#![no_std]

/// `_URC_FAILURE`
const FAILURE: i32 = 9;

macro_rules! define {
    ($result:expr => $($name:ident)*) => {
        $(
            #[unsafe(no_mangle)]
            extern "C" fn $name() -> i32 {
                $result
            }
        )*
    };
}

define!(FAILURE =>
    _Unwind_Resume _Unwind_FindEnclosingFunction _Unwind_GetCFA _Unwind_GetIP _Unwind_GetIPInfo
    _Unwind_SetGR _Unwind_SetIP _Unwind_GetRegionStart _Unwind_GetLanguageSpecificData
    _Unwind_GetDataRelBase _Unwind_GetTextRelBase
);

#[cfg(target_arch = "arm")]
define!(FAILURE =>
    _Unwind_VRS_Get _Unwind_VRS_Set __gnu_unwind_frame __aeabi_unwind_cpp_pr0 __aeabi_unwind_cpp_pr1
);
