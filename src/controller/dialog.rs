//! What opens over a screen. Each dialog holds all that it shows.

use super::{BookLine, Gate, StepInDoubt, StudyMenu};

use crate::rules::{Move, Side};
use crate::store::{Backup, BackupSummary, GameId, PlayerId, SavedGame};
use crate::study::{Assessment, LeftOut};

/// A dialog that a control asks for. The screen opens it if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    GameMenu,
    Resign,
    AgreeDraw,
    GameOver,
    SavedGameMenu(GameId),
    Sharing(Shareable),
    /// Who is to play the position on the board.
    ChooseMode,
    /// For a board with no menu of its own, and for the study board.
    BoardMenu,
    AllMoves,
    CutLine,
    SoundMoves,
    Erase(PlayerId),
}

/// What the player is asked how to share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shareable {
    pub id: GameId,
    /// A study that is on the board has none.
    pub has_picture: bool,
    pub has_names: bool,
}

pub enum Dialog {
    GameMenu(Box<SavedGame>),
    Resign(Box<SavedGame>),
    AgreeDraw(Box<SavedGame>),
    GameOver(Box<SavedGame>),
    /// Over a replay, it also says whether play can go on from the move that is shown.
    SavedGameMenu(Box<SavedGame>, Option<bool>),
    Sharing(Shareable),
    ChooseMode,
    BoardOptions {
        may_study: bool,
    },
    StudyMenu(StudyMenu),
    /// Every move of a studied position, and whose they are.
    AllMoves(Assessment, Side),
    CutLine(Move),
    /// Those of the position in the opening book.
    SoundMoves(Vec<BookLine>),

    /// What a backup holds, before it is restored.
    RestorePreview(Backup, BackupSummary),
    ConfirmPaste(Box<PasteOffer>),
    /// Whether the family captures by another rule than this game's.
    OtherRule(GameId),
    /// Before a step that takes something away from a tournament.
    ConfirmStep(StepInDoubt),
    Gate(Gate),
    Erase(PlayerId),
    /// With a message that has come meanwhile.
    WhoIsPlaying(Option<String>),
}

impl Dialog {
    /// Whether it only offers things to do, so that nothing is missed if it closes unread.
    pub fn is_menu(&self) -> bool {
        use Dialog::*;
        matches!(
            self,
            GameMenu(_)
                | SavedGameMenu(..)
                | Sharing(_)
                | BoardOptions { .. }
                | StudyMenu(_)
                | AllMoves(..)
                | SoundMoves(_)
        )
    }
}

/// What was understood of a pasted text, before it is kept.
pub struct PasteOffer {
    pub saved: SavedGame,
    pub doubt: PasteDoubt,
    pub left_out: Vec<LeftOut>,
    /// The player's game by message, if the text is the other side's different version of it.
    pub stranded: Option<SavedGame>,
}

/// Why the player is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteDoubt {
    New,
    /// It has the name of a game here, and other moves.
    Branch,
    /// It goes on in a game by message, with moves for the side that plays here.
    MovesForUs,
    /// It ends a game by message, and is not known to be the other side's whole record.
    EndsGame,
    /// It goes on in a game by message, but may be an old message or a cut one.
    MayBeOld,
    /// It goes on in a game by message, and something in it cannot be kept.
    Reply,
}
