//! Keeps the window in step with the controller.

use std::cell::{Cell, Ref, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use std::time::Duration;

use sixteen_soldiers_ui::{AppWindow, Area, Look, Shell, StageState, Theme};
use slint::{ComponentHandle, Timer, TimerMode};

use super::accessibility::{Bounds, Tree};
use super::art::stones::Materials;
use super::drawing::Drawer;
use super::keyboard::Focus;
use super::language::Language;
use super::narrator::Narrator;
use super::screens::{self, Presenter};
use super::stage::{self, Stage};
use super::taps::TapFilter;
use super::{Environment, Host, ScreenHold, Voice, effects, naming, words};
use crate::controller::{Action, BoardAction, BoardScreen, Controller, Touch};
use crate::store::LookChoice;

const FRAME: Duration = Duration::from_millis(16);

pub(super) struct View {
    pub window: AppWindow,
    pub controller: RefCell<Controller>,
    pub host: Rc<dyn Host>,
    pub environment: RefCell<Environment>,
    pub focus: RefCell<Focus>,
    pub taps: RefCell<TapFilter>,
    pub drawer: Drawer,
    /// What each control on screen does.
    actions: RefCell<HashMap<String, Action>>,
    /// What the host was last told.
    dark_bars: Cell<Option<bool>>,
    screen_hold: Cell<ScreenHold>,
    /// The time of the last frame, while an animation runs.
    last_frame: Cell<Option<Duration>>,
    frames: Timer,
    /// Runs while a game's clock does, or a child who does nothing is due to be shown the way.
    alarm: Timer,
    narrator: RefCell<Narrator>,
    this: Weak<View>,
}

impl View {
    pub fn new(
        window: AppWindow,
        controller: Controller,
        host: Rc<dyn Host>,
        environment: Environment,
    ) -> Rc<View> {
        Rc::new_cyclic(|this| View {
            window,
            controller: RefCell::new(controller),
            host,
            environment: RefCell::new(environment),
            focus: RefCell::default(),
            taps: RefCell::default(),
            drawer: Drawer::default(),
            actions: RefCell::default(),
            dark_bars: Cell::new(None),
            screen_hold: Cell::default(),
            last_frame: Cell::new(None),
            frames: Timer::default(),
            alarm: Timer::default(),
            narrator: RefCell::default(),
            this: this.clone(),
        })
    }

    pub fn action_for(&self, key: &str) -> Option<Action> {
        self.actions.borrow().get(key).cloned()
    }

    pub fn board(&self) -> Option<Ref<'_, BoardScreen>> {
        Ref::filter_map(self.controller.borrow(), |controller| controller.screen().board()).ok()
    }

    /// `None` on a screen with no stage.
    pub fn on_stage<T>(&self, look: impl FnOnce(&dyn Stage) -> T) -> Option<T> {
        let controller = self.controller.borrow();
        stage::of(&self.presenter(&controller), &controller).map(|stage| look(&*stage))
    }

    pub fn accessibility(&self) -> Tree {
        Tree::of(self.window.window(), &|key| self.action_for(key))
    }

    /// Does what a finger asks of the control with this key, unless the tap was a slip.
    pub fn act_by_touch(&self, key: &str, action: Action) {
        let screen = self.accessibility();
        let repeats = |action: &Action| self.controller.borrow().screen().repeats(action);
        if self.taps.borrow_mut().admits(key, &screen, repeats) {
            self.act(action);
        }
    }

    pub fn uptime(&self) -> Duration {
        self.controller.borrow().clock().uptime()
    }

    pub fn act(&self, action: Action) {
        if matches!(action, Action::Board(BoardAction::Touch(Touch::Drag(_)))) {
            self.controller.borrow_mut().act(action);
            self.show_frame();
        } else if action == Action::SayAgain {
            self.narrator.borrow_mut().repeat(self.voice(), Language::current().code);
        } else if let Action::Typed(text) = action {
            match naming::judge(text) {
                Ok(name) => self.change(|controller| controller.act(Action::Typed(name))),
                Err(again) => self.host.ask_text(*again),
            }
        } else {
            self.hush();
            self.change(|controller| controller.act(action));
        }
    }

    pub fn back(&self) -> bool {
        self.hush();
        self.change(Controller::back)
    }

    pub fn hush(&self) {
        self.narrator.borrow_mut().hush(self.host.voice());
    }

    /// `None` if it is turned off, or the app has left the screen.
    fn voice(&self) -> Option<&dyn Voice> {
        let controller = self.controller.borrow();
        self.host.voice().filter(|_| controller.store().choices().voice && !controller.is_paused())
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
        // An animation waits for a new screen's pictures, and skips nothing.
        if self.drawer.is_behind() {
            return self.last_frame.set(None);
        }
        let now = self.uptime();
        let elapsed = self.last_frame.replace(Some(now)).map_or(FRAME, |last| now.saturating_sub(last));
        if self.controller.borrow_mut().advance(elapsed) {
            self.refresh();
        } else {
            effects::carry_out(self);
            self.show_frame();
        }
    }

    pub fn materials(&self) -> Materials {
        let controller = self.controller.borrow();
        let look = match controller.store().settings().theme {
            LookChoice::System if self.environment.borrow().dark => Look::Night,
            LookChoice::System | LookChoice::Earth => Look::Earth,
            LookChoice::Wood => Look::Wood,
            LookChoice::Night => Look::Night,
        };
        Materials {
            look,
            colours: controller.store().settings().stone_colours,
            stones: controller.store().choices().stones,
        }
    }

    /// Shows everything afresh. Slint repaints only what has changed.
    pub fn refresh(&self) {
        self.present();
        self.show_focus();
    }

    /// As [`View::refresh`], but it leaves the focus ring, so it may be called while Slint lays the screen out.
    pub fn present(&self) {
        self.controller.borrow_mut().set_system_reduces_motion(self.environment.borrow().reduced_motion);
        effects::carry_out(self);
        self.apply_environment(self.materials().look);
        let hold = self.controller.borrow().screen_hold();
        if self.screen_hold.replace(hold) != hold {
            self.host.hold_screen(hold);
        }
        let controller = self.controller.borrow();
        let presenter = self.presenter(&controller);
        let speech = screens::show(&presenter, controller.screen(), controller.notice());
        if let Some(stage) = stage::of(&presenter, &controller) {
            self.window.global::<StageState>().set_style(stage.style().into());
        }
        self.actions.replace(presenter.actions.take());
        self.narrator.borrow_mut().follow(speech, self.voice(), Language::current().code);
        if controller.screen().board().is_none() {
            self.narrator.borrow_mut().forget();
        }
        self.show_frame();
    }

    /// Draws something that is to leave the phone. Players go by their faces in it, unless a grown-up has just
    /// ticked "With names".
    pub fn for_sending<T>(&self, draw: impl FnOnce(&Presenter) -> T) -> T {
        let controller = self.controller.borrow();
        words::people::naming_them(controller.sends_names(), || draw(&self.presenter(&controller)))
    }

    fn presenter<'a>(&'a self, controller: &'a Controller) -> Presenter<'a> {
        let store = controller.store();
        Presenter {
            window: &self.window,
            store,
            clock: controller.clock(),
            player: store.active_player(),
            settings: store.settings(),
            materials: self.materials(),
            host: &*self.host,
            system_language: Language::of_locale(&self.environment.borrow().locale),
            names_are_ticked: controller.names_are_ticked(),
            actions: RefCell::default(),
        }
    }

    pub fn show_focus(&self) {
        let has_focus = self.focus.borrow().id().is_some();
        let tree = has_focus.then(|| self.accessibility());
        let ring = tree.and_then(|tree| self.focus.borrow_mut().follow(&tree));
        let Bounds { x, y, width, height } = ring.unwrap_or_default();
        self.window.global::<Shell>().set_focus(Area { x, y, width, height });
    }

    /// Shows what moves, and runs the clock for just as long as something does.
    fn show_frame(&self) {
        let controller = self.controller.borrow();
        let (shell, (fade, celebration)) = (self.window.global::<Shell>(), controller.fade_and_celebration());
        shell.set_veil(1.0 - fade);
        shell.set_celebration(celebration);
        if let Some(board) = controller.screen().board() {
            screens::show_sprites(&self.window, board, controller.reduces_motion(), self.materials());
            screens::show_host(&self.window, board, &controller);
        }
        if stage::is_on(controller.screen()) {
            let state = self.window.global::<StageState>();
            state.set_frame(state.get_frame().wrapping_add(1));
        }
        match controller.time_to_wake() {
            Some(wait) => {
                let this = self.this.clone();
                let wake = move || this.upgrade().iter().for_each(|view| view.change(Controller::wake));
                self.alarm.start(TimerMode::SingleShot, wait, wake);
            }
            None => self.alarm.stop(),
        }
        if !controller.is_animating() {
            self.last_frame.set(None);
            self.frames.stop();
        } else if !self.environment.borrow().paces_frames && !self.frames.running() {
            let this = self.this.clone();
            self.frames.start(TimerMode::Repeated, FRAME, move || {
                this.upgrade().iter().for_each(|view| view.tick())
            });
        }
    }

    fn apply_environment(&self, look: Look) {
        let chosen = self.controller.borrow().store().choices().language.clone();
        let language = Language::of_locale(chosen.as_deref().unwrap_or(&self.environment.borrow().locale));
        let dark = look != Look::Earth;
        if self.dark_bars.replace(Some(dark)) != Some(dark) {
            self.host.set_dark_bars(dark);
        }
        if language.code != Language::current().code {
            language.select();
        }
        let (theme, shell) = (self.window.global::<Theme>(), self.window.global::<Shell>());
        let Environment { font_scale, insets, .. } = *self.environment.borrow();
        theme.set_look(look);
        theme.set_font(language.font.into());
        theme.set_has_long_words(language.code == "ta");
        theme.set_font_scale(if font_scale.is_finite() { font_scale.clamp(0.85, 2.0) } else { 1.0 });
        shell.set_inset_top(insets.top);
        shell.set_inset_right(insets.right);
        shell.set_inset_bottom(insets.bottom);
        shell.set_inset_left(insets.left);
    }
}
