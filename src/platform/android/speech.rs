//! The phone's own voices, through `TextToSpeech`.
//!
//! Each call goes to another process and may take long, so a thread of its own makes them all.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::Global;
use jni::{Env, jni_sig, jni_str};

use super::java::{self, Activity, call};
use super::mailbox::Message;
use super::{listener, screen, talkback};
use crate::view::{Language, Voice};

/// `TextToSpeech.SUCCESS` and `QUEUE_FLUSH`
const SUCCESS: i32 = 0;
const REPLACE: i32 = 0;
/// `TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED`
const NOT_INSTALLED: &str = "notInstalled";
/// Some engines name a language by three letters.
const LONG_CODES: [(&str, &str); 7] =
    [("eng", "en"), ("ben", "bn"), ("hin", "hi"), ("sin", "si"), ("tam", "ta"), ("nob", "nb"), ("nor", "nb")];

type Object = Global<JObject<'static>>;
/// The app's languages that have a voice; `None` until the engine has said.
type Spoken = Arc<Mutex<Option<Vec<&'static str>>>>;

enum Request {
    Say(Sentence),
    Stop,
    Started(bool),
    LookAgain,
}

struct Sentence {
    text: String,
    language: String,
    /// Whether an engine has failed at it already.
    failed: bool,
}

pub struct Speech {
    activity: Activity,
    /// The thread, and with it the engine, starts at the first use.
    requests: OnceCell<Sender<Request>>,
    spoken: Spoken,
}

impl Speech {
    pub fn new(activity: Activity) -> Self {
        Self { activity, requests: OnceCell::new(), spoken: Spoken::default() }
    }

    /// The engine's answer to being started.
    pub fn started(&self, works: bool) {
        self.tell_if_running(Request::Started(works));
    }

    /// The player may have been away to install a voice.
    pub fn look_again(&self) {
        self.tell_if_running(Request::LookAgain);
    }

    fn tell_if_running(&self, request: Request) {
        if let Some(requests) = self.requests.get() {
            let _ = requests.send(request);
        }
    }

    fn start_thread(&self) {
        self.requests.get_or_init(|| {
            let (requests, inbox) = mpsc::channel();
            let (activity, spoken) = (self.activity.clone(), Arc::clone(&self.spoken));
            // Without the thread the requests go nowhere, which is the same as having no voice.
            let _ = thread::Builder::new().name("voice".into()).spawn(move || {
                let mut worker = Worker { activity, spoken, engine: None, voices: None, waiting: None };
                worker.start();
                while let Ok(request) = inbox.recv() {
                    // Whatever was asked while the engine was busy counts before anything more is said.
                    [request].into_iter().chain(inbox.try_iter()).for_each(|request| worker.take(request));
                    worker.speak();
                }
                worker.shut_down();
            });
            requests
        });
    }
}

impl Voice for Speech {
    fn speaks(&self, language: &str) -> bool {
        self.start_thread();
        self.spoken.lock().is_ok_and(|spoken| spoken.as_ref().is_none_or(|codes| codes.contains(&language)))
    }

    fn say(&self, text: &str, language: &str) {
        self.start_thread();
        self.tell_if_running(Request::Say(Sentence {
            text: text.into(),
            language: language.into(),
            failed: false,
        }));
    }

    fn stop(&self) {
        self.tell_if_running(Request::Stop);
    }
}

/// The thread's side.
struct Worker {
    activity: Activity,
    spoken: Spoken,
    engine: Option<Object>,
    /// The best voice of each language; `None` while the engine starts.
    voices: Option<HashMap<&'static str, Object>>,
    waiting: Option<Sentence>,
}

impl Worker {
    fn take(&mut self, request: Request) {
        match request {
            Request::Say(sentence) => self.waiting = Some(sentence),
            Request::Stop => {
                self.waiting = None;
                self.hush();
            }
            Request::Started(true) => self.list_voices(),
            Request::Started(false) => {
                self.shut_down();
                self.list_voices();
            }
            Request::LookAgain => match &self.voices {
                Some(voices) if voices.is_empty() => self.start(),
                Some(_) => self.list_voices(),
                None => {}
            },
        }
    }

    fn start(&mut self) {
        self.shut_down();
        self.voices = None;
        self.engine = self.activity.attempt("start the voice", |env, activity| {
            let listener = listener::get(env, activity)?;
            let engine = env.new_object(
                jni_str!("android/speech/tts/TextToSpeech"),
                jni_sig!("(Landroid/content/Context;Landroid/speech/tts/TextToSpeech$OnInitListener;)V"),
                &[activity.into(), listener.into()],
            )?;
            env.new_global_ref(engine)
        });
        if self.engine.is_none() {
            self.list_voices();
        }
    }

    fn shut_down(&mut self) {
        if let Some(engine) = self.engine.take() {
            self.activity.attempt("release the voice", |env, _| call!(env, &engine, "shutdown", "()V").v());
        }
    }

    fn hush(&self) {
        if let (Some(engine), Some(_)) = (&self.engine, &self.voices) {
            self.activity.attempt("stop the voice", |env, _| call!(env, engine, "stop", "()I").i());
        }
    }

    fn list_voices(&mut self) {
        let voices = self.engine.as_ref().and_then(|engine| {
            let locale = screen::settings(&self.activity).map(|settings| settings.locale).unwrap_or_default();
            self.activity.attempt("list the voices", |env, _| best_voices(env, engine, &locale))
        });
        let voices = self.voices.insert(voices.unwrap_or_default());
        if let Ok(mut spoken) = self.spoken.lock() {
            *spoken = Some(voices.keys().copied().collect());
        }
        self.activity.send(Message::VoicesListed);
    }

    fn speak(&mut self) {
        let Some(voices) = &self.voices else { return };
        let (Some(sentence), Some(engine)) = (self.waiting.take(), &self.engine) else { return };
        let Some(voice) = voices.get(sentence.language.as_str()) else { return self.hush() };
        let accepted = self.activity.attempt("speak", |env, activity| {
            if talkback::is_exploring(env, activity)? {
                return Ok(true);
            }
            // Were the voice refused, the engine would read on in its last one, which may be another language's.
            if call!(env, engine, "setVoice", "(Landroid/speech/tts/Voice;)I", &**voice).i()? != SUCCESS {
                return Ok(false);
            }
            let (text, name) = (env.new_string(&sentence.text)?, env.new_string("narration")?);
            let status = call!(
                env,
                engine,
                "speak",
                "(Ljava/lang/CharSequence;ILandroid/os/Bundle;Ljava/lang/String;)I",
                &text,
                REPLACE,
                &JObject::null(),
                &name
            );
            Ok(status.i()? == SUCCESS)
        });
        // Android ends an idle engine when memory is short, and only a new connection brings it back.
        if accepted != Some(true) && !sentence.failed {
            self.waiting = Some(Sentence { failed: true, ..sentence });
            self.start();
        }
    }
}

/// Among the voices that work offline, one of the phone's own country comes first, and then the finest.
fn best_voices(env: &mut Env, engine: &JObject, locale: &str) -> Result<HashMap<&'static str, Object>> {
    let all = call!(env, engine, "getVoices", "()Ljava/util/Set;").l()?;
    if all.is_null() {
        return Ok(HashMap::new());
    }
    let all = call!(env, &all, "iterator", "()Ljava/util/Iterator;").l()?;
    let mut best = HashMap::new();
    while call!(env, &all, "hasNext", "()Z").z()? {
        // An engine lists hundreds, which is more than Android 8.0 has local references for.
        env.with_local_frame(16, |env| -> Result<()> {
            let voice = call!(env, &all, "next", "()Ljava/lang/Object;").l()?;
            let Some((language, country)) = offline_locale(env, &voice)? else { return Ok(()) };
            let name = call!(env, &voice, "getName", "()Ljava/lang/String;").l()?;
            let is_local = locale.split('-').skip(1).any(|part| part == country);
            // The name settles a tie, so that the voice is the same each day.
            let rank = (is_local, call!(env, &voice, "getQuality", "()I").i()?, java::text(env, &name)?);
            if best.get(language).is_none_or(|(other, _)| rank > *other) {
                best.insert(language, (rank, env.new_global_ref(voice)?));
            }
            Ok(())
        })?;
    }
    Ok(best.into_iter().map(|(language, (_, voice))| (language, voice)).collect())
}

/// The app's code for a voice's language, and its country. `None` for a voice that the app may not use.
fn offline_locale(env: &mut Env, voice: &JObject) -> Result<Option<(&'static str, String)>> {
    let locale = call!(env, voice, "getLocale", "()Ljava/util/Locale;").l()?;
    if locale.is_null() || call!(env, voice, "isNetworkConnectionRequired", "()Z").z()? {
        return Ok(None);
    }
    let code = call!(env, &locale, "getLanguage", "()Ljava/lang/String;").l()?;
    let code = java::text(env, &code)?;
    let code = LONG_CODES.iter().find(|(long, _)| *long == code).map_or(code.as_str(), |(_, short)| short);
    let Some(language) = Language::find(code) else { return Ok(None) };
    let features = call!(env, voice, "getFeatures", "()Ljava/util/Set;").l()?;
    let missing = env.new_string(NOT_INSTALLED)?;
    if !features.is_null() && call!(env, &features, "contains", "(Ljava/lang/Object;)Z", &missing).z()? {
        return Ok(None);
    }
    let country = call!(env, &locale, "getCountry", "()Ljava/lang/String;").l()?;
    Ok(Some((language.code, java::text(env, &country)?)))
}
