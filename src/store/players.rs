//! The store's players.

use super::folder::{PLAYERS, SaveName};
use super::{Avatar, Choices, Colour, Player, PlayerId, ReadFault, SavedGame, Store};
use crate::rules::Side;

/// How many counted games a player remembers. One is needed only until that game's own file is written.
const REMEMBERED_GAMES: usize = 16;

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

    /// The 2 of "Cat 2": the player's place among those of the same animal, or `None` for the first.
    /// Deleted players are counted only in naming one of their own kind.
    pub fn namesake_number(&self, id: PlayerId) -> Option<u32> {
        let player = self.any_player(id)?;
        let others = self.players.iter().chain(self.deleted_players.iter().filter(|_| player.deleted));
        let earlier = others
            .filter(|other| other.avatar == player.avatar && (other.order, other.id) < (player.order, id))
            .count();
        (earlier > 0).then_some(earlier as u32 + 1)
    }

    /// The player that the settings name, or else the first.
    pub fn active_player(&self) -> &Player {
        self.settings.active_player.and_then(|id| self.player(id)).unwrap_or(&self.players[0])
    }

    /// A new player has the usual choices, in the language that is on screen.
    pub fn add_player(&mut self, avatar: Avatar, colour: Colour) -> PlayerId {
        let choices = Some(Choices { language: self.choices().language.clone(), ..Choices::default() });
        self.add(Player { id: PlayerId::fresh(), avatar, colour, choices, ..Player::default() })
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

    /// Counts a finished game: calls `count` for each player in it, marks the game, and saves them all.
    ///
    /// A kill at any moment neither loses the result nor doubles it. If the game comes back unfinished or
    /// uncounted, calling this again passes over the players who have the result already.
    pub fn count_result(&mut self, saved: &mut SavedGame, mut count: impl FnMut(&mut Player, Side)) {
        if !saved.counted && saved.game.outcome().is_some() {
            for side in Side::ALL {
                let Some(id) = saved.seats[side.index()].player() else { continue };
                self.update_player(id, |player| {
                    if !player.counted_games.contains(&saved.id) {
                        count(player, side);
                        player.counted_games.push(saved.id);
                        let forgotten = player.counted_games.len().saturating_sub(REMEMBERED_GAMES);
                        player.counted_games.drain(..forgotten);
                    }
                });
            }
            saved.counted = true;
        }
        self.save_game(saved);
    }

    /// Reads every player or none. One whose changes have yet to be written stays as they are in memory.
    pub(super) fn load_players(&mut self) -> Result<(), ReadFault> {
        let unwritten = self.players.iter().chain(&self.deleted_players);
        let mut everyone: Vec<Player> =
            unwritten.filter(|player| self.queue.is_queued(SaveName::Player(player.id))).cloned().collect();
        let mut stored = self.queue.folder.list::<PlayerId>(PLAYERS)?;
        stored.retain(|&id| everyone.iter().all(|player| player.id != id));
        for &id in &stored {
            everyone.extend(self.load_document(SaveName::Player(id))?.map(|player| Player { id, ..player }));
        }
        (self.players, self.deleted_players) = (everyone, Vec::new());
        self.arrange_players();
        self.readable = true;
        match self.deleted_players.first() {
            _ if !self.players.is_empty() => {}
            // Two running copies can each delete a different one of the last two.
            Some(deleted) => self.restore_player(deleted.id),
            None => {
                // The first player's file can be there and yet unused, if a newer version wrote it.
                let id = if stored.contains(&PlayerId::FIRST) { PlayerId::fresh() } else { PlayerId::FIRST };
                self.add(Player { id, ..Player::default() });
            }
        }
        Ok(())
    }

    fn add(&mut self, mut player: Player) -> PlayerId {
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
        everyone.sort_by_key(|player| (player.order, player.id));
        (self.deleted_players, self.players) = everyone.into_iter().partition(|player| player.deleted);
    }
}
