//! The way to Android's Java classes, and back without an exception.
//!
//! Where a method is younger than API 26, its caller says so and checks the phone's level.

use std::sync::Arc;

use android_activity::AndroidApp;
use jni::errors::{Error, Result};
use jni::objects::{JObject, JString};
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};

use super::logcat;

/// Calls a method by its name and its JNI signature, both checked for form as the app is compiled.
macro_rules! call {
    ($env:expr, static $class:literal, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_static_method(
            jni::jni_str!($class), jni::jni_str!($name), jni::jni_sig!($signature), &[$($argument.into()),*]
        )?
    };
    ($env:expr, $object:expr, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method($object, jni::jni_str!($name), jni::jni_sig!($signature), &[$($argument.into()),*])?
    };
}
pub(super) use call;

/// The activity's Java object, usable from any thread even after the activity has ended.
#[derive(Clone)]
pub struct Activity {
    android: AndroidApp,
    vm: JavaVM,
    object: Arc<Global<JObject<'static>>>,
}

impl Activity {
    pub fn new(android: &AndroidApp) -> Result<Self> {
        // SAFETY: the pointer is to the process's one Java VM, which is never destroyed.
        let vm = unsafe { JavaVM::from_raw(android.vm_as_ptr().cast()) };
        let object = vm.attach_current_thread(|env| {
            let raw = android.activity_as_ptr().cast();
            // SAFETY: `android` owns this global reference, which the cast only borrows.
            let borrowed = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
            env.new_global_ref(&*borrowed)
        })?;
        Ok(Self { android: android.clone(), vm, object: Arc::new(object) })
    }

    /// Runs `calls` on this thread. If one fails, its exception is cleared and logged.
    pub fn attempt<T>(
        &self,
        purpose: &str,
        calls: impl FnOnce(&mut Env, &JObject) -> Result<T>,
    ) -> Option<T> {
        self.vm
            .attach_current_thread(|env| calls(env, &self.object))
            .inspect_err(|error| logcat::warn(&format!("could not {purpose}: {error}")))
            .ok()
    }

    /// Queues `task` for Java's main thread, the only one that may touch a view.
    ///
    /// Never wait for it: that thread waits for this one at each step of the lifecycle.
    pub fn on_main_thread(&self, task: impl FnOnce(&Self) + Send + 'static) {
        let activity = self.clone();
        self.android.run_on_java_main_thread(Box::new(move || task(&activity)));
    }
}

pub fn api_level() -> i32 {
    AndroidApp::sdk_version()
}

pub fn window<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    call!(env, activity, "getWindow", "()Landroid/view/Window;").l()
}

pub fn decor_view<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let window = window(env, activity)?;
    call!(env, &window, "getDecorView", "()Landroid/view/View;").l()
}

/// The text of a `String` or any other `CharSequence`.
pub fn text(env: &mut Env, object: &JObject) -> Result<String> {
    if object.is_null() {
        return Err(Error::NullPtr("text"));
    }
    let string = env.call_method(object, jni_str!("toString"), jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    env.cast_local::<JString>(string)?.try_to_string(env)
}
