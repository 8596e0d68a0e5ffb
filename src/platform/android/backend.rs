//! What Slint asks of a platform: a window, and a way in from other threads.

use std::cell::Cell;
use std::rc::{Rc, Weak};
use std::sync::mpsc::{self, Receiver, Sender};

use android_activity::{AndroidApp, AndroidAppWaker};
use slint::platform::software_renderer::SoftwareRenderer;
use slint::platform::{EventLoopProxy, Platform, Renderer, WindowAdapter, WindowEvent};
use slint::{EventLoopError, LogicalSize, PhysicalSize, PlatformError};

use super::screen::Reading;

/// What other threads send to the app's thread.
pub enum Message {
    Call(Box<dyn FnOnce() + Send>),
    Screen(Reading),
    Quit,
}

#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<Message>,
    waker: AndroidAppWaker,
}

impl Mailbox {
    pub fn new(android: &AndroidApp) -> (Self, Receiver<Message>) {
        let (sender, receiver) = mpsc::channel();
        (Self { sender, waker: android.create_waker() }, receiver)
    }

    pub fn send(&self, message: Message) -> Result<(), EventLoopError> {
        self.sender.send(message).map_err(|_| EventLoopError::EventLoopTerminated)?;
        self.waker.wake();
        Ok(())
    }
}

impl EventLoopProxy for Mailbox {
    fn quit_event_loop(&self) -> Result<(), EventLoopError> {
        self.send(Message::Quit)
    }

    fn invoke_from_event_loop(&self, call: Box<dyn FnOnce() + Send>) -> Result<(), EventLoopError> {
        self.send(Message::Call(call))
    }
}

/// Unlike Slint's `MinimalSoftwareWindow`, this tells that a frame is wanted without drawing it.
pub struct Window {
    window: slint::Window,
    size: Cell<PhysicalSize>,
    pub renderer: SoftwareRenderer,
    pub needs_redraw: Cell<bool>,
}

impl Window {
    pub fn resize(&self, size: PhysicalSize, scale_factor: f32) {
        self.size.set(size);
        if self.window.scale_factor() != scale_factor {
            self.window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        }
        // The renderer multiplies back and rounds down, which could leave the last row unpainted.
        let [width, height] = [size.width, size.height].map(|side| (side as f32 + 0.01) / scale_factor);
        self.window.dispatch_event(WindowEvent::Resized { size: LogicalSize::new(width, height) });
    }
}

impl WindowAdapter for Window {
    fn window(&self) -> &slint::Window {
        &self.window
    }

    fn size(&self) -> PhysicalSize {
        self.size.get()
    }

    fn renderer(&self) -> &dyn Renderer {
        &self.renderer
    }

    fn request_redraw(&self) {
        self.needs_redraw.set(true);
    }
}

struct Backend {
    window: Rc<Window>,
    mailbox: Mailbox,
}

impl Platform for Backend {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.window.clone())
    }

    fn new_event_loop_proxy(&self) -> Option<Box<dyn EventLoopProxy>> {
        Some(Box::new(self.mailbox.clone()))
    }
}

/// Becomes this thread's Slint platform, and returns its one window.
pub fn install(mailbox: Mailbox) -> Result<Rc<Window>, PlatformError> {
    let window = Rc::new_cyclic(|this: &Weak<Window>| Window {
        window: slint::Window::new(this.clone()),
        size: Cell::default(),
        renderer: SoftwareRenderer::new(),
        needs_redraw: Cell::new(false),
    });
    slint::platform::set_platform(Box::new(Backend { window: Rc::clone(&window), mailbox }))
        .map_err(PlatformError::SetPlatformError)?;
    Ok(window)
}
