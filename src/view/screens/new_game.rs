//! The choices for a new game.

use std::ops::RangeInclusive;

use sixteen_soldiers_ui::{Block, Choice, Icon, TileStyle};

use super::blocks::{PageLayout, button, note, page, stepper, switches, tiles, tiles_with_note};
use super::{Presenter, side_id};
use crate::ai::levels::max_handicap;
use crate::controller::{Action, Mode, Page, SetupChange, is_quick_game};
use crate::rules::{CaptureRule, Position, Rules, Side, StallRule, Variant};
use crate::store::{Opponent, PlayerId, Seat};
use crate::view::art::diagram;
use crate::view::art::portrait::Expression;
use crate::view::control::{ChoiceBuilder, Control};
use crate::view::language::{listed, tr};
use crate::view::words;

/// A number that a stepper changes.
#[derive(Clone, Copy)]
enum Count {
    Target,
    Handicap,
}

enum SetupControl {
    Start(Mode),
    ChooseOpponent,
    QuickGame,
    /// With the partner's place in the list.
    Partner(usize, Option<PlayerId>),
    Variant(Variant),
    Capture(CaptureRule),
    Stall(StallRule),
    OwnSide(Side),
    First(Side),
    HandicapSide(Side),
    /// With the number as it stands.
    Less(Count, u32),
    More(Count, u32),
}

impl Control for SetupControl {
    fn id_and_action(self) -> (String, Action) {
        let step = |count, way: &str, to| match count {
            Count::Target => (format!("target-{way}"), SetupChange::CapturesToWin(to)),
            Count::Handicap => (format!("handicap-{way}"), SetupChange::Handicap(to)),
        };
        let (id, change) = match self {
            Self::Start(mode) => return ("start".into(), Action::Start(mode)),
            Self::ChooseOpponent => return ("choose-opponent".into(), Action::Open(Page::Opponents)),
            Self::QuickGame => ("quick".into(), SetupChange::ToggleQuickGame),
            Self::Partner(place, id) => (format!("partner-{place}"), SetupChange::Partner(id)),
            Self::Variant(variant) => (variant.id().into(), SetupChange::Variant(variant)),
            Self::Capture(rule) => (rule.id().into(), SetupChange::Capture(rule)),
            Self::Stall(rule) => (format!("stall-{}", rule.id()), SetupChange::Stall(rule)),
            Self::OwnSide(side) => (format!("side-{}", side_id(side)), SetupChange::Side(side)),
            Self::First(side) => (format!("first-{}", side_id(side)), SetupChange::First(side)),
            Self::HandicapSide(side) => {
                (format!("handicap-{}", side_id(side)), SetupChange::HandicapSide(side))
            }
            Self::Less(count, now) => step(count, "less", now.saturating_sub(1)),
            Self::More(count, now) => step(count, "more", now.saturating_add(1)),
        };
        (id, Action::Setup(change))
    }
}

impl Presenter<'_> {
    pub(super) fn new_game(&mut self, mode: Mode) -> PageLayout {
        let setup = self.controller.settings().setup;
        let (rules, other) = (setup.rules, self.controller.seat_opposite(mode));
        let has_partners = mode == Mode::TwoPlayers && self.controller.store().players().len() > 1;
        let mut blocks = Vec::new();
        blocks.extend((mode == Mode::Computer).then(|| self.opponent()));
        blocks.push(self.quick_game(rules));
        blocks.extend(has_partners.then(|| self.partners(other)));
        blocks.extend([
            self.boards(rules),
            self.capture_rules(rules),
            self.own_stones(setup.side),
            self.either_player(tr!("Who starts?"), other, SetupControl::First, setup.first),
            self.stall_rules(rules),
            self.count(
                Count::Target,
                tr!("Captures to win"),
                rules.captures_to_win(),
                1..=rules.variant().army(),
            ),
            self.count(Count::Handicap, tr!("Handicap"), setup.handicap, 0..=max_handicap(rules)),
        ]);
        blocks.push(if setup.handicap == 0 {
            note(tr!("With a handicap, the stronger player starts without some stones."))
        } else {
            let question = tr!("Who starts with fewer stones?");
            self.either_player(question, other, SetupControl::HandicapSide, setup.handicap_side)
        });
        let start =
            self.offer(SetupControl::Start(mode), tr!("Start the game")).icon(Icon::Play).primary(true);
        PageLayout { footer: Some(start), ..page(words::people::mode(mode), blocks) }
    }

    fn opponent(&mut self) -> Block {
        let level = self.controller.next_level();
        let how = match self.controller.player().opponent {
            Opponent::JustRight => tr!("Just right"),
            Opponent::Level(_) => words::people::level_number(level),
        };
        let choice = self
            .offer(SetupControl::ChooseOpponent, listed([words::people::opponent(level), how]))
            .detail(tr!("Tap to change"))
            .picture(self.portrait(Seat::Computer(level), Expression::Calm));
        button(choice)
    }

    fn quick_game(&mut self, rules: Rules) -> Block {
        let choice = self
            .offer(SetupControl::QuickGame, tr!("Quick game"))
            .detail(tr!("First to take 8, and stalls are counted"))
            .icon(Icon::Bolt)
            .chosen(is_quick_game(rules));
        switches(String::new(), [choice])
    }

    fn partners(&mut self, chosen: Seat) -> Block {
        let (store, active) = (self.controller.store(), self.controller.player().id);
        let others =
            store.players().iter().filter(|player| player.id != active).map(|player| Seat::Player(player.id));
        let choices = others.chain([Seat::Guest]).enumerate().map(|(place, seat)| {
            self.person(SetupControl::Partner(place, seat.player()), seat).chosen(seat == chosen)
        });
        tiles(tr!("Who is the other player?"), TileStyle::Medium, choices)
    }

    fn boards(&mut self, rules: Rules) -> Block {
        let choices = Variant::ALL.iter().map(|&variant| {
            self.offer(SetupControl::Variant(variant), words::rules::variant(variant))
                .picture(diagram::position(
                    &Position::start(Rules::new(variant)),
                    Side::White,
                    self.materials,
                ))
                .chosen(variant == rules.variant())
        });
        tiles_with_note(tr!("Board"), TileStyle::Large, choices, words::rules::variant_note(rules.variant()))
    }

    fn capture_rules(&mut self, rules: Rules) -> Block {
        let choices = CaptureRule::ALL.iter().map(|&rule| {
            let icon = match rule {
                CaptureRule::Compulsory => Icon::Leap,
                CaptureRule::Huff => Icon::Huff,
                CaptureRule::Finish => Icon::Chain,
                CaptureRule::Optional => Icon::Hand,
            };
            let choice = self.offer(SetupControl::Capture(rule), words::rules::capture(rule));
            choice.icon(icon).chosen(rule == rules.capture())
        });
        let note = words::rules::capture_note(rules.capture());
        tiles_with_note(tr!("Must you capture?"), TileStyle::Small, choices, note)
    }

    fn own_stones(&mut self, chosen: Side) -> Block {
        let choices = Side::ALL.map(|side| {
            self.offer(
                SetupControl::OwnSide(side),
                words::people::colour(self.materials.colours[side.index()]),
            )
            .picture(self.materials.bare_stone(side))
            .chosen(side == chosen)
        });
        tiles(tr!("Your stones"), TileStyle::Small, choices)
    }

    /// A question about a side, whose two answers are the active player and the `other`.
    fn either_player(
        &mut self,
        question: String,
        other: Seat,
        control: fn(Side) -> SetupControl,
        chosen: Side,
    ) -> Block {
        let own_side = self.controller.settings().setup.side;
        let people = [(Seat::Player(self.controller.player().id), own_side), (other, !own_side)];
        let choices = people.map(|(seat, side)| self.person(control(side), seat).chosen(side == chosen));
        tiles(question, TileStyle::Small, choices)
    }

    fn person(&mut self, control: SetupControl, seat: Seat) -> Choice {
        self.offer(control, words::people::seat(seat, self.controller.store()))
            .picture(self.portrait(seat, Expression::Calm))
    }

    fn stall_rules(&mut self, rules: Rules) -> Block {
        let choices = StallRule::ALL.iter().map(|&rule| {
            let icon = match rule {
                StallRule::Draw => Icon::Draw,
                StallRule::Count => Icon::Scales,
            };
            self.offer(SetupControl::Stall(rule), words::rules::stall(rule))
                .icon(icon)
                .chosen(rule == rules.stall())
        });
        tiles_with_note(
            tr!("Stalled games"),
            TileStyle::Small,
            choices,
            words::rules::stall_note(rules.stall()),
        )
    }

    fn count(&mut self, count: Count, title: String, now: u32, range: RangeInclusive<u32>) -> Block {
        let less = self.offer(SetupControl::Less(count, now), tr!("Fewer")).icon(Icon::Minus);
        let more = self.offer(SetupControl::More(count, now), tr!("More")).icon(Icon::Plus);
        let less = less.detail(title.clone()).enabled(now > *range.start());
        let more = more.detail(title.clone()).enabled(now < *range.end());
        stepper(title, now, less, more)
    }
}
