//! Moves a focus between the controls by arrow keys, a D-pad or Tab, on any screen.

use i_slint_core::accessibility::{AccessibleStringProperty as Property, SupportedAccessibilityAction};
use i_slint_core::item_tree::{ItemRc, ParentItemTraversalMode};
use i_slint_core::items::Flickable;
use i_slint_core::lengths::LogicalLength;
use sixteen_soldiers_ui::Area;

use super::outline::{self, Control};

/// How much of a scrolling view one key press may move it.
const PAGE: f32 = 0.7;
const PADDING: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FocusMove {
    Toward(f32, f32),
    Next,
    Previous,
}

#[derive(Default)]
pub struct Focus {
    /// As it was when last seen, so that focus can pass to a neighbour when the control goes.
    control: Option<Control>,
}

impl Focus {
    pub fn clear(&mut self) {
        self.control = None;
    }

    pub fn key(&self) -> Option<String> {
        self.control.as_ref().map(|control| control.id.clone())
    }

    /// Follows the screen's changes, and says where the ring goes.
    pub fn ring(&mut self, window: &slint::Window) -> Area {
        let Some(last) = &self.control else { return Area::default() };
        let stops = stops(&reachable(window));
        let same = stops.iter().find(|(_, control)| control.id == last.id);
        let Some((item, control)) = same.or_else(|| first_stop(&stops)) else { return Area::default() };
        self.control = Some(control.clone());
        let Control { x, y, width, height, .. } = *control;
        if item.is_visible() { Area { x, y, width, height } } else { Area::default() }
    }

    pub fn step(&mut self, window: &slint::Window, step: FocusMove) {
        let items = reachable(window);
        let stops = stops(&items);
        let now = self
            .control
            .as_ref()
            .and_then(|last| stops.iter().position(|(_, control)| control.id == last.id));
        let target = match (now, step) {
            (None, _) => first_stop(&stops),
            (Some(now), FocusMove::Next) => stops.get((now + 1) % stops.len()),
            (Some(now), FocusMove::Previous) => stops.get((now + stops.len() - 1) % stops.len()),
            (Some(now), FocusMove::Toward(dx, dy)) => {
                let view = items.iter().rfind(|item| item.downcast::<Flickable>().is_some());
                let target = toward(&stops, &stops[now], dx, dy);
                // Text between or beyond the controls must be readable too, so long ways are scrolled in steps.
                let is_near = |view: &ItemRc| {
                    let distance = target.and_then(|(item, _)| hidden_distance(item));
                    distance.is_some_and(|distance| distance.abs() <= view.geometry().height() * PAGE)
                };
                if view
                    .is_some_and(|view| !is_near(view) && scroll(view, dy * view.geometry().height() * PAGE))
                {
                    return;
                }
                target
            }
        };
        if let Some((item, control)) = target {
            reveal(item);
            self.control = Some(control.clone());
        }
    }
}

type Stop = (ItemRc, Control);

/// The items that no dialog covers.
fn reachable(window: &slint::Window) -> Vec<ItemRc> {
    let mut items = outline::items(window);
    let is_sheet = |item: &ItemRc| item.is_accessible() && Control::of(item).id == "sheet";
    let covered = items.iter().position(is_sheet).unwrap_or(0);
    items.split_off(covered)
}

fn stops(items: &[ItemRc]) -> Vec<Stop> {
    let can_press = |item: &&ItemRc| {
        item.is_accessible()
            && item.supported_accessibility_actions().contains(SupportedAccessibilityAction::Default)
            && item.accessible_string_property(Property::Enabled).is_none_or(|enabled| enabled != "false")
            && (item.is_visible() || scroller_of(item).is_some())
    };
    items.iter().filter(can_press).map(|item| (item.clone(), Control::of(item))).collect()
}

/// The middle of a board, or else the first thing that is not the way out.
fn first_stop(stops: &[Stop]) -> Option<&Stop> {
    let with_id = |wanted: fn(&str) -> bool| {
        stops.iter().find(|(item, control)| wanted(&control.id) && item.is_visible())
    };
    with_id(|id| id == "point-e5").or_else(|| with_id(|id| id != "back")).or(stops.first())
}

fn toward<'a>(stops: &'a [Stop], (from_item, from): &Stop, dx: f32, dy: f32) -> Option<&'a Stop> {
    let cost = |(item, to): &Stop| {
        let (x, y) = (to.centre().0 - from.centre().0, to.centre().1 - from.centre().1);
        let (gap_x, gap_y) =
            (x.abs() - (from.width + to.width) / 2.0, y.abs() - (from.height + to.height) / 2.0);
        let (ahead, gap_ahead, gap_aside) =
            if dx == 0.0 { (y * dy, gap_y, gap_x) } else { (x * dx, gap_x, gap_y) };
        // A control scrolled out of view lies, on paper, under the bars round its view.
        let leaves_view = scroller_of(item) != scroller_of(from_item);
        let enters_unseen = leaves_view && !item.is_visible();
        let cost = gap_ahead + 3.0 * gap_aside.max(0.0) + 0.01 * x.hypot(y);
        (ahead > 0.0 && gap_ahead > -PADDING).then_some((enters_unseen, leaves_view, cost as i32))
    };
    stops
        .iter()
        .filter_map(|stop| Some((cost(stop)?, stop)))
        .min_by_key(|(cost, _)| *cost)
        .map(|(_, stop)| stop)
}

fn scroller_of(item: &ItemRc) -> Option<ItemRc> {
    let parent = |item: &ItemRc| item.parent_item(ParentItemTraversalMode::StopAtPopups);
    std::iter::successors(parent(item), parent).find(|ancestor| ancestor.downcast::<Flickable>().is_some())
}

/// How far the item's view must scroll down to show it whole; `None` if it is in no view.
fn hidden_distance(item: &ItemRc) -> Option<f32> {
    let (view, control) = (Control::of(&scroller_of(item)?), Control::of(item));
    let below = control.y + control.height + PADDING - (view.y + view.height);
    Some(below.max(0.0).min(control.y - PADDING - view.y))
}

pub fn reveal(item: &ItemRc) {
    if let Some((view, distance)) = scroller_of(item).zip(hidden_distance(item)) {
        scroll(&view, distance);
    }
}

/// Says whether the view moved.
fn scroll(view: &ItemRc, distance: f32) -> bool {
    let Some(flickable) = view.downcast::<Flickable>() else { return false };
    let flickable = flickable.as_pin_ref();
    let furthest = (flickable.content_height().get() - view.geometry().height()).max(0.0);
    let before = flickable.content_y().get();
    let after = (before - distance).clamp(-furthest, 0.0);
    flickable.content_y.set(LogicalLength::new(after));
    (after - before).abs() > 0.5
}
