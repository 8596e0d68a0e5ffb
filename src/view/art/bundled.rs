//! The pictures in `assets/art`, as SVG text.

use include_dir::{Dir, include_dir};
use sixteen_soldiers_ui::{Icon, Illustration};

use crate::ai::levels::Level;

static ANIMALS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art/animals");
static FIGURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art/figures");
static HOMES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art/homes");

/// A file in `assets/art`. A name with no file does not compile.
macro_rules! svg {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/", $path, ".svg"))
    };
}
pub(super) use svg;

/// The face of a player's or an opponent's animal, which are named by the saves and the levels.
pub(super) fn animal(name: &str) -> &'static str {
    named(&ANIMALS, name)
}

/// An opponent from head to foot.
pub(super) fn figure(animal: Level) -> &'static str {
    named(&FIGURES, animal.animal())
}

pub(super) fn home(animal: Level) -> &'static str {
    named(&HOMES, animal.animal())
}

fn named(folder: &Dir<'static>, name: &str) -> &'static str {
    folder.get_file(format!("{name}.svg")).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

pub fn illustration(illustration: Illustration) -> &'static str {
    match illustration {
        Illustration::EmptyShelf => svg!("scenes/empty-shelf"),
        Illustration::Hand => svg!("props/hand"),
        Illustration::Petal => svg!("scenes/petal"),
        Illustration::Story => svg!("scenes/story"),
        Illustration::Triumph => svg!("scenes/triumph"),
        Illustration::Win => svg!("scenes/win"),
    }
}

pub fn icon(icon: Icon) -> &'static str {
    match icon {
        Icon::None => "",
        Icon::Back => svg!("icons/back"),
        Icon::Backup => svg!("icons/backup"),
        Icon::Board => svg!("icons/board"),
        Icon::Bolt => svg!("icons/bolt"),
        Icon::Calendar => svg!("icons/calendar"),
        Icon::Chain => svg!("icons/chain"),
        Icon::Check => svg!("icons/check"),
        Icon::Clock => svg!("icons/clock"),
        Icon::Close => svg!("icons/close"),
        Icon::Computer => svg!("icons/computer"),
        Icon::Copy => svg!("icons/copy"),
        Icon::Crown => svg!("icons/crown"),
        Icon::Dice => svg!("icons/dice"),
        Icon::Draw => svg!("icons/draw"),
        Icon::Edit => svg!("icons/edit"),
        Icon::Eraser => svg!("icons/eraser"),
        Icon::Eye => svg!("icons/eye"),
        Icon::First => svg!("icons/first"),
        Icon::Flag => svg!("icons/flag"),
        Icon::Forward => svg!("icons/forward"),
        Icon::Grid => svg!("icons/grid"),
        Icon::Hand => svg!("icons/hand"),
        Icon::Help => svg!("icons/help"),
        Icon::Hint => svg!("icons/hint"),
        Icon::Home => svg!("icons/home"),
        Icon::Hourglass => svg!("icons/hourglass"),
        Icon::Huff => svg!("icons/huff"),
        Icon::Info => svg!("icons/info"),
        Icon::Ladder => svg!("icons/ladder"),
        Icon::Language => svg!("icons/language"),
        Icon::Last => svg!("icons/last"),
        Icon::Leap => svg!("icons/leap"),
        Icon::Lesson => svg!("icons/lesson"),
        Icon::Lock => svg!("icons/lock"),
        Icon::Map => svg!("icons/map"),
        Icon::Menu => svg!("icons/menu"),
        Icon::Minus => svg!("icons/minus"),
        Icon::Motion => svg!("icons/motion"),
        Icon::Palette => svg!("icons/palette"),
        Icon::Parent => svg!("icons/parent"),
        Icon::Paste => svg!("icons/paste"),
        Icon::Pause => svg!("icons/pause"),
        Icon::Picture => svg!("icons/picture"),
        Icon::Play => svg!("icons/play"),
        Icon::Player => svg!("icons/player"),
        Icon::Plus => svg!("icons/plus"),
        Icon::Puzzle => svg!("icons/puzzle"),
        Icon::Redo => svg!("icons/redo"),
        Icon::Rematch => svg!("icons/rematch"),
        Icon::Restore => svg!("icons/restore"),
        Icon::Review => svg!("icons/review"),
        Icon::Rules => svg!("icons/rules"),
        Icon::Scales => svg!("icons/scales"),
        Icon::Send => svg!("icons/send"),
        Icon::Settings => svg!("icons/settings"),
        Icon::Share => svg!("icons/share"),
        Icon::Shelf => svg!("icons/shelf"),
        Icon::Shield => svg!("icons/shield"),
        Icon::Sound => svg!("icons/sound"),
        Icon::SoundOff => svg!("icons/sound-off"),
        Icon::Sparkle => svg!("icons/sparkle"),
        Icon::Speak => svg!("icons/speak"),
        Icon::Star => svg!("icons/star"),
        Icon::StarFilled => svg!("icons/star-filled"),
        Icon::Step => svg!("icons/step"),
        Icon::Story => svg!("icons/story"),
        Icon::Study => svg!("icons/study"),
        Icon::Swap => svg!("icons/swap"),
        Icon::Target => svg!("icons/target"),
        Icon::Thinking => svg!("icons/thinking"),
        Icon::Trap => svg!("icons/trap"),
        Icon::Trash => svg!("icons/trash"),
        Icon::Trophy => svg!("icons/trophy"),
        Icon::TwoPlayers => svg!("icons/two-players"),
        Icon::Undo => svg!("icons/undo"),
        Icon::Vibrate => svg!("icons/vibrate"),
        Icon::Warning => svg!("icons/warning"),
        Icon::Why => svg!("icons/why"),
    }
}

#[cfg(test)]
mod tests {
    use crate::ai::levels::Level;
    use crate::store::Avatar;

    #[test]
    fn every_animal_has_a_face() {
        for name in
            Level::all().map(Level::animal).chain(Avatar::all().map(crate::view::art::portrait::face_of))
        {
            assert!(super::animal(name).contains("<svg"), "{name}");
        }
    }

    #[test]
    fn every_opponent_has_a_figure_and_a_home() {
        for animal in Level::all() {
            assert!(
                super::figure(animal).contains("<svg") && super::home(animal).contains("bit-3"),
                "{animal}"
            );
        }
    }
}
