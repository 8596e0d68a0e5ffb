//! Setting up a position by hand.

use super::activity::BoardActivity;
use super::context::Context;
use super::{Guidance, Sound, Table, TableAction, Touch};
use crate::rules::{Game, Piece, Point, Position, Rules, Side, Variant};

/// What a point holds after each further tap.
const CYCLE: [Option<Piece>; 5] = [
    None,
    Some(Piece { side: Side::White, king: false }),
    Some(Piece { side: Side::Black, king: false }),
    Some(Piece { side: Side::White, king: true }),
    Some(Piece { side: Side::Black, king: true }),
];

pub struct Editor {
    game: Game,
    table: Table,
}

impl Editor {
    /// The Target is dropped: it counts against the full army, so a sparse position would be over at once.
    pub(super) fn new(variant: Variant, house: Rules) -> Editor {
        Editor::showing(Position::empty(
            Rules::new(variant).with_capture(house.capture()).with_stall(house.stall()),
        ))
    }

    fn showing(position: Position) -> Editor {
        let game = Game::from_position(position);
        Editor { table: Table::new(&game, Side::White), game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_playable(&self) -> bool {
        self.game.outcome().is_none()
    }

    pub fn is_empty(&self) -> bool {
        self.game.position().vacant() == self.game.rules().board().points()
    }

    /// The next thing in the cycle that the rules and the armies allow there.
    fn cycled(&self, point: Point) -> Option<Position> {
        let position = self.game.position();
        let later = CYCLE.iter().cycle().skip_while(|&&piece| piece != position.piece_at(point)).skip(1);
        later.take(CYCLE.len()).find_map(|&piece| position.with_piece(point, piece).ok())
    }
}

impl BoardActivity for Editor {
    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn guidance(&self) -> Guidance {
        if self.is_playable() || self.is_empty() { Guidance::Editing } else { Guidance::Unplayable }
    }

    fn act(&mut self, action: TableAction, context: &mut Context) {
        let (position, rules) = (*self.game.position(), self.game.rules());
        *self = match action {
            TableAction::Touch(Touch::Tap(point)) => {
                // With both armies on the board, an empty point stays empty.
                let changed = self.cycled(point).filter(|changed| *changed != position);
                context.cue(if changed.is_some() { Sound::Step } else { Sound::Refused });
                Editor::showing(changed.unwrap_or(position))
            }
            TableAction::SwitchTurn => Editor::showing(position.with_turn(!position.turn())),
            TableAction::ClearOrFill if self.is_empty() => Editor::showing(Position::start(rules)),
            TableAction::ClearOrFill => Editor::showing(Position::empty(rules)),
            TableAction::NextBoard => {
                let next = Variant::ALL.iter().skip_while(|&&variant| variant != rules.variant()).nth(1);
                Editor::new(next.copied().unwrap_or_default(), rules)
            }
            _ => return,
        };
    }
}
