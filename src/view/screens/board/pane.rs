//! What a tablet has room for beside the board: the moves, and the graph of who had more stones.

use sixteen_soldiers_ui::{LeadState, MoveListState};
use slint::{ModelExt, ModelRc, VecModel};

use crate::controller::BoardAction;
use crate::rules::{Game, Move, Position, Side};
use crate::view::screens::prelude::*;

const COLUMNS: usize = 2;
/// The graph has room for so many bars, and for a lead of at least so many stones.
const BARS: usize = 40;
const LEAST_LEAD: f32 = 4.0;

/// In a replay, `shown` moves are on the board, and a tap on a move goes to it.
pub fn show(p: &Presenter, game: &Game, shown: Option<usize>, near: Side) {
    show_moves(p, game, shown);
    show_leads(p, game, near);
}

/// A move is put into words only when it comes into view, which on a phone is never.
fn show_moves(p: &Presenter, game: &Game, shown: Option<usize>) {
    let (state, length) = (p.window.global::<MoveListState>(), game.moves().len());
    let (mut moves, mut current) = (Vec::new(), 0);
    for (made, (before, played)) in (1..).zip(game.positions().iter().zip(game.moves())) {
        // Each side keeps its column, though a huff lets it move twice.
        if moves.len() % COLUMNS != before.turn().index() {
            moves.push(None);
        }
        current = if made <= shown.unwrap_or(length) { moves.len() / COLUMNS } else { current };
        moves.push(Some((moves.len(), made, played.clone())));
    }
    let seek = |made: usize| (key(made), BoardAction::Seek(made as f32 / length as f32).into());
    p.actions.borrow_mut().extend(shown.into_iter().flat_map(|_| 1..=length).map(seek));
    let choice = move |(place, made, played): (usize, usize, Move)| {
        let number = place.is_multiple_of(COLUMNS).then(|| format!("{}. ", place / COLUMNS + 1));
        let text = number.unwrap_or_default() + &words::study::short_move(&played);
        let choice = Choice { key: key(made).into(), text: text.into(), ..Choice::default() };
        choice.enabled(shown.is_some()).chosen(Some(made) == shown)
    };
    state.set_columns(COLUMNS as i32);
    state.set_current_row(current as i32);
    state.set_depths(updated(state.get_depths(), vec![0; moves.len().div_ceil(COLUMNS)]));
    state
        .set_moves(ModelRc::new(VecModel::from(moves).map(move |cell| cell.map(choice).unwrap_or_default())));
}

fn key(made: usize) -> String {
    format!("move-{made}")
}

/// It counts stones and nothing else, since the engine's view of a game that is being played would be a hint.
fn show_leads(p: &Presenter, game: &Game, near: Side) {
    let (state, positions) = (p.window.global::<LeadState>(), game.positions());
    let lead = |position: &Position| position.pieces(near).len() as f32 - position.pieces(!near).len() as f32;
    let stretches = positions.chunks(positions.len().div_ceil(BARS));
    let leads = Vec::from_iter(stretches.filter_map(<[Position]>::last).map(lead));
    let most = leads.iter().fold(LEAST_LEAD, |most, lead| lead.abs().max(most));
    state.set_title(tr!("Who has more stones").into());
    state.set_slots(BARS as i32);
    state.set_leads(updated(state.get_leads(), leads.iter().map(|lead| lead / most).collect()));
    let stones = [!near, near].map(|side| p.materials.bare_stone(side).into());
    state.set_stones(updated(state.get_stones(), stones.into()));
}
