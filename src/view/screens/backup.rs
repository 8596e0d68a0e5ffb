//! Saving the family to a file, and restoring it from one.

use super::prelude::*;
use super::{dialogs, install};
use crate::controller::BackupAction;
use crate::store::BackupSummary;

const MOST_NAMED: usize = 8;

/// `None` on a device that has no way to choose a file.
pub fn backup_button(p: &Presenter) -> Option<Block> {
    let choice = p.link(Page::Backup, tr!("Backup")).detail(tr!("For a new phone, or a lost one"));
    p.host.file_picker().is_some().then(|| button(choice.picture(portrait::badge(Icon::Backup))))
}

pub fn save_backup_button(p: &Presenter) -> Choice {
    p.offer("save-backup", BackupAction::Save, tr!("Save a backup")).icon(Icon::Backup)
}

pub fn backup(p: &Presenter, ready: bool) -> PageLayout {
    let save = save_backup_button(p);
    let open = p.offer("open-backup", BackupAction::Open, tr!("Restore a backup")).icon(Icon::Restore);
    let contents = tr!("One file holds every player, their progress and games, the bin and the settings.");
    let merging = tr!("Restoring adds to what is here, and removes nothing.");
    let blocks = [
        fact(Icon::Shield, tr!("For a new phone, or a lost one"), format!("{contents} {merging}")),
        button(save.primary(ready).enabled(ready)),
        button(open.enabled(ready)),
    ];
    page(tr!("Backup"), blocks.into_iter().chain(install::install_button(p).map(button)))
}

pub fn restore_preview(p: &Presenter, summary: &BackupSummary) -> Card {
    let games = |count: usize| trn!("{n} game" | "{n} games" % count);
    let everyone = words::people::names_among(summary.players.iter().map(|(player, _)| player));
    let names = |only_new: bool| {
        let players =
            everyone.iter().zip(&summary.players).filter(move |(_, (_, is_new))| *is_new || !only_new);
        // A whole class would push the buttons far out of sight.
        let more = players.clone().count().checked_sub(MOST_NAMED).filter(|&more| more > 0);
        let named = players.take(MOST_NAMED).map(|(name, _)| name.clone());
        named.chain(more.map(|more| format!("+{}", digits(more))))
    };
    let mut lines = Vec::from_iter(p.clock.local_date(summary.made_at).map(words::date::day));
    let held = listed(names(false).chain([games(summary.games)]));
    let new = listed(names(true).chain((summary.new_games > 0).then(|| games(summary.new_games))));
    lines.extend((held != new).then_some(held));
    lines.extend((!new.is_empty()).then(|| tr!("New here: {}", new)));
    lines.extend(
        (summary.new_tournaments > 0).then(|| tr!("New tournaments: {}", digits(summary.new_tournaments))),
    );
    let binned = summary.deleted_games + summary.deleted_players;
    lines.extend((binned > 0).then(|| tr!("In the bin: {}", digits(binned))));

    let erased = summary.erased_players;
    lines.extend((erased > 0).then(|| tr!("Erased players, who do not come back: {}", digits(erased))));

    let choices = if summary.changes_anything {
        lines.push(tr!("Restoring adds to what is here, and removes nothing."));
        let restore = p.offer("restore", BackupAction::Confirm, tr!("Restore")).icon(Icon::Restore);
        vec![restore.primary(true), dialogs::cancel(p)]
    } else {
        lines.extend((erased == 0).then(|| tr!("All of it is here already.")));
        vec![Choice { text: tr!("Done").into(), ..dialogs::cancel(p) }.icon(Icon::Check)]
    };
    let title = if summary.changes_anything { tr!("Restore this backup?") } else { tr!("Backup") };
    Card { text: vec![lines.join("\n")], ..menu(title, choices) }
}
