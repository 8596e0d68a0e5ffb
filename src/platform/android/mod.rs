//! The app as an Android `NativeActivity`, drawn by Slint's software renderer.
//!
//! There is no Java code. `android_main` runs on a thread of its own, once for each activity, and
//! so perhaps several times in one process.

mod host;
mod input;
mod java;
mod logcat;
mod mailbox;
mod screen;
mod session;
mod surface;
mod vsync;

use android_activity::AndroidApp;

#[unsafe(no_mangle)]
fn android_main(android: AndroidApp) {
    logcat::report_panics();
    if let Err(error) = session::run(&android) {
        logcat::error(&format!("cannot run: {error}"));
    }
}
