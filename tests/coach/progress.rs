use sixteen_soldiers::coach::{Practice, Progress, lessons};

#[test]
fn the_path_is_offered_in_order_and_skips_what_is_done() {
    let mut progress = Progress::default();
    assert_eq!(progress.report().practise, [Practice::Lesson(&lessons()[0])]);
    progress.finish_lesson(lessons()[1].id);
    assert_eq!(progress.next_lesson(), Some(&lessons()[0]));
    progress.finish_lesson(lessons()[0].id);
    assert_eq!(progress.next_lesson(), Some(&lessons()[2]));
    lessons().iter().for_each(|lesson| progress.finish_lesson(lesson.id));
    assert_eq!(progress.next_lesson(), None);
    assert_eq!(progress.report().lessons_done.len(), lessons().len());
}

#[test]
fn progress_survives_saving() {
    let mut progress = Progress::default();
    progress.finish_lesson("steps");
    let puzzle = progress.next_puzzle(None).unwrap();
    progress.record_puzzle(&puzzle, false);
    progress.add_missed([puzzle]);
    let saved = serde_json::to_string(&progress).unwrap();
    assert_eq!(serde_json::from_str::<Progress>(&saved).unwrap(), progress);
}
