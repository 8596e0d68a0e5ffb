//! Moves as they are seen: a queue of hops, each of which takes time.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Spot, Track};
use crate::controller::Sound;
use crate::rules::{Move, Piece, Point, PointSet, Position};

/// In a leap, the share of the time by which the stone has landed, and at which its victim sets off.
const LANDED: f32 = 0.55;
const VICTIM_LEAVES: f32 = 0.42;
/// How much faster things move for a player who has already touched the board again.
const HURRY: u32 = 3;

/// A stone that is off its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub piece: Piece,
    pub spot: Spot,
    /// Height above the board, in stones.
    pub lift: f32,
    /// How far a taken stone is on its way to its captor's pile, from 0 to 1.
    pub homeward: f32,
    /// Its move is only imagined.
    pub ghost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// For a move that the player made, or takes back.
    Brisk,
    /// For a move that a child must follow.
    Gentle,
}

#[derive(Clone, Debug)]
pub(super) struct Hop {
    before: Position,
    /// The point that the moving stone leaves, and its way from where it is first seen.
    travel: Option<(Point, Track)>,
    taken: Option<Point>,
    backward: bool,
    imagined: bool,
    length: Duration,
    sound: Option<Sound>,
}

impl Hop {
    pub fn still(before: Position, length: Duration) -> Hop {
        Hop { before, travel: None, taken: None, backward: false, imagined: false, length, sound: None }
    }

    /// A stone that was let go returns to its point.
    pub fn settling(before: Position, from: Spot, to: Point) -> Hop {
        let track = Track::straight(from, Spot::of(before.rules().board(), to));
        Hop { travel: Some((to, track)), ..Hop::still(before, Duration::from_millis(140)) }
    }

    /// The hops of a legal move, or of a chain that is still being entered.
    pub fn of_move(start: &Position, played: &Move, pace: Pace) -> Vec<Hop> {
        let hop = |before, travel: Option<(Point, Point)>, taken: Option<Point>, sound| {
            let brisk = Duration::from_millis(if taken.is_some() { 480 } else { 220 });
            let length = if pace == Pace::Brisk { brisk } else { brisk + Duration::from_millis(280) };
            let travel = travel.map(|(from, to)| (from, Track::between(start.rules().board(), from, to)));
            Hop { travel, taken, sound: Some(sound), ..Hop::still(before, length) }
        };
        match played {
            Move::Step { from, to } => vec![hop(*start, Some((*from, *to)), None, Sound::Step)],
            Move::Huff(point) => vec![hop(*start, None, Some(*point), Sound::Huff)],
            Move::Chain { from, landings } => (0..=u8::MAX)
                .zip(landings)
                .scan((*start, *from), |(board, at), (nth, &to)| {
                    let (taken, after) = board.leap(*at, to).ok()?;
                    let leap = hop(*board, Some((*at, to)), Some(taken), Sound::Leap { nth });
                    (*board, *at) = (after, to);
                    Some(leap)
                })
                .collect(),
        }
    }

    /// The same hop for a stone that a finger has already carried to `spot`.
    pub fn dropped_at(self, spot: Spot) -> Hop {
        let travel = self.travel.map(|(from, track)| (from, Track::straight(spot, track.to)));
        Hop { travel, length: self.length * 2 / 3, ..self }
    }

    pub fn reversed(self) -> Hop {
        Hop { backward: true, sound: None, length: self.length * 2 / 3, ..self }
    }

    /// Taken back so fast that it is not mistaken for a move.
    pub fn rewound(self) -> Hop {
        Hop { length: Duration::from_millis(140), ..self.reversed() }
    }

    pub fn imagined(self) -> Hop {
        Hop { imagined: true, ..self }
    }

    fn landed(&self) -> f32 {
        if self.taken.is_some() { LANDED } else { 1.0 }
    }

    fn sprites(&self, time: f32) -> Vec<Sprite> {
        let time = if self.backward { 1.0 - time } else { time };
        let (ghost, board) = (self.imagined, self.before.rules().board());
        let victim = self.taken.and_then(|point| {
            let leaves = if self.travel.is_some() { VICTIM_LEAVES } else { 0.0 };
            let homeward = ease((time - leaves) / (1.0 - leaves));
            Some(Sprite {
                piece: self.before.piece_at(point)?,
                spot: Spot::of(board, point),
                lift: 0.0,
                homeward,
                ghost,
            })
        });
        let mover = self.travel.and_then(|(origin, track)| {
            let along = ease(time / self.landed());
            let spot = track.at(along);
            let height =
                if self.taken.is_some() && track.from == Spot::of(board, origin) { 0.6 } else { 0.0 };
            let lift = height * 4.0 * along * (1.0 - along);
            Some(Sprite { piece: self.before.piece_at(origin)?, spot, lift, homeward: 0.0, ghost })
        });
        victim.into_iter().chain(mover).collect()
    }
}

fn ease(time: f32) -> f32 {
    let time = time.clamp(0.0, 1.0);
    time * time * (3.0 - 2.0 * time)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Motion {
    hops: VecDeque<Hop>,
    elapsed: Duration,
    hurried: bool,
}

impl Motion {
    pub fn add(&mut self, hops: impl IntoIterator<Item = Hop>) {
        self.hops.extend(hops);
    }

    pub fn is_at_rest(&self) -> bool {
        self.hops.is_empty()
    }

    pub fn is_imagining(&self) -> bool {
        self.hops.front().is_some_and(|hop| hop.imagined)
    }

    /// Speeds up what really happened, and drops what is only imagined.
    pub fn hurry(&mut self) {
        if self.is_imagining() {
            self.elapsed = Duration::ZERO;
        }
        self.hops.retain(|hop| !hop.imagined);
        self.hurried = !self.is_at_rest();
    }

    /// Lets time pass. Returns whether a hop ended, and adds the sounds that fell due.
    pub fn advance(&mut self, elapsed: Duration, sounds: &mut Vec<Sound>) -> bool {
        self.elapsed += if self.hurried { elapsed * HURRY } else { elapsed };
        let waiting = self.hops.len();
        while let Some(hop) = self.hops.front_mut() {
            if self.elapsed.div_duration_f32(hop.length) >= hop.landed() {
                sounds.extend(hop.sound.take());
            }
            if self.elapsed < hop.length {
                return self.hops.len() < waiting;
            }
            self.elapsed -= hop.length;
            self.hops.pop_front();
        }
        *self = Motion::default();
        waiting > 0
    }

    /// The board under the present hop, and those of its points whose stones are in the air.
    pub fn backdrop(&self) -> Option<(Position, PointSet)> {
        let hop = self.hops.front()?;
        Some((hop.before, hop.travel.map(|(origin, _)| origin).into_iter().chain(hop.taken).collect()))
    }

    /// With `reduced` motion each hop shows its end, for as long as it would have taken.
    pub fn sprites(&self, reduced: bool) -> Vec<Sprite> {
        let time = |hop: &Hop| if reduced { 1.0 } else { self.elapsed.div_duration_f32(hop.length) };
        self.hops.front().map(|hop| hop.sprites(time(hop))).unwrap_or_default()
    }
}
