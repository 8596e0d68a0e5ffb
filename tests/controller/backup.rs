//! Moving to a new phone.

use std::sync::{Arc, mpsc};

use sixteen_soldiers::controller::{
    Action, BackupAction, Content, Controller, Effect, FileSaved, Notice, Page, PickedFile,
};
use sixteen_soldiers::platform::native::open_store;
use sixteen_soldiers::store::BackupFault;

use crate::Phone;
use crate::faulty::files_of;
use crate::services::Peek;
use crate::services::services;

pub fn back_up(phone: &mut Phone) -> Vec<u8> {
    phone.app.take_effects();
    phone.act([Action::Open(Page::Backup), Action::Backup(BackupAction::Save)]);
    let effects = phone.app.take_effects();
    let [Effect::SaveFile { name, bytes }] = &effects[..] else { panic!("{effects:?}") };
    assert_eq!(name, "sixteen-soldiers-2026-01-01.backup");
    bytes.clone()
}

pub fn pick(bytes: &[u8]) -> Action {
    Action::Backup(BackupAction::Picked(PickedFile::read(bytes, None)))
}

#[test]
fn a_backup_is_previewed_and_then_restored_by_the_saving_thread() {
    let mut phone = Phone::new();
    let game = phone.start("d4-e5");
    let bytes = back_up(&mut phone);
    for (answer, notice) in [
        (FileSaved::Failed, Some(Notice::BackupNotSaved)),
        (FileSaved::Done, Some(Notice::BackupSaved)),
        (FileSaved::Cancelled, None),
    ] {
        phone.app.act(Action::Backup(BackupAction::Saved(answer)));
        assert_eq!(phone.app.notice(), notice.as_ref());
    }

    let (dir, (wake, woken)) = (tempfile::tempdir().unwrap(), mpsc::channel());
    phone.app =
        Controller::new(services(open_store(dir.path().to_owned(), Arc::new(move || _ = wake.send(())))));
    phone.act([Action::Open(Page::Backup), Action::Backup(BackupAction::Open)]);
    phone.act(phone.app.gate().unwrap().code.map(Action::GateDigit));
    assert_eq!(phone.app.take_effects(), [Effect::OpenFile]);
    phone.app.act(pick(&bytes));

    assert_eq!(phone.app.restore_preview().unwrap().new_games, 1);
    phone.app.act(Action::Backup(BackupAction::Confirm));
    while matches!(phone.app.screen().content, Content::Restoring { .. }) {
        woken.recv().unwrap();
        phone.app.poll();
    }
    assert_eq!((phone.app.dialog().is_some(), phone.app.notice()), (false, Some(&Notice::Restored)));
    assert_eq!((phone.resumable(), phone.app.store().players().len()), (Some(game), 1));
}

#[test]
fn a_refused_file_and_a_closed_preview_change_nothing() {
    let (mut old, mut new) = (Phone::new(), Phone::new());
    old.start("d4-e5");
    let bytes = back_up(&mut old);
    let before = files_of(&new.storage);
    let picked = |file| Action::Backup(BackupAction::Picked(file));
    for (action, cause) in [
        (pick(b"d4-e5"), BackupFault::NotABackup),
        (pick(&bytes[..200]), BackupFault::CutShort),
        (pick(&[&bytes[..200], b"!", &bytes[201..]].concat()), BackupFault::Altered),
        (picked(PickedFile::read(&bytes[..], Some(u64::MAX))), BackupFault::TooLarge),
        (picked(PickedFile::Unreadable), BackupFault::FileUnreadable),
    ] {
        new.app.act(action);
        assert_eq!(
            (new.app.dialog().is_some(), new.app.notice()),
            (false, Some(&Notice::CannotRestore(cause)))
        );
    }
    new.act([pick(&bytes), Action::Back, Action::Backup(BackupAction::Confirm)]);
    assert_eq!((files_of(&new.storage), new.app.notice()), (before, None));
}
