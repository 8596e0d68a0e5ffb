//! The banyan: the friends who live there, and those who come with their gifts.

use sixteen_soldiers_ui::{Area, Look, Overlay};

use super::{Moment, Place, Size, Stage, actor, animal, area, centre, hopping, sparkles};
use crate::ai::levels::Level;
use crate::controller::{Scene, TURNING_POINT};
use crate::journey::Gift;
use crate::view::art::figure::{self, Pose};

use crate::sort;
use crate::view::art::portrait::{self, Expression};
use crate::view::art::{Placing, banyan, centred, props};
use crate::view::screens::Presenter;

/// Where one friend who comes alone stands at Home, large, to hand over their gift.
const FRONT: [f32; 4] = [222.0, 196.0, 120.0, 160.0];
/// The shares of the scene at which a friend has walked in, and leaves the front for their seat and reaches it.
const WALKED_IN: f32 = 0.22;
const TO_SEAT: [f32; 2] = [0.7, 0.82];
const LARGEST_PLATE: f32 = 220.0;
/// As shares of the stage.
const FIREWORKS: [Place; 6] = [(0.88, 0.1), (0.1, 0.8), (0.3, 0.06), (0.9, 0.76), (0.16, 0.94), (0.86, 0.93)];

pub struct BanyanStage<'a> {
    look: Look,
    settled: Vec<Level>,
    coming: &'a [Level],
    is_feast: bool,
    /// It has the screen to itself, and so has room to show the gifts large.
    is_alone: bool,
    has_player: bool,
    moment: Moment<'a>,
}

impl<'a> BanyanStage<'a> {
    pub(super) fn new(p: &Presenter, is_alone: bool, moment: Moment<'a>) -> BanyanStage<'a> {
        let coming = if let Some(Scene::MovingIn(friends)) = moment.scene { &friends[..] } else { &[] };
        let is_finale = moment.scene == Some(&Scene::Finale);
        let traveller = p.player.traveller();
        // Everyone comes to the feast, even an animal that the journey went on without.
        let is_settled = |animal: &Level| {
            is_finale
                || (p.player.has_welcomed(*animal)
                    && traveller.is_friend(*animal)
                    && !coming.contains(animal))
        };
        BanyanStage {
            look: p.materials.look,
            settled: Level::all().filter(is_settled).collect(),
            coming,
            is_feast: is_finale,
            is_alone,
            has_player: !p.player.is_to_be_asked(),
            moment,
        }
    }

    fn has_turned(&self) -> bool {
        self.moment.time >= TURNING_POINT
    }

    fn gifts(&self) -> Vec<Gift> {
        let givers = self.settled.iter().chain(self.coming.iter().filter(|_| self.has_turned()));
        givers.flat_map(|&giver| Gift::of(giver)).copied().collect()
    }

    /// The gifts that have a plate of their own, beside or below the tree.
    fn shown_large(&self) -> &'static [Gift] {
        self.coming.last().filter(|_| self.is_alone).map_or(&[], |&giver| Gift::of(giver))
    }

    /// Where the tree lies, and how large the plates are.
    fn layout(&self, (width, height): Size) -> (Placing, f32) {
        let (side, length) = (width.min(height), width.max(height));
        let plate = if !self.is_alone { 0.0 } else { (0.3 * side).max(length - side).min(LARGEST_PLATE) };
        let side = side.min(length - plate).floor();
        let (across, down) = if width > height { (side + plate, side) } else { (side, side + plate) };
        (
            Placing {
                corner: ((width - across) / 2.0, (height - down) / 2.0),
                scale: side / banyan::FRAME[2],
            },
            plate,
        )
    }

    fn resident(&self, resident: Level, tree: Placing) -> Overlay {
        let moment = &self.moment;
        let (pose, time) = match (moment.scene, moment.answer_of(resident)) {
            (_, Some(time)) => (Pose::Dancing, time),
            (Some(Scene::Finale), _) => {
                // Each sets off a little after the last, so that the dance goes round the tree.
                let start = 0.1 + 0.015 * resident.index() as f32;
                (Pose::Dancing, (moment.between(start, start + 0.72) * 3.0).fract())
            }
            (Some(_), _) if self.has_turned() => (Pose::Greeting, moment.between(TURNING_POINT, TO_SEAT[0])),
            _ => (Pose::Greeting, 1.0),
        };
        animal(figure::moving(resident, pose, time), tree.of(banyan::seat(resident)))
    }

    /// It walks in with a parcel, which flies to the gift's place. Then it dances, and hops to its seat.
    fn newcomer(&self, friend: Level, tree: Placing, size: Size) -> Vec<Overlay> {
        let (moment, seat) = (&self.moment, tree.of(banyan::seat(friend)));
        let front = match self.coming {
            [_] if self.is_alone => {
                let [x, y, side, _] = self.slot(size, self.shown_large().len());
                [x + 0.05 * side, y - 0.2 * side, 0.9 * side, 1.2 * side]
            }
            [_] => tree.of(FRONT),
            _ => seat,
        };
        if !self.has_turned() {
            let [x, y, across, down] = front;
            let (x, y) = hopping((size.0, y), (x, y), moment.between(0.0, WALKED_IN), 4.0, 0.08 * down);
            let hands = Placing { corner: (x, y), scale: down / figure::FRAME[3] }.of(figure::hands(friend));
            let thrown = moment.between(WALKED_IN + 0.06, TURNING_POINT) * f32::from(!moment.is_still);
            let parcels = Gift::of(friend).iter().map(|&gift| {
                let (x, y) =
                    hopping(centre(hands), centre(tree.of(banyan::spot(gift))), thrown, 1.0, 0.3 * down);
                actor(props::parcel(), centred(x, y, hands[2]))
            });
            let pose = if thrown > 0.0 { Pose::Greeting } else { Pose::Carrying };
            return [actor(figure::still(friend, pose), [x, y, across, down])]
                .into_iter()
                .chain(parcels)
                .collect();
        }
        let seated = moment.between(TO_SEAT[0], TO_SEAT[1]);
        // A few fixed sizes, so that it is not drawn again on every frame.
        let height = front[3] + (seat[3] - front[3]) * (seated * 3.0).round() / 3.0;
        let (x, y) = hopping(centre(front), centre(seat), seated, 1.0, 0.3 * front[3]);
        let place = [x - 0.375 * height, y - height / 2.0, 0.75 * height, height];
        let dance = if seated < 1.0 {
            moment.between(TURNING_POINT, TO_SEAT[0])
        } else {
            moment.between(TO_SEAT[1], 1.0)
        };
        let dancer = figure::moving(friend, Pose::Dancing, moment.answer_of(friend).unwrap_or(dance));
        let time = moment.between(TURNING_POINT, 1.0);
        let marks = Gift::of(friend)
            .iter()
            .flat_map(|&gift| sparkles(tree.of(banyan::spot(gift)), 26.0 * tree.scale, time));
        // Its face stays beside its gifts, to say whom they are from.
        let face = portrait::opponent(friend, Expression::Happy);
        let face =
            (self.is_alone && seated == 1.0).then(|| actor(face, self.slot(size, self.shown_large().len())));
        [animal(dancer, place)].into_iter().chain(marks).chain(face).collect()
    }

    /// The middle of the room beside or below the tree, moved this far along it.
    fn beside(&self, size: Size, along: f32) -> Place {
        let (tree, room) = self.layout(size);
        let [x, y, side, _] = tree.of(banyan::FRAME);
        let (along, out) = (side / 2.0 + along, side + room / 2.0);
        if size.0 > size.1 { (x + out, y + along) } else { (x + along, y + out) }
    }

    /// That room has a square for each gift, and then one for the giver.
    fn slot(&self, size: Size, nth: usize) -> [f32; 4] {
        let ((tree, room), slots) = (self.layout(size), self.shown_large().len() as f32 + 1.0);
        let side = (0.84 * room).min(0.94 * tree.of(banyan::FRAME)[2] / slots);
        let (x, y) = self.beside(size, (nth as f32 + 0.5 - slots / 2.0) * 1.04 * side);
        centred(x, y, side)
    }

    fn plates(&self, size: Size) -> impl Iterator<Item = Overlay> {
        let gifts = self.shown_large().iter().enumerate().filter(|_| self.has_turned());
        gifts.map(move |(nth, &gift)| actor(banyan::gift(gift), self.slot(size, nth)))
    }

    /// Fireworks open one after another round the edge, and then the player is crowned.
    fn feast(&self, size: Size) -> impl Iterator<Item = Overlay> {
        let (room, widest) = (self.layout(size).1, 0.24 * size.0.min(size.1));
        let fireworks = FIREWORKS.into_iter().enumerate().filter_map(move |(nth, (across, down))| {
            let start = 0.05 + 0.12 * nth as f32;
            // A few fixed sizes, so that it is not drawn again on every frame.
            let open = (self.moment.between(start, start + 0.06) * 3.0).ceil() / 3.0;
            (open > 0.0)
                .then(|| actor(props::firework(nth), centred(across * size.0, down * size.1, open * widest)))
        });
        let ((x, y), width) = (self.beside(size, 0.0), if size.0 > size.1 { 1.2 * room } else { 1.5 * room });
        let crowned = [x - width / 2.0, y - width / 3.2, width, width / 1.6];
        fireworks.chain(
            (self.has_turned() && self.is_alone).then(|| actor(props::crowned(&self.moment.face), crowned)),
        )
    }
}

impl Stage for BanyanStage<'_> {
    fn style(&self) -> String {
        format!("{:?}", (self.gifts(), self.is_feast, self.look, self.is_alone))
    }

    fn scenery(&self, size: Size) -> Overlay {
        let tree = banyan::picture(&self.gifts(), self.is_feast, self.look);
        if !self.is_alone {
            return Overlay { source: tree.into(), area: self.touch_area(size) };
        }
        let all = [0.0, 0.0, size.0, size.1];
        let sky = banyan::sky(all, self.is_feast, self.look);
        actor(sky.with(tree.at(self.layout(size).0.of(banyan::FRAME))), all)
    }

    fn cast(&self, size: Size) -> Vec<Overlay> {
        let (tree, _) = self.layout(size);
        let mut residents = self.settled.clone();
        // Whoever sits lower is nearer, and is drawn later.
        let foot = |resident: &Level| banyan::seat(*resident)[1] + banyan::seat(*resident)[3];
        sort::by(&mut residents, |a, b| foot(a).total_cmp(&foot(b)));
        let mut cast = Vec::from_iter(residents.into_iter().map(|resident| self.resident(resident, tree)));
        let seat = tree.of(banyan::players_seat());
        cast.extend(self.has_player.then(|| actor(self.moment.face.clone(), seat)));
        if self.is_feast {
            cast.extend(self.feast(size));
        }
        cast.extend(self.plates(size));
        cast.extend(self.coming.iter().flat_map(|&friend| self.newcomer(friend, tree, size)));
        cast
    }

    fn touch_area(&self, size: Size) -> Area {
        area(self.layout(size).0.of(banyan::FRAME))
    }

    /// The nearest, since a small finger may miss a small animal.
    fn animal_at(&self, size: Size, at: Place) -> Option<Level> {
        let distance = |friend: &Level| {
            let (x, y) = centre(self.layout(size).0.of(banyan::seat(*friend)));
            (x - at.0).hypot(y - at.1)
        };
        self.settled.iter().chain(self.coming).copied().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
