//! What the study board says, and draws on the board.

use super::Study;
use crate::ai::Score;
use crate::coach::Prospect;
use crate::controller::{Annotations, Guidance};
use crate::rules::{Move, Side};
use crate::study::Grade;

impl Study {
    /// How the position stands for a side; `None` until the engine has said.
    pub fn score_for(&self, side: Side) -> Option<Score> {
        let (score, owner) = match self.game.outcome().map(|end| end.winner) {
            Some(Some(winner)) => (Score::win_in(0), winner),
            Some(None) => (Score::DRAW, side),
            None => (self.assessment.moves.first()?.line.score, self.game.position().turn()),
        };
        Some(if owner == side { score } else { -score })
    }

    pub(super) fn sentence(&self) -> Guidance {
        if let Some(refusal) = self.refusal.clone().or_else(|| Guidance::for_entry(&self.board)) {
            return refusal;
        } else if let Some(pen) = self.pen {
            return Guidance::Marking(pen.start);
        }
        let (position, score) = (self.game.position(), self.score_for(Side::White).unwrap_or_default());
        let moves = score.moves_to_end();
        match (self.game.outcome(), Prospect::of(score)) {
            (Some(outcome), _) => Guidance::Over(outcome),
            (None, Prospect::Won) => Guidance::ForcedWin { winner: Side::White, moves },
            (None, Prospect::Lost) => Guidance::ForcedWin { winner: Side::Black, moves },
            (None, Prospect::Drawn) if self.assessment.is_solved => Guidance::SolvedDraw,
            _ if !position.at_fault().is_empty() => Guidance::Huff,
            _ => Guidance::TurnOf(position.turn()),
        }
    }

    pub(super) fn drawn_on_the_board(&self) -> Annotations {
        let (assessment, own_marks) = (&self.assessment, self.tree.notes(self.node).board_marks().to_vec());
        if let Some(pen) = self.pen {
            return Annotations { own_marks, mark_start: pen.start, ..Annotations::default() };
        }
        // Where every move has its result, or the player has drawn, one arrow of the engine's is enough.
        let has_room = !assessment.is_solved && own_marks.is_empty();
        let (best, others) = assessment.lines().split_at(assessment.lines().len().min(1));
        let ranked = best.iter().chain(others.iter().filter(|it| has_room && it.grade != Grade::Fails));
        let traps = assessment.traps().into_iter().map(|place| &assessment.moves[place]);
        let is_in_hand = |played: &Move| self.board.selected().is_none_or(|point| point == played.origin());
        let results = assessment.moves.iter().filter(|it| {
            let is_certain = assessment.is_solved && Prospect::of(it.line.score).is_certain();
            is_certain && is_in_hand(it.played()) && !self.board.is_mid_chain()
        });
        Annotations {
            ranked_moves: ranked.map(|it| it.played().clone()).collect(),
            bad_moves: Vec::from_iter(
                traps.filter(|it| has_room && it.appeal > 0).map(|it| it.played().clone()),
            ),
            results: results.map(|it| (it.played().clone(), it.line.score)).collect(),
            own_marks,
            ..Annotations::default()
        }
    }
}
