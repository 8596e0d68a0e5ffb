//! Hands lists to Slint.

use slint::{Model, ModelRc, VecModel};

/// Puts `rows` into the model on screen, touching only those that differ, so that the rest are neither
/// repainted nor rebuilt under a finger.
pub fn updated<T: Clone + PartialEq + 'static>(shown: ModelRc<T>, rows: Vec<T>) -> ModelRc<T> {
    let Some(model) = shown.as_any().downcast_ref::<VecModel<T>>() else { return list(rows) };
    while model.row_count() > rows.len() {
        model.remove(model.row_count() - 1);
    }
    for (index, row) in rows.into_iter().enumerate() {
        match model.row_data(index) {
            None => model.push(row),
            Some(old) if old != row => model.set_row_data(index, row),
            Some(_) => {}
        }
    }
    shown
}

/// As [`updated`], for a stretch of a long list that has scrolled. Rows that stay in it keep their items.
pub fn scrolled<T: Clone + PartialEq + 'static>(
    shown: ModelRc<T>,
    rows: Vec<T>,
    place: fn(&T) -> i32,
) -> ModelRc<T> {
    if let Some((model, first)) = shown.as_any().downcast_ref::<VecModel<T>>().zip(rows.first().map(place)) {
        while model.row_data(0).is_some_and(|row| place(&row) < first) {
            model.remove(0);
        }
        let kept = model.row_data(0).map_or(first, |row| place(&row));
        rows.iter().filter(|row| place(row) < kept).rev().for_each(|row| model.insert(0, row.clone()));
    }
    updated(shown, rows)
}

pub fn list<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}
