//! Lau Kata Kati and Pretwa, which have the same points and the same first position.

use sixteen_soldiers::rules::{Game, Position, Record, RecordCause, Rules, Variant};
use sixteen_soldiers::store::{Decoded, GameId, SaveFile, SavedGame, Seat};

use crate::{played_on, read};

const GAMES: [Variant; 2] = [Variant::LauKataKati, Variant::Pretwa];
const START: &str = "bbb/bbb/bbb/1/www/www/www w 0 -";
/// White can go round the outer circle either way.
pub const RING: &str = "[Variant \"Pretwa\"] [FEN \"b1b/3/3/1/3/3/wb1 w\"]";

fn cause(text: &str) -> RecordCause {
    text.parse::<Record>().expect_err(text).cause().clone()
}

#[test]
fn a_position_is_read_only_with_its_games_name() {
    for text in [START.to_owned(), format!("[FEN \"{START}\"] e4-e5"), format!("Try this\n{START}\n")] {
        assert_eq!(cause(&text), RecordCause::SeveralGamesFit(GAMES[0], GAMES[1]), "{text}");
    }
    for variant in GAMES {
        for seed in 0..40 {
            let position = *played_on(Game::new(Rules::new(variant)), seed as usize, seed).position();
            assert_eq!(read(&format!("{}\n{position}", variant.name())).game().position(), &position);
        }
    }
    assert_eq!(cause(&format!("Pretwa\nLau Kata Kati\n{START}")), RecordCause::ConflictingTag);
}

#[test]
fn a_name_among_other_words_is_refused_unless_two_words_spell_it_by_chance() {
    for title in ["Our game of Pretwa", "#playpretwanow"] {
        assert_eq!(cause(&format!("{title}\ne4-e5 e6xe4")), RecordCause::UnclearRule);
    }
    let record = read("What I had to interpret was this\ne4-e5 e6xe4");
    assert_eq!(record.game().rules(), Rules::default());
}

#[test]
fn a_chain_round_a_circle_must_say_which_way_it_goes() {
    let both_ways = ["b2xh2xe8xb2", "b2xe8xh2xb2"];
    for route in both_ways {
        let record = read(&format!("{RING} {route}"));
        assert_eq!(record.game().position().to_string(), "3/3/3/1/3/3/w2 b 0 -");
        assert!(record.to_string().contains(route) && read(&record.to_string()).game() == record.game());
    }
    for ends in ["b2xb2", "b2b2", "b2→b2"] {
        let RecordCause::AmbiguousRoute(one, other) = cause(&format!("{RING} {ends}")) else {
            panic!("{ends}")
        };
        assert!(one != other && [one, other].iter().all(|route| both_ways.contains(&&*route.to_string())));
    }
    let one_way = read("[Variant \"Pretwa\"] [FEN \"2b/1b1/3/1/3/3/wb1 w\"] b2xe6");
    assert_eq!(one_way.game().moves()[0].to_string(), "b2xh2xe8xe6");
    let on_triangles = RING.replace("Pretwa", "Lau Kata Kati");
    assert!(matches!(cause(&format!("{on_triangles} {}", both_ways[0])), RecordCause::Illegal(_)));
}

fn saved(game: Game) -> SavedGame {
    SavedGame { id: GameId::default(), ..SavedGame::new(game, [Seat::Guest; 2], 9) }
}

#[test]
fn damage_to_the_games_name_never_turns_it_into_another() {
    for variant in GAMES {
        let mut recovered = 0;
        for moves in [1, 3, 8, 20] {
            let saved = saved(played_on(Game::new(Rules::new(variant)), moves, 5));
            let text = String::from_utf8(saved.encode()).unwrap();
            let whole = Decoded::Damaged(Some(saved.clone()));
            assert_eq!(SavedGame::decode(text.replace("\"variant\"", "\0\0").as_bytes()), whole);
            let kept = SavedGame::decode(text.replace(variant.id(), "\0\0").as_bytes());
            assert!(kept == whole || kept == Decoded::Damaged(None), "{variant}, {moves}: {kept:?}");
            recovered += usize::from(kept == whole);
            for length in 0..text.len() {
                let kept = SavedGame::decode(&text.as_bytes()[..length]).usable();
                assert!(kept.is_none_or(|kept| kept.game.rules().variant() == variant), "cut at {length}");
            }
        }
        assert!(recovered > 0, "the moves of a long game of {variant} tell which it is");
    }
}

#[test]
fn a_first_position_that_survives_outweighs_the_default_game() {
    let mut game = Game::from_position(Position::start(Rules::new(Variant::Alquerque)));
    game.play("e4-e5".parse().unwrap()).unwrap();
    let saved = saved(game);
    let text = String::from_utf8(saved.encode()).unwrap().replace("alquerque", "\0");
    assert_eq!(SavedGame::decode(text.as_bytes()), Decoded::Damaged(Some(saved)));
}
