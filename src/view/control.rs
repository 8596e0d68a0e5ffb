//! What can be pressed. Each screen has a type for its own controls, and the few that they share are here.

use std::collections::HashMap;

use sixteen_soldiers_ui::{Choice, Icon};

use crate::controller::{Action, Page};

/// Something that can be pressed.
pub trait Control {
    /// Its accessible id, which is the same in every language, and what pressing it does.
    fn id_and_action(self) -> (String, Action);
}

/// A page is the control that opens it.
impl Control for Page {
    fn id_and_action(self) -> (String, Action) {
        (self.id().into(), Action::Open(self))
    }
}

#[derive(Clone, Copy)]
pub enum Common {
    Back,
    Close,
    DismissNotice,
    Undelete,
    TryAgain,
    SayAgain,
}

impl Control for Common {
    fn id_and_action(self) -> (String, Action) {
        let (id, action) = match self {
            Common::Back => ("back", Action::Back),
            Common::Close => ("close", Action::Back),
            Common::DismissNotice => ("dismiss-notice", Action::DismissNotice),
            Common::Undelete => ("undelete", Action::Undelete),
            Common::TryAgain => ("read-again", Action::TryAgain),
            Common::SayAgain => ("say-again", Action::SayAgain),
        };
        (id.into(), action)
    }
}

/// The controls on screen. Slint is given each one's id as its key, and hands it back on a press.
#[derive(Default)]
pub struct Controls {
    actions: HashMap<String, Action>,
}

impl Controls {
    /// Returns the control's key.
    pub fn add(&mut self, control: impl Control) -> slint::SharedString {
        let (id, action) = control.id_and_action();
        let key = id.as_str().into();
        self.actions.insert(id, action);
        key
    }

    pub fn action(&self, key: &str) -> Option<Action> {
        self.actions.get(key).cloned()
    }
}

/// Fills in a [`Choice`] one part at a time.
pub trait ChoiceBuilder: Sized {
    fn icon(self, icon: Icon) -> Choice;
    fn picture(self, source: String) -> Choice;
    fn detail(self, text: String) -> Choice;
    fn chosen(self, chosen: bool) -> Choice;
    fn primary(self, primary: bool) -> Choice;
    fn enabled(self, enabled: bool) -> Choice;
    fn pointed(self, pointed: bool) -> Choice;
}

impl ChoiceBuilder for Choice {
    fn icon(self, icon: Icon) -> Choice {
        Choice { icon, ..self }
    }

    fn picture(self, source: String) -> Choice {
        Choice { picture: source.into(), ..self }
    }

    fn detail(self, text: String) -> Choice {
        Choice { detail: text.into(), ..self }
    }

    fn chosen(self, chosen: bool) -> Choice {
        Choice { chosen, ..self }
    }

    fn primary(self, primary: bool) -> Choice {
        Choice { primary, ..self }
    }

    fn enabled(self, enabled: bool) -> Choice {
        Choice { disabled: !enabled, ..self }
    }

    fn pointed(self, pointed: bool) -> Choice {
        Choice { pointed, ..self }
    }
}
