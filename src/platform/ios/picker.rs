//! Backups through the system's document picker.
//!
//! The picker copies a file into or out of the app's temporary folder, so the app touches only its own files.

use std::cell::{OnceCell, RefCell};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::task::Poll;

use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSString, NSURL};
use objc2_ui_kit::{UIDocumentPickerDelegate, UIDocumentPickerViewController};
use objc2_uniform_type_identifiers::UTTypeData;

use super::host::free_screen;
use crate::controller::{Action, BackupAction, FileSaved, PickedFile};
use crate::view::{App, FilePicker};

#[derive(Default)]
pub struct State {
    app: OnceCell<Weak<App>>,
    /// The temporary file that the open picker is to export; `None` if it is to open one.
    exported: RefCell<Option<PathBuf>>,
}

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "SixteenSoldiersPicker"]
    #[ivars = State]
    pub struct Picker;

    // SAFETY: the protocol asks nothing more than `NSObject` does.
    unsafe impl NSObjectProtocol for Picker {}

    // SAFETY: the methods have the signatures that the protocol gives them.
    unsafe impl UIDocumentPickerDelegate for Picker {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _: &UIDocumentPickerViewController, urls: &NSArray<NSURL>) {
            self.tell(if self.end_export() {
                BackupAction::Saved(FileSaved::Done)
            } else {
                let path = urls.firstObject().and_then(|url| url.path());
                let file = path.and_then(|path| take_copy(Path::new(&path.to_string())));
                BackupAction::Picked(file.unwrap_or(PickedFile::Unreadable))
            });
        }

        #[unsafe(method(documentPickerWasCancelled:))]
        fn cancelled(&self, _: &UIDocumentPickerViewController) {
            self.tell(if self.end_export() {
                BackupAction::Saved(FileSaved::Cancelled)
            } else {
                BackupAction::Picked(PickedFile::Cancelled)
            });
        }
    }
);

impl Picker {
    pub fn new(main_thread: MainThreadMarker) -> Retained<Self> {
        let this = Self::alloc(main_thread).set_ivars(State::default());
        // SAFETY: this is `NSObject`'s own initialiser.
        unsafe { msg_send![super(this), init] }
    }

    pub fn answer_to(&self, app: &Rc<App>) {
        let _ = self.ivars().app.set(Rc::downgrade(app));
    }

    fn tell(&self, answer: BackupAction) {
        if let Some(app) = self.ivars().app.get().and_then(Weak::upgrade) {
            app.act(Action::Backup(answer));
        }
    }

    /// Removes the temporary file, and says whether there was one.
    fn end_export(&self) -> bool {
        self.ivars().exported.take().map(fs::remove_file).is_some()
    }

    fn show(&self, make: impl FnOnce() -> Option<Retained<UIDocumentPickerViewController>>) -> Option<()> {
        let screen = free_screen(self.mtm())?;
        self.end_export();
        let picker = make()?;
        picker.setDelegate(Some(ProtocolObject::from_ref(self)));
        screen.presentViewController_animated_completion(&picker, true, None);
        Some(())
    }
}

impl FilePicker for Picker {
    fn save_file(&self, name: String, bytes: Vec<u8>) -> Poll<FileSaved> {
        let shown = self.show(|| {
            let path = std::env::temp_dir().join(name);
            fs::write(&path, bytes).ok()?;
            let urls =
                NSArray::from_retained_slice(&[NSURL::fileURLWithPath(&NSString::from_str(path.to_str()?))]);
            self.ivars().exported.replace(Some(path));
            let picker = UIDocumentPickerViewController::alloc(self.mtm());
            Some(UIDocumentPickerViewController::initForExportingURLs_asCopy(picker, &urls, true))
        });
        shown.map_or(Poll::Ready(FileSaved::Failed), |()| Poll::Pending)
    }

    fn open_file(&self) -> Poll<PickedFile> {
        let shown = self.show(|| {
            // SAFETY: it is a constant of the framework, set before `main`.
            let any_file = NSArray::from_slice(&[unsafe { UTTypeData }]);
            let picker = UIDocumentPickerViewController::alloc(self.mtm());
            Some(UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(picker, &any_file, true))
        });
        shown.map_or(Poll::Ready(PickedFile::Unreadable), |()| Poll::Pending)
    }
}

/// Reads the picker's copy of a file, and removes it.
fn take_copy(path: &Path) -> Option<PickedFile> {
    let file = File::open(path).ok()?;
    let picked = PickedFile::read(&file, file.metadata().ok().map(|metadata| metadata.len()));
    let _ = fs::remove_file(path);
    Some(picked)
}
