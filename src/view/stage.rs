//! Keeps the window in step with the controller.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use i_slint_core::animations::Instant;
use i_slint_core::window::WindowInner;
use sixteen_soldiers_ui::{AppWindow, Look, Shell};
use slint::{ComponentHandle, Timer, TimerMode};

use super::art::stones::Materials;
use super::controls::Controls;
use super::keyboard::Focus;
use super::language::Language;
use super::present::{self, Presenter};
use super::{Environment, Host};
use crate::controller::{Action, Controller, Effect, TableAction, Touch};
use crate::store::LookChoice;

const FRAME: Duration = Duration::from_millis(16);

pub(super) struct Stage {
    pub window: AppWindow,
    pub controller: RefCell<Controller>,
    pub host: Rc<dyn Host>,
    pub environment: RefCell<Environment>,
    pub focus: RefCell<Focus>,
    controls: RefCell<Controls>,
    /// What the host was last told.
    dark_bars: Cell<Option<bool>>,
    /// The time of the last frame, while an animation runs.
    last_frame: Cell<Option<Instant>>,
    frames: Timer,
    this: Weak<Stage>,
}

impl Stage {
    pub fn new(
        window: AppWindow,
        controller: Controller,
        host: Rc<dyn Host>,
        environment: Environment,
    ) -> Rc<Stage> {
        Rc::new_cyclic(|this| Stage {
            window,
            controller: RefCell::new(controller),
            host,
            environment: RefCell::new(environment),
            focus: RefCell::default(),
            controls: RefCell::default(),
            dark_bars: Cell::new(None),
            last_frame: Cell::new(None),
            frames: Timer::default(),
            this: this.clone(),
        })
    }

    pub fn action_for(&self, key: &str) -> Option<Action> {
        self.controls.borrow().action(key, &self.controller.borrow())
    }

    pub fn act(&self, action: Action) {
        if matches!(action, Action::Table(TableAction::Touch(Touch::Drag(_)))) {
            self.controller.borrow_mut().act(action);
            self.show_frame();
        } else {
            self.change(|controller| controller.act(action));
        }
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Controller) -> T) -> T {
        let result = change(&mut self.controller.borrow_mut());
        self.refresh();
        result
    }

    pub fn tick(&self) {
        if !self.controller.borrow().is_animating() {
            return;
        }
        // The first frame may come late, after a new screen's pictures are drawn, and must skip nothing.
        let now = Instant::now(WindowInner::from_pub(self.window.window()).context());
        let elapsed = self.last_frame.replace(Some(now)).map_or(FRAME, |last| now.duration_since(last));
        if self.controller.borrow_mut().advance(elapsed) {
            self.refresh();
        } else {
            self.carry_out_effects();
            self.show_frame();
        }
    }

    pub fn materials(&self) -> Materials {
        let controller = self.controller.borrow();
        let look = match controller.settings().theme {
            LookChoice::System if self.environment.borrow().dark => Look::Night,
            LookChoice::System | LookChoice::Earth => Look::Earth,
            LookChoice::Wood => Look::Wood,
            LookChoice::Night => Look::Night,
        };
        Materials { look, colours: controller.settings().stone_colours }
    }

    /// Shows everything afresh. Slint repaints only what has changed.
    pub fn refresh(&self) {
        self.carry_out_effects();
        let materials = self.materials();
        self.apply_look_and_language(materials.look);
        let menu_game = present::menu_game(&mut self.controller.borrow_mut());
        let mut controls = Controls::default();
        Presenter {
            window: &self.window,
            controller: &self.controller.borrow(),
            controls: &mut controls,
            materials,
            can_share: self.host.can_share(),
        }
        .show(&self.environment.borrow(), menu_game.as_ref());
        self.controls.replace(controls);
        self.show_frame();
        self.show_focus();
    }

    pub fn show_focus(&self) {
        let ring = self.focus.borrow_mut().ring(self.window.window());
        self.window.global::<Shell>().set_focus(ring);
    }

    /// Shows what moves, and runs the clock for just as long as something does.
    fn show_frame(&self) {
        let controller = self.controller.borrow();
        present::show_frame(&self.window, &controller, self.materials());
        if !controller.is_animating() {
            self.last_frame.set(None);
            self.frames.stop();
        } else if !self.environment.borrow().paces_frames && !self.frames.running() {
            let this = self.this.clone();
            self.frames.start(TimerMode::Repeated, FRAME, move || {
                this.upgrade().iter().for_each(|stage| stage.tick())
            });
        }
    }

    fn apply_look_and_language(&self, look: Look) {
        let chosen = self.controller.borrow().settings().language.clone();
        let language = Language::of_locale(chosen.as_deref().unwrap_or(&self.environment.borrow().locale));
        let dark = look != Look::Earth;
        if self.dark_bars.replace(Some(dark)) != Some(dark) {
            self.host.set_dark_bars(dark);
        }
        if language.code != Language::current().code {
            language.select(self.window.window());
        }
    }

    fn carry_out_effects(&self) {
        let effects = self.controller.borrow_mut().take_effects();
        for effect in effects {
            let answer = match effect {
                Effect::Sound(sound) => {
                    self.host.play(sound);
                    continue;
                }
                Effect::Haptic(kind) => {
                    self.host.haptic(kind);
                    continue;
                }
                Effect::Share(text) if self.host.share_text(&text) => continue,
                Effect::Share(text) | Effect::Copy(text) => Action::Copied(self.host.copy_text(&text)),
                Effect::Paste => Action::Pasted(self.host.paste_text()),
            };
            self.controller.borrow_mut().act(answer);
        }
    }
}
