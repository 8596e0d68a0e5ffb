//! A UGI program, as the match sees it.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use sixteen_soldiers::rules::{Game, Rules};

use crate::Fallible;

#[derive(Clone, Default)]
pub struct PlayerSpec {
    program: Option<PathBuf>,
    limits: String,
    options: Vec<(String, String)>,
}

impl FromStr for PlayerSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<PlayerSpec, String> {
        let mut spec = PlayerSpec::default();
        for part in text.split(',') {
            match part.trim().split_once('=').ok_or(format!("\"{part}\" is not of the form NAME=VALUE"))? {
                ("program", path) => spec.program = Some(path.into()),
                ("go", limits) if limits.contains("infinite") || limits.contains("perft") => {
                    return Err(format!("\"go {limits}\" would never give a move"));
                }
                ("go", limits) => spec.limits = format!(" {limits}"),
                (name, value) => spec.options.push((name.to_owned(), value.to_owned())),
            }
        }
        Ok(spec)
    }
}

pub struct UgiPlayer {
    name: String,
    limits: String,
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    times: Vec<Duration>,
}

impl UgiPlayer {
    pub fn start(spec: &PlayerSpec, rules: Rules) -> Fallible<UgiPlayer> {
        let own_engine =
            env::current_exe()?.with_file_name(format!("soldiers-engine{}", env::consts::EXE_SUFFIX));
        let program = spec.program.clone().unwrap_or(own_engine);
        let name = program.display().to_string();
        let spawned = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.map_err(|error| format!("cannot run {name}: {error}"))?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).ok_or("no pipes to the player")?;
        let (limits, output) = (spec.limits.clone(), BufReader::new(output));
        let mut player = UgiPlayer { name, limits, process, input, output, times: Vec::new() };
        player.ask("ugi", "ugiok")?;
        let rule_options = [
            ("Variant", rules.variant().to_string()),
            ("Capture", rules.capture().to_string()),
            ("Target", rules.target().to_string()),
            ("Stall", rules.stall().to_string()),
        ];
        let own_options = spec.options.iter().map(|(name, value)| (name.as_str(), value.clone()));
        for (name, value) in rule_options.into_iter().chain(own_options) {
            player.tell(&format!("setoption name {name} value {value}"))?;
        }
        player.ask("isready", "readyok")?;
        Ok(player)
    }

    pub fn new_game(&mut self) -> Fallible {
        self.ask("uginewgame\nisready", "readyok").map(drop)
    }

    /// Asks for a move, and plays it.
    pub fn play(&mut self, game: &mut Game) -> Fallible {
        let moves: String = game.moves().iter().map(|played| format!(" {played}")).collect();
        let request = format!("position fen {} moves{moves}\ngo{}", game.positions()[0], self.limits);
        let start = Instant::now();
        let answer = self.ask(&request, "bestmove")?;
        self.times.push(start.elapsed());
        let position = *game.position();
        let blame = |cause: &dyn std::error::Error| {
            format!("{} played \"{answer}\" in {position}: {cause}", self.name)
        };
        let played = answer.split_whitespace().next().unwrap_or("").parse().map_err(|error| blame(&error))?;
        Ok(game.play(played).map_err(|error| blame(&error))?)
    }

    pub fn timing(&self) -> String {
        let milliseconds = |time: Duration| time.as_secs_f64() * 1000.0;
        let mean = milliseconds(self.times.iter().sum()) / self.times.len().max(1) as f64;
        let longest = milliseconds(self.times.iter().copied().max().unwrap_or_default());
        format!("{mean:.1} ms on average, {longest:.1} ms at most")
    }

    fn tell(&mut self, lines: &str) -> Fallible {
        let sent = self.input.write_all(format!("{lines}\n").as_bytes());
        Ok(sent.map_err(|error| format!("{} is not listening: {error}", self.name))?)
    }

    /// Sends `lines`, and returns the rest of the next line that starts with `answer`.
    fn ask(&mut self, lines: &str, answer: &str) -> Fallible<String> {
        self.tell(lines)?;
        for line in (&mut self.output).lines() {
            let line = line?;
            if let Some(rest) = line.strip_prefix(answer) {
                return Ok(rest.trim().to_owned());
            } else if let Some(cause) = line.strip_prefix("info string error:") {
                return Err(format!("{} refused a line:{cause}", self.name).into());
            }
        }
        Err(format!("{} ended before it said {answer}", self.name).into())
    }
}

impl Drop for UgiPlayer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
