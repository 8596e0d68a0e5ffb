//! The store's players.

use super::folder::{PLAYERS, SaveName};
use super::format::is_latest;
use super::{
    Avatar, Choices, Colour, FileContents, Player, PlayerId, ReadFault, SavedGame, Store, migration,
    tells_a_name,
};
use crate::rules::Side;
use crate::sort;

/// No player can be added to so many, but one can still come back from the bin or from a backup.
pub const LARGEST_CLASS: usize = 60;

impl Store {
    /// In the order in which they were added. There is always at least one.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The players that [`Store::restore_player`] can bring back.
    pub fn deleted_players(&self) -> &[Player] {
        &self.deleted_players
    }

    /// `None` for a player who has been deleted.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    /// A player, even a deleted one.
    pub fn any_player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().chain(&self.deleted_players).find(|player| player.id == id)
    }

    /// The 2 of "Cat 2": the player's place among those who are alike, or `None` for the first.
    /// Deleted players are counted only in naming one of their own kind.
    pub fn number_among(&self, id: PlayerId, is_alike: impl Fn(&Player) -> bool) -> Option<u32> {
        let player = self.any_player(id)?;
        let others = self.players.iter().chain(self.deleted_players.iter().filter(|_| player.deleted));
        let earlier =
            others.filter(|other| (other.order, other.id) < (player.order, id) && is_alike(other)).count();
        (earlier > 0).then_some(earlier as u32 + 1)
    }

    /// The player that the settings name, or else the first.
    pub fn active_player(&self) -> &Player {
        self.settings.active_player.and_then(|id| self.player(id)).unwrap_or(&self.players[0])
    }

    pub fn make_active(&mut self, id: PlayerId) {
        if self.player(id).is_some() {
            self.update_settings(|settings| (settings.active_player, settings.lent_by) = (Some(id), None));
        }
    }

    /// Whether anyone has been given a name, even in the bin.
    pub fn holds_names(&self) -> bool {
        self.players.iter().chain(&self.deleted_players).any(|player| player.name.is_some())
    }

    /// Whether anyone in a game has a name that could be sent with it.
    pub fn has_names_for(&self, saved: &SavedGame) -> bool {
        let mut players = Side::ALL.into_iter().filter_map(|side| self.any_player(saved.player_of(side)?));
        players.any(|player| player.name.is_some()) || saved.tags().iter().any(tells_a_name)
    }

    pub fn has_room_for_a_player(&self) -> bool {
        self.players.len() < LARGEST_CLASS
    }

    /// Someone who could be added, with a face and colour that nobody has, and the usual choices in the language
    /// that is on screen.
    pub fn newcomer(&self) -> Player {
        let wearers = |avatar: &Avatar| self.players.iter().filter(|player| player.avatar == *avatar).count();
        // Eight animals in six colours are not enough for a class, and no pupil should be Ma unasked.
        let animal =
            Avatar::ANIMALS.into_iter().filter(|it| wearers(it) < Colour::ALL.len()).min_by_key(wearers);
        let avatar = animal.or([Avatar::Sister, Avatar::Brother].into_iter().min_by_key(wearers));
        let player = Player {
            id: PlayerId::fresh(),
            avatar: avatar.unwrap_or_default(),
            colour: Colour::ALL[(self.players.len() + 2) % Colour::ALL.len()],
            choices: Choices { language: self.choices().language.clone(), ..Choices::of_a_newcomer() },
            ..Player::default()
        };
        Player { colour: player.colour_apart_from(&self.players), ..player }
    }

    pub fn add_player(&mut self, avatar: Avatar, colour: Colour) -> PlayerId {
        self.add(Player { avatar, colour, ..self.newcomer() })
    }

    /// Changes a player, even a deleted one.
    pub fn update_player(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) {
        let mut everyone = self.players.iter_mut().chain(&mut self.deleted_players);
        let Some(player) = everyone.find(|player| player.id == id) else { return };
        let before = player.clone();
        change(player);
        player.id = id;
        if *player != before {
            let after = player.clone();
            self.save_document(SaveName::Player(id), before, after);
        }
    }

    /// Hides a player, with the games that no other player shares. The last player cannot be deleted.
    pub fn delete_player(&mut self, id: PlayerId) -> bool {
        let possible = self.players.len() > 1 && self.player(id).is_some();
        if possible {
            self.set_deleted(id, true);
        }
        possible
    }

    /// Brings a player back as the same animal. Of two who would then look alike, the later changes colour.
    pub fn restore_player(&mut self, id: PlayerId) {
        let Some(back) = self.deleted_players.iter().find(|player| player.id == id).cloned() else { return };
        self.set_deleted(id, false);
        let alike = |player: &&Player| (player.avatar, player.colour) == (back.avatar, back.colour);
        if let Some(later) = self.players.iter().rfind(alike) {
            let (later, colour) = (later.id, later.colour_apart_from(&self.players));
            self.update_player(later, |player| player.colour = colour);
        }
    }

    /// Reads every player or none. One whose changes have yet to be written stays as they are in memory.
    pub(super) fn load_players(&mut self) -> Result<(), ReadFault> {
        let unwritten = self.players.iter().chain(&self.deleted_players).chain(&self.erased_players);
        let unwritten = unwritten.filter(|player| self.queue.is_queued(SaveName::Player(player.id)));
        let mut everyone: Vec<_> = unwritten.map(|player| (player.clone(), None)).collect();
        let mut stored = self.queue.folder.list::<PlayerId>(PLAYERS)?;
        stored.retain(|&id| everyone.iter().all(|(player, _)| player.id != id));
        for &id in &stored {
            let loaded = self.load_document(SaveName::Player(id))?;
            everyone.extend(loaded.map(|(player, file)| (Player { id, ..player }, Some(file))));
        }
        let is_old = |file: &Option<FileContents>| file.as_ref().is_some_and(|file| !is_latest(file.bytes()));
        if everyone.iter().any(|(_, file)| is_old(file)) {
            let (before, settings) = (everyone.clone(), self.queue.folder.read(SaveName::Settings)?);
            migration::inherit_choices(settings.as_ref().map_or(&[], FileContents::bytes), &mut everyone);
            for ((before, _), (after, _)) in
                before.into_iter().zip(&everyone).filter(|((_, file), _)| is_old(file))
            {
                self.queue.change_document(SaveName::Player(before.id), before, after.clone());
            }
            self.scheduler.writes_are_waiting();
        }
        (self.erased_players, self.players) =
            everyone.into_iter().map(|(player, _)| player).partition(|player| player.erased);
        self.deleted_players.clear();
        self.arrange_players();
        self.readable = true;
        match self.deleted_players.first() {
            _ if !self.players.is_empty() => {}
            // Two running copies can each delete a different one of the last two.
            Some(deleted) => self.restore_player(deleted.id),
            None => {
                // The first player's file can be there and yet unused, if a newer version wrote it.
                let id = if stored.contains(&PlayerId::FIRST) { PlayerId::fresh() } else { PlayerId::FIRST };
                self.add(Player { id, choices: Choices::of_a_newcomer(), ..Player::default() });
            }
        }
        Ok(())
    }

    pub fn add(&mut self, mut player: Player) -> PlayerId {
        let orders = self.players.iter().chain(&self.deleted_players).map(|player| player.order);
        player.order = orders.max().map_or(0, |last| last.saturating_add(1));
        let id = player.id;
        self.save_document(SaveName::Player(id), player.clone(), player.clone());
        self.players.push(player);
        id
    }

    fn set_deleted(&mut self, id: PlayerId, deleted: bool) {
        self.update_player(id, |player| player.deleted = deleted);
        self.arrange_players();
    }

    fn arrange_players(&mut self) {
        let mut everyone = std::mem::take(&mut self.players);
        everyone.append(&mut self.deleted_players);
        sort::by_key(&mut everyone, |player| (player.order, player.id));
        (self.deleted_players, self.players) = everyone.into_iter().partition(|player| player.deleted);
    }
}
