//! Merges a backup into the saves. All is read and planned before anything is written.
//!
//! Each write leaves the saves sound, and the plan depends only on what is there. So after a kill or a
//! failure, restoring again does the rest.

mod first_player;
mod games;

use std::collections::{BTreeMap, HashMap};
use std::io;

use super::identity::{FirstPlayer, IDENTITY};
use super::{Backup, BackupFault, BackupSummary, unreadable};
use crate::sort;
use crate::store::folder::{PLAYERS, SaveFolder, SaveName};
use crate::store::format::{Fields, fields_in, write_fields};
use crate::store::merge::{merge, without_local};
use crate::store::shelf_log::{self, ShelfEntry, Stage};
use crate::store::{
    Decoded, FileContents, GameId, Player, PlayerId, SaveFile, Settings, Tournaments, bin, migration,
};

const CURRENT_GAME: &str = "current_game";

pub(super) fn preview(backup: &Backup, folder: &SaveFolder) -> Result<BackupSummary, BackupFault> {
    Ok(Plan::new(backup, folder).map_err(unreadable)?.summary)
}

/// This needs the storage's lock.
pub(in crate::store) fn restore(backup: &Backup, folder: &SaveFolder) -> Result<(), BackupFault> {
    let plan = Plan::new(backup, folder).map_err(unreadable)?;
    plan.carry_out().map_err(|error| BackupFault::CannotSave((&error).into()))
}

/// A player, with all the fields of their file.
type PlayerFile = (Player, Fields);

struct PlannedGame {
    name: SaveName,
    entry: ShelfEntry,
    bytes: Vec<u8>,
    /// Where the phone has the version that this replaces.
    replaces: Option<SaveName>,
}

struct Plan<'a> {
    folder: &'a SaveFolder,
    first: FirstPlayer,
    /// Those who have been erased here, and do not come back.
    erased: Vec<PlayerId>,
    damaged: Vec<(SaveName, FileContents)>,
    /// The settings and the players, who are written before any game that names them.
    before_games: Vec<(SaveName, Fields)>,
    games: Vec<PlannedGame>,
    places_in_games: HashMap<GameId, usize>,
    /// The players again, once the games that they are to continue are there.
    after_games: Vec<(SaveName, Fields)>,
    summary: BackupSummary,
}

impl<'a> Plan<'a> {
    fn new(backup: &Backup, folder: &'a SaveFolder) -> io::Result<Plan<'a>> {
        let mut plan = Plan {
            folder,
            first: FirstPlayer(PlayerId::FIRST),
            erased: Vec::new(),
            damaged: Vec::new(),
            before_games: Vec::new(),
            games: Vec::new(),
            places_in_games: HashMap::new(),
            after_games: Vec::new(),
            summary: BackupSummary { made_at: backup.made_at, ..BackupSummary::default() },
        };
        let (theirs, mut ours) = (players_in(backup), plan.read_players()?);
        plan.identify_first_player(backup, &theirs, &mut ours)?;
        plan.erased.extend(ours.values().flatten().filter(|(it, _)| it.erased).map(|(it, _)| it.id));
        if plan.summary.brings_settings {
            plan.add_settings(backup)?;
        }
        let mut shelved_as = HashMap::new();
        for (name, bytes) in &backup.files {
            match *name {
                SaveName::Game(id) => {
                    plan.summary.games += 1;
                    shelved_as.extend(plan.add_game(id, bytes, false)?.map(|ours| (id, ours)));
                }
                SaveName::DeletedGame(id) => {
                    plan.summary.deleted_games += 1;
                    plan.add_game(id, bytes, true)?;
                }
                _ => {}
            }
        }
        plan.add_players(theirs, &ours, &shelved_as);
        plan.add_tournaments(backup)?;
        plan.summary.changes_anything =
            !(plan.before_games.is_empty() && plan.games.is_empty() && plan.after_games.is_empty());
        Ok(plan)
    }

    fn carry_out(&self) -> io::Result<()> {
        let folder = self.folder;
        let write = |(name, fields): &(SaveName, Fields)| folder.write(*name, &write_fields(fields));
        for (name, file) in self.damaged.iter().filter(|(name, _)| self.replaces(*name)) {
            folder.set_aside(*name, file)?;
        }
        self.before_games.iter().try_for_each(write)?;
        // The logs pass over lines whose games are not there yet.
        let binned = self.games.iter().filter(|game| game.replaces.is_none() && !is_shelved(game.name));
        bin::log_deletions(folder, &binned.map(|game| game.entry.id).collect::<Vec<_>>())?;
        shelf_log::add_all(folder, &self.games.iter().map(|game| game.entry).collect::<Vec<_>>())?;
        for game in &self.games {
            if let Some(old) = game.replaces.filter(|&old| old != game.name) {
                folder.rename(old, game.name)?;
            }
            folder.write(game.name, &game.bytes)?;
        }
        self.after_games.iter().try_for_each(write)
    }

    fn replaces(&self, name: SaveName) -> bool {
        match name {
            SaveName::Game(id) | SaveName::DeletedGame(id) => self.places_in_games.contains_key(&id),
            _ => self.before_games.iter().chain(&self.after_games).any(|(written, _)| *written == name),
        }
    }

    /// The settings or a player as the phone has them, or `None` if a newer version wrote them.
    fn read_document<T: SaveFile + Default>(&mut self, name: SaveName) -> io::Result<Option<(T, Fields)>> {
        let recovered = match self.folder.read(name)?.map(|file| (file.decode::<T>(), file)) {
            Some((Decoded::Sound(document), file)) => {
                return Ok(Some((document, fields_in::<T>(file.bytes()))));
            }
            Some((Decoded::Newer, _)) => return Ok(None),
            Some((Decoded::Damaged(recovered), file)) => {
                self.damaged.push((name, file));
                recovered.unwrap_or_default()
            }
            None => T::default(),
        };
        let fields = recovered.to_fields();
        Ok(Some((recovered, fields)))
    }

    fn read_players(&mut self) -> io::Result<BTreeMap<PlayerId, Option<PlayerFile>>> {
        let mut ids = self.folder.list::<PlayerId>(PLAYERS)?;
        if ids.is_empty() {
            // On a first launch, the first player may not have been written yet.
            ids.insert(PlayerId::FIRST);
        }
        let read = |id| {
            let file = self.read_document::<Player>(SaveName::Player(id))?;
            Ok((id, file.map(|(player, fields)| (Player { id, ..player }, fields))))
        };
        ids.into_iter().map(read).collect()
    }

    /// Even an unused phone keeps what was chosen on it, such as the language.
    fn add_settings(&mut self, backup: &Backup) -> io::Result<()> {
        let Some(theirs) = backup.settings() else { return Ok(()) };
        let Some((_, mut ours)) = self.read_document::<Settings>(SaveName::Settings)? else { return Ok(()) };
        // The player that it names has given way.
        ours.remove("active_player");
        let theirs = without_local::<Settings>(self.first.for_phone(fields_in::<Settings>(theirs)));
        let ours = merge::<Settings>(&Settings::default().to_fields(), ours, theirs);
        self.before_games.push((SaveName::Settings, ours));
        Ok(())
    }

    /// They come last, since they name players and games.
    fn add_tournaments(&mut self, backup: &Backup) -> io::Result<()> {
        let name = SaveName::Tournaments;
        let Some(theirs) = backup.file(name) else { return Ok(()) };
        let Some((_, ours)) = self.read_document::<Tournaments>(name)? else { return Ok(()) };
        let theirs = self.first.for_phone(fields_in::<Tournaments>(theirs));
        self.summary.new_tournaments = theirs.keys().filter(|id| !ours.contains_key(*id)).count();
        let merged = merge::<Tournaments>(&Fields::new(), ours.clone(), theirs);
        self.after_games.extend((merged != ours).then_some((name, merged)));
        Ok(())
    }

    fn add_players(
        &mut self,
        theirs: Vec<PlayerFile>,
        ours: &BTreeMap<PlayerId, Option<PlayerFile>>,
        shelved_as: &HashMap<GameId, GameId>,
    ) {
        let mut family: Vec<Player> = ours.values().flatten().map(|(player, _)| player.clone()).collect();
        let mut next_order = family.iter().map(|player| player.order.saturating_add(1)).max().unwrap_or(0);
        family.retain(|player| !player.deleted);
        let start = self.before_games.len();
        for (player, fields) in theirs {
            let id = self.first.phone_id(player.id);
            // A restore removes nothing, so a player who was erased on another phone stays on this one.
            if self.erased.contains(&id) || (player.erased && ours.contains_key(&id)) {
                self.summary.erased_players += usize::from(!player.erased);
                continue;
            } else if player.deleted {
                self.summary.deleted_players += usize::from(!player.erased);
            } else {
                self.summary.players.push((player.clone(), !ours.contains_key(&id)));
            }
            let mut fields = self.first.for_phone(without_local::<Player>(fields));
            let (mut merged, old) = match ours.get(&id) {
                Some(None) => continue,
                Some(Some((_, old))) => (merge::<Player>(&Fields::new(), old.clone(), fields), Some(old)),
                None => {
                    let colour =
                        if player.deleted { player.colour } else { player.colour_apart_from(&family) };
                    family.extend((!player.deleted).then(|| Player { colour, ..player.clone() }));
                    fields.extend([
                        ("colour".to_owned(), colour.id().into()),
                        ("order".to_owned(), next_order.into()),
                    ]);
                    next_order = next_order.saturating_add(1);
                    (fields, None)
                }
            };
            if id == PlayerId::FIRST && merged.get(IDENTITY).is_none_or(serde_json::Value::is_null) {
                merged.insert(IDENTITY.to_owned(), player.id.to_string().into());
            }
            if self
                .games
                .iter()
                .any(|game| game.entry.stage == Stage::ByMessage && game.entry.players.contains(&Some(id)))
            {
                merged.insert("plays_by_message".to_owned(), true.into());
            }
            // Only a backup that was made by hand could spoil a player.
            let Decoded::Sound(sound) = Player::from_fields(merged.clone(), true) else { continue };
            if old.and_then(|old| Player::from_fields(old.clone(), true).usable()).as_ref() != Some(&sound) {
                self.summary.updated_players += usize::from(old.is_some());
                // The first player comes first, since the others' scores name them.
                let place = if id == PlayerId::FIRST { start } else { self.before_games.len() };
                self.before_games.insert(place, (SaveName::Player(id), merged.clone()));
            }
            if let (None, Some(game)) =
                (sound.current_game, player.current_game.and_then(|id| shelved_as.get(&id)))
            {
                merged.insert(CURRENT_GAME.to_owned(), game.to_string().into());
                self.after_games.push((SaveName::Player(id), merged));
            }
        }
    }
}

fn is_shelved(name: SaveName) -> bool {
    matches!(name, SaveName::Game(_))
}

/// The backup's players, in their order.
fn players_in(backup: &Backup) -> Vec<PlayerFile> {
    let read = |(name, bytes): &(SaveName, Vec<u8>)| {
        let SaveName::Player(id) = *name else { return None };
        Some((Player { id, ..Player::decode(bytes).usable()? }, Some(FileContents::Bytes(bytes.clone()))))
    };
    let mut players: Vec<_> = backup.files.iter().filter_map(read).collect();
    sort::by_key(&mut players, |(player, _)| (player.order, player.id));
    migration::inherit_choices(backup.settings().unwrap_or_default(), &mut players);
    let with_fields = |(player, file): (Player, Option<FileContents>)| {
        let stored = file.map(|file| fields_in::<Player>(file.bytes())).unwrap_or_default();
        let fields = merge::<Player>(&Fields::new(), player.to_fields(), stored);
        (player, fields)
    };
    players.into_iter().map(with_fields).collect()
}
