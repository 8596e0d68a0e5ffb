//! Painting only what has changed gives the same picture as painting everything.

use resvg::tiny_skia::Pixmap;
use sixteen_soldiers::controller::{Action, Preference};

use crate::phone::{Display, FRAME, USES_SLINTS_RENDERER};
use crate::scenes::{SCENES, Scene, scene};

/// Taps each control, and compares the two ways of painting until all is still again.
fn compare_through(display: Display, name: &str, taps: &str) {
    // A full repaint would hide what a partial one left, so it is done on a phone of its own.
    let mut phones = [scene(name), scene(name)];
    for phone in &mut phones {
        phone.resize(display);
        phone.settle();
        phone.draw(false);
    }
    for id in taps.split(' ') {
        phones[0].wait_a_moment();
        phones.iter().for_each(|phone| phone.tap_at(phone.centre(id)));
        loop {
            phones[0].pass(6 * FRAME);
            let [partly, wholly] = &mut phones;
            partly.draw(false);
            wholly.draw(true);
            let wrong = partly.pixels.iter().zip(&wholly.pixels).position(|(a, b)| a.rgb() != b.rgb());
            let width = partly.app.window().size().width as usize;
            assert_eq!(wrong.map(|at| (at % width, at / width)), None, "{name}, {id}, {display:?}");
            if !partly.app.is_animating()
                && [partly, wholly].map(|phone| phone.app.await_answer()) == [false; 2]
            {
                break;
            }
        }
    }
}

#[test]
fn the_players_bar_is_whole_after_why_where_it_begins_within_a_pixel() {
    compare_through(Display(412.0, 915.0, 2.625), "hint", "why");
}

#[test]
fn every_frame_of_an_animation_is_what_a_full_repaint_gives() {
    for display in [Display(320.0, 568.0, 1.0), Display(360.0, 721.0, 1.25), Display(569.0, 321.0, 1.125)] {
        for (name, taps) in [
            ("hint", "why point-d4 point-f6 point-d6 point-d4"),
            ("are-you-sure", "why insist"),
            ("lesson", "point-d4 next"),
            ("review", "redo undo"),
            ("won-by-a-chain", "best-chain"),
        ] {
            compare_through(display, name, taps);
        }
    }
}

#[test]
fn moving_the_pixels_of_a_list_gives_what_a_full_repaint_gives() {
    let mut lists = 0;
    for (name, reach) in SCENES {
        let mut phone = reach();
        phone.resize(Display(450.0, 300.0, 1.125));
        let tree = phone.app.accessibility();
        let Some(list) = tree.reachable().iter().find_map(|node| node.scroll_area.clone()) else { continue };
        lists += usize::from(list.position_and_furthest().1 > 0.0);
        for distance in [0.0, 7.3, 41.9, -12.6, 0.4, 500.0, -33.1] {
            list.scroll(distance);
            phone.pass(FRAME);
            phone.draw(false);
            let moved = phone.pixels.clone();
            phone.draw(true);
            assert!(moved == phone.pixels, "{name}, after scrolling by {distance}");
        }
    }
    assert!(lists > 10);
}

#[test]
fn a_screen_that_takes_many_slices_shows_nothing_until_it_is_whole() {
    let mut phone = scene("home");
    phone.resize(Display(800.0, 1280.0, 3.0));
    phone.draw(false);
    let (home, mut screen) = (phone.pixels.clone(), phone.pixels.clone());
    phone.tap("map");
    phone.finish_animations();
    while !phone.draw_frame(false, &mut screen) {
        assert!(phone.app.is_drawing() && screen == home);
    }
    phone.draw(true);
    assert!(screen != home && screen == phone.pixels);
}

/// The desktop and iOS use Slint's renderers, so ours must agree with them.
#[test]
fn every_scene_looks_as_slints_own_renderer_draws_it() {
    let shots = |uses_slint: bool| {
        USES_SLINTS_RENDERER.set(uses_slint);
        let shot = |(place, (_, reach)): (usize, &Scene)| {
            let phone = &mut reach();
            phone.app.act(Action::Prefer(Preference::Language(Some(["en", "ta", "bn"][place % 3]))));
            phone.resize(Display(320.0, 568.0, 2.0));
            phone.screenshot()
        };
        SCENES.iter().enumerate().map(shot).collect::<Vec<_>>()
    };
    let [ours, theirs] =
        [false, true].map(|uses_slint| std::thread::spawn(move || shots(uses_slint)).join().unwrap());
    for ((name, _), (ours, theirs)) in SCENES.iter().zip(ours.iter().zip(&theirs)) {
        // Edges may lie a pixel apart, so squares are compared by their mean.
        let mean = |picture: &Pixmap, (left, top): (u32, u32)| {
            let green = |at: u32| u32::from(picture.pixel(left + at % 16, top + at / 16).unwrap().green());
            (0..256).map(green).sum::<u32>() / 256
        };
        let mut squares = (0..640).step_by(16).flat_map(|x| (0..1136).step_by(16).map(move |y| (x, y)));
        let unlike = squares.find(|&square| mean(ours, square).abs_diff(mean(theirs, square)) > 40);
        assert_eq!(unlike, None, "{name}");
    }
}
