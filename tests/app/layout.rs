//! Nothing is cut off, too small or under the system's bars, on any screen.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use i_slint_core::item_tree::{ItemRc, ParentItemTraversalMode};
use i_slint_core::items::{AccessibleRole, ComplexText, Flickable, SimpleText};
use i_slint_core::layout::Orientation;
use regex::Regex;
use sixteen_soldiers::controller::{Action, Preference};
use sixteen_soldiers::view::{Control, Environment, Insets, LANGUAGES, items};

use crate::phone::{DISPLAYS, Display, Phone};
use crate::scenes::SCENES;

const SLACK: f32 = 1.5;
const SMALLEST_TYPE: f32 = 8.0;

fn ancestors(item: &ItemRc) -> impl Iterator<Item = ItemRc> {
    let parent = |item: &ItemRc| item.parent_item(ParentItemTraversalMode::StopAtPopups);
    std::iter::successors(parent(item), parent)
}

fn is_button(item: &ItemRc) -> bool {
    item.is_accessible() && item.accessible_role() == AccessibleRole::Button
}

fn font_size(item: &ItemRc) -> Option<f32> {
    let complex = item.downcast::<ComplexText>().map(|text| text.as_pin_ref().font_size());
    complex.or_else(|| Some(item.downcast::<SimpleText>()?.as_pin_ref().font_size())).map(|size| size.get())
}

/// Slint's line breaker mismeasures conjuncts that follow a change of font in their paragraph. It then
/// cuts off the end of the line, and none of its own measures shows that.
fn returns_to_an_indic_font(text: &str) -> bool {
    static MIXED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[A-Za-z·].*[\u0900-\u0DFF]").unwrap());
    MIXED.is_match(text)
}

fn lies_within(inner: &Control, [left, top, right, bottom]: [f32; 4]) -> bool {
    inner.x + SLACK >= left
        && inner.y + SLACK >= top
        && inner.x + inner.width - SLACK <= right
        && inner.y + inner.height - SLACK <= bottom
}

fn fault_of(item: &ItemRc, Display(width, height, _): Display, insets: Insets) -> Option<&'static str> {
    let control = Control::of(item);
    let scrolls = ancestors(item).any(|ancestor| ancestor.downcast::<Flickable>().is_some());
    let (top, bottom) = if scrolls { (f32::MIN, f32::MAX) } else { (insets.top, height - insets.bottom) };
    if !scrolls && !item.is_visible() {
        return None;
    }
    if !lies_within(&control, [insets.left, top, width - insets.right, bottom]) {
        return Some("lies outside the safe area");
    }
    if is_button(item)
        && !control.id.starts_with("point-")
        && control.width.min(control.height) + SLACK < 48.0
    {
        return Some("is too small to touch");
    }
    let size = font_size(item).filter(|_| !control.label.is_empty())?;
    let window = item.window_adapter()?;
    let needs =
        |orientation, across| item.borrow().as_ref().layout_info(orientation, across, &window, item).min;
    let button = ancestors(item).find(is_button).map(|button| Control::of(&button));
    if needs(Orientation::Vertical, control.width) > control.height + SLACK {
        Some("is cut off")
    } else if needs(Orientation::Horizontal, -1.0) > control.width + SLACK {
        Some("breaks inside a word")
    } else if returns_to_an_indic_font(&control.label) {
        Some("may lose the end of a line")
    } else if button.is_some_and(|b| !lies_within(&control, [b.x, b.y, b.x + b.width, b.y + b.height])) {
        Some("spills out of its button")
    } else {
        (size < SMALLEST_TYPE).then_some("is too small to read")
    }
}

/// Checks every scene on these displays, and reports all that is wrong at once.
fn audit(displays: &[(&str, Display)], environments: &[Environment], languages: &[&'static str]) {
    let (mut faults, mut checked) = (BTreeSet::new(), 0);
    for (scene, reach) in SCENES {
        let mut phone: Phone = reach();
        for &language in languages {
            phone.app.act(Action::Prefer(Preference::Language(Some(language))));
            for environment in environments {
                phone.app.set_environment(environment.clone());
                for &(name, display) in displays {
                    phone.resize(display);
                    for item in items(phone.app.window()).iter().filter(|item| item.is_accessible()) {
                        checked += 1;
                        if let Some(fault) = fault_of(item, display, environment.insets) {
                            let (label, scale) = (Control::of(item).label, environment.font_scale);
                            faults.insert(format!("{language} {name} ×{scale} {scene}: “{label}” {fault}"));
                        }
                    }
                }
            }
        }
    }
    assert!(checked > 20 * SCENES.len());
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), Vec::from_iter(faults).join("\n"));
}

#[test]
fn a_line_that_slint_cuts_off_is_known_by_its_letters() {
    assert!(returns_to_an_indic_font("முயல் · ஷோலோ குட்டி") && returns_to_an_indic_font("f6 ঘর খালি নেই"));
    assert!(!returns_to_an_indic_font("লাইন ১, “c6-c5”\nএই ঘর খালি নেই: f6"));
}

#[test]
fn every_screen_fits_in_every_language() {
    audit(&DISPLAYS, &[Environment::default()], &LANGUAGES.map(|language| language.code));
}

#[test]
fn nothing_is_cut_off_at_twice_the_font_size() {
    let large = Environment { font_scale: 2.0, ..Environment::default() };
    audit(&DISPLAYS[..3], &[large], &LANGUAGES.map(|language| language.code));
}

#[test]
fn no_control_lies_under_a_bar_or_a_notch() {
    let insets = Insets { top: 32.0, right: 16.0, bottom: 24.0, left: 24.0 };
    let displays = [("upright", Display(360.0, 640.0, 1.0)), ("sideways", Display(640.0, 380.0, 1.0))];
    audit(&displays, &[Environment { insets, ..Environment::default() }], &["en"]);
}
