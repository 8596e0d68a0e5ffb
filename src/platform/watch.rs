//! Follows what Slint's own backend learns about the system.

use std::rc::Rc;

use sixteen_soldiers_ui::SystemState;

use crate::view::{App, Environment};

/// Gives the app its environment now, and again whenever the system's state changes.
pub fn environment(app: &Rc<App>, read: fn(SystemState) -> Environment) {
    let weak = Rc::downgrade(app);
    let update =
        move || weak.upgrade().iter().for_each(|app| app.set_environment(read(app.screens().get_system())));
    update();
    app.screens().on_system_changed(update);
}
