//! The gate before grown-ups' things.

use super::Presenter;
use super::dialogs::DialogContents;
use crate::controller::{Action, Gate};
use crate::view::control::{ChoiceBuilder, Control};
use crate::view::language::{digits, tr};

struct Digit(u8);

impl Control for Digit {
    fn id_and_action(self) -> (String, Action) {
        (format!("digit-{}", self.0), Action::GateDigit(self.0))
    }
}

impl Presenter<'_> {
    /// It is never spoken, since a child could then pass by ear.
    pub(super) fn gate(&mut self, gate: &Gate) -> DialogContents {
        let words = [
            tr!("one"),
            tr!("two"),
            tr!("three"),
            tr!("four"),
            tr!("five"),
            tr!("six"),
            tr!("seven"),
            tr!("eight"),
            tr!("nine"),
        ];
        let asked = gate.code().map(|digit| words[usize::from(digit) - 1].as_str()).join(", ");
        let keys = (1..=9)
            .map(|digit| self.offer(Digit(digit), digits(digit)).chosen(gate.entered().contains(&digit)));
        DialogContents {
            title: tr!("For grown-ups"),
            tiles: keys.collect(),
            text: vec![format!("{}\n{asked}", tr!("Tap these numbers, in order:"))],
            ..DialogContents::default()
        }
    }
}
