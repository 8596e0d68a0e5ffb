//! A stand-in for a child who cannot read. It knows the pixels and where the buttons are, and no word or id.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sixteen_soldiers::rules::Side;
use sixteen_soldiers::view::accessibility::{Bounds, Node};

use crate::phone::Phone;
use crate::phone::services::Peek;

type Colour = [u8; 3];
type Place = (f32, f32);

const CUFF: Colour = [0x3b, 0xa7, 0xe8];
const GLOVE: Colour = [0xff, 0xff, 0xff];
const BRIGHT_BUTTON: Colour = [0xa8, 0x3f, 0x18];
const GREEN: Colour = [0x11, 0x63, 0x2e];
const GOLD: Colour = [0xff, 0xd2, 0x3f];
const LONG_WAIT: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Temper {
    /// With nothing pointed out, it waits to be shown.
    Patient,
    /// With nothing pointed out, it moves any marked stone.
    Hasty,
}

struct Child {
    phone: Phone,
    temper: Temper,
    random: Pcg64Mcg,
    taps: u32,
    /// It has set out on a move of its own, and ignores the hand until that is made.
    is_erring: bool,
}

impl Child {
    fn new(seed: u64, temper: Temper) -> Child {
        Child {
            phone: Phone::first_launch(),
            temper,
            random: Pcg64Mcg::seed_from_u64(seed),
            taps: 0,
            is_erring: false,
        }
    }

    fn colour_at(&self, (x, y): Place) -> Option<Colour> {
        let (width, is_on_screen) = (self.phone.display.0, x >= 0.0 && y >= 0.0 && x < self.phone.display.0);
        is_on_screen
            .then(|| self.phone.pixels.get(y as usize * width as usize + x as usize))?
            .map(|pixel| pixel.rgb())
    }

    fn is(&self, colour: Colour, place: Place) -> bool {
        self.colour_at(place).is_some_and(|seen| seen.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 14))
    }

    /// Finds a white glove above a blue cuff, of any size, and gives the tip of its finger.
    fn fingertip(&self) -> Option<Place> {
        let (width, height) = (self.phone.display.0 as u16, self.phone.display.1 as u16);
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (f32::from(x), f32::from(y))));
        let cuff: Vec<Place> = places.filter(|&place| self.is(CUFF, place)).collect();
        cuff.iter().step_by(8).find_map(|seed| {
            let patch = Vec::from_iter(cuff.iter().filter(|at| (at.0 - seed.0).hypot(at.1 - seed.1) < 30.0));
            let (left, right) =
                patch.iter().fold((f32::MAX, 0.0_f32), |(l, r), at| (l.min(at.0), r.max(at.0)));
            let (unit, middle) =
                ((right - left + 2.0) / 40.0, patch.iter().map(|at| at.1).sum::<f32>() / patch.len() as f32);
            let from_cuff = |x: f32, y: f32| ((left + right) / 2.0 + x * unit, middle + y * unit);
            let glove = [(-34.0, -53.0), (-25.0, -22.0)].map(|(x, y)| self.is(GLOVE, from_cuff(x, y)));
            (unit > 0.3 && glove == [true; 2]).then(|| from_cuff(-39.0, -70.0))
        })
    }

    fn touchable(&self) -> Vec<Node> {
        let tree = self.phone.app.accessibility();
        tree.reachable().iter().filter(|node| node.in_view && node.can_be_pressed()).cloned().collect()
    }

    fn brightest_button(&self) -> Option<Place> {
        let is_bright = |area: &Bounds| self.is(BRIGHT_BUTTON, (area.centre().0, area.y + 3.0));
        let buttons =
            self.touchable().into_iter().filter(|node| node.point().is_none()).map(|node| node.bounds);
        buttons
            .filter(is_bright)
            .max_by(|a, b| (a.width * a.height).total_cmp(&(b.width * b.height)))
            .map(Bounds::centre)
    }

    /// The green dots, or failing those the stones with something green or gold round them.
    fn marked_points(&self) -> (Vec<Place>, Vec<Place>) {
        let points = Vec::from_iter(self.touchable().into_iter().filter(|node| node.point().is_some()));
        let is_ringed = |area: &Bounds| {
            let round = (0..90_u8).map(|step| (f32::from(step) * 4.0).to_radians().sin_cos());
            let places = round.map(|(sin, cos)| {
                (area.centre().0 + 0.54 * area.width * cos, area.centre().1 + 0.54 * area.width * sin)
            });
            let is_greenish = |place| self.colour_at(place).is_some_and(|[red, green, _]| green > red);
            places.filter(|&place| is_greenish(place) || self.is(GOLD, place)).count() > 12
        };
        let areas = || points.iter().map(|node| node.bounds);
        let is_dot = |&(x, y): &Place| {
            [(-3.0, 0.0), (3.0, 0.0), (0.0, -3.0)].iter().any(|(dx, dy)| self.is(GREEN, (x + dx, y + dy)))
        };
        let dots = areas().map(Bounds::centre).filter(is_dot);
        (dots.collect(), areas().filter(is_ringed).map(Bounds::centre).collect())
    }

    fn look(&mut self) {
        self.phone.settle();
        self.phone.draw(false);
    }

    /// `None` at a dead end, where nothing invites a tap even after a long wait.
    fn choose(&mut self) -> Option<Place> {
        self.look();
        let has_stone_in_hand =
            self.phone.app.controller().activity().is_some_and(|on| on.live_board().selected().is_some());
        let (dots, stones) = self.marked_points();
        if !has_stone_in_hand {
            self.is_erring = self.random.random_ratio(1, 3);
        }
        let own_idea = if has_stone_in_hand { dots } else { stones }.choose(&mut self.random).copied();
        let cue = self.fingertip().or_else(|| self.brightest_button());
        match (own_idea, cue) {
            (Some(place), _) if self.is_erring => Some(place),
            (_, Some(place)) => Some(place),
            (Some(place), None) if self.temper == Temper::Hasty || has_stone_in_hand => Some(place),
            _ => {
                self.phone.pass(LONG_WAIT);
                self.look();
                self.fingertip().or(own_idea)
            }
        }
    }

    fn tap(&mut self) {
        let place = self.choose().unwrap_or_else(|| panic!("a dead end among {:?}", self.phone.ids()));
        self.phone.wait_a_moment();
        if self.random.random_ratio(1, 7) {
            self.phone.double_tap_at(place);
            self.taps += 2;
        } else {
            self.phone.tap_at(place);
            self.taps += 1;
        }
    }

    /// Whether its last touch took a stone, whatever the app then made of that.
    fn has_just_leapt(&self) -> bool {
        let controller = self.phone.app.controller();
        controller.activity().map(|activity| activity.live_board()).is_some_and(|board| {
            let by_white = |(before, played): &(_, _)| leapt(before, played);
            board.is_mid_chain() || board.last_move().is_some_and(by_white)
        })
    }

    fn has_won_a_game(&self) -> bool {
        self.phone.app.controller().player().tally().wins > 0
    }
}

fn leapt(before: &sixteen_soldiers::rules::Position, played: &sixteen_soldiers::rules::Move) -> bool {
    before.turn() == Side::White && played.captures() > 0
}

/// The taps from first launch to the first capture, and to the first game won against an animal.
fn first_steps(seed: u64, temper: Temper) -> (u32, u32) {
    let (mut child, mut first_capture) = (Child::new(seed, temper), None);
    while !child.has_won_a_game() && child.taps < 400 {
        child.tap();
        first_capture = first_capture.or(child.has_just_leapt().then_some(child.taps));
    }
    (first_capture.unwrap_or(u32::MAX), child.taps)
}

fn measure(seeds: std::ops::Range<u64>) {
    for temper in [Temper::Patient, Temper::Hasty] {
        let (mut captures, mut wins): (Vec<u32>, Vec<u32>) =
            seeds.clone().map(|seed| first_steps(seed, temper)).unzip();
        captures.sort_unstable();
        wins.sort_unstable();
        let summary = |taps: &[u32], limit| {
            let within = taps.iter().filter(|&&taps| taps <= limit).count();
            (
                within,
                format!(
                    "{within} of {} within {limit}, median {}, most {}",
                    taps.len(),
                    taps[taps.len() / 2],
                    taps[taps.len() - 1]
                ),
            )
        };
        let (capture, win) = (summary(&captures, 15), summary(&wins, 150));
        println!("{temper:?}: first capture {}; first win {}", capture.1, win.1);
        assert_eq!(capture.0, captures.len(), "{temper:?}: first capture {}", capture.1);
        assert!(100 * win.0 >= 95 * wins.len(), "{temper:?}: first win {}", win.1);
    }
}

#[test]
fn a_child_who_cannot_read_soon_captures_and_wins() {
    measure(0..20);
}

#[test]
#[ignore = "it is a long measurement"]
fn many_children_who_cannot_read_soon_capture_and_win() {
    measure(1000..1200);
}

#[test]
fn a_child_who_cannot_read_meets_no_dead_end_and_makes_friends() {
    let mut child = Child::new(7, Temper::Patient);
    while child.taps < 900 {
        child.tap();
    }
    let controller = child.phone.app.controller();
    assert!(
        controller.player().traveller().next().home.number() > 2,
        "it got only to {}",
        controller.player().traveller().next().id
    );
}

#[test]
fn a_child_who_says_that_they_know_the_game_still_comes_to_win_one() {
    for seed in 0..3 {
        let mut child = Child::new(seed, Temper::Hasty);
        child.phone.tap("knows-game compulsory");
        while !child.has_won_a_game() && child.taps < 900 {
            child.tap();
        }
        assert!(child.has_won_a_game(), "seed {seed}: {:?}", child.phone.app.controller().player().tally());
    }
}
