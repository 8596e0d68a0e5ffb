//! One activity's life: the event loop, from its creation to its destruction.

use std::error::Error;
use std::rc::Rc;
use std::time::Duration;

use android_activity::{AndroidApp, MainEvent, PollEvent, Rect};
use slint::PhysicalSize;
use slint::platform::WindowEvent;

use super::back_gesture::BackGesture;
use super::host::Phone;
use super::input::Input;
use super::java::Activity;
use super::mailbox::{Mailbox, Message};
use super::screen::{self, DisplaySettings, Reading};
use super::surface::{Missed, Surface};
use super::talkback::{self, News, TalkBack};
use super::{inbox, logcat, system_fonts, vsync};
use crate::platform::native;
use crate::platform::software_window::SoftwareWindow;
use crate::view::{App, Environment, Insets, Voice};

/// The density at which a logical pixel is one device pixel.
const BASE_DOTS_PER_INCH: f32 = 160.0;
/// The pace of frames on a display that gives no beat.
const FALLBACK_FRAME: Duration = Duration::from_millis(16);

struct Session<'a> {
    android: &'a AndroidApp,
    activity: Activity,
    phone: Rc<Phone>,
    window: Rc<SoftwareWindow>,
    app: App,
    input: Input,
    talkback: TalkBack,
    back_gesture: BackGesture,
    surface: Option<Surface>,
    settings: DisplaySettings,
    /// Questions about the screen that Java's main thread has yet to answer. Nothing is drawn
    /// meanwhile, so that no frame shows a new size with the old insets.
    readings_awaited: u32,
    paused: bool,
    ended: bool,
    /// Whether something was drawn since the screen was last at rest.
    has_changed: bool,
    lists_outlines: bool,
}

/// Returns when the activity is destroyed.
pub fn run(android: &AndroidApp) -> Result<(), Box<dyn Error>> {
    let data_dir = android.internal_data_path().ok_or("Android gave the app no data folder")?;
    let (mailbox, messages) = Mailbox::new(android);
    let activity = Activity::new(android, mailbox.clone())?;
    activity.on_main_thread(screen::go_edge_to_edge);
    let window =
        system_fonts::hidden_during(|| SoftwareWindow::install(move || Some(Box::new(mailbox.clone()))))?;
    let settings = screen::settings(&activity).unwrap_or_else(|| plain_settings(android));
    let phone = Rc::new(Phone::new(activity.clone()));
    let app = App::new(phone.clone(), environment(&settings, Insets::default()), |wake| {
        native::services(data_dir, wake)
    })?;

    let mut session = Session {
        android,
        talkback: TalkBack::new(activity.clone()),
        back_gesture: BackGesture::default(),
        activity,
        phone,
        window,
        app,
        input: Input::default(),
        surface: None,
        settings,
        readings_awaited: 0,
        paused: false,
        ended: false,
        has_changed: false,
        lists_outlines: logcat::wants_outlines(),
    };
    while !session.ended {
        android.poll_events(session.prepare_to_wait(), |event| {
            if !session.paused {
                slint::platform::update_timers_and_animations();
            }
            if let PollEvent::Main(event) = event {
                session.on_event(&event);
            }
        });
        messages.try_iter().for_each(|message| session.on_message(message));
        if (vsync::take() || session.app.is_drawing()) && session.wants_frame() {
            session.app.tick();
            session.draw();
        }
    }
    session.pause();
    session.activity.retire();
    // A shown window keeps its screens, and all their pictures, alive.
    Ok(session.app.window().hide()?)
}

impl Session<'_> {
    /// Asks for a frame if one is wanted, and returns how long the thread may sleep.
    fn prepare_to_wait(&mut self) -> Option<Duration> {
        if self.paused {
            return None;
        }
        // Runs the change callbacks that the last events and messages have left waiting.
        slint::platform::update_timers_and_animations();
        self.talkback.update(&self.app);
        if self.wants_frame() && self.app.is_drawing() {
            return Some(Duration::ZERO);
        }
        if self.wants_frame() {
            // Timers can wait for the frame.
            return (!vsync::request()).then_some(FALLBACK_FRAME);
        }
        if std::mem::take(&mut self.has_changed) {
            self.back_gesture.avoid_the_board(&self.activity, &self.app);
            if self.lists_outlines {
                logcat::outline(&self.app);
            }
        }
        slint::platform::duration_until_next_timer_update()
    }

    fn wants_frame(&self) -> bool {
        let changing = self.window.wants_frame(&self.app);
        changing && !self.paused && self.surface.is_some() && self.readings_awaited == 0
    }

    fn on_event(&mut self, event: &MainEvent) {
        match event {
            MainEvent::InitWindow { .. } => {
                self.surface = self.android.native_window().map(Surface::new);
                self.ask_about_screen();
            }
            MainEvent::TerminateWindow { .. } => self.surface = None,
            MainEvent::WindowResized { .. }
            | MainEvent::ContentRectChanged { .. }
            | MainEvent::ConfigChanged { .. } => self.ask_about_screen(),
            MainEvent::InputAvailable => self.take_input(),
            MainEvent::GainedFocus => {
                self.app.window().dispatch_event(WindowEvent::WindowActiveChanged(true))
            }
            MainEvent::LostFocus => {
                self.input.cancel_touches(&self.app);
                self.app.window().dispatch_event(WindowEvent::WindowActiveChanged(false));
            }
            // Android may kill the process only after Stop, and that waits for this to return.
            MainEvent::Pause => self.pause(),
            MainEvent::Resume { .. } => self.resume(),
            MainEvent::Destroy => self.ended = true,
            _ => {}
        }
    }

    fn on_message(&mut self, message: Message) {
        match message {
            Message::Call(call) => call(),
            Message::Act(action) => self.app.act(action),
            Message::Screen(reading) => {
                self.readings_awaited -= 1;
                if self.readings_awaited == 0 {
                    self.fit_to_screen(reading);
                }
            }
            // Questions about the screen cannot be answered until this is done, so it brings its own reading.
            Message::Redraw(reading, _until_drawn) => self.fit_to_screen(reading),
            Message::Picked(answer) => self.phone.picker.take_answer(&self.app, answer),
            Message::SpeechStarted(works) => self.phone.speech.started(works),
            Message::VoicesListed => self.app.poll(),
            Message::TalkBack(news) => {
                if matches!(news, News::Switched)
                    && self.activity.attempt("ask about screen readers", talkback::is_exploring) == Some(true)
                {
                    self.phone.speech.stop();
                }
                self.talkback.take(&self.app, news);
            }
            Message::Quit => self.ended = true,
        }
    }

    fn pause(&mut self) {
        if !std::mem::replace(&mut self.paused, true) {
            self.input.cancel_touches(&self.app);
            self.app.pause();
        }
    }

    fn resume(&mut self) {
        if std::mem::replace(&mut self.paused, false) {
            // Slint's clock has stood still, and what starts now must not start in the past.
            slint::platform::update_timers_and_animations();
            self.phone.speech.look_again();
            self.app.resume();
        }
        // Android pauses and resumes an activity to hand it an intent, even one that is in view.
        self.activity.on_main_thread(inbox::collect);
    }

    fn take_input(&mut self) {
        match self.android.input_events_iter() {
            Ok(mut events) => while events.next(|event| self.input.handle(&self.app, event)) {},
            Err(error) => logcat::warn(&format!("could not read input: {error}")),
        }
    }

    fn ask_about_screen(&mut self) {
        self.readings_awaited += 1;
        self.activity.on_main_thread(|activity| activity.send(Message::Screen(screen::read(activity))));
    }

    /// Draws even when paused: in split screen, older phones pause an app that is still in view.
    fn fit_to_screen(&mut self, reading: Reading) {
        if let Some(settings) = reading.settings {
            self.settings = settings;
        }
        let Some(size) = self.surface.as_mut().and_then(Surface::reset) else { return };
        let scale = (self.settings.dots_per_inch as f32 / BASE_DOTS_PER_INCH).clamp(0.5, 8.0);
        let edges = reading.insets.unwrap_or_else(|| margins(&self.android.content_rect(), size));
        let [top, right, bottom, left] =
            [edges.top, edges.right, edges.bottom, edges.left].map(|n| n as f32 / scale);

        // The board may be about to move from under a finger.
        self.input.cancel_touches(&self.app);
        self.app.set_environment(environment(&self.settings, Insets { top, right, bottom, left }));
        if !self.app.window().is_visible() {
            self.window.resize(size, scale);
            if let Err(error) = self.app.show() {
                logcat::error(&format!("cannot show the app: {error}"));
                self.ended = true;
            }
        }
        self.window.resize(size, scale);
        // The view answers a new size through Slint's change callbacks, which this runs.
        slint::platform::update_timers_and_animations();
        self.draw();
    }

    fn draw(&mut self) {
        let Some(surface) = &mut self.surface else { return };
        self.talkback.keep_ring(&self.app);
        self.window.needs_redraw.set(false);
        self.has_changed = true;
        match surface.draw(&self.app, &self.window) {
            Ok(()) => self.app.frame_drawn(),
            Err(Missed::Unfinished) => {}
            Err(Missed::Resized) => self.ask_about_screen(),
            Err(Missed::Unavailable) => logcat::warn("could not draw: the window gave no usable buffer"),
        }
    }
}

fn environment(settings: &DisplaySettings, insets: Insets) -> Environment {
    let DisplaySettings { font_scale, dark, locale, .. } = settings.clone();
    Environment { insets, font_scale, dark, locale, paces_frames: true, ..Environment::default() }
}

/// What can be known without Java.
fn plain_settings(android: &AndroidApp) -> DisplaySettings {
    let config = android.config();
    DisplaySettings {
        dots_per_inch: config.density().map_or(BASE_DOTS_PER_INCH as i32, |density| density as i32),
        font_scale: 1.0,
        dark: false,
        locale: config.language().unwrap_or_else(|| "en".into()),
    }
}

/// The space around the activity's content, which stands in for insets that could not be read.
fn margins(content: &Rect, window: PhysicalSize) -> Rect {
    if content.right <= content.left || content.bottom <= content.top {
        return Rect::empty();
    }
    let (right, bottom) = (window.width as i32 - content.right, window.height as i32 - content.bottom);
    Rect { left: content.left.max(0), top: content.top.max(0), right: right.max(0), bottom: bottom.max(0) }
}
