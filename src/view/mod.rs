//! Shows the controller's state in Slint, and passes touches to it.

mod art;
mod canvas;
mod controls;
mod fonts;
mod gesture;
mod host;
mod keyboard;
mod language;
mod outline;
mod pixel;
mod present;
pub mod sound;
mod stage;
mod wiring;
mod words;

use std::cell::Ref;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::rc::Rc;

pub use art::palette::Palette;
pub use canvas::render;
pub use fonts::FONTS;
pub use host::{Environment, Haptic, Host, Insets, Sound};
pub use language::{LANGUAGES, Language};
pub use outline::{Control, items};
pub use pixel::Pixel;
use sixteen_soldiers_ui::AppWindow;
use slint::platform::WindowEvent;
use slint::{ComponentHandle, PlatformError};
use stage::Stage;

use crate::controller::{Action, Controller};

/// The whole app in one window. A Slint platform must be set before it is made.
pub struct App {
    stage: Rc<Stage>,
}

impl App {
    pub fn new(
        host: Rc<dyn Host>,
        data_dir: PathBuf,
        environment: Environment,
    ) -> Result<App, PlatformError> {
        App::with_seed(host, data_dir, environment, RandomState::new().hash_one(std::time::SystemTime::now()))
    }

    /// An app whose every chance is decided by `seed`.
    pub fn with_seed(
        host: Rc<dyn Host>,
        data_dir: PathBuf,
        environment: Environment,
        seed: u64,
    ) -> Result<App, PlatformError> {
        fonts::register();
        let window = AppWindow::new()?;
        let controller = Controller::new(data_dir, seed, wiring::waker(&window));
        let stage = Stage::new(window, controller, host, environment);
        wiring::connect(&stage);
        stage.refresh();
        Ok(App { stage })
    }

    pub fn window(&self) -> &slint::Window {
        self.stage.window.window()
    }

    pub fn show(&self) -> Result<(), PlatformError> {
        self.stage.window.show()
    }

    pub fn set_environment(&self, environment: Environment) {
        self.stage.environment.replace(environment);
        self.stage.refresh();
    }

    /// Saves and waits for the save, and stops thinking, timers and sound.
    pub fn pause(&self) {
        self.cancel_touch();
        self.stage.change(Controller::pause);
        self.stage.host.silence();
    }

    pub fn resume(&self) {
        self.stage.change(Controller::resume);
    }

    /// Returns false if nothing is left to close, and the platform should leave the app.
    pub fn back(&self) -> bool {
        self.cancel_touch();
        self.stage.change(Controller::back)
    }

    /// Drops the present press or drag with no effect. Call it instead of a release.
    pub fn cancel_touch(&self) {
        self.window().dispatch_event(WindowEvent::PointerExited);
    }

    /// Whether [`App::tick`] is wanted for the next display frame.
    pub fn is_animating(&self) -> bool {
        self.controller().is_animating()
    }

    pub fn tick(&self) {
        self.stage.tick();
    }

    /// Every accessible control in view.
    pub fn outline(&self) -> Vec<Control> {
        outline::visible_controls(self.window())
    }
}

/// For driving the app without an event loop, as the tests and the gallery do.
impl App {
    pub fn controller(&self) -> Ref<'_, Controller> {
        self.stage.controller.borrow()
    }

    pub fn screens(&self) -> &AppWindow {
        &self.stage.window
    }

    pub fn act(&self, action: Action) {
        self.stage.act(action);
    }

    /// Blocks until the thinking thread answers. Returns false at once if it was asked nothing.
    pub fn await_answer(&self) -> bool {
        self.stage.change(Controller::await_answer)
    }

    /// Whether pressing the control with this id would do anything.
    pub fn knows_key(&self, id: &str) -> bool {
        self.stage.action_for(id).is_some()
    }

    /// Scrolls the topmost control with this id into view, and says where it then is.
    pub fn reveal(&self, id: &str) -> Option<Control> {
        let item = items(self.window())
            .into_iter()
            .rfind(|item| item.is_accessible() && Control::of(item).id == id)?;
        keyboard::reveal(&item);
        Some(Control::of(&item))
    }
}
