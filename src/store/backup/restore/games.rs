//! Merges a backup's games with the phone's, so that no move is lost and no game is there twice.

use std::io;

use super::{Plan, PlannedGame, is_shelved};
use crate::store::folder::SaveName;
use crate::store::format::{fields_in, write_fields};
use crate::store::shelf_log::ShelfEntry;
use crate::store::{Decoded, FileContents, GameId, SaveFile, SavedGame};

/// In a game that went two ways, the id that it had before.
const BRANCH_OF: &str = "branch_of";
/// A game's branches get ids in a fixed series, so that every phone looks for them in the same places.
const NUMBERED_BRANCHES: u32 = 16;

impl Plan<'_> {
    /// Finds a game its place: in a version that holds all of it, over one that it holds all of, or beside
    /// them. Returns its id there, if it is an unfinished game on the shelf.
    pub(super) fn add_game(&mut self, id: GameId, bytes: &[u8], deleted: bool) -> io::Result<Option<GameId>> {
        let mut fields = self.first.for_phone(fields_in(bytes));
        let Decoded::Sound(theirs) = SavedGame::from_fields(fields.clone(), true) else { return Ok(None) };
        let root: GameId =
            fields.remove(BRANCH_OF).and_then(|root| root.as_str()?.parse().ok()).unwrap_or(id);
        let to_continue = |name, saved: &SavedGame| is_shelved(name) && saved.game.outcome().is_none();

        let (mut shorter, mut place) = (None, root);
        for branch in 1_u32.. {
            let Some((name, file)) = self.find_game(place)? else { break };
            match file.decode::<SavedGame>() {
                Decoded::Sound(ours) if ours.contains(&theirs) => {
                    return Ok(to_continue(name, &ours).then_some(place));
                }
                Decoded::Sound(ours) if theirs.contains(&ours) => {
                    _ = shorter.get_or_insert((place, name, file, Some(ours)))
                }
                Decoded::Damaged(kept) if kept.as_ref().is_none_or(|kept| theirs.contains(kept)) => {
                    shorter.get_or_insert((place, name, file, None));
                }
                _ => {}
            }
            // Past the series, each has ids of its own, so that no backup makes the search long.
            let offset = if branch > NUMBERED_BRANCHES { crc32fast::hash(bytes) } else { 0 };
            place = root.fork(branch.wrapping_add(offset));
        }

        let (mut name, mut replaces) =
            (if deleted { SaveName::DeletedGame(place) } else { SaveName::Game(place) }, None);
        if let Some((old_place, old_name, file, ours)) = shorter {
            (place, name, replaces) = (old_place, old_name, Some(old_name));
            match ours {
                Some(ours) => {
                    fields = fields_in(file.bytes()).into_iter().chain(fields).collect();
                    fields.insert("assisted".to_owned(), (ours.assisted || theirs.assisted).into());
                    // Nobody meant to delete moves that had yet to be made.
                    name = if ours.is_unplayed() && !deleted { SaveName::Game(place) } else { name };
                }
                None => self.damaged.push((old_name, file)),
            }
        }
        if place != root {
            fields.insert(BRANCH_OF.to_owned(), root.to_string().into());
        }
        let game = PlannedGame {
            name,
            entry: ShelfEntry::new(place, &theirs),
            bytes: write_fields(&fields),
            replaces,
        };
        if let Some(&index) = self.places_in_games.get(&place) {
            self.games[index] = PlannedGame { replaces: self.games[index].replaces, ..game };
        } else {
            *(if replaces.is_some() {
                &mut self.summary.updated_games
            } else {
                &mut self.summary.new_games
            }) += 1;
            self.places_in_games.insert(place, self.games.len());
            self.games.push(game);
        }
        Ok(to_continue(name, &theirs).then_some(place))
    }

    /// A game as the phone will have it once the plan so far is carried out.
    fn find_game(&self, id: GameId) -> io::Result<Option<(SaveName, FileContents)>> {
        match self.places_in_games.get(&id).map(|&index| &self.games[index]) {
            Some(game) => Ok(Some((game.name, FileContents::Bytes(game.bytes.clone())))),
            None => self.folder.find_game(id),
        }
    }
}
