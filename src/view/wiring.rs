//! Answers the screens' callbacks.

use std::rc::Rc;
use std::sync::Arc;

use sixteen_soldiers_ui::{
    AppWindow, Art, Board, BoardScreenState, FacingState, Input, MapState, ShelfState, StageState, Theme,
    Touch as Phase,
};
use slint::platform::Key;
use slint::{ComponentHandle, ModelRc, SharedString, VecModel};

use super::art::map::Map;
use super::art::{bundled, chart, end_panel, grid, ground, surround, trail};
use super::fonts::steadied;
use super::gesture::Gesture;
use super::keyboard::FocusMove;
use super::language::Language;
use super::screens::point_key;
use super::update::View;

use crate::controller::{Action, BoardAction, Controller, JourneyAction, Page, ShelfAction, Touch, Wake};

pub(super) fn waker(window: &AppWindow) -> Wake {
    let window = window.as_weak();
    // With no event loop left there is nobody to wake.
    Arc::new(move || _ = window.upgrade_in_event_loop(|window| window.global::<Input>().invoke_wake()))
}

/// A callback that holds the view weakly, since the view owns the window that owns the callback.
macro_rules! with {
    ($view:ident, |$($argument:pat_param),*| $body:expr) => {{
        let weak = Rc::downgrade($view);
        move |$($argument),*| weak.upgrade().and_then(|$view| $body).unwrap_or_default()
    }};
}

pub(super) fn connect(view: &Rc<View>) {
    connect_input(view);
    connect_board(view);
    connect_stage(view);

    view.window.global::<Theme>().on_steadied(|text, font| {
        // The app's own renderer does this itself. Slint's lays each paragraph out alone.
        if cfg!(any(feature = "desktop", feature = "ios")) && !text.is_ascii() {
            Vec::from_iter(text.split('\n').map(|paragraph| steadied(paragraph, &font))).join("\n").into()
        } else {
            text
        }
    });

    let art = view.window.global::<Art>();
    art.on_icon(|icon| bundled::icon(icon).into());
    art.on_illustration(|illustration| bundled::illustration(illustration).into());
    art.on_draw(with!(view, |drawing, width, height| Some(view.image(&drawing, [width, height]))));

    view.window.global::<ShelfState>().on_show_rows(with!(view, |first, count| {
        let (first, count) = (first.try_into().ok()?, count.try_into().ok()?);
        view.controller.borrow_mut().act(Action::Shelf(ShelfAction::ShowRows { first, count }));
        view.present();
        Some(())
    }));

    let facing = view.window.global::<FacingState>();
    facing.on_picture(with!(view, |_, end, shape, row| {
        let draw = || end_panel::picture(&end, &shape, row, &view.window.global::<Theme>());
        Some(Language::of_locale(&end.language).speaking(draw).into())
    }));

    let board_screen = view.window.global::<BoardScreenState>();
    let margin = view.window.global::<Theme>().get_margin();
    board_screen.on_backdrop(with!(view, |_, slab, width, height| {
        Some(
            surround::backdrop(view.board()?.stop()?.home, (width, height), &slab, view.materials().look)
                .into(),
        )
    }));
    board_screen.on_seek(with!(view, |key, at, width, height| {
        let strip = chart::Strip { width, height, margin };
        let fraction = strip.fraction_at(view.board()?.review(), at.x, at.y);
        view.act_by_touch(&key, Action::Board(BoardAction::Seek(fraction)));
        Some(())
    }));
    board_screen.on_chart(with!(view, |_, width, height| {
        let (board, strip) = (view.board()?, chart::Strip { width, height, margin });
        Some(chart::picture(board.review()?, board.side_in_front(), view.materials(), strip).into())
    }));
}

fn connect_stage(view: &Rc<View>) {
    let state = view.window.global::<StageState>();
    state.on_scenery(with!(view, |_, width, height| view.on_stage(|stage| stage.scenery((width, height)))));
    state.on_touch_area(
        with!(view, |_, width, height| view.on_stage(|stage| stage.touch_area((width, height))))
    );
    state.on_cast(with!(view, |_, width, height| view
        .on_stage(|stage| ModelRc::new(VecModel::from(stage.cast((width, height)))))));
    state.on_tap(with!(view, |key, at, width, height| {
        let action = match view.action_for(&key)? {
            Action::Journey(JourneyAction::Greet(_)) => {
                JourneyAction::Greet(view.on_stage(|stage| stage.animal_at((width, height), (at.x, at.y)))?)
                    .into()
            }
            other => other,
        };
        view.focus.borrow_mut().clear();
        view.act_by_touch(&key, action);
        Some(())
    }));
    view.window.global::<MapState>().on_place(with!(view, |_, width, height, stop| {
        let Page::Journey(home) = view.controller.borrow().screen().page else { return None };
        Map::new(home, width, height).place(stop.try_into().ok()?)
    }));
}

fn connect_input(view: &Rc<View>) {
    let input = view.window.global::<Input>();
    input.on_press(with!(view, |key| {
        view.focus.borrow_mut().clear();
        view.action_for(&key).map(|action| view.act_by_touch(&key, action))
    }));
    input.on_finger(with!(view, |phase, at| {
        match phase {
            Phase::Down => {
                let seen = view.accessibility();
                view.taps.borrow_mut().press(at, view.uptime(), seen);
            }
            Phase::Up => view.taps.borrow_mut().lift(at, view.uptime()),
            Phase::Cancel => view.taps.borrow_mut().cancel(),
            Phase::Move => {}
        }
        Some(())
    }));
    input.on_key(with!(view, |text, held| on_key(&view, &text, held).map(|()| true)));
    let weak = Rc::downgrade(view);
    input.on_wake(move || weak.upgrade().iter().for_each(|view| view.change(Controller::poll)));
}

/// `None` for a key that means nothing here.
fn on_key(view: &View, text: &SharedString, held: bool) -> Option<()> {
    let is = |key: Key| *text == SharedString::from(key);
    let focused = view.focus.borrow().id();
    let step = if held && (is(Key::Escape) || is(Key::Return) || is(Key::Space)) {
        // A key that is held down would press whatever each press brings up.
        return Some(());
    } else if is(Key::Escape) {
        return view.back().then_some(());
    } else if is(Key::Return) || is(Key::Space) {
        match focused {
            Some(key) => return view.action_for(&key).map(|action| view.act(action)),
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
    let (tree, board) = (view.accessibility(), view.board().map(|screen| screen.live_board().shape()));
    view.focus.borrow_mut().step(&tree, board, step);
    view.show_focus();
    Some(())
}

fn connect_board(view: &Rc<View>) {
    let board = view.window.global::<Board>();
    board.on_fit(with!(view, |_, width, height, sideways| {
        let board = view.board()?;
        Some(grid::fit(board.live_board().shape(), board.side_in_front(), width, height, sideways))
    }));
    board.on_texture(with!(view, |_, grid| Some(view.texture(&grid.slab))));
    board.on_ground(with!(view, |_, grid| {
        let (screen, materials) = (view.board()?, view.materials());
        let (board, page) = (screen.live_board().shape(), view.window.global::<Theme>().get_page());
        Some(match screen.stop() {
            Some(stop) => surround::clearing(stop.home, board, &grid, materials.look).into(),
            None => ground::picture(board, &grid, &materials.palette(), page).into(),
        })
    }));
    board.on_trail(with!(view, |_, grid, hop| Some(trail::overlay(
        &grid,
        &hop,
        &view.materials().palette()
    ))));

    let mut gesture = Gesture::default();
    board.on_touch(with!(view, |phase, grid, at| {
        let touch = gesture.follow(phase, &grid, at, view.board()?.activity())?;
        view.focus.borrow_mut().clear();
        match touch {
            Touch::Tap(point) => {
                view.act_by_touch(&point_key(point), BoardAction::Touch(touch).into());
                return Some(());
            }
            Touch::Lift(_) => view.taps.borrow_mut().carry_stone(),
            _ => {}
        }
        view.act(BoardAction::Touch(touch).into());
        Some(())
    }));
}
