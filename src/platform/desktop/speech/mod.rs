//! Speaks through a program that the system already has.
//!
//! A thread of its own starts and ends the programs, so the screen never waits for one.

mod system;
#[cfg(all(test, unix))]
mod tests;

use std::io::Write;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use crate::view::Voice;
use system::{Installed, Programs, choose, plain_line};

/// How often the thread looks whether a sentence has ended. In silence it never wakes.
const LOOK_AGAIN: Duration = Duration::from_millis(250);
/// A program that hangs must not keep the app from closing.
const LONGEST_CLOSE: Duration = Duration::from_secs(1);

enum Request {
    Say {
        text: String,
        language: String,
    },
    Stop,
    /// The sender is dropped once all is quiet.
    Close(Sender<()>),
}

pub struct Speech {
    requests: Sender<Request>,
    voices: Arc<OnceLock<Vec<Installed>>>,
}

impl Speech {
    fn new(programs: Programs) -> Speech {
        let (requests, inbox) = mpsc::channel();
        let voices = Arc::new(OnceLock::new());
        let listed = Arc::clone(&voices);
        let work = move || serve(&inbox, &programs, listed.get_or_init(|| programs.voices()));
        if thread::Builder::new().name("speech".into()).spawn(work).is_err() {
            voices.get_or_init(Vec::new);
        }
        Speech { requests, voices }
    }

    /// Stops, and waits until it has: a program that is speaking would outlive the app.
    pub fn close(&self) {
        let (quiet, wait) = mpsc::channel();
        let _ = self.requests.send(Request::Close(quiet));
        let _ = wait.recv_timeout(LONGEST_CLOSE);
    }
}

impl Default for Speech {
    fn default() -> Speech {
        Speech::new(Programs::of_this_system())
    }
}

impl Voice for Speech {
    fn speaks(&self, language: &str) -> bool {
        self.voices.get().is_none_or(|voices| choose(voices, language).is_some())
    }

    fn say(&self, text: &str, language: &str) {
        let _ = self.requests.send(Request::Say { text: plain_line(text), language: language.into() });
    }

    fn stop(&self) {
        let _ = self.requests.send(Request::Stop);
    }
}

fn serve(inbox: &Receiver<Request>, programs: &Programs, voices: &[Installed]) {
    let mut sentence: Option<Sentence> = None;
    loop {
        let request = match sentence {
            Some(_) => inbox.recv_timeout(LOOK_AGAIN),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        let request = match request {
            // Each request replaces those before it.
            Ok(request) => inbox.try_iter().last().unwrap_or(request),
            Err(RecvTimeoutError::Timeout) => {
                sentence.take_if(Sentence::has_ended);
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        drop(sentence.take());
        match request {
            Request::Say { text, language } => {
                let voice = choose(voices, &language).filter(|_| !programs.screen_reader_is_on());
                sentence = voice.and_then(|voice| Sentence::start(programs.speaker(voice), text));
            }
            Request::Stop => {}
            Request::Close(quiet) => drop(quiet),
        }
    }
}

/// A program that is speaking. Dropping this ends it and reaps it.
struct Sentence(Child);

impl Sentence {
    fn start(mut command: Command, text: String) -> Option<Sentence> {
        let mut sentence = Sentence(command.spawn().ok()?);
        let mut input = sentence.0.stdin.take()?;
        // A full pipe must not delay a stop. The write fails when the program is ended.
        thread::Builder::new().spawn(move || input.write_all(text.as_bytes())).ok()?;
        Some(sentence)
    }

    fn has_ended(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }
}

impl Drop for Sentence {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
