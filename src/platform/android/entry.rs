//! Where Android enters the library.

use std::ffi::c_void;
use std::sync::mpsc;
use std::time::Duration;

use android_activity::AndroidApp;
use ndk_sys::{ANativeActivity, ANativeWindow};

use super::java::Activity;
use super::mailbox::Message;
use super::{logcat, screen, session};

/// A late frame is better than the five seconds after which Android calls the app unresponsive.
const LONGEST_WAIT_FOR_A_FRAME: Duration = Duration::from_secs(3);

unsafe extern "C" {
    /// android-activity's own entry, which starts the thread of `android_main`.
    fn ANativeActivity_onCreate(activity: *mut ANativeActivity, state: *const c_void, state_size: usize);
}

/// The function that the manifest names.
#[unsafe(no_mangle)]
unsafe extern "C" fn sixteen_soldiers_on_create(
    activity: *mut ANativeActivity,
    state: *const c_void,
    state_size: usize,
) {
    // SAFETY: these are Android's own arguments. It reads the table of callbacks only on this thread.
    unsafe {
        ANativeActivity_onCreate(activity, state, state_size);
        (*(*activity).callbacks).onNativeWindowRedrawNeeded = Some(redraw);
    }
}

/// Android shows the window as soon as this returns, at launch and after a turn of the phone.
/// android-activity's version returns at once, which would show a blank or a stretched frame.
extern "C" fn redraw(_: *mut ANativeActivity, _: *mut ANativeWindow) {
    let Some(activity) = Activity::newest() else { return };
    let (drawn, wait) = mpsc::channel();
    activity.send(Message::Redraw(screen::read(&activity), drawn));
    let _ = wait.recv_timeout(LONGEST_WAIT_FOR_A_FRAME);
}

#[unsafe(no_mangle)]
fn android_main(android: AndroidApp) {
    logcat::report_panics();
    if let Err(error) = session::run(&android) {
        logcat::error(&format!("cannot run: {error}"));
    }
}
