//! Follows one route as a finger would, draws every frame as Android does, and prints what each cost.

use std::fmt;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sixteen_soldiers::store::{MemoryStorage, Storage};
use sixteen_soldiers::view::{Environment, Pixel};
use slint::platform::WindowEvent;

use crate::phone::{Display, FRAME, Phone};
use crate::routes::Route;

const PIXELS: [usize; 2] = [1080, 2400];
const SCALE: f32 = 2.625;
const FRAMES_IN_A_SECOND: usize = 62;
/// A brisk drag, in logical pixels a frame.
const DRAG: f32 = 17.3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub language: String,
    pub is_sideways: bool,
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.language, if self.is_sideways { "sideways" } else { "upright" })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Measure {
    WorstFrame,
    Complete,
    Scrolling,
    Repaint,
    LaunchOnHome,
    LaunchOnGame,
    MovingStones,
    Rotation,
    Memory,
    Strayed,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Sample {
    pub measure: Measure,
    pub name: String,
    /// Milliseconds, or megabytes.
    pub value: f64,
}

pub fn replay(route: &Route, setup: &Setup) {
    let report = |measure, what: &str, value: f64| {
        let name = format!("{}{what}, {setup}", route.scene);
        println!("{}", serde_json::json!(Sample { measure, name, value }));
    };
    let storage = Arc::new(MemoryStorage::default());
    route.files.iter().for_each(|(path, text)| storage.write(path, text.as_bytes()).unwrap());

    // The display's own buffer is not the app's to make.
    let mut surface = vec![Pixel::default(); PIXELS[0] * PIXELS[1]];
    black_box(&mut surface).fill(Pixel::default());
    let start = processor_time();
    let mut run = Run { phone: Phone::launch(storage, display(setup.is_sideways)), surface, worst: 0.0 };
    if setup.language != "en" {
        run.phone.app.set_environment(Environment { locale: setup.language.clone(), ..Default::default() });
    }
    run.until_painted(|_| {});
    match route.scene.as_str() {
        "first-launch" | "home" => report(Measure::LaunchOnHome, "", processor_time() - start),
        "new-game-on-screen" | "moves-face-to-face" => {
            report(Measure::LaunchOnGame, "", processor_time() - start)
        }
        _ => {}
    }
    run.phone.device.files.replace(route.picked.clone());
    run.come_to_rest();

    for (place, (id, clipboard)) in route.taps.iter().zip(&route.clipboards).enumerate() {
        run.phone.device.clipboard.replace(clipboard.clone());
        let Some(node) = run.phone.app.reveal(id) else { return report(Measure::Strayed, "", 1.0) };
        run.come_to_rest();
        run.worst = 0.0;
        run.frame(|phone| phone.press_at(node.bounds.centre()));
        let complete = run.until_painted(|phone| phone.release_at(node.bounds.centre()));
        let moving = run.come_to_rest();
        if place >= route.repeated {
            let what = format!(": {id} ({})", place + 1);
            report(Measure::WorstFrame, &what, run.worst);
            report(Measure::Complete, &what, complete);
            if ["moves-face-to-face", "chain", "army-won"].contains(&route.scene.as_str()) && moving.len() > 8
            {
                report(Measure::MovingStones, &what, median(moving));
            }
        }
    }
    if run.phone.has("point-e5") && !run.phone.has("sheet") {
        report(Measure::Repaint, "", median((0..9).map(|_| run.repaint()).collect()));
        run.come_to_rest();
    }
    let frames = run.scroll();
    if frames.len() > 4 {
        report(Measure::Scrolling, "", frames.iter().sum::<f64>() / frames.len() as f64);
    }
    run.worst = 0.0;
    run.until_painted(|phone| phone.resize(display(!setup.is_sideways)));
    run.come_to_rest();
    report(Measure::Rotation, "", run.worst);
    peak_megabytes().into_iter().for_each(|peak| report(Measure::Memory, "", peak));
}

struct Run {
    phone: Phone,
    surface: Vec<Pixel>,
    worst: f64,
}

impl Run {
    /// Handles the input, and draws. Gives the cost, and whether any pixel changed.
    fn frame(&mut self, input: impl FnOnce(&mut Phone)) -> (f64, bool) {
        let start = processor_time();
        input(&mut self.phone);
        self.phone.pass(FRAME);
        let has_painted = self.present(false);
        let cost = processor_time() - start;
        self.worst = self.worst.max(cost);
        (cost, has_painted)
    }

    fn present(&mut self, everything: bool) -> bool {
        let has_painted = self.phone.draw_frame(everything, black_box(&mut self.surface));
        if has_painted {
            self.phone.app.frame_drawn();
        }
        has_painted
    }

    /// The cost of all frames up to the first that paints. None paints a screen in part.
    fn until_painted(&mut self, input: impl FnOnce(&mut Phone)) -> f64 {
        let (mut total, mut has_painted) = self.frame(input);
        for _ in 0..FRAMES_IN_A_SECOND {
            if has_painted {
                break;
            }
            let (cost, painted) = self.frame(|_| {});
            (total, has_painted) = (total + cost, painted);
        }
        total
    }

    /// Lets the animations and the computer finish, and then a second pass. Gives the frames that moved something.
    fn come_to_rest(&mut self) -> Vec<f64> {
        let mut frames = Vec::new();
        loop {
            while self.phone.app.is_animating() {
                let (cost, has_painted) = self.frame(|_| {});
                frames.extend(has_painted.then_some(cost));
            }
            let mut has_answered = false;
            self.frame(|phone| has_answered = phone.app.await_answer());
            if !has_answered {
                break;
            }
        }
        (0..FRAMES_IN_A_SECOND).for_each(|_| _ = self.frame(|_| {}));
        frames
    }

    fn repaint(&mut self) -> f64 {
        let start = processor_time();
        self.present(true);
        processor_time() - start
    }

    /// Drags whatever scrolls from its top towards its end. Gives the frames in which it moved.
    fn scroll(&mut self) -> Vec<f64> {
        let tree = self.phone.app.accessibility();
        let Some(area) = tree.reachable().iter().find_map(|node| node.scroll_area.clone()) else {
            return Vec::new();
        };
        area.scroll(f32::MIN);
        self.come_to_rest();
        let (bounds, mut frames) = (area.bounds(), Vec::new());
        for _ in 0..4 {
            let (x, mut y) = (bounds.centre().0, bounds.y + bounds.height - 4.0);
            self.frame(|phone| phone.press_at((x, y)));
            while y > bounds.y + DRAG {
                y -= DRAG;
                let before = area.position_and_furthest().0;
                let (cost, _) = self.frame(|phone| phone.slide_to((x, y)));
                frames.extend((area.position_and_furthest().0 != before).then_some(cost));
            }
            self.frame(|phone| phone.send(WindowEvent::PointerExited));
        }
        frames
    }
}

fn display(is_sideways: bool) -> Display {
    let [short, long] = PIXELS.map(|side| (side as f32 + 0.01) / SCALE);
    if is_sideways { Display(long, short, SCALE) } else { Display(short, long, SCALE) }
}

/// This thread's, in milliseconds.
fn processor_time() -> f64 {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32).as_secs_f64() * 1000.0
}

/// Only Linux says.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024.0 / 1e6)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
