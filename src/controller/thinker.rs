//! The thread that searches, so that the screen never waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::Wake;
use crate::ai::Engine;
use crate::coach::{Attempt, Exercise, Hint, Review, Verdict};
use crate::rules::Move;

const HASH_MEGABYTES: usize = 16;

pub(super) enum Answer {
    Reply(Option<Move>),
    Hint(Option<Hint>),
    Verdict(Verdict),
    Attempt(Box<Exercise>, Option<Attempt>),
    /// The only answer that is not its question's last.
    ReviewProgress(f32),
    Review(Option<Review>),
}

/// What a question is worked out with.
pub(super) struct Desk<'a> {
    pub engine: &'a mut Engine,
    pub stop: &'a AtomicBool,
    /// Sends an answer ahead of the last.
    pub report: &'a dyn Fn(Answer),
}

struct Question {
    work: Box<dyn FnOnce(Desk<'_>) -> Answer + Send>,
    stop: Arc<AtomicBool>,
    answers: Sender<Answer>,
}

/// Works on one question at a time. Each has its own channel, which is dropped when the question is
/// cancelled, so a late answer has nowhere to land.
pub(super) struct Thinker {
    wake: Wake,
    /// Started by the first question, to keep the launch light.
    thread: Option<(Sender<Question>, JoinHandle<()>)>,
    open: Option<(Arc<AtomicBool>, Receiver<Answer>)>,
}

impl Thinker {
    pub fn new(wake: Wake) -> Thinker {
        Thinker { wake, thread: None, open: None }
    }

    /// Replaces any earlier question.
    pub fn ask(&mut self, work: impl FnOnce(Desk<'_>) -> Answer + Send + 'static) {
        self.cancel();
        let (stop, (answers, received)) = (Arc::new(AtomicBool::new(false)), channel());
        let (questions, _) = self.thread.get_or_insert_with(|| spawn(self.wake.clone()));
        if questions.send(Question { work: Box::new(work), stop: stop.clone(), answers }).is_ok() {
            self.open = Some((stop, received));
        }
    }

    pub fn cancel(&mut self) {
        if let Some((stop, _)) = self.open.take() {
            stop.store(true, Ordering::Relaxed);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.open.is_some()
    }

    /// The next answer. With `wait`, there is one unless no question is open.
    pub fn take_answer(&mut self, wait: bool) -> Option<Answer> {
        let (_, answers) = self.open.as_ref()?;
        let answer = if wait { answers.recv().ok() } else { answers.try_recv().ok() }?;
        if !matches!(answer, Answer::ReviewProgress(_)) {
            self.open = None;
        }
        Some(answer)
    }
}

fn spawn(wake: Wake) -> (Sender<Question>, JoinHandle<()>) {
    let (sender, questions) = channel::<Question>();
    let thread = std::thread::spawn(move || {
        let mut engine = Engine::new(HASH_MEGABYTES);
        for Question { work, stop, answers } in questions {
            let report = |answer| {
                if answers.send(answer).is_ok() {
                    wake();
                }
            };
            if !stop.load(Ordering::Relaxed) {
                report(work(Desk { engine: &mut engine, stop: &stop, report: &report }));
            }
        }
    });
    (sender, thread)
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.cancel();
        if let Some((questions, thread)) = self.thread.take() {
            drop(questions);
            // A panic there has been reported already.
            thread.join().ok();
        }
    }
}
