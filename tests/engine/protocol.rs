//! `soldiers-engine`, through its pipes.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use sixteen_soldiers::ai::book::book_move;
use sixteen_soldiers::rules::{Game, Rules};

use crate::{MANY_KING_ROUTES, MANY_ROUTES};

const ENGINE: &str = env!("CARGO_BIN_EXE_soldiers-engine");
const START: &str = "bbb/bbb/bbbbb/bbbbb/5/wwwww/wwwww/www/www w 0 -";
/// Long enough for any machine: it only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);
/// A timed search plays a move of the book at once. Under this rule there is no book.
const NO_BOOK: &str = "setoption name Stall value count";

struct Program {
    process: Child,
    lines: Receiver<String>,
}

impl Program {
    fn start() -> Program {
        Program::run(&mut Command::new(ENGINE))
    }

    fn run(command: &mut Command) -> Program {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(process.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Program { process, lines }
    }

    fn write(&mut self, bytes: &[u8]) {
        self.process.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    /// Sends lines, and returns the next line that is not a search's report.
    fn ask(&mut self, lines: &str) -> String {
        self.write(format!("{lines}\n").as_bytes());
        let mut answers = std::iter::repeat_with(|| self.lines.recv_timeout(PATIENCE).unwrap());
        answers.find(|line| !line.starts_with("info depth")).unwrap()
    }

    /// Ends the input, and returns the rest of the output.
    fn finish(mut self) -> Vec<String> {
        drop(self.process.stdin.take());
        let rest = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok()).collect();
        assert_eq!(self.lines.try_recv(), Err(mpsc::TryRecvError::Disconnected), "the program hangs");
        assert!(self.process.wait().unwrap().success());
        rest
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn transcript(input: &str) -> Vec<String> {
    let mut program = Program::start();
    program.write(input.as_bytes());
    program.finish()
}

#[test]
fn it_introduces_itself_and_takes_its_own_defaults() {
    let lines = transcript("ugi\n");
    assert!(lines[0].starts_with("id name Sixteen Soldiers"));
    assert_eq!(lines.last().unwrap(), "ugiok");
    let mut program = Program::start();
    for name in ["Variant", "Capture", "Target", "Stall", "Seed", "Hash", "Threads"] {
        let line = lines.iter().find(|line| line.starts_with(&format!("option name {name} "))).unwrap();
        let default = line.split(' ').nth(6).unwrap();
        assert_eq!(program.ask(&format!("setoption name {name} value {default}\nisready")), "readyok");
    }
}

#[test]
fn queries_describe_the_game() {
    let queries = "query p1turn\nquery gameover\nquery result\nquery moves\n";
    let playing = transcript(&format!("position startpos moves d4-e5\r\n\n{queries}"));
    assert_eq!(playing, ["response false", "response false", "response none", "response f6xd4"]);
    let over =
        format!("setoption name Target value 1\nposition startpos moves d4-e5 f6xd4\n{queries}go infinite");
    assert_eq!(
        transcript(&over),
        ["response true", "response true", "response p2win", "response", "bestmove none"]
    );
}

#[test]
fn only_a_rule_returns_to_the_start() {
    let mut program = Program::start();
    let moved = program.ask("position startpos moves d4-e5\nquery fen");
    assert_eq!(program.ask("setoption name Hash value 1\nquery fen"), moved);
    assert_eq!(program.ask("setoption name Stall value draw\nquery fen"), format!("response {START}"));
}

#[test]
fn a_bad_line_names_its_cause_and_changes_nothing() {
    let mut program = Program::start();
    let before = program.ask("setoption name Target value 14\nposition startpos moves d4-e5\nquery fen");
    for (line, cause) in [
        ("dance", "no command called \"dance\""),
        ("quit now", "takes nothing"),
        ("position", "startpos"),
        ("position startpos d4-e5", "startpos"),
        ("position fen bbb w 0 -", "9 ranks, not 1"),
        ("position startpos moves e4-e5 e6xe4 c4-c5", "move 3, c4-c5: a capture is compulsory"),
        ("position startpos moves d4-z9", "not a point"),
        ("setoption name Variant value chess", "\"chess\" is not a game"),
        ("setoption name Variant value alquerque", "Target of 14"),
        ("setoption name Target value 17", "from 0 to 16"),
        ("setoption name Threads value 0", "from 1 to 64"),
        ("setoption name Hash value 99999999999", "from 1 to 4096"),
        ("setoption name Seed value -1", "whole number"),
        ("setoption name Tables value maybe", "true or false"),
        ("setoption name Colour value red", "no option called"),
        ("setoption name Hash", "name N value V"),
        ("go depth", "depth takes a whole number"),
        ("go nodes 99999999999999999999999", "nodes takes a whole number"),
        ("go movetime -5", "movetime takes a whole number"),
        ("go p1time 1000", "p2time"),
        ("go p2time -soon", "p2time takes a whole number"),
        ("go perft 101", "from 0 to 100"),
        ("go perft 2 depth 2", "nothing else"),
        ("go fast", "no limit called"),
        ("query weather", "not \"weather\""),
    ] {
        let answer = program.ask(line);
        assert!(answer.starts_with("info string error: ") && answer.contains(cause), "{line}: {answer}");
        assert_eq!(program.ask("query fen"), before, "{line}");
    }
}

#[test]
fn a_byte_order_mark_is_passed_over() {
    assert_eq!(transcript("\u{feff}isready\r\n"), ["readyok"]);
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    let mut program = Program::start();
    program.write(b"position \xff\xfe\n\0\x1b[2J\nisready");
    let lines = program.finish();
    assert_eq!(lines[0], "info string error: the line is not UTF-8 text");
    assert!(lines[1].starts_with("info string error: ") && !lines[1].contains(char::is_control));
    assert_eq!(lines[2..], ["readyok"]);
}

#[test]
fn a_line_over_a_megabyte_is_refused() {
    let mut program = Program::start();
    let padded = |length: usize| format!("isready{}", " ".repeat(length - "isready".len()));
    assert_eq!(program.ask(&padded(1 << 20)), "readyok");
    for excess in 1..=3 {
        assert_eq!(
            program.ask(&padded((1 << 20) + excess)),
            "info string error: the line is longer than 1 MB"
        );
        assert_eq!(program.ask("isready"), "readyok");
    }
    assert!(program.ask(&"x".repeat(1 << 19)).len() < 200);
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_line_is_not_kept() {
    let mut program = Program::start();
    let chunk = vec![b'x'; 1 << 20];
    (0..128).for_each(|_| program.write(&chunk));
    assert!(program.ask("").contains("longer than 1 MB"));
    let status = std::fs::read_to_string(format!("/proc/{}/status", program.process.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    assert!(peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() < 64 << 10, "{peak}");
}

#[cfg(target_os = "linux")]
#[test]
fn it_settles_for_the_memory_and_threads_that_it_can_get() {
    let (hash, threads) = ("setoption name Hash value 4096", "setoption name Threads value 64");
    // The limits fall differently between the sizes that the table can have.
    for kilobytes in [400_000, 400_000, 400_000, 100_000, 230_000, 350_000, 370_000, 620_000] {
        for options in [[hash, threads], [threads, hash]] {
            let capped = format!("ulimit -v {kilobytes} && exec \"$0\"");
            let mut program = Program::run(Command::new("sh").args(["-c", &capped, ENGINE]));
            for option in options {
                let answer = program.ask(&format!("{NO_BOOK}\n{option}\ngo movetime 150"));
                assert!(answer.starts_with("bestmove "), "{kilobytes} kB, {option}: {answer}");
            }
            assert_eq!(program.finish(), [""; 0]);
        }
    }
}

#[test]
fn a_negative_clock_is_an_empty_one() {
    // A clock that was ignored, or lost its sign, would let these searches run on.
    let mut program = Program::start();
    for clocks in ["p1time -1700 p2time 5000", "p1time -99999999999 p2time -1 p1inc 99999999999"] {
        assert!(
            program.ask(&format!("{NO_BOOK}\ngo {clocks} depth 100")).starts_with("bestmove "),
            "{clocks}"
        );
    }
    // The other player's clock takes nothing from the mover's.
    let lines = transcript(&format!("{NO_BOOK}\ngo p1time 99999999 p2time -1700 depth 3"));
    assert!(lines[2].starts_with("info depth 3 ") && lines[3].starts_with("bestmove "), "{lines:?}");
}

#[test]
fn it_listens_while_it_searches() {
    let most = u64::MAX;
    let huge = [format!("depth {most} nodes {most} movetime {most}"), format!("p1time {most} p1inc {most}")];
    let mut program = Program::start();
    assert_eq!(program.ask(&format!("{NO_BOOK}\nisready")), "readyok");
    for limits in huge.iter().map(String::as_str).chain(["infinite"]) {
        assert_eq!(program.ask(&format!("go {limits}\nisready")), "readyok");
        assert!(program.ask("dance").starts_with("info string error: "));
        assert!(program.ask("stop").starts_with("bestmove "));
    }
    assert_eq!(program.ask("go perft 100\nstop"), "info string perft was stopped");
    assert_eq!(program.ask("stop\nisready"), "readyok");
}

#[test]
fn an_infinite_search_answers_only_when_stopped() {
    let mut program = Program::start();
    program.write(b"setoption name Target value 1\nposition startpos moves d4-e5\ngo infinite\n");
    assert!(program.lines.recv_timeout(PATIENCE).unwrap().starts_with("info depth 1 score mate 1 nodes "));
    assert_eq!(program.ask("query p1turn"), "response false");
    assert!(program.ask("go depth 1").contains("send stop first"));
    assert_eq!(program.ask("stop"), "bestmove f6xd4");
}

#[test]
fn the_end_of_the_input_finishes_a_bounded_search_and_stops_an_endless_one() {
    let lines = transcript("go depth 5\nquery p1turn\ngo perft 4");
    assert!(lines[4].starts_with("info depth 5 score cp ") && lines[4].contains(" pv "), "{lines:?}");
    assert!(lines[5].starts_with("bestmove "));
    assert_eq!(lines[6..], ["response true", "nodes 323"]);
    for input in ["go infinite\n", "go depth 99\nquit\nisready\n", "go p1time 0 p2time 0\n", "go nodes 0\n"] {
        assert!(transcript(input).last().unwrap().starts_with("bestmove "), "{input}");
    }
    assert_eq!(transcript("go perft 6\nquit\n"), ["nodes 9406"]);
}

#[test]
fn crowded_positions_are_listed_counted_and_played() {
    for (variant, fen, routes) in
        [("sholo-guti", MANY_ROUTES, 49_787), ("permainan-tabal", MANY_KING_ROUTES, 206_048)]
    {
        let mut program = Program::start();
        let moves =
            program.ask(&format!("setoption name Variant value {variant}\nposition fen {fen}\nquery moves"));
        assert_eq!(moves.split(' ').count() - 1, routes);
        assert_eq!(program.ask("go perft 1"), format!("nodes {routes}"));
        let best = program.ask("go movetime 50");
        assert!(moves.split(' ').any(|legal| Some(legal) == best.strip_prefix("bestmove ")), "{best}");
    }
}

#[test]
fn a_seed_gives_the_same_search_again() {
    let mut program = Program::start();
    let mut opening =
        |seed| program.ask(&format!("setoption name Seed value {seed}\nuginewgame\ngo nodes 2000"));
    let (first, again): (Vec<_>, Vec<_>) =
        ((0..8).map(&mut opening).collect(), (0..8).map(opening).collect());
    assert_eq!(first, again);
    assert!(first.iter().any(|best| *best != first[0]));
}

#[test]
fn it_offers_every_game_and_tells_apart_two_that_share_their_points() {
    let offered =
        transcript("ugi\n").into_iter().find(|line| line.starts_with("option name Variant")).unwrap();
    assert!(
        sixteen_soldiers::rules::Variant::ALL.iter().all(|game| offered.contains(&format!(" var {game}")))
    );
    let (mut program, ring) = (Program::start(), "position fen b1b/3/3/1/3/3/wb1 w 0 -");
    let moves = program.ask(&format!("setoption name Variant value lau-kata-kati\n{ring}\nquery moves"));
    assert_eq!(moves, "response b2xh2");
    let best = program.ask(&format!("setoption name Variant value pretwa\n{ring}\ngo depth 2"));
    assert!(["bestmove b2xh2xe8xb2", "bestmove b2xe8xh2xb2"].contains(&best.as_str()), "{best}");
    assert_eq!(program.ask(&format!("{ring} moves b2xe8xh2xb2\nquery result")), "response p1win");
}

#[test]
fn an_ambitious_search_plays_the_books_move_and_still_reports_its_line() {
    let (game, mut played) = (Game::new(Rules::default()), HashSet::new());
    for seed in 0..12 {
        let chosen = book_move(&game, seed).unwrap();
        let lines = transcript(&format!("setoption name Seed value {seed}\ngo depth 3\n"));
        assert_eq!(lines.last(), Some(&format!("bestmove {chosen}")));
        assert!(lines[0].starts_with("info depth 1") && lines[0].contains(&format!("pv {chosen}")));
        let plain =
            format!("setoption name Seed value {seed}\nsetoption name Ambitious value false\ngo depth 3\n");
        played.insert((transcript(&plain).pop(), chosen));
    }
    let plain: HashSet<_> = played.iter().map(|(plain, _)| plain).collect();
    assert!(plain.len() == 1 && played.len() > 2, "{played:?}");
}
