//! Moves a focus between the controls by arrow keys, a D-pad or Tab, on any screen.

use super::accessibility::{Bounds, Node, Tree};
use crate::controller::Action;
use crate::rules::Board;

/// How much of a scrolling area one key press may move it.
const PAGE: f32 = 0.7;
/// A control still lies ahead of another if they overlap by less than this.
const OVERLAP: f32 = 8.0;
/// An arrow follows a line of the board that strays from it by no more than this, in degrees.
const MOST_ASKEW: f32 = 65.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FocusMove {
    Toward(f32, f32),
    Next,
    Previous,
}

#[derive(Default)]
pub struct Focus {
    /// The focused control's id; `None` while the player uses touch.
    id: Option<String>,
}

impl Focus {
    pub fn clear(&mut self) {
        self.id = None;
    }

    pub fn id(&self) -> Option<String> {
        self.id.clone()
    }

    /// Where the ring goes. If the focused control has gone, the focus passes to the screen's first.
    pub fn follow(&mut self, tree: &Tree) -> Option<Bounds> {
        let (id, stops) = (self.id.as_ref()?, stops(tree));
        let node = stops.iter().copied().find(|node| node.id == *id).or_else(|| first_stop(&stops))?;
        self.id = Some(node.id.clone());
        node.in_view.then_some(node.bounds)
    }

    pub fn step(&mut self, tree: &Tree, board: Option<Board>, step: FocusMove) {
        let stops = stops(tree);
        let now = stops.iter().position(|node| Some(&node.id) == self.id.as_ref());
        let target = match (now, step) {
            (None, _) => first_stop(&stops),
            (Some(now), FocusMove::Next) => Some(stops[(now + 1) % stops.len()]),
            (Some(now), FocusMove::Previous) => Some(stops[(now + stops.len() - 1) % stops.len()]),
            (Some(now), FocusMove::Toward(dx, dy)) => {
                let neighbour = board.and_then(|board| along_a_line(&stops, board, stops[now], dx, dy));
                let target = neighbour.or_else(|| toward(&stops, stops[now], dx, dy));
                // Text between or beyond the controls must be readable too, so long ways are scrolled in steps.
                let nodes = [stops[now]].into_iter().chain(target).chain(tree.reachable().iter().rev());
                if let Some(area) =
                    nodes.filter(|_| neighbour.is_none()).find_map(|node| node.scroll_area.as_ref())
                {
                    let page = area.bounds().height * PAGE;
                    let is_near = target.and_then(Node::distance_to_view).is_some_and(|by| by.abs() <= page);
                    if !is_near && area.scroll(dy * page) {
                        return;
                    }
                }
                target
            }
        };
        if let Some(node) = target {
            node.reveal();
            self.id = Some(node.id.clone());
        }
    }
}

fn stops(tree: &Tree) -> Vec<&Node> {
    tree.reachable().iter().filter(|node| node.can_be_pressed()).collect()
}

/// The middle of a board, or else the first control that is not the way out.
fn first_stop<'a>(stops: &[&'a Node]) -> Option<&'a Node> {
    let in_view = || stops.iter().copied().filter(|node| node.in_view);
    let is_middle = |node: &&Node| node.point().is_some_and(|point| (point.file(), point.rank()) == (4, 4));
    let leads_on = |node: &&Node| node.action != Some(Action::Back);
    in_view().find(is_middle).or_else(|| in_view().find(leads_on)).or(stops.first().copied())
}

/// From a point, its neighbour that lies most nearly that way, and of two such the nearer.
fn along_a_line<'a>(stops: &[&'a Node], board: Board, from: &Node, dx: f32, dy: f32) -> Option<&'a Node> {
    let (neighbours, here) = (board.neighbours(from.point()?), from.bounds.centre());
    let cost = |to: &Node| {
        let (x, y) = (to.bounds.centre().0 - here.0, to.bounds.centre().1 - here.1);
        let askew = f32::atan2(x * dy - y * dx, x * dx + y * dy).abs().to_degrees().round();
        (neighbours.contains(to.point()?) && askew <= MOST_ASKEW).then_some((askew as i32, x.hypot(y) as i32))
    };
    stops.iter().filter_map(|&to| Some((cost(to)?, to))).min_by_key(|(cost, _)| *cost).map(|(_, to)| to)
}

fn toward<'a>(stops: &[&'a Node], from: &Node, dx: f32, dy: f32) -> Option<&'a Node> {
    let cost = |to: &Node| {
        let (here, there) = (from.bounds, to.bounds);
        let (x, y) = (there.centre().0 - here.centre().0, there.centre().1 - here.centre().1);
        let (gap_x, gap_y) =
            (x.abs() - (here.width + there.width) / 2.0, y.abs() - (here.height + there.height) / 2.0);
        let (ahead, gap_ahead, gap_aside) =
            if dx == 0.0 { (y * dy, gap_y, gap_x) } else { (x * dx, gap_x, gap_y) };
        // The bounds of a control that is scrolled out of view overlap the bars round its area, so
        // nearness alone would pick it over them.
        let leaves_area = to.scroll_area != from.scroll_area;
        let enters_unseen = leaves_area && !to.in_view;
        let cost = gap_ahead + 3.0 * gap_aside.max(0.0) + 0.01 * x.hypot(y);
        (ahead > 0.0 && gap_ahead > -OVERLAP).then_some((enters_unseen, leaves_area, cost as i32))
    };
    stops.iter().filter_map(|&to| Some((cost(to)?, to))).min_by_key(|(cost, _)| *cost).map(|(_, to)| to)
}
