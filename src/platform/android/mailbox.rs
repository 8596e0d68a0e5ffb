//! The way into the app's thread from other threads.

use std::sync::mpsc::{self, Receiver, Sender};

use android_activity::{AndroidApp, AndroidAppWaker};
use slint::EventLoopError;
use slint::platform::EventLoopProxy;

use super::screen::Reading;
use super::{picker, talkback};
use crate::controller::Action;

/// What other threads send to the app's thread.
pub enum Message {
    Call(Box<dyn FnOnce() + Send>),
    Act(Action),
    Screen(Reading),
    /// Java's main thread waits until the sender is dropped.
    Redraw(Reading, Sender<()>),
    Picked(picker::Answer),
    /// With whether the engine works.
    SpeechStarted(bool),
    VoicesListed,
    TalkBack(talkback::News),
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
