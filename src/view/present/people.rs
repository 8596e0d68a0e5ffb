//! The family's players, and the computer's characters.

use sixteen_soldiers_ui::{Choice, PathState, PlayersState, Screen, Stop};
use slint::ComponentHandle;

use super::{Presenter, group, key_of, updated};
use crate::ai::levels::Level;
use crate::controller::{Action, FamilyAction, Page};
use crate::store::{Animal, Colour, Opponent, PlayerId, Seat};
use crate::view::art::portrait::{self, Expression};
use crate::view::controls::Dress;
use crate::view::language::{digits, listed, tr};
use crate::view::words;

impl Presenter<'_> {
    pub(super) fn portrait(&self, seat: Seat, expression: Expression) -> String {
        match (seat, seat.player().and_then(|id| self.controller.store().player(id))) {
            (Seat::Computer(level), _) => portrait::opponent(level, expression),
            (_, Some(player)) => portrait::player(player.animal, player.colour, expression),
            (_, None) => portrait::badge("player"),
        }
    }

    pub(super) fn active_player_button(&mut self) -> Choice {
        let player = self.controller.player();
        self.offer("players", words::people::animal(player.animal), Action::Open(Page::Players))
            .detail(tr!("Tap to change"))
            .picture(self.portrait(Seat::Player(player.id), Expression::Calm))
    }

    pub(super) fn show_players(&mut self) -> Screen {
        let (state, players) = (self.window.global::<PlayersState>(), self.controller.store().players());
        let rows = players.iter().map(|player| {
            let key = format!("player-{}", player.animal.id());
            self.controls.bind(format!("edit-{key}"), Action::Open(Page::EditPlayer(player.id)));
            let rivals = players.iter().filter(|rival| player.against.contains_key(&rival.id));
            let scores = rivals.map(|rival| words::people::running_score(player, rival));
            let lines: Vec<String> = [words::people::tally(player.tally)].into_iter().chain(scores).collect();
            self.offer(
                key,
                words::people::animal(player.animal),
                Action::Family(FamilyAction::Choose(player.id)),
            )
            .detail(lines.join("\n"))
            .picture(self.portrait(Seat::Player(player.id), Expression::Calm))
            .chosen(player.id == self.controller.player().id)
        });
        state.set_players(updated(state.get_players(), rows.collect()));
        let deleted = self.controller.restorable_players().enumerate().map(|(index, player)| {
            let restore = Action::Family(FamilyAction::Restore(player.id));
            self.offer(
                format!("restore-{index}"),
                listed([tr!("Undo"), words::people::animal(player.animal)]),
                restore,
            )
            .detail(tr!("The player is deleted."))
            .icon("undo")
        });
        state.set_deleted(updated(state.get_deleted(), deleted.collect()));
        state.set_room_for_more(self.controller.free_animal().is_some());
        Screen::Players
    }

    pub(super) fn show_player(&mut self, id: PlayerId) -> Screen {
        let (state, controller) = (self.window.global::<PlayersState>(), self.controller);
        let Some(player) = controller.store().player(id) else { return self.show_players() };
        let free = Animal::ALL
            .into_iter()
            .filter(|&animal| animal == player.animal || controller.is_animal_free(animal));
        let animals = free.map(|animal| {
            self.offer(
                format!("animal-{}", animal.id()),
                words::people::animal(animal),
                Action::Family(FamilyAction::Animal(id, animal)),
            )
            .picture(portrait::player(
                animal,
                player.colour,
                if animal == player.animal { Expression::Happy } else { Expression::Calm },
            ))
            .chosen(animal == player.animal)
        });
        state.set_animals(group(tr!("Animal"), animals));
        let colours = Colour::ALL.map(|colour| {
            self.offer(
                format!("colour-{}", key_of(colour)),
                words::people::colour(colour),
                Action::Family(FamilyAction::Colour(id, colour)),
            )
            .picture(portrait::player(player.animal, colour, Expression::Calm))
            .chosen(colour == player.colour)
        });
        state.set_colours(group(tr!("Colour"), colours));
        self.controls.bind("delete-player", Action::Family(FamilyAction::Delete(id)));
        state.set_deletable(controller.store().players().len() > 1);
        Screen::EditPlayer
    }

    pub(super) fn show_opponents(&mut self) -> Screen {
        let (state, player) = (self.window.global::<PathState>(), self.controller.player());
        state.set_just_right(
            self.offer("just-right", tr!("Just right"), Action::Challenge(Opponent::JustRight))
                .detail(tr!("Picks the friend who suits you, game by game."))
                .picture(portrait::badge("scales"))
                .chosen(player.opponent == Opponent::JustRight),
        );
        let stops = Level::all().map(|level| {
            let stars = player.standing.stars(level);
            let choice = self
                .offer(
                    format!("level-{level}"),
                    words::people::opponent(level),
                    Action::Challenge(Opponent::Level(level)),
                )
                .detail(words::people::manner(level))
                .picture(portrait::opponent(level, Expression::Calm))
                .chosen(player.opponent == Opponent::Level(level));
            Stop { choice, number: digits(level).into(), done: stars > 0, stars: stars.into() }
        });
        state.set_stops(updated(state.get_stops(), stops.collect()));
        Screen::Opponents
    }
}
