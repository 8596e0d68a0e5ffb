//! The device's own voices, through `AVSpeechSynthesizer`. It lists only voices that are on the device.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use objc2::rc::Retained;
use objc2_avf_audio::{AVSpeechBoundary, AVSpeechSynthesisVoice, AVSpeechSynthesizer, AVSpeechUtterance};
use objc2_foundation::NSString;
use objc2_ui_kit::UIAccessibilityIsVoiceOverRunning;

use crate::view::{Language, Voice};

#[derive(Default)]
pub struct Speech {
    synthesizer: OnceCell<Retained<AVSpeechSynthesizer>>,
    /// By language. Listing the voices is too slow to do for each sentence.
    voices: RefCell<HashMap<String, Option<Retained<AVSpeechSynthesisVoice>>>>,
}

impl Speech {
    /// The player may be leaving to install one.
    pub fn forget_voices(&self) {
        self.voices.borrow_mut().clear();
    }

    fn voice(&self, language: &str) -> Option<Retained<AVSpeechSynthesisVoice>> {
        self.voices.borrow_mut().entry(language.into()).or_insert_with(|| find_voice(language)).clone()
    }
}

impl Voice for Speech {
    fn speaks(&self, language: &str) -> bool {
        self.voice(language).is_some()
    }

    fn say(&self, text: &str, language: &str) {
        self.stop();
        let Some(voice) = self.voice(language).filter(|_| !UIAccessibilityIsVoiceOverRunning()) else {
            return;
        };
        // SAFETY: `Speech` stays on one thread, and each utterance is spoken once, since a second time throws.
        unsafe {
            let utterance = AVSpeechUtterance::speechUtteranceWithString(&NSString::from_str(text));
            utterance.setVoice(Some(&voice));
            self.synthesizer.get_or_init(|| AVSpeechSynthesizer::new()).speakUtterance(&utterance);
        }
    }

    fn stop(&self) {
        if let Some(synthesizer) = self.synthesizer.get() {
            // SAFETY: `Speech` stays on one thread.
            unsafe { synthesizer.stopSpeakingAtBoundary(AVSpeechBoundary::Immediate) };
        }
    }
}

/// The system's usual voice for the language, in the user's own region if that has one.
fn find_voice(language: &str) -> Option<Retained<AVSpeechSynthesisVoice>> {
    let is_wanted =
        |tag: &NSString| Language::find(&tag.to_string()).is_some_and(|found| found.code == language);
    // SAFETY: these calls only read the list of voices.
    unsafe {
        let own = AVSpeechSynthesisVoice::currentLanguageCode();
        let listed = AVSpeechSynthesisVoice::speechVoices()
            .iter()
            .filter(|voice| is_wanted(&voice.language()))
            .min_by_key(|voice| voice.language() != own)?;
        // The list also has novelty voices, and asking by language may give another language's.
        let usual = AVSpeechSynthesisVoice::voiceWithLanguage(Some(&listed.language()));
        Some(usual.filter(|voice| is_wanted(&voice.language())).unwrap_or(listed))
    }
}
