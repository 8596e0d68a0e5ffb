//! Keeps the system's Back gesture off the outer stones, which a player drags inward just as that swipe goes.

use jni::{jni_sig, jni_str};

use super::java::{self, Activity, call};
use crate::view::App;
use crate::view::accessibility::{Bounds, Tree};

const FIRST_API_WITH_THE_GESTURE: i32 = 29;
/// How far in from each side the gesture can start, at its most sensitive, in logical pixels.
const REACH: f32 = 40.0;
/// Android heeds no more than this much of each side's height.
const ALLOWANCE: f32 = 200.0;

/// Left, top, right and bottom, in device pixels.
type Area = [i32; 4];

#[derive(Default)]
pub struct BackGesture {
    excluded: Vec<Area>,
}

impl BackGesture {
    pub fn avoid_the_board(&mut self, activity: &Activity, app: &App) {
        if java::api_level() < FIRST_API_WITH_THE_GESTURE {
            return;
        }
        let scale = app.window().scale_factor();
        let areas = outer_points(&app.accessibility(), app.window().size().width as f32 / scale, scale);
        if areas != self.excluded {
            self.excluded = areas.clone();
            activity.on_main_thread(move |activity| exclude(activity, &areas));
        }
    }
}

fn outer_points(tree: &Tree, window_width: f32, scale: f32) -> Vec<Area> {
    let points = || tree.reachable().iter().filter(|node| node.point().is_some()).map(|node| node.bounds);
    let left: Vec<Bounds> = points().filter(|point| point.x < REACH).collect();
    let right: Vec<Bounds> = points().filter(|point| point.x + point.width > window_width - REACH).collect();
    let mut areas = Vec::new();
    for side in [left, right] {
        for point in &side {
            let height = (point.height.min(ALLOWANCE / side.len() as f32) * scale) as i32;
            let point = point.scaled(scale);
            let top = point.centre().1 as i32 - height / 2;
            areas.push([point.x as i32, top, (point.x + point.width).ceil() as i32, top + height]);
        }
    }
    areas
}

fn exclude(activity: &Activity, areas: &[Area]) {
    activity.attempt("keep the Back gesture off the board", |env, activity| {
        let list = env.new_object(jni_str!("java/util/ArrayList"), jni_sig!("()V"), &[])?;
        for area in areas {
            let area = env.new_object(
                jni_str!("android/graphics/Rect"),
                jni_sig!("(IIII)V"),
                &area.map(Into::into),
            )?;
            call!(env, &list, "add", "(Ljava/lang/Object;)Z", &area);
            env.delete_local_ref(area);
        }
        // A view's own method of this name works only if the view is drawn, and here none is.
        let window = java::window(env, activity)?;
        call!(env, &window, "setSystemGestureExclusionRects", "(Ljava/util/List;)V", &list).v()
    });
}
