//! Answers the screens' callbacks.

use std::rc::Rc;
use std::sync::Arc;

use sixteen_soldiers_ui::{AppWindow, Art, Board, Input, ShelfState, TableState, Theme};
use slint::platform::Key;
use slint::{ComponentHandle, SharedString};

use super::art::raster::Rasteriser;
use super::art::{chart, grid, ground, trail};
use super::gesture::Gesture;
use super::keyboard::FocusMove;
use super::present;
use super::stage::Stage;
use crate::controller::{Action, Activity, Controller, TableAction, Wake};

pub(super) fn waker(window: &AppWindow) -> Wake {
    let window = window.as_weak();
    // With no event loop left there is nobody to wake.
    Arc::new(move || _ = window.upgrade_in_event_loop(|window| window.global::<Input>().invoke_wake()))
}

/// A callback that holds the stage weakly, since the stage owns the window that owns the callback.
macro_rules! with {
    ($stage:ident, |$($argument:pat_param),*| $body:expr) => {{
        let weak = Rc::downgrade($stage);
        move |$($argument),*| weak.upgrade().and_then(|$stage| $body).unwrap_or_default()
    }};
}

pub(super) fn connect(stage: &Rc<Stage>) {
    connect_input(stage);
    connect_board(stage);

    let mut rasteriser = Rasteriser::default();
    stage.window.global::<Art>().on_draw(move |source, width, height| rasteriser.draw(source, width, height));

    stage.window.global::<ShelfState>().on_game(with!(stage, |_, index| {
        let materials = stage.materials();
        present::shelf_row(&mut stage.controller.borrow_mut(), usize::try_from(index).ok()?, materials)
    }));

    let table = stage.window.global::<TableState>();
    table.on_seek(with!(stage, |fraction| {
        stage.act(Action::Table(TableAction::Seek(fraction)));
        Some(())
    }));
    table.on_chart(with!(stage, |_, width, height| {
        let controller = stage.controller.borrow();
        let activity @ Activity::Replay(replay) = controller.activity()? else { return None };
        let margin = stage.window.global::<Theme>().get_margin();
        Some(
            chart::picture(
                replay.review()?,
                activity.table().near(),
                stage.materials(),
                (width, height),
                margin,
            )
            .into(),
        )
    }));
}

fn connect_input(stage: &Rc<Stage>) {
    let input = stage.window.global::<Input>();
    input.on_press(with!(stage, |key| {
        stage.focus.borrow_mut().clear();
        stage.action_for(&key).map(|action| stage.act(action))
    }));
    input.on_key(with!(stage, |text| on_key(&stage, &text).map(|()| true)));
    let weak = Rc::downgrade(stage);
    input.on_wake(move || weak.upgrade().iter().for_each(|stage| stage.change(Controller::poll)));
}

/// `None` for a key that means nothing here.
fn on_key(stage: &Stage, text: &SharedString) -> Option<()> {
    let is = |key: Key| *text == SharedString::from(key);
    let focused = stage.focus.borrow().key();
    let step = if is(Key::Escape) {
        return stage.change(Controller::back).then_some(());
    } else if is(Key::Return) || is(Key::Space) {
        match focused {
            Some(key) => return stage.action_for(&key).map(|action| stage.act(action)),
            None => FocusMove::Next,
        }
    } else {
        let steps = [
            (Key::LeftArrow, FocusMove::Toward(-1.0, 0.0)),
            (Key::RightArrow, FocusMove::Toward(1.0, 0.0)),
            (Key::UpArrow, FocusMove::Toward(0.0, -1.0)),
            (Key::DownArrow, FocusMove::Toward(0.0, 1.0)),
            (Key::Tab, FocusMove::Next),
            (Key::Backtab, FocusMove::Previous),
        ];
        steps.into_iter().find(|(key, _)| is(*key))?.1
    };
    stage.focus.borrow_mut().step(stage.window.window(), step);
    stage.show_focus();
    Some(())
}

fn connect_board(stage: &Rc<Stage>) {
    let board = stage.window.global::<Board>();
    board.on_fit(with!(stage, |_, width, height, sideways| {
        let controller = stage.controller.borrow();
        let table = controller.activity()?.table();
        Some(grid::fit(table.position().rules().board(), table.near(), width, height, sideways))
    }));
    board.on_ground(with!(stage, |_, grid| {
        let board = stage.controller.borrow().activity()?.table().position().rules().board();
        let page = stage.window.global::<Theme>().get_page();
        let page = format!("rgb({},{},{})", page.red(), page.green(), page.blue());
        Some(ground::picture(board, &grid, &stage.materials().palette(), &page).into())
    }));
    board.on_trail(with!(stage, |_, grid, hop| Some(trail::overlay(
        &grid,
        &hop,
        &stage.materials().palette()
    ))));

    let mut gesture = Gesture::default();
    board.on_touch(with!(stage, |phase, grid, at| {
        let touch = gesture.follow(phase, &grid, at, stage.controller.borrow().activity()?)?;
        stage.focus.borrow_mut().clear();
        stage.act(Action::Table(TableAction::Touch(touch)));
        Some(())
    }));
}
