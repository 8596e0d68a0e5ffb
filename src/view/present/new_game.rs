use sixteen_soldiers_ui::{Choice, ChoiceGroup, Count, NewGameState, Screen};
use slint::ComponentHandle;

use super::{Presenter, group, key_of, list};
use crate::ai::levels::max_handicap;
use crate::controller::{Action, Mode, Page, SetupChange, is_quick_game};
use crate::rules::{CaptureRule, Position, Rules, Side, StallRule, Variant};
use crate::store::{Opponent, Seat};
use crate::view::art::diagram;
use crate::view::art::portrait::Expression;
use crate::view::controls::Dress;
use crate::view::language::{digits, listed, tr};
use crate::view::words;

impl Presenter<'_> {
    pub(super) fn show_new_game(&mut self, mode: Mode) -> Screen {
        let (state, setup) = (self.window.global::<NewGameState>(), self.controller.settings().setup);
        let (rules, other) = (setup.rules, self.controller.seat_opposite(mode));
        self.controls.bind("start", Action::Start(mode));
        state.set_title(words::people::mode(mode).into());
        state.set_opponent(if mode == Mode::Computer { self.opponent_button() } else { Choice::default() });
        state.set_partners(if mode == Mode::TwoPlayers {
            self.partners(other)
        } else {
            ChoiceGroup::default()
        });
        state.set_quick(
            self.option("quick", tr!("Quick game"), SetupChange::ToggleQuickGame, is_quick_game(rules))
                .detail(tr!("First to take 8, and stalls are counted"))
                .icon("bolt"),
        );
        let boards = Variant::ALL.iter().map(|&variant| {
            let picture =
                diagram::position(&Position::start(Rules::new(variant)), Side::White, self.materials);
            let change = SetupChange::Variant(variant);
            self.option(variant.id(), words::rules::variant(variant), change, variant == rules.variant())
                .picture(picture)
        });
        state.set_boards(noted(group(tr!("Board"), boards), words::rules::variant_note(rules.variant())));

        let colours = Side::ALL.map(|side| {
            let name = words::people::colour(self.materials.colours[side.index()]);
            let key = format!("side-{}", key_of(side));
            self.option(&key, name, SetupChange::Side(side), side == setup.side)
                .picture(self.materials.bare_stone(side))
        });
        let starters = self.either_player("first", other, SetupChange::First, setup.first);
        state.set_questions(list([
            self.capture_rules(rules),
            group(tr!("Your stones"), colours),
            group(tr!("Who starts?"), starters),
            self.stall_rules(rules),
        ]));
        let (target, army) = (rules.captures_to_win(), rules.variant().army());
        state.set_target(self.count(
            "target",
            tr!("Captures to win"),
            target,
            1..=army,
            SetupChange::CapturesToWin,
        ));
        state.set_handicap(self.count(
            "handicap",
            tr!("Handicap"),
            setup.handicap,
            0..=max_handicap(rules),
            SetupChange::Handicap,
        ));
        let givers = self.either_player("handicap", other, SetupChange::HandicapSide, setup.handicap_side);
        state.set_handicap_side(group(tr!("Who starts with fewer stones?"), givers));
        Screen::NewGame
    }

    fn option(&mut self, key: &str, text: String, change: SetupChange, chosen: bool) -> Choice {
        self.offer(key, text, Action::Setup(change)).chosen(chosen)
    }

    fn opponent_button(&mut self) -> Choice {
        let level = self.controller.next_level();
        let how = match self.controller.player().opponent {
            Opponent::JustRight => tr!("Just right"),
            Opponent::Level(_) => words::people::level_number(level),
        };
        self.offer(
            "choose-opponent",
            listed([words::people::opponent(level), how]),
            Action::Open(Page::Opponents),
        )
        .detail(tr!("Tap to change"))
        .picture(self.portrait(Seat::Computer(level), Expression::Calm))
    }

    fn partners(&mut self, chosen: Seat) -> ChoiceGroup {
        let (store, active) = (self.controller.store(), self.controller.player().id);
        let others =
            store.players().iter().filter(|player| player.id != active).map(|player| Seat::Player(player.id));
        let choices = others.chain([Seat::Guest]).enumerate().map(|(index, seat)| {
            let change = SetupChange::Partner(seat.player());
            self.option(&format!("partner-{index}"), words::people::seat(seat, store), change, seat == chosen)
                .picture(self.portrait(seat, Expression::Calm))
        });
        group(tr!("Who is the other player?"), choices)
    }

    /// The active player and the `other`, as the two answers to a question about a side.
    fn either_player(
        &mut self,
        key: &str,
        other: Seat,
        change: fn(Side) -> SetupChange,
        chosen: Side,
    ) -> [Choice; 2] {
        let own_side = self.controller.settings().setup.side;
        [(Seat::Player(self.controller.player().id), own_side), (other, !own_side)].map(|(seat, side)| {
            let name = words::people::seat(seat, self.controller.store());
            self.option(&format!("{key}-{}", key_of(side)), name, change(side), side == chosen)
                .picture(self.portrait(seat, Expression::Calm))
        })
    }

    fn capture_rules(&mut self, rules: Rules) -> ChoiceGroup {
        let choices = CaptureRule::ALL.iter().zip(["leap", "huff", "chain", "hand"]).map(|(&rule, icon)| {
            self.option(
                rule.id(),
                words::rules::capture(rule),
                SetupChange::Capture(rule),
                rule == rules.capture(),
            )
            .icon(icon)
        });
        noted(group(tr!("Must you capture?"), choices), words::rules::capture_note(rules.capture()))
    }

    fn stall_rules(&mut self, rules: Rules) -> ChoiceGroup {
        let choices = StallRule::ALL.iter().zip(["draw", "scales"]).map(|(&rule, icon)| {
            self.option(
                &format!("stall-{rule}"),
                words::rules::stall(rule),
                SetupChange::Stall(rule),
                rule == rules.stall(),
            )
            .icon(icon)
        });
        noted(group(tr!("Stalled games"), choices), words::rules::stall_note(rules.stall()))
    }

    fn count(
        &mut self,
        key: &str,
        title: String,
        value: u32,
        range: std::ops::RangeInclusive<u32>,
        change: fn(u32) -> SetupChange,
    ) -> Count {
        self.controls.bind(format!("{key}-less"), Action::Setup(change(value.saturating_sub(1))));
        self.controls.bind(format!("{key}-more"), Action::Setup(change(value.saturating_add(1))));
        Count {
            key: key.into(),
            title: title.into(),
            value: digits(value).into(),
            least: value <= *range.start(),
            most: value >= *range.end(),
        }
    }
}

fn noted(group: ChoiceGroup, note: String) -> ChoiceGroup {
    ChoiceGroup { note: note.into(), ..group }
}
