//! Setting up a position by hand.

use super::{
    BoardAction, BoardActivity, Context, Guidance, LiveBoard, Offered, Panel, Sound, Title, Tool, Touch,
};
use crate::rules::{Game, Piece, Point, PointSet, Position, Rules, Side, Variant};
use crate::store::Store;

/// What a point holds after each further tap.
const CYCLE: [Option<Piece>; 5] = [
    None,
    Some(Piece { side: Side::White, king: false }),
    Some(Piece { side: Side::Black, king: false }),
    Some(Piece { side: Side::White, king: true }),
    Some(Piece { side: Side::Black, king: true }),
];
/// How many positions are kept for Undo, the present one included.
const MOST_KEPT: usize = 100;

type Stones = Vec<(Point, Piece)>;

pub struct Editor {
    game: Game,
    pub(super) board: LiveBoard,
    /// What Undo returns to, the oldest first.
    earlier: Vec<Position>,
    /// The last tap could not add a stone, since its side has them all.
    is_army_full: bool,
}

impl Editor {
    /// Opens where the active player left it, under the house rules that are chosen now.
    pub(super) fn new(context: &Context) -> Editor {
        let house = context.store.choices().setup.rules;
        let read = |text: &String| {
            let (variant, position) = text.split_once(' ')?;
            Position::parse(rules_for(variant.parse().ok()?, house), position).ok()
        };
        let mut earlier: Vec<_> =
            context.store.active_player().editor_positions.iter().filter_map(read).collect();
        let position = earlier.pop().unwrap_or(Position::empty(rules_for(house.variant(), house)));
        Editor::showing(position, earlier)
    }

    fn showing(position: Position, earlier: Vec<Position>) -> Editor {
        let game = Game::from_position(position);
        Editor { board: LiveBoard::new(&game, Side::White), game, earlier, is_army_full: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn is_playable(&self) -> bool {
        self.game.outcome().is_none()
    }

    fn is_empty(&self) -> bool {
        self.game.position().vacant() == self.game.rules().board().points()
    }

    /// The next thing in the cycle that the rules and the armies allow there, and whether a full army was in
    /// the way.
    fn cycled(&self, point: Point) -> (Option<Position>, bool) {
        let position = self.game.position();
        let later = CYCLE.iter().cycle().skip_while(|&&piece| piece != position.piece_at(point)).skip(1);
        let is_full = |piece: Piece| {
            (position.pieces(piece.side) - point.into()).len()
                >= position.rules().variant().army_of(piece.side)
        };
        let mut was_full = false;
        for &piece in later
            .take(CYCLE.len())
            .filter(|piece| piece.is_none_or(|piece| can_stand(position, point, piece)))
        {
            was_full |= piece.is_some_and(is_full);
            if let Ok(changed) = position.with_piece(point, piece) {
                return (Some(changed).filter(|changed| changed != position), was_full);
            }
        }
        (None, was_full)
    }

    /// The next game's board, with every stone that it has a place for.
    fn on_next_board(&self) -> Position {
        let (position, rules) = (self.game.position(), self.game.rules());
        let next = Variant::ALL.iter().skip_while(|&&variant| variant != rules.variant()).nth(1);
        let rules = rules_for(next.copied().unwrap_or_default(), rules);
        placed(&self.stones(), rules).with_turn(position.turn())
    }

    /// Every stone that has been set up, with those that this board has no place for. They are read off the
    /// positions that Undo keeps, so nothing more has to be saved or undone.
    fn stones(&self) -> Stones {
        let (mut stones, mut previous) = (Stones::new(), None::<Position>);
        for &position in self.earlier.iter().chain([self.game.position()]) {
            let rules = position.rules();
            let on_this_board = previous.replace(position).filter(|previous| previous.rules() == rules);
            let before = on_this_board.unwrap_or_else(|| placed(&stones, rules)).with_turn(position.turn());
            let is_cleared_or_filled = [Position::empty(rules), Position::start(rules)]
                .map(|whole| whole.with_turn(position.turn()))
                .contains(&position);
            if is_cleared_or_filled && position != before {
                stones.retain(|&(point, piece)| position.piece_at(point) == Some(piece));
            }
            for point in rules.board().points().iter() {
                if position.piece_at(point) != before.piece_at(point) {
                    stones.retain(|&(taken, _)| taken != point);
                    stones.extend(position.piece_at(point).map(|piece| (point, piece)));
                }
            }
        }
        stones
    }

    fn save(&self, context: &mut Context) {
        let kept = self.earlier.iter().chain([self.game.position()]);
        let texts = kept.map(|position| format!("{} {position}", position.rules().variant())).collect();
        context.update_player(|player| player.editor_positions = texts);
    }
}

/// As many of the stones as a board and its armies have room for, each as a man or a king that can stand there.
fn placed(stones: &Stones, rules: Rules) -> Position {
    stones.iter().fold(Position::empty(rules), |board, &(point, piece)| {
        let king = if can_stand(&board, point, piece) { piece.king } else { !piece.king };
        board.with_piece(point, Some(Piece { king, ..piece })).unwrap_or(board)
    })
}

/// A man is crowned on reaching the far rank, so none can stand there.
fn can_stand(position: &Position, point: Point, piece: Piece) -> bool {
    let far_rank = PointSet::from_bits(position.rules().board().geometry().far_ranks[piece.side.index()]);
    if position.rules().variant().has_kings() { piece.king || !far_rank.contains(point) } else { !piece.king }
}

/// The Target is dropped: it counts against the full army, so a sparse position would be over at once.
fn rules_for(variant: Variant, house: Rules) -> Rules {
    Rules::new(variant).with_capture(house.capture()).with_stall(house.stall())
}

impl BoardActivity for Editor {
    fn guidance(&self) -> Guidance {
        match self.game.rules().variant().army() {
            army if self.is_army_full => Guidance::ArmyIsFull(army),
            _ if self.is_playable() || self.is_empty() => Guidance::Editing,
            _ if Side::ALL.iter().any(|&side| self.game.position().pieces(side).is_empty()) => {
                Guidance::SideHasNoStone
            }
            _ => Guidance::StarterHasNoMove,
        }
    }

    fn panel(&self) -> Panel<'_> {
        Panel::Title(Title::Game(self.game.rules().variant()), None)
    }

    fn tools(&self, _store: &Store) -> Vec<Offered> {
        vec![
            Tool::Undo.when(!self.earlier.is_empty()),
            Tool::NextBoard.always(),
            if self.is_empty() { Tool::Fill } else { Tool::Clear }.always(),
            Tool::Starts(self.game.position().turn()).always(),
            Tool::PlayPosition.when(self.is_playable()).primary(self.is_playable()),
        ]
    }

    fn moves_to_study(&self) -> Option<(&Game, usize)> {
        self.is_playable().then_some((&self.game, 0))
    }

    fn moves_to_play_on(&self, _store: &Store) -> Option<&Game> {
        Some(&self.game)
    }

    fn act(&mut self, action: BoardAction, context: &mut Context) {
        let (position, rules) = (*self.game.position(), self.game.rules());
        self.is_army_full = false;
        let changed = match action {
            BoardAction::Touch(Touch::Tap(point)) => {
                // With both armies on the board, an empty point stays empty.
                let changed;
                (changed, self.is_army_full) = self.cycled(point);
                context.play(if changed.is_some() { Sound::Step } else { Sound::Refused });
                changed
            }
            BoardAction::SwitchTurn => Some(position.with_turn(!position.turn())),
            BoardAction::ClearOrFill if self.is_empty() => {
                Some(Position::start(rules).with_turn(position.turn()))
            }
            BoardAction::ClearOrFill => Some(Position::empty(rules).with_turn(position.turn())),
            BoardAction::NextBoard => Some(self.on_next_board()),
            BoardAction::Undo => self.earlier.pop(),
            _ => None,
        };
        let Some(changed) = changed else { return };
        let mut earlier = std::mem::take(&mut self.earlier);
        earlier.extend((action != BoardAction::Undo).then_some(position));
        earlier.drain(..(earlier.len() + 1).saturating_sub(MOST_KEPT));
        *self = Editor { is_army_full: self.is_army_full, ..Editor::showing(changed, earlier) };
        self.save(context);
    }
}
