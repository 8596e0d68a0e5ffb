//! The middle of a result's card: the score, the best chain, the stars and the rating.

use sixteen_soldiers_ui::{AppWindow, Sprite, Summary, TrailKind};

use super::board::trails;
use super::prelude::*;
use crate::ai::levels::StarReason;
use crate::controller::{Ask, Play, Spot, Track};
use crate::rules::{Move, Outcome, Position, Side};
use crate::store::{SavedGame, Scoring};
use crate::view::art::grid::extent;
use crate::view::art::stones::Materials;

/// The picture of a chain takes in at least so many gaps between lines, and this margin.
const LEAST_GAPS: f32 = 4.0;
const MARGINS: f32 = 1.3;
/// How high a leap goes, in stones.
const LEAP_HEIGHT: f32 = 0.6;

pub fn show(p: &Presenter, saved: &SavedGame, outcome: Outcome) {
    let (state, near) = (p.window.global::<Summary>(), saved.near_side(p.player));
    let (names, sides) = (p.names(saved), [near, !near]);
    let [own, theirs] = sides.map(|side| digits(saved.captures(saved.game.position(), side).0));
    let [own_name, their_name] = sides.map(|side| &names[side.index()]);
    state.set_score(format!("{own} : {theirs}").into());
    state.set_score_label(format!("{own_name} {own} : {theirs} {their_name}").into());
    let expression =
        |side: Side| if outcome.winner == Some(!side) { Expression::Calm } else { Expression::Happy };
    let faces = sides.map(|side| p.portrait_in(saved, side, expression(side)).into());
    state.set_faces(updated(state.get_faces(), faces.into()));
    state.set_is_draw(outcome.winner.is_none());

    let has_stars = saved.is_ranked()
        && !saved.is_against_perfect_play()
        && saved.star_reason(p.store) != Some(StarReason::NotCounted);
    let scored = saved.computer().filter(|game| has_stars && game.scoring == Scoring::Scored);
    let asks =
        (1..=3_u32).filter(|_| scored.is_some()).map(|wins| trn!("{n} win" | "{n} wins" % wins).into());
    state.set_star_asks(updated(state.get_star_asks(), asks.collect()));
    state.set_stars(scored.map_or(0, |game| p.player.standing().stars(game.level).into()));

    // A child who has yet to make a friend is spared the sight of a fall.
    let change = saved.rating_change(p.store).filter(|[old, new]| new >= old || !p.player.is_beginner());
    let [old, new] = change.unwrap_or_default();
    state.set_old_rating(old);
    state.set_new_rating(new);
    state.set_rating_label(change.map(|_| rating(old, new)).unwrap_or_default().into());

    state.set_ground(p.materials.palette().ground);
    let chain = saved.best_chain_here();
    state.set_replay(chain.map_or_else(Choice::default, |(before, chain)| {
        frame_chain(&state, before, chain);
        p.offer("best-chain", Ask::GameOver, tr!("Best chain: {}", digits(chain.captures())))
    }));
}

fn rating(old: i32, now: i32) -> String {
    format!("{} {}", tr!("Rating {}", digits(now)), digits(format!("({:+})", now - old)))
}

/// Chooses the part of the board that holds the whole chain.
fn frame_chain(state: &Summary, before: &Position, chain: &Move) {
    let board = before.rules().board();
    let route = Vec::from_iter(Track::of_move(board, chain).flat_map(Track::samples));
    let (files, file) = span(route.iter().map(|spot| spot.file));
    let (ranks, rank) = span(route.iter().map(|spot| spot.rank));
    let (all_files, all_ranks) = extent(board);
    let seen = files.max(ranks).max(LEAST_GAPS) + MARGINS;
    state.set_focus_file(file);
    state.set_focus_rank(rank);
    state.set_across(((all_files + MARGINS) / seen).max(1.0));
    state.set_down(((all_ranks + MARGINS) / seen).max(1.0));
}

/// The length and the middle of what these files, or ranks, cover.
fn span(lines: impl Iterator<Item = f32> + Clone) -> (f32, f32) {
    let [least, most] = [f32::min, f32::max].map(|end| lines.clone().reduce(end).unwrap_or(0.0));
    (most - least, least.midpoint(most))
}

/// Shows what moves on the card. The stones that the chain has taken stay, pale, so that it can be read at rest.
pub fn show_frame(window: &AppWindow, play: &Play, materials: Materials) {
    let (state, Some(reveal)) = (window.global::<Summary>(), play.reveal()) else { return };
    let (old, new) = (state.get_old_rating(), state.get_new_rating());
    state.set_rating(rating(old, old + ((new - old) as f32 * reveal.rating).round() as i32).into());

    let Some((before, chain)) = play.saved().best_chain_here() else { return };
    let (made, along) = (reveal.leaps as usize, reveal.leaps.fract());
    let board = before.rules().board();
    let leaper = Track::of_move(board, chain)
        .nth(made)
        .map_or(Spot::of(board, chain.destination()), |track| track.at(along));
    let taken = before.taken_by(chain);
    let taken = &taken[..reveal.leaps.round() as usize];
    let others = (before.pieces(Side::White) | before.pieces(Side::Black)) - chain.origin().into();
    let stones = others.iter().map(|point| (point, Spot::of(board, point), 0.0));
    let stones = stones.chain([(chain.origin(), leaper, LEAP_HEIGHT * 4.0 * along * (1.0 - along))]);
    let stones = stones.filter_map(|(point, Spot { file, rank }, lift)| {
        let source = materials.stone(before.piece_at(point)?).into();
        Some(Sprite { source, file, rank, lift, ghost: taken.contains(&point), ..Sprite::default() })
    });
    state.set_stones(updated(state.get_stones(), stones.collect()));
    state.set_trails(updated(
        state.get_trails(),
        trails(board, chain, TrailKind::LastMove).take(made).collect(),
    ));
}
