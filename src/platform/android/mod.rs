//! The app as an Android `NativeActivity`, drawn by Slint's software renderer.
//!
//! `android_main` runs on a thread of its own, once for each activity, and so perhaps several times in one
//! process. The few things that only a Java class can hear are passed on by those in `android/smali`.

mod back_gesture;
mod entry;
mod host;
mod inbox;
mod input;
mod java;
mod listener;
mod logcat;
mod mailbox;
mod no_backtrace;
mod picker;
mod reader;
mod screen;
mod session;
mod speech;
mod surface;
mod system_fonts;
mod talkback;
mod text_dialog;
mod vsync;
