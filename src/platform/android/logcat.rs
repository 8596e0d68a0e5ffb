//! Messages for `adb logcat -s SixteenSoldiers`.

use std::ffi::{CString, c_int};

use android_system_properties::AndroidSystemProperties;
use ndk_sys::android_LogPriority as Priority;

use crate::view::App;
use crate::view::accessibility::Bounds;

#[link(name = "log")]
unsafe extern "C" {}

fn write(priority: Priority, message: &str) {
    let message = CString::new(message.replace('\0', " ")).unwrap_or_default();
    // SAFETY: both strings end in a NUL and outlive the call.
    unsafe {
        ndk_sys::__android_log_write(priority.0 as c_int, c"SixteenSoldiers".as_ptr(), message.as_ptr())
    };
}

pub fn warn(message: &str) {
    write(Priority::ANDROID_LOG_WARN, message);
}

pub fn error(message: &str) {
    write(Priority::ANDROID_LOG_ERROR, message);
}

/// Standard error reaches logcat through another thread, which a panic's abort would outrun.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}

/// Whether a test has asked for [`outline`]s. Only `adb` can set a `debug.` property.
pub fn wants_outlines() -> bool {
    AndroidSystemProperties::new().get("debug.soldiers.outline").as_deref() == Some("1")
}

/// Lists the controls on the screen, in device pixels, so that a test knows where to touch.
pub fn outline(app: &App) {
    let scale = app.window().scale_factor();
    for node in app.accessibility().nodes().iter().filter(|node| node.in_view) {
        let Bounds { x, y, width, height } = node.bounds.scaled(scale);
        let label = node.name.replace(['\n', '\t'], " ");
        let line = format!("control\t{}\t{x:.1}\t{y:.1}\t{width:.1}\t{height:.1}\t{label}", node.id);
        write(Priority::ANDROID_LOG_DEBUG, &line);
    }
    write(Priority::ANDROID_LOG_DEBUG, "end of outline");
}
