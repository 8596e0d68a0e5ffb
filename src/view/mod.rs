//! Shows the controller's state in Slint, and passes touches to it.

mod fonts;
mod host;
mod outline;
pub mod sound;

use std::{path::PathBuf, rc::Rc};

pub use host::{Environment, Haptic, Host, Insets, Sound};
pub use outline::Control;
use sixteen_soldiers_ui::AppWindow;
use slint::ComponentHandle;

pub struct App {
    window: AppWindow,
}

impl App {
    pub fn new(
        _host: Rc<dyn Host>,
        _data_dir: PathBuf,
        _environment: Environment,
    ) -> Result<App, slint::PlatformError> {
        fonts::register();
        Ok(App { window: AppWindow::new()? })
    }
    pub fn window(&self) -> &slint::Window {
        self.window.window()
    }
    pub fn show(&self) -> Result<(), slint::PlatformError> {
        self.window.show()
    }
    pub fn set_environment(&self, _environment: Environment) {}
    pub fn pause(&self) {}
    pub fn resume(&self) {}
    pub fn back(&self) -> bool {
        false
    }
    pub fn cancel_touch(&self) {}
    pub fn is_animating(&self) -> bool {
        false
    }
    pub fn tick(&self) {}
    pub fn outline(&self) -> Vec<Control> {
        outline::visible_controls(self.window())
    }
}
