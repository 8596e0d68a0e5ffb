//! The thread that thinks, so that the session can go on reading.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::thread::{self, Thread};
use std::time::Instant;

use sixteen_soldiers::ai::book::book_move;
use sixteen_soldiers::ai::levels::{Level, choose_move};
use sixteen_soldiers::ai::{Analysis, Engine, Limits, perft};
use sixteen_soldiers::rules::{Game, Move, Position};

use crate::options::Options;

pub enum Job {
    Say(String),
    /// Makes the engine ready for these options, so that the next search does not spend its time on that.
    Configure(Options),
    NewGame,
    Search {
        game: Game,
        limits: Limits,
        until_stopped: bool,
    },
    Perft(Position, u8),
    /// Drops the sender, to show that every earlier job is done.
    Signal(mpsc::Sender<()>),
}

/// What the session and the worker tell each other while jobs run.
#[derive(Default)]
struct JobSignals {
    unfinished_jobs: AtomicUsize,
    stop_searching: AtomicBool,
    stop_counting: AtomicBool,
}

/// Does jobs in the order given.
pub struct Worker {
    jobs: mpsc::Sender<Job>,
    signals: Arc<JobSignals>,
    thread: Thread,
}

/// Writes a line at once. With nobody left to read it, there is nothing to do but wait for the input to end.
pub fn say(line: &str) {
    let _ = writeln!(io::stdout().lock(), "{line}");
}

impl Worker {
    pub fn start() -> io::Result<Worker> {
        let (jobs, queue) = mpsc::channel();
        let signals = Arc::new(JobSignals::default());
        let mut runner = JobRunner::new(Arc::clone(&signals));
        let handle =
            thread::Builder::new().spawn(move || queue.into_iter().for_each(|job| runner.run(job)))?;
        Ok(Worker { jobs, signals, thread: handle.thread().clone() })
    }

    pub fn is_idle(&self) -> bool {
        self.signals.unfinished_jobs.load(SeqCst) == 0
    }

    pub fn submit(&self, job: Job) {
        self.signals.unfinished_jobs.fetch_add(1, SeqCst);
        let _ = self.jobs.send(job);
    }

    /// Returns once every job so far is done.
    pub fn finish(&self) {
        let (done, wait) = mpsc::channel();
        self.submit(Job::Signal(done));
        let _ = wait.recv();
    }

    /// Cuts short every search so far, and perhaps every perft, and waits for their answers.
    pub fn stop(&self, perft_too: bool) {
        self.signals.stop_searching.store(true, SeqCst);
        self.signals.stop_counting.store(perft_too, SeqCst);
        self.thread.unpark();
        self.finish();
        self.signals.stop_searching.store(false, SeqCst);
        self.signals.stop_counting.store(false, SeqCst);
    }
}

/// The worker's own side, which holds the engine.
struct JobRunner {
    signals: Arc<JobSignals>,
    options: Options,
    engine: Engine,
}

impl JobRunner {
    fn new(signals: Arc<JobSignals>) -> JobRunner {
        let options = Options::default();
        JobRunner { signals, options, engine: Engine::new(options.hash_mb) }
    }

    fn run(&mut self, job: Job) {
        match job {
            Job::Say(line) => say(&line),
            Job::Configure(options) => self.configure(options),
            Job::NewGame => self.engine.clear(),
            Job::Search { game, limits, until_stopped } => match self.options.level {
                // A lower level keeps to its own budget, so that a match runner's clock does not change it.
                Some(level) if level < Level::HARDEST && !until_stopped => {
                    let (level, stop) = (level.with_plus(self.options.plus), &self.signals.stop_searching);
                    say_best(choose_move(level, &game, self.options.seed, &mut self.engine, stop));
                }
                _ => self.search(&game, limits, until_stopped),
            },
            Job::Perft(position, depth) => match perft(&position, depth, &self.signals.stop_counting) {
                Some(count) => say(&format!("nodes {count}")),
                None => say("info string perft was stopped"),
            },
            Job::Signal(done) => drop(done),
        }
        self.signals.unfinished_jobs.fetch_sub(1, SeqCst);
    }

    fn configure(&mut self, options: Options) {
        if options.hash_mb != self.options.hash_mb {
            // The old cache goes first, so that the two never need room together.
            self.engine = Engine::new(0);
            self.engine = Engine::new(options.hash_mb);
        }
        self.engine.set_threads(options.threads);
        self.engine.set_seed(options.seed);
        self.options = options;
    }

    fn search(&mut self, game: &Game, limits: Limits, until_stopped: bool) {
        let limits = if self.options.ambitious { limits.ambitious() } else { limits };
        let exclude =
            if self.options.ambitious && !until_stopped { self.off_the_book(game) } else { Vec::new() };
        let limits = Limits { without_tables: !self.options.tables, exclude, ..limits };
        let (start, stop) = (Instant::now(), &self.signals.stop_searching);
        let mut last_reported = None;
        let mut report = |analysis: &Analysis| {
            if last_reported.replace(analysis.nodes) != Some(analysis.nodes) {
                let Analysis { depth, score, nodes, .. } = analysis;
                let line: String = analysis.line.iter().map(|played| format!(" {played}")).collect();
                let time = start.elapsed().as_millis();
                say(&format!("info depth {depth} score {score} nodes {nodes} time {time} pv{line}"));
            }
        };
        let analysis = self.engine.search(game, &limits, stop, &mut report);
        analysis.iter().for_each(report);
        while until_stopped && !stop.load(SeqCst) {
            thread::park();
        }
        say_best(analysis.map(|analysis| analysis.best));
    }

    /// Every move but the book's, if it has one. That move is still searched, so that its score and line are reported.
    fn off_the_book(&self, game: &Game) -> Vec<Move> {
        let Some(chosen) = book_move(game, self.options.seed) else { return Vec::new() };
        let (position, mut others) = (game.position(), game.legal_moves());
        others.retain(|played| position.play(played) != position.play(&chosen));
        others
    }
}

fn say_best(best: Option<Move>) {
    say(&best.map_or("bestmove none".to_owned(), |best| format!("bestmove {best}")));
}
