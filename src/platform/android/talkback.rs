//! Gives the accessibility tree to TalkBack and Android's other accessibility services, through AccessKit.
//!
//! AccessKit panics if a Java call fails, so it is not set up until such a service is running.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, TreeUpdate};
use accesskit_android::InjectingAdapter;
use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::Global;
use jni::{Env, jni_sig, jni_str};

use super::java::{self, Activity, call};
use super::listener;
use super::mailbox::Message;
use crate::view::App;
use crate::view::accessibility::{Bounds, Exporter};

/// `AccessibilityNodeInfo.FOCUS_ACCESSIBILITY`
const READERS_FOCUS: i32 = 2;
/// AccessKit reports a change of scroll position with `setScrollDeltaY`, which is no older than this.
const FIRST_API_WITH_SCROLL_EVENTS: i32 = 28;

type View = Arc<Global<JObject<'static>>>;

pub enum News {
    /// A service has been turned on or off.
    Switched,
    Attached(InjectingAdapter, View),
    /// A service has asked for the tree for the first time. The update that follows every message answers it.
    TreeWanted,
    Action(ActionRequest),
    FocusMayHaveMoved,
    /// In the window's device pixels.
    Focus(Option<Bounds>),
}

pub struct TalkBack {
    activity: Activity,
    is_on: bool,
    attach_asked: bool,
    attached: Option<(InjectingAdapter, View)>,
    exporter: Exporter,
    focus: Option<Bounds>,
}

impl TalkBack {
    pub fn new(activity: Activity) -> Self {
        activity.on_main_thread(|activity| {
            activity.attempt("watch for a screen reader", listen);
            activity.send(Message::TalkBack(News::Switched));
        });
        let exporter = Exporter::new(java::api_level() >= FIRST_API_WITH_SCROLL_EVENTS);
        Self { activity, is_on: false, attach_asked: false, attached: None, exporter, focus: None }
    }

    pub fn take(&mut self, app: &App, news: News) {
        match news {
            News::Switched => {
                self.is_on = self.activity.attempt("ask about screen readers", is_enabled) == Some(true);
                if self.is_on && !std::mem::replace(&mut self.attach_asked, true) {
                    self.activity.on_main_thread(attach);
                }
                self.take(app, News::Focus(None));
            }
            News::Attached(adapter, view) => self.attached = Some((adapter, view)),
            News::TreeWanted => {}
            News::Action(request) => self.exporter.act(app, &request),
            News::FocusMayHaveMoved => {
                let Some(view) = self.attached.as_ref().map(|(_, view)| Arc::clone(view)) else { return };
                self.activity.on_main_thread(move |activity| {
                    let focus =
                        activity.attempt("find the screen reader's focus", |env, _| focus(env, &view));
                    activity.send(Message::TalkBack(News::Focus(focus.flatten())));
                });
            }
            News::Focus(focus) => {
                let focus = focus.filter(|_| self.is_on);
                if std::mem::replace(&mut self.focus, focus) != focus {
                    app.show_ring(self.ring(app));
                }
            }
        }
    }

    pub fn update(&mut self, app: &App) {
        if let Some((adapter, _)) = self.attached.as_mut().filter(|_| self.is_on) {
            adapter.update_if_active(|| self.exporter.describe(app));
        }
    }

    /// Call it before each frame. Android draws no ring of its own on a surface that an app has taken.
    pub fn keep_ring(&self, app: &App) {
        if self.focus.is_some() {
            app.show_ring(self.ring(app));
        }
    }

    fn ring(&self, app: &App) -> Option<Bounds> {
        self.focus.map(|focus| focus.scaled(app.window().scale_factor().recip()))
    }
}

fn manager<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    java::system_service(env, activity, "accessibility")
}

fn is_enabled(env: &mut Env, activity: &JObject) -> Result<bool> {
    let manager = manager(env, activity)?;
    call!(env, &manager, "isEnabled", "()Z").z()
}

/// Whether the service is a screen reader, and not, say, a password manager.
pub fn is_exploring(env: &mut Env, activity: &JObject) -> Result<bool> {
    let manager = manager(env, activity)?;
    call!(env, &manager, "isTouchExplorationEnabled", "()Z").z()
}

fn listen(env: &mut Env, activity: &JObject) -> Result<()> {
    static LISTENING: AtomicBool = AtomicBool::new(false);
    if LISTENING.load(Ordering::Relaxed) {
        return Ok(());
    }
    let (manager, listener) = (manager(env, activity)?, listener::get(env, activity)?);
    call!(
        env,
        &manager,
        "addAccessibilityStateChangeListener",
        "(Landroid/view/accessibility/AccessibilityManager$AccessibilityStateChangeListener;)Z",
        listener
    );
    call!(
        env,
        &manager,
        "addTouchExplorationStateChangeListener",
        "(Landroid/view/accessibility/AccessibilityManager$TouchExplorationStateChangeListener;)Z",
        listener
    );
    LISTENING.store(true, Ordering::Relaxed);
    Ok(())
}

/// Lays an empty view over the whole window, to stand for all that is drawn there.
fn attach(activity: &Activity) {
    let attached = activity.attempt("serve the screen reader", |env, context| {
        let content = java::content_view(env, context)?;
        let class = jni_str!("android/view/View");
        let view = env.new_object(class, jni_sig!("(Landroid/content/Context;)V"), &[context.into()])?;
        call!(env, &content, "addView", "(Landroid/view/View;)V", &view);
        // AccessKit keeps the reader's focus to itself, but each event about it passes through the parent.
        let listener = listener::get(env, context)?;
        call!(
            env,
            &content,
            "setAccessibilityDelegate",
            "(Landroid/view/View$AccessibilityDelegate;)V",
            listener
        );

        use accesskit_android::jni as older;
        // SAFETY: these are this thread's environment and a live reference, for another version of the crate.
        let (older_env, older_view) = unsafe {
            (
                older::JNIEnv::from_raw(env.get_raw().cast()),
                older::objects::JObject::from_raw(view.as_raw().cast()),
            )
        };
        let mut older_env = older_env.map_err(|_| jni::errors::Error::NullPtr("the environment"))?;
        let handler = || Handler(activity.clone());
        let adapter = InjectingAdapter::new(&mut older_env, &older_view, handler(), handler());
        Ok(News::Attached(adapter, Arc::new(env.new_global_ref(view)?)))
    });
    if let Some(news) = attached {
        activity.send(Message::TalkBack(news));
    }
}

fn focus(env: &mut Env, view: &JObject) -> Result<Option<Bounds>> {
    let provider = call!(
        env,
        view,
        "getAccessibilityNodeProvider",
        "()Landroid/view/accessibility/AccessibilityNodeProvider;"
    )
    .l()?;
    if provider.is_null() {
        return Ok(None);
    }
    let node = call!(
        env,
        &provider,
        "findFocus",
        "(I)Landroid/view/accessibility/AccessibilityNodeInfo;",
        READERS_FOCUS
    )
    .l()?;
    if node.is_null() {
        return Ok(None);
    }
    let area = env.new_object(jni_str!("android/graphics/Rect"), jni_sig!("()V"), &[])?;
    call!(env, &node, "getBoundsInScreen", "(Landroid/graphics/Rect;)V", &area);
    let area = java::edges(env, &area)?;
    // In split screen the window does not start at the screen's corner.
    let (location, mut corner) = (env.new_int_array(2)?, [0; 2]);
    call!(env, view, "getLocationOnScreen", "([I)V", &location);
    location.get_region(env, 0, &mut corner)?;
    let [x, y, width, height] =
        [area.left - corner[0], area.top - corner[1], area.right - area.left, area.bottom - area.top]
            .map(|length| length as f32);
    Ok(Some(Bounds { x, y, width, height }))
}

/// AccessKit calls on Java's main thread, which must never wait for the app's.
struct Handler(Activity);

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.0.send(Message::TalkBack(News::TreeWanted));
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        self.0.send(Message::TalkBack(News::Action(request)));
    }
}
