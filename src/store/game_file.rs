//! A game as text: its rules, its first position and its moves, which are checked as they are replayed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::format::{self, Decoded, Fields, SaveFile};
use super::lineage::Lineage;
use super::merge::Policy::{self, Chosen, Greatest};
use super::text::RulesText;
use super::{FileKind, GameId, GameKind, SavedGame, Scoring, migration};
use crate::rules::{
    CaptureRule, EndReason, Game, Move, MoveEntry, Point, Position, Progress, Rules, Side, Variant,
};

/// An end that the players chose. Every other end follows from the moves.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum DeclaredEnding {
    WhiteResigned,
    BlackResigned,
    DrawAgreed,
}

impl DeclaredEnding {
    fn of(game: &Game) -> Option<DeclaredEnding> {
        let outcome = game.outcome()?;
        match (outcome.reason, outcome.winner) {
            (EndReason::Resignation, Some(Side::Black)) => Some(DeclaredEnding::WhiteResigned),
            (EndReason::Resignation, _) => Some(DeclaredEnding::BlackResigned),
            (EndReason::Agreement, _) => Some(DeclaredEnding::DrawAgreed),
            _ => None,
        }
    }

    fn declare(self, game: &mut Game) -> bool {
        match self {
            DeclaredEnding::WhiteResigned => game.resign(Side::White),
            DeclaredEnding::BlackResigned => game.resign(Side::Black),
            DeclaredEnding::DrawAgreed => game.agree_draw(),
        }
        .is_ok()
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct GameText {
    #[serde(flatten)]
    rules: RulesText,
    start: Option<String>,
    moves: Vec<String>,
    ending: Option<DeclaredEnding>,
    /// In the order of play, so that a file cut short keeps the nearest ones.
    undone: Vec<String>,
    entry: Vec<String>,
    hint_steps: u8,
    assisted: bool,
    helped_at: Option<BTreeSet<usize>>,
    kind: GameKind,
    played_at: i64,
    #[serde(flatten)]
    lineage: Lineage,
}

impl GameText {
    /// The game as far as its moves are legal under these rules.
    fn replay(&self, rules: Rules) -> Option<Game> {
        let start = match &self.start {
            Some(text) => Position::parse(rules, text).ok()?,
            None => Position::start(rules),
        };
        let mut game = Game::from_position(start);
        play_while_legal(&mut game, &self.moves);
        Some(game)
    }

    /// The replay of a damaged file. Where the file has lost its game, its capture rule or its first
    /// position, the one under which the most moves are legal stands in. `None` if that leaves two boards of the
    /// same points, since the player might never notice the wrong one.
    fn best_replay(&self) -> Option<Game> {
        fn stated_or_all<T: std::str::FromStr + Copy>(id: &Option<String>, all: &[T]) -> Vec<T> {
            id.as_ref().and_then(|id| id.parse().ok()).map_or_else(|| all.to_vec(), |stated| vec![stated])
        }
        let stall = self.rules.stall.as_ref().and_then(|id| id.parse().ok()).unwrap_or_default();
        let mut games = Vec::new();
        for variant in stated_or_all(&self.rules.variant, Variant::ALL) {
            for capture in stated_or_all(&self.rules.capture, CaptureRule::ALL) {
                let rules = Rules::new(variant).with_capture(capture).with_stall(stall);
                let rules = rules.with_target(self.rules.target).unwrap_or(rules);
                let stated = self.start.as_ref().and_then(|text| Position::parse(rules, text).ok());
                let usual = Side::ALL.map(|first| Position::start(rules).with_turn(first));
                for start in stated.into_iter().chain(usual) {
                    let mut game = Game::from_position(start);
                    play_while_legal(&mut game, &self.moves);
                    games.push(((game.moves().len(), stated.is_some()), game));
                }
            }
        }
        // In a tie the earliest wins, which is what the file states, or else the default.
        let (fit, best) = games.iter().rev().max_by_key(|(fit, _)| fit)?;
        let is_rival = |other: &Game| {
            let [ours, theirs] = [best, other].map(|game| game.rules().board());
            ours != theirs && ours.points() == theirs.points()
        };
        (!games.iter().any(|(other_fit, other)| other_fit == fit && is_rival(other))).then(|| best.clone())
    }

    fn into_saved(self, mut game: Game, whole: &mut bool) -> SavedGame {
        let (mut redo, mut entry) = (Vec::new(), Vec::new());
        if game.moves().len() == self.moves.len() {
            let mut ahead = game.clone();
            play_while_legal(&mut ahead, &self.undone);
            redo = ahead.moves()[self.moves.len()..].iter().rev().cloned().collect::<Vec<Move>>();
            entry = legal_entry(game.position(), &self.entry).unwrap_or_default();
            *whole &= self.ending.is_none_or(|ending| ending.declare(&mut game));
        } else {
            *whole = false;
        }
        let GameText { mut kind, assisted, helped_at, played_at, mut lineage, .. } = self;
        // A copy of unknown descent begins a lineage, which is the same wherever those moves are read.
        if !*whole || lineage.edits.is_empty() {
            let notes = if let GameKind::Study(notes) = &kind { notes.moves.as_str() } else { "" };
            let digest = GameId::of_text(&format!(
                "{} {} {notes}",
                GameId::of_game(&game),
                texts(redo.iter()).join(" ")
            ));
            lineage.edits = [(digest, 1)].into();
        }
        if let GameKind::Computer(computer) = &mut kind {
            computer.unconfirmed &= *whole;
            // An unfinished game is in no totals, so the mark can only have meant that it is never to be.
            if computer.scoring == Scoring::Earlier && game.outcome().is_none() {
                computer.scoring = Scoring::Unscored;
            }
        }
        let hint_steps = if *whole { self.hint_steps } else { 0 };
        let mut saved = SavedGame {
            id: GameId::default(),
            kind,
            game,
            redo,
            entry,
            hint_steps,
            assisted,
            helped_at,
            played_at,
            lineage,
        };
        saved.lineage.read_as = Some(saved.substance());
        saved
    }
}

/// The one game that is named in what is left of a damaged file. Its `kind` may hold anybody's words.
fn game_named_in(bytes: &[u8]) -> Option<Variant> {
    let text = String::from_utf8_lossy(bytes);
    let is_named =
        |game: &&Variant| text.lines().any(|line| !line.starts_with("\"kind\"") && line.contains(game.id()));
    let mut named = Variant::ALL.iter().filter(is_named);
    named.next().copied().filter(|_| named.next().is_none())
}

fn play_while_legal(game: &mut Game, moves: &[String]) {
    moves.iter().try_for_each(|text| game.play(text.parse().ok()?).ok());
}

/// As much of a half-entered move as is legal and still unfinished.
fn legal_entry(position: &Position, points: &[String]) -> Option<Vec<Point>> {
    let mut points = points.iter().map_while(|text| text.parse::<Point>().ok());
    let mut entry = MoveEntry::begin(position, points.next()?)?;
    let origin = entry.origin();
    let landings = points.take_while(|&to| entry.advance(to) == Some(Progress::GoesOn));
    Some([origin].into_iter().chain(landings).collect())
}

fn texts<T: ToString>(items: impl Iterator<Item = T>) -> Vec<String> {
    items.map(|item| item.to_string()).collect()
}

impl SaveFile for SavedGame {
    const KIND: FileKind = FileKind::Game;
    /// Ours is the copy that holds all of the other.
    const POLICY: Policy = Policy::Fields(&[
        ("variant", Chosen),
        ("capture", Chosen),
        ("target", Chosen),
        ("stall", Chosen),
        ("start", Chosen),
        ("moves", Chosen),
        ("ending", Chosen),
        ("undone", Chosen),
        ("entry", Chosen),
        ("hint_steps", Chosen),
        ("assisted", Greatest),
        ("helped_at", Chosen),
        ("kind", Chosen),
        ("played_at", Chosen),
        ("branch_of", Chosen),
        ("edits", Greatest),
    ]);

    fn migrate(fields: &mut Fields) -> bool {
        migration::game(fields)
    }

    fn decode(bytes: &[u8]) -> Decoded<SavedGame> {
        let Some((mut fields, intact)) = format::read_fields::<SavedGame>(bytes) else {
            return Decoded::Newer;
        };
        if !intact && !fields.contains_key("variant") {
            fields.extend(game_named_in(bytes).map(|game| ("variant".to_owned(), game.id().into())));
        }
        SavedGame::from_fields(fields, intact)
    }

    fn to_fields(&self) -> Fields {
        format::fields_of(&GameText {
            rules: RulesText::new(self.game.rules()),
            start: Some(self.game.positions()[0].to_string()),
            moves: texts(self.game.moves().iter()),
            ending: DeclaredEnding::of(&self.game),
            undone: texts(self.redo.iter().rev()),
            entry: texts(self.entry.iter()),
            hint_steps: self.hint_steps,
            assisted: self.assisted,
            helped_at: self.helped_at.clone(),
            kind: self.kind.clone(),
            lineage: self.lineage.clone(),
            played_at: self.played_at,
        })
    }

    fn from_fields(fields: Fields, intact: bool) -> Decoded<SavedGame> {
        let (text, refused) = format::read_leniently::<GameText>(fields);
        let stated = text.rules.parse().filter(|_| intact && refused == 0);
        let stated = stated.and_then(|rules| text.replay(rules));
        let mut whole = stated.is_some();
        let Some(game) = stated.or_else(|| text.best_replay()) else {
            return Decoded::Damaged(None);
        };
        let saved = text.into_saved(game, &mut whole);
        if whole {
            return Decoded::Sound(saved);
        }
        let blank = saved.redo.is_empty() && saved.game == Game::new(saved.game.rules());
        Decoded::Damaged((!blank).then_some(saved))
    }
}
