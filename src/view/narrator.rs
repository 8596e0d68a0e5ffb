//! Reads the screen's instruction aloud, for a child who cannot read.

use super::{Voice, names};
use crate::controller::{BoardDescription, DrillStage, Guidance};

/// Words that are worth hearing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Speech {
    pub text: String,
    /// Words that come back on screen after a slip or a menu are spoken only once for the task that this names.
    pub task: Option<String>,
}

impl Speech {
    /// `None` for what only keeps count, such as whose turn it is.
    pub fn of(shown: &BoardDescription, text: &str) -> Option<Speech> {
        let task = match shown.guidance {
            Guidance::YourTurn
            | Guidance::TurnOf(_)
            | Guidance::Thinking(_)
            | Guidance::SeekingHint
            | Guidance::AwaitingReply
            | Guidance::StallIn(..)
            | Guidance::MoveNumber { .. }
            | Guidance::Reviewing(_)
            | Guidance::ForcedWin { .. }
            | Guidance::SolvedDraw
            | Guidance::Marking(_)
            | Guidance::Book(_)
            | Guidance::Drill { stage: DrillStage::Playing, .. } => return None,
            // A result is spoken from its card, which the journey's games do not open.
            Guidance::Over(_) if shown.stop.is_none() || !shown.panel.play()?.is_told() => return None,

            Guidance::Prompt(_)
            | Guidance::SmallGame(_)
            | Guidance::Editing
            | Guidance::MustCapture
            | Guidance::Offered(..)
            | Guidance::Over(_)
            | Guidance::Solved => Some(shown.task_name.clone()),
            _ => None,
        };
        Some(Speech { text: text.to_owned(), task })
    }
}

#[derive(Default)]
pub struct Narrator {
    shown: Option<Speech>,
    last_instruction: Option<Speech>,
    may_be_speaking: bool,
}

impl Narrator {
    /// Says what has newly appeared. `voice` is `None` while the app is to be silent.
    pub fn follow(&mut self, speech: Option<Speech>, voice: Option<&dyn Voice>, language: &str) {
        if self.shown == speech {
            return;
        }
        self.shown = speech;
        let is_instruction = self.shown.as_ref().is_some_and(|speech| speech.task.is_some());
        if !is_instruction || std::mem::replace(&mut self.last_instruction, self.shown.clone()) != self.shown
        {
            self.repeat(voice, language);
        }
    }

    pub fn repeat(&mut self, voice: Option<&dyn Voice>, language: &str) {
        if let Some((speech, voice)) = self.shown.as_ref().zip(voice) {
            // A name may look like the markup or the commands that some voices obey.
            voice.say(&names::plain(&speech.text).replace(['<', '>', '[', ']'], " "), language);
            self.may_be_speaking = true;
        }
    }

    /// The board has been left, so its instruction is news again next time.
    pub fn forget(&mut self) {
        self.last_instruction = None;
    }

    pub fn hush(&mut self, voice: Option<&dyn Voice>) {
        if std::mem::take(&mut self.may_be_speaking) {
            voice.into_iter().for_each(Voice::stop);
        }
    }
}
