//! The way to Android's Java classes, and back without an exception.
//!
//! Where a method is younger than API 26, its caller says so and checks the phone's level.

use std::sync::{Arc, Mutex};

use android_activity::{AndroidApp, Rect};
use jni::errors::{Error, Result};
use jni::objects::{JClass, JObject, JString};
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};

use super::logcat;
use super::mailbox::{Mailbox, Message};

/// `android.R.id.content`
const CONTENT_VIEW: i32 = 0x0102_0002;
/// Of the classes in `android/smali`. It stays the same whatever id the app is published under.
const PACKAGE: &str = "games.sixteensoldiers";

/// For the callbacks that Android makes with nothing to say which activity they are for.
static NEWEST: Mutex<Option<Activity>> = Mutex::new(None);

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
    mailbox: Mailbox,
}

impl Activity {
    pub fn new(android: &AndroidApp, mailbox: Mailbox) -> Result<Self> {
        // SAFETY: the pointer is to the process's one Java VM, which is never destroyed.
        let vm = unsafe { JavaVM::from_raw(android.vm_as_ptr().cast()) };
        let object = vm.attach_current_thread(|env| {
            let raw = android.activity_as_ptr().cast();
            // SAFETY: `android` owns this global reference, which the cast only borrows.
            let borrowed = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
            env.new_global_ref(&*borrowed)
        })?;
        let activity = Self { android: android.clone(), vm, object: Arc::new(object), mailbox };
        if let Ok(mut newest) = NEWEST.lock() {
            *newest = Some(activity.clone());
        }
        Ok(activity)
    }

    pub fn newest() -> Option<Self> {
        NEWEST.lock().ok()?.clone()
    }

    /// Lets Java free the activity. Its successor may have started already.
    pub fn retire(&self) {
        if let Ok(mut newest) = NEWEST.lock() {
            newest.take_if(|newest| Arc::ptr_eq(&newest.object, &self.object));
        }
    }

    /// Tells the app's thread, unless the activity has ended and nobody is left to tell.
    pub fn send(&self, message: Message) {
        let _ = self.mailbox.send(message);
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

pub fn content_view<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    call!(env, activity, "findViewById", "(I)Landroid/view/View;", CONTENT_VIEW).l()
}

pub fn system_service<'local>(
    env: &mut Env<'local>,
    activity: &JObject,
    name: &str,
) -> Result<JObject<'local>> {
    let name = env.new_string(name)?;
    call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name).l()
}

/// One of the app's own classes, which `FindClass` does not see from native code.
pub fn own_class<'local>(env: &mut Env<'local>, activity: &JObject, name: &str) -> Result<JClass<'local>> {
    let loader = call!(env, activity, "getClassLoader", "()Ljava/lang/ClassLoader;").l()?;
    let name = env.new_string(format!("{PACKAGE}.{name}"))?;
    let class = call!(env, &loader, "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;", &name).l()?;
    env.cast_local::<JClass>(class)
}

pub fn put_extra(env: &mut Env, intent: &JObject, key: &str, value: &str) -> Result<()> {
    let (key, value) = (env.new_string(key)?, env.new_string(value)?);
    call!(
        env,
        intent,
        "putExtra",
        "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
        &key,
        &value
    );
    Ok(())
}

/// The fields of a `Rect` or an `Insets`.
pub fn edges(env: &mut Env, object: &JObject) -> Result<Rect> {
    let mut edge = |name| env.get_field(object, name, jni_sig!("I"))?.i();
    Ok(Rect {
        left: edge(jni_str!("left"))?,
        top: edge(jni_str!("top"))?,
        right: edge(jni_str!("right"))?,
        bottom: edge(jni_str!("bottom"))?,
    })
}

/// The text of a `String` or any other `CharSequence`.
pub fn text(env: &mut Env, object: &JObject) -> Result<String> {
    if object.is_null() {
        return Err(Error::NullPtr("text"));
    }
    let string = env.call_method(object, jni_str!("toString"), jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    env.cast_local::<JString>(string)?.try_to_string(env)
}
