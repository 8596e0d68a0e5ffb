use crate::controller::Notice;
use crate::rules::{IllegalMove, PositionError, RecordCause, RecordError};
use crate::store::{BackupFault, FileKind, LARGEST_BACKUP, MOST_FILES, MOST_PLAYERS, SaveFault, SaveNotice};
use crate::study::LeftOut;
use crate::view::language::{digits, tr};

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Store(notice) => from_store(*notice),
        Notice::GameDeleted(_) => tr!("The game is deleted."),
        Notice::PlayerDeleted(_) => tr!("The player is deleted."),
        Notice::GameRestored { with_players: false } => tr!("The game is back."),
        Notice::GameRestored { with_players: true } => {
            format!("{} {}", tr!("The game is back."), tr!("Its players are back too."))
        }
        Notice::PlayerRestored(_) => tr!("The player is back."),
        Notice::PlayerErased => tr!("The player is erased."),
        Notice::NotSaving => tr!("Nothing that you play now is saved."),
        Notice::BackupSaved => {
            format!("{} {}", tr!("The backup is saved."), tr!("Keep a copy away from this device."))
        }
        Notice::BackupDownloading => format!(
            "{} {}",
            tr!("Look for the backup among your downloads."),
            tr!("Keep a copy away from this device.")
        ),
        Notice::BackupShared => tr!("Check that the backup is where you sent it."),
        Notice::BackupNotSaved => tr!("No backup was made. {}", tr!("Saving failed.")),
        Notice::CannotBackUp(fault) => tr!("No backup was made. {}", backup_fault(*fault)),
        Notice::CannotRestore(fault @ BackupFault::CannotSave(_)) => {
            format!("{} {}", backup_fault(*fault), tr!("Restore the backup again to finish."))
        }
        Notice::CannotRestore(fault) => tr!("Nothing was added. {}", backup_fault(*fault)),
        Notice::Restored => tr!("The backup is restored."),
        Notice::GameMissing => tr!("This game cannot be opened."),
        Notice::Copied => tr!("Copied. You can paste the game into a message."),
        Notice::CopyFailed => tr!("The game could not be copied."),
        Notice::PictureSaved => tr!("The picture is saved. You can send it from there."),
        Notice::PictureDownloading => tr!("Look for the picture among your downloads."),
        Notice::PictureNotSaved => tr!("Saving failed."),
        Notice::CaptureRuleIs(rule) => super::rules::capture_note(*rule),
        Notice::ReplyDoesNotFit => tr!("That move cannot be played in the game. Ask for the whole game."),
        Notice::StudyIsClosed => tr!("This study opens only once its game is over."),
        Notice::GateStaysShut => tr!("Those were other numbers. Ask a grown-up."),
        Notice::AlreadyHere => tr!("You have this already. Nothing has changed."),
        Notice::OlderMessage => tr!("That is an older message. The game has gone further."),
        Notice::WhichGame => tr!("That move fits several games. Open the right one, and paste it there."),
        Notice::MoveForAnother => tr!("That move is now in another player's game."),
        Notice::NothingToPaste => tr!("There is nothing to paste. Copy a game first."),
        Notice::EngineFailed => tr!("The computer got stuck. Close this message to try again."),
        Notice::BadRecord(error) => bad_record(error),
    }
}

fn from_store(notice: SaveNotice) -> String {
    match notice {
        SaveNotice::Damaged { kind, recovered } => {
            let what = match kind {
                FileKind::Game => tr!("A saved game was damaged, and its file is set aside."),
                FileKind::Player => tr!("A player's file was damaged, and is set aside."),
                FileKind::Tournaments => tr!("The tournaments were damaged, and their file is set aside."),
                FileKind::Settings => tr!("The settings were damaged, and their file is set aside."),
            };
            if recovered { format!("{what} {}", tr!("What could be read is kept.")) } else { what }
        }
        SaveNotice::NewerVersion => {
            tr!("Something here was saved by a newer version of the app. It is left untouched.")
        }
        SaveNotice::CannotSave(fault) => {
            format!("{} {}", save_fault(fault), tr!("You can play on, and the app keeps trying."))
        }
        SaveNotice::GameUnreadable | SaveNotice::ListUnreadable => games_unreadable(),
        SaveNotice::SavingAgain => tr!("Saving works again. Nothing was lost."),
    }
}

pub fn games_unreadable() -> String {
    tr!("Some games cannot be read just now. They are left as they are.")
}

fn save_fault(fault: SaveFault) -> String {
    match fault {
        SaveFault::DiskFull => tr!("The device is full, so nothing can be saved."),
        SaveFault::ReadOnly => tr!("The folder for saves is read-only."),
        SaveFault::Other => tr!("Saving failed."),
    }
}

fn backup_fault(fault: BackupFault) -> String {
    match fault {
        BackupFault::NotABackup => tr!("This file is not a backup."),
        BackupFault::CutShort => tr!("This backup is cut short. Copy it again."),
        BackupFault::Altered => tr!("This backup has been changed or damaged."),
        BackupFault::NewerVersion => tr!("It needs a newer version of the app."),
        BackupFault::TooLarge => tr!("A backup can be at most {} MB.", digits(LARGEST_BACKUP >> 20)),
        BackupFault::TooMany => {
            tr!(
                "A backup can hold at most {0} players and {1} games.",
                digits(MOST_PLAYERS),
                digits(MOST_FILES)
            )
        }
        BackupFault::FileUnreadable => tr!("This file cannot be read."),
        BackupFault::SavesUnreadable => tr!("The saves cannot be read just now."),
        BackupFault::CannotSave(fault) => save_fault(fault),
    }
}

/// What a pasted text has that will not be kept.
pub fn left_out(part: &LeftOut) -> String {
    match part {
        LeftOut::IllegalVariation(played) => {
            tr!("Left out: a variation from {}, which cannot be played.", played)
        }
        LeftOut::MovesPastLimit(moves) => tr!("Left out, as the study is full. Moves: {}", digits(moves)),
        LeftOut::Text(text) => tr!("Left out: “{}”", text),
    }
}

fn bad_record(error: &RecordError) -> String {
    match error.line().zip(error.text()) {
        Some((line, text)) => {
            tr!("Nothing was added. Line {0}, “{1}”: {2}", digits(line), text, cause(error.cause()))
        }
        None => tr!("Nothing was added. {}", cause(error.cause())),
    }
}

fn cause(cause: &RecordCause) -> String {
    match cause {
        RecordCause::TooLarge => tr!("The text is over 1 MB."),
        RecordCause::Unreadable(_) | RecordCause::NotText | RecordCause::NoGame => {
            tr!("There is no game in this text.")
        }
        RecordCause::BadTag => tr!("This tag cannot be read."),
        RecordCause::ConflictingTag => tr!("This contradicts an earlier tag."),
        RecordCause::TagAfterMoves | RecordCause::MoveAfterResult => tr!("Paste one game at a time."),
        RecordCause::UnknownName(_) => tr!("The app knows no game or rule of this name."),
        RecordCause::BadTarget | RecordCause::TargetTooHigh(_) => {
            tr!("This is not a possible number of captures to win.")
        }
        RecordCause::SeveralGamesFit(..) | RecordCause::Position(PositionError::RankCount { .. }) => {
            tr!("Which game is this position from? Write its name on a line above.")
        }
        RecordCause::Position(_) | RecordCause::KingsUnclear => {
            tr!("This position cannot be read, or is not possible.")
        }
        RecordCause::UnclosedComment => tr!("This comment is never closed."),
        RecordCause::NotAMove => tr!("This is not a move."),
        RecordCause::Illegal(illegal) => illegal_move(*illegal),
        RecordCause::AmbiguousRoute(..) => tr!("More than one route fits. Give every landing point."),
        RecordCause::UnclearMove => tr!("This may be a move of the game, or only a comment."),
        RecordCause::UnclearRule => tr!("This may name the rules. Write them as a tag."),
        RecordCause::UnclearResult => tr!("This may be the result. Write it after the last move."),
        RecordCause::CutShort => tr!("The end of this game is missing."),
        RecordCause::BadResult | RecordCause::WrongResult => tr!("This result does not fit the game."),
    }
}

fn illegal_move(illegal: IllegalMove) -> String {
    match illegal {
        IllegalMove::GameOver => tr!("The game is already over."),
        IllegalMove::OffBoard(point) => tr!("{} is not on this board.", point),
        IllegalMove::HuffDue => tr!("A stone must be huffed first."),
        IllegalMove::NotAtFault(point) => tr!("No stone on {} can be huffed.", point),
        IllegalMove::NoPiece { point, .. } => tr!("The side to move has no stone on {}.", point),
        IllegalMove::Occupied(point) => tr!("{} is not empty.", point),
        IllegalMove::NoStep { from, to } | IllegalMove::NoLeap { from, to } => {
            tr!("The stone on {0} cannot go to {1}.", from, to)
        }
        IllegalMove::MustCapture(point) | IllegalMove::MustGoOn(point) => {
            tr!("The stone on {} must capture.", point)
        }
    }
}
