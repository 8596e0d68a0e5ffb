//! What drawing costs at 1080 × 2400, in processor time, on every scene of the tests.
//!
//! `benches/compare` copies this folder into an earlier version too, so it uses only what both have.

#[path = "../../tests/support/phone.rs"]
mod phone;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/scenes.rs"]
mod scenes;

mod report;
mod routes;
mod timing;

use std::error::Error;
use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use clap::Parser;
use routes::Route;
use timing::{Sample, Setup};

/// On Android, too, the app looks for none.
const NO_SYSTEM_FONTS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/src/platform/desktop/fontconfig/fonts.conf");

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Args {
    /// Another version's build of this benchmark, to time in turn with this one.
    #[arg(long)]
    against: Option<PathBuf>,
    /// Only these scenes.
    #[arg(long, value_delimiter = ',')]
    scene: Vec<String>,
    #[arg(long, value_delimiter = ',', default_values = ["en", "ta"])]
    language: Vec<String>,
    #[arg(long, value_delimiter = ',', default_values = ["upright", "sideways"], value_parser = ["upright", "sideways"])]
    way_up: Vec<String>,
    /// Each figure is the median of this many runs.
    #[arg(long, default_value_t = 3)]
    runs: usize,
    /// How many of the worst to list for each measure.
    #[arg(long, default_value_t = 8)]
    worst: usize,
    /// Only writes each scene's saves and taps to this file, as JSON.
    #[arg(long)]
    routes: Option<PathBuf>,
    /// Times the one route on standard input.
    #[arg(long, hide = true)]
    replay: bool,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Outcome<()> {
    let args = Args::parse();
    if args.replay {
        let (route, setup): (Route, Setup) = serde_json::from_reader(io::stdin().lock())?;
        timing::replay(&route, &setup);
        return Ok(());
    }
    if let Some(path) = &args.routes {
        return Ok(fs::write(path, serde_json::to_string(&routes::record(&args.scene))?)?);
    }
    let programs: Vec<PathBuf> = [env::current_exe()?].into_iter().chain(args.against.clone()).collect();
    let routes = programs.iter().map(|program| routes_of(program, &args)).collect::<Outcome<Vec<_>>>()?;
    let mut samples = vec![Vec::new(); programs.len()];
    for language in &args.language {
        for way_up in &args.way_up {
            let setup = Setup { language: language.clone(), is_sideways: way_up == "sideways" };
            // The builds take turns, so that both meet the same machine.
            for place in 0..routes.iter().map(Vec::len).max().unwrap_or(0) {
                for (build, program) in programs.iter().enumerate() {
                    let Some(route) = routes[build].get(place) else { continue };
                    for _ in 0..args.runs {
                        samples[build].extend(replay(program, route, &setup)?);
                    }
                }
            }
        }
    }
    report::print(&samples, args.worst);
    Ok(())
}

fn routes_of(program: &Path, args: &Args) -> Outcome<Vec<Route>> {
    let file = tempfile::NamedTempFile::new()?;
    let scenes = args.scene.iter().flat_map(|scene| ["--scene", scene]);
    Command::new(program).args(scenes).arg("--routes").arg(file.path()).status()?;
    Ok(serde_json::from_slice(&fs::read(file.path())?)?)
}

/// In a process of its own, so that no font, picture or page of memory has been used before.
fn replay(program: &Path, route: &Route, setup: &Setup) -> Outcome<Vec<Sample>> {
    let mut child = Command::new(program)
        .arg("--replay")
        .env("FONTCONFIG_FILE", NO_SYSTEM_FONTS)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    child.stdin.take().ok_or("no pipe")?.write_all(&serde_json::to_vec(&(route, setup))?)?;
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err(format!("{} failed in {setup}", route.scene).into());
    }
    output.stdout.lines().map(|line| Ok(serde_json::from_str(&line?)?)).collect()
}
