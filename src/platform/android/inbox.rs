//! Collects what the app's two small activities have left for it: shared text, and a chosen file.
//!
//! `NativeActivity` hears neither a new intent nor another activity's result. So those two put what they get
//! in static fields and bring the app forward, and it looks there whenever it comes to the front.

use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, JValue, jni_sig, jni_str};

use super::java::{self, Activity};
use super::mailbox::Message;
use super::picker::Answer;
use crate::controller::Action;

/// The request codes in `PickerActivity.smali`.
const OPEN: i32 = 1;
const SAVE: i32 = 2;

/// For Java's main thread, which is also the one that writes the fields.
pub fn collect(activity: &Activity) {
    if let Some(text) = activity.attempt("take the shared text", take_text).flatten() {
        activity.send(Message::Act(Action::Pasted(Some(text))));
    }
    if let Some(answer) = activity.attempt("take the chosen file", take_answer).flatten() {
        activity.send(Message::Picked(answer));
    }
}

fn take_text(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    let class = java::own_class(env, activity, "ShareActivity")?;
    let (name, signature) = (jni_str!("text"), jni_sig!("Ljava/lang/CharSequence;"));
    let text = env.get_static_field(&class, name, &signature)?.l()?;
    env.set_static_field(&class, name, &signature, JValue::Object(&JObject::null()))?;
    if text.is_null() { Ok(None) } else { java::text(env, &text).map(Some) }
}

fn take_answer(env: &mut Env, activity: &JObject) -> Result<Option<Answer>> {
    let class = java::own_class(env, activity, "PickerActivity")?;
    let request = env.get_static_field(&class, jni_str!("answered"), jni_sig!("I"))?.i()?;
    env.set_static_field(&class, jni_str!("answered"), jni_sig!("I"), JValue::Int(0))?;
    let file = env.get_static_field(&class, jni_str!("file"), jni_sig!("Landroid/net/Uri;"))?.l()?;
    let file = if file.is_null() { None } else { Some(env.new_global_ref(file)?) };
    Ok(match request {
        OPEN => Some(Answer::Open(file)),
        SAVE => Some(Answer::Save(file)),
        _ => None,
    })
}
