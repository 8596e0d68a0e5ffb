//! Slint's window where there is no Slint backend: the platform shows its pixels and passes on its input.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use slint::platform::{EventLoopProxy, Platform, Renderer, WindowAdapter, WindowEvent};
use slint::{PhysicalSize, PlatformError};

use crate::view::{App, Canvas};

/// The way in from other threads, where there are any.
type Proxy = Option<Box<dyn EventLoopProxy>>;

pub struct SoftwareWindow {
    window: slint::Window,
    size: Cell<PhysicalSize>,
    pub canvas: Canvas,
    pub needs_redraw: Cell<bool>,
}

impl SoftwareWindow {
    pub fn new() -> Rc<SoftwareWindow> {
        Rc::new_cyclic(|this: &Weak<SoftwareWindow>| SoftwareWindow {
            window: slint::Window::new(this.clone()),
            size: Cell::default(),
            canvas: Canvas::default(),
            needs_redraw: Cell::new(false),
        })
    }

    /// Becomes this thread's Slint platform, and returns its one window.
    pub fn install(proxy: impl Fn() -> Proxy + 'static) -> Result<Rc<SoftwareWindow>, PlatformError> {
        let window = SoftwareWindow::new();
        slint::platform::set_platform(Box::new(Backend { window: Rc::clone(&window), proxy }))
            .map_err(PlatformError::SetPlatformError)?;
        Ok(window)
    }

    pub fn wants_frame(&self, app: &App) -> bool {
        self.needs_redraw.get()
            || app.is_drawing()
            || app.is_animating()
            || self.window.has_active_animations()
    }

    pub fn resize(&self, size: PhysicalSize, scale_factor: f32) {
        self.size.set(size);
        if self.window.scale_factor() != scale_factor {
            self.window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        }
        self.window.dispatch_event(WindowEvent::Resized { size: size.to_logical(scale_factor) });
    }
}

impl WindowAdapter for SoftwareWindow {
    fn window(&self) -> &slint::Window {
        &self.window
    }

    fn size(&self) -> PhysicalSize {
        self.size.get()
    }

    fn renderer(&self) -> &dyn Renderer {
        &self.canvas
    }

    fn request_redraw(&self) {
        self.needs_redraw.set(true);
    }
}

struct Backend<F> {
    window: Rc<SoftwareWindow>,
    proxy: F,
}

impl<F: Fn() -> Proxy> Platform for Backend<F> {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.window.clone())
    }

    fn new_event_loop_proxy(&self) -> Proxy {
        (self.proxy)()
    }
}
