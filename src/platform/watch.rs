//! Follows what Slint's own backend learns about the system.

use std::rc::Rc;

use i_slint_core::items::ColorScheme;
use i_slint_core::properties::ChangeTracker;
use i_slint_core::window::WindowInner;

use crate::view::{App, Environment};

pub fn system_is_dark(window: &slint::Window) -> bool {
    WindowInner::from_pub(window).context().color_scheme(None) == ColorScheme::Dark
}

/// Gives the app its environment now, and again whenever a Slint property that `read` used has
/// changed, for as long as the result is kept.
#[must_use]
pub fn environment(app: &Rc<App>, read: fn(&slint::Window) -> Environment) -> ChangeTracker {
    app.set_environment(read(app.window()));
    let tracker = ChangeTracker::default();
    tracker.init(
        Rc::clone(app),
        move |app| read(app.window()),
        |app, environment| app.set_environment(environment.clone()),
    );
    tracker
}
