//! Fills in a control one part at a time.

use sixteen_soldiers_ui::{Choice, Icon};

use crate::view::picture::Picture;

/// Slint declares [`Choice`] in another crate, so its setters are a trait's.
pub trait ChoiceBuilder: Into<Choice> {
    fn icon(self, icon: Icon) -> Choice {
        Choice { icon, ..self.into() }
    }

    fn picture(self, picture: Picture) -> Choice {
        Choice { picture: picture.into(), ..self.into() }
    }

    fn detail(self, text: String) -> Choice {
        Choice { detail: text.into(), ..self.into() }
    }

    fn chosen(self, chosen: bool) -> Choice {
        Choice { chosen, ..self.into() }
    }

    fn primary(self, primary: bool) -> Choice {
        Choice { primary, ..self.into() }
    }

    fn enabled(self, enabled: bool) -> Choice {
        Choice { disabled: !enabled, ..self.into() }
    }

    fn pointed(self, pointed: bool) -> Choice {
        Choice { pointed, ..self.into() }
    }
}

impl ChoiceBuilder for Choice {}
