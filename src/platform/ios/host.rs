//! What iOS does for the app: haptics, the clipboard, the share sheet and sound.

use std::task::Poll;

use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_foundation::{NSArray, NSString};
use objc2_ui_kit::{
    UIActivityViewController, UIApplication, UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UIPasteboard,
    UIViewController,
};

use crate::view::sound::Speaker;
use crate::view::{Haptic, Host, Sound};

pub struct Phone {
    main_thread: MainThreadMarker,
    speaker: Speaker,
}

impl Phone {
    pub fn new(main_thread: MainThreadMarker) -> Self {
        Self { main_thread, speaker: Speaker::new() }
    }

    #[expect(deprecated, reason = "only for apps with several scenes, and this has one")]
    fn screen(&self) -> Option<Retained<UIViewController>> {
        UIApplication::sharedApplication(self.main_thread).keyWindow()?.rootViewController()
    }
}

impl Host for Phone {
    fn play(&self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn silence(&self) {
        self.speaker.silence();
    }

    #[allow(deprecated, reason = "its successor needs iOS 17.5")]
    fn haptic(&self, kind: Haptic) {
        let style = match kind {
            Haptic::Move => UIImpactFeedbackStyle::Light,
            Haptic::Capture => UIImpactFeedbackStyle::Medium,
        };
        let generator = UIImpactFeedbackGenerator::alloc(self.main_thread);
        UIImpactFeedbackGenerator::initWithStyle(generator, style).impactOccurred();
    }

    fn copy_text(&self, text: &str) -> Poll<bool> {
        // SAFETY: the property is not atomic, and `main_thread` keeps every use of it on one thread.
        unsafe { UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(text))) };
        Poll::Ready(true)
    }

    fn paste_text(&self) -> Poll<Option<String>> {
        // SAFETY: as for `copy_text`.
        let text = unsafe { UIPasteboard::generalPasteboard().string() };
        Poll::Ready(text.map(|text| text.to_string()))
    }

    fn can_share(&self) -> bool {
        true
    }

    fn share_text(&self, text: &str) -> bool {
        let Some(screen) = self.screen() else { return false };
        let items = NSArray::<AnyObject>::from_slice(&[&NSString::from_str(text)]);
        let sheet = UIActivityViewController::alloc(self.main_thread);
        // SAFETY: a string is one of the kinds of item that the sheet takes.
        let sheet = unsafe {
            UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None)
        };
        // An iPad shows the sheet as a popover, and throws unless that has a view to point at.
        if let Some(popover) = sheet.popoverPresentationController() {
            popover.setSourceView(screen.view().as_deref());
        }
        screen.presentViewController_animated_completion(&sheet, true, None);
        true
    }

    /// `project.yml` hides the status bar, and the home indicator picks its own colour.
    fn set_dark_bars(&self, _: bool) {}
}
