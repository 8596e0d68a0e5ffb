//! The desktop's dialogs for saving and opening a file.

use std::cell::{Cell, OnceCell};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::rc::{Rc, Weak};
use std::task::Poll;

use atomic_write_file::AtomicWriteFile;
use rfd::AsyncFileDialog;

use crate::controller::{Action, BackupAction, FileSaved, PickedFile};
use crate::view::{App, FilePicker};

#[derive(Default)]
pub struct Dialogs {
    /// Whom to tell, once the player has chosen.
    pub app: OnceCell<Weak<App>>,
    is_open: Rc<Cell<bool>>,
}

impl Dialogs {
    /// Runs a dialog beside the event loop, unless one is open already. If it cannot, the answer is `failed`.
    fn run<T>(&self, dialog: impl Future<Output = BackupAction> + 'static, failed: T) -> Poll<T> {
        if self.is_open.get() {
            return Poll::Pending;
        }
        let (app, is_open) = (self.app.get().cloned().unwrap_or_default(), self.is_open.clone());
        let started = slint::spawn_local(async move {
            let answer = dialog.await;
            is_open.set(false);
            if let Some(app) = app.upgrade() {
                app.act(Action::Backup(answer));
            }
        });
        self.is_open.set(started.is_ok());
        if started.is_ok() { Poll::Pending } else { Poll::Ready(failed) }
    }
}

impl FilePicker for Dialogs {
    fn save_file(&self, name: String, bytes: Vec<u8>) -> Poll<FileSaved> {
        let dialog = async move {
            BackupAction::Saved(match AsyncFileDialog::new().set_file_name(name).save_file().await {
                Some(file) => write(file.path(), &bytes).map_or(FileSaved::Failed, |()| FileSaved::Done),
                None => FileSaved::Cancelled,
            })
        };
        self.run(dialog, FileSaved::Failed)
    }

    fn open_file(&self) -> Poll<PickedFile> {
        let dialog = async {
            BackupAction::Picked(match AsyncFileDialog::new().pick_file().await {
                Some(file) => read(file.path()).unwrap_or(PickedFile::Unreadable),
                None => PickedFile::Cancelled,
            })
        };
        self.run(dialog, PickedFile::Unreadable)
    }
}

/// An earlier backup of the same name stays whole unless the new one is.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

fn read(path: &Path) -> io::Result<PickedFile> {
    let file = File::open(path)?;
    Ok(PickedFile::read(&file, Some(file.metadata()?.len())))
}
