use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::rules::{
    CaptureRule, Game, Move, Point, Position, Record, Rules, Side, StallRule, Variant,
};
use sixteen_soldiers::store::{
    ComputerGame, Decoded, GameId, GameKind, MessageGame, PastedGame, Player, SaveFile, SavedGame, Seat,
    Settings, SharedGame, StudyNotes,
};

use crate::storages::{StorageKind, TestSaves};
use crate::{finished, played_on, random_game, unfinished};

/// Any game and house rules, from the start or from a later position, going on or ended in any way.
fn any_game() -> impl Strategy<Value = Game> {
    let rules = (select(Variant::ALL), select(CaptureRule::ALL), select(StallRule::ALL), 0..=12_u32);
    (rules, select(&[0, 0, 1, 30][..]), 0..150_usize, any::<u64>(), 0..6_usize).prop_map(
        |((variant, capture, stall, target), skipped, moves, seed, ending)| {
            let rules = Rules::new(variant)
                .with_capture(capture)
                .with_stall(stall)
                .with_target(target.min(variant.army()))
                .unwrap();
            let start = *played_on(Game::new(rules), skipped, !seed).position();
            let mut game = played_on(Game::from_position(start), moves, seed);
            // This is refused if the game is over already.
            let _ = match ending {
                0 | 1 => game.resign(Side::ALL[ending]),
                2 => game.agree_draw(),
                _ => Ok(()),
            };
            game
        },
    )
}

fn any_tags() -> impl Strategy<Value = Vec<(String, String)>> {
    let text = || "([\\[\\]\"“”＂\\\\＼\n\r\u{0}\u{200d} {};:'½১a]|Target|FEN|d4-e5|\\PC){0,12}";
    prop::collection::vec((text(), text()), 0..4)
}

/// Edits that delete a few bytes and put others in their place.
fn any_edits() -> impl Strategy<Value = Vec<(Index, usize, Vec<u8>)>> {
    let signs = select(&b"\n \"[]{}(),:*-x019de\\"[..]);
    let inserted = prop::collection::vec(prop_oneof![3 => signs, 1 => any::<u8>()], 0..3);
    prop::collection::vec((any::<Index>(), 0..6_usize, inserted), 1..4)
}

fn edited(mut bytes: Vec<u8>, edits: Vec<(Index, usize, Vec<u8>)>) -> Vec<u8> {
    for (at, removed, inserted) in edits {
        let at = at.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + removed), inserted);
    }
    bytes
}

/// Whatever is recovered from a damaged file is sound once it is written again.
fn recovery_is_sound<T: SaveFile + PartialEq + std::fmt::Debug>(damaged: &[u8]) {
    if let Some(kept) = T::decode(damaged).usable() {
        assert_eq!(T::decode(&kept.encode()), Decoded::Sound(kept));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_record_round_trips_whatever_its_tags_say(game in any_game(), tags in any_tags()) {
        let record = Record::new(game.clone(), tags);
        let again: Record = record.to_string().parse().unwrap();
        prop_assert_eq!((again.game(), again.tags()), (&game, record.tags()));
    }

    #[test]
    fn a_record_round_trips_through_a_chat_app(game in any_game(), zero in select(&['0', '০', '०', '෦', '௦'][..])) {
        let mangle = |symbol: char| match symbol {
            '-' => "–".to_owned(),
            '"' => "”".to_owned(),
            ' ' => "\u{a0}".to_owned(),
            '\n' => "\r\n\r\n".to_owned(),
            '0'..='9' => char::from_u32(zero as u32 + symbol as u32 - '0' as u32).unwrap().to_string(),
            _ => symbol.to_string(),
        };
        let text: String = Record::new(game.clone(), Vec::new()).to_string().chars().map(mangle).collect();
        let bytes: Vec<u8> = format!("\u{feff}Look!\n{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        prop_assert_eq!(Record::from_bytes(&bytes), Ok(Record::new(game, Vec::new())));
    }

    #[test]
    fn an_edited_record_is_refused_at_a_real_line_or_round_trips(game in any_game(), tags in any_tags(), edits in any_edits()) {
        let bytes = edited(Record::new(game, tags).to_string().into_bytes(), edits);
        match Record::from_bytes(&bytes) {
            Ok(record) => prop_assert_eq!(record.to_string().parse(), Ok(record)),
            Err(error) => prop_assert!(error.line() <= Some(bytes.split(|byte| b"\n\r\x0b\x0c".contains(byte)).count())),
        }
    }

    #[test]
    fn a_point_a_move_or_a_position_is_read_only_as_it_is_written(text in "[*]?([a-j][0-9][-x]?){1,3}|\\PC{0,6}") {
        prop_assert!(text.parse::<Point>().ok().is_none_or(|point| point.to_string() == text));
        prop_assert!(text.parse::<Move>().ok().is_none_or(|played| played.to_string() == text));
        prop_assert!(Position::parse(Rules::default(), &text).is_err());
    }

    #[test]
    fn a_saved_game_round_trips(game in any_game(), tags in any_tags(), undone in 0..4_usize, numbers in any::<(u64, u32, i64, bool, bool, bool, u8)>()) {
        let (seed, kind, played_at, assisted, flag, unconfirmed, hint_steps) = numbers;
        let kind = match kind % 5 {
            0 => GameKind::Computer(ComputerGame { level: Level::HARDEST, seed, unconfirmed, ..Default::default() }),
            1 => GameKind::Together(SharedGame { is_scored: flag, ..Default::default() }),
            2 => GameKind::Message(MessageGame { offers_draw: flag, tags, ..Default::default() }),
            3 => GameKind::Pasted(PastedGame { owner: None, tags }),
            _ => GameKind::Study(StudyNotes { tags, ..Default::default() }),
        };
        let mut saved = SavedGame { id: GameId::default(), hint_steps, assisted, played_at, ..SavedGame::of_kind(game, kind) };
        saved.redo.extend(std::iter::from_fn(|| saved.game.undo()).take(undone));
        prop_assert_eq!(SavedGame::decode(&saved.encode()), Decoded::Sound(saved));
    }

    #[test]
    fn what_is_recovered_from_any_file_is_sound(game in any_game(), edits in any_edits()) {
        let sample = |name| std::fs::read(format!("{}/{name}", crate::versions::VERSION_1)).unwrap();
        recovery_is_sound::<SavedGame>(&edited(SavedGame::new(game, [Seat::Guest; 2], 1).encode(), edits.clone()));
        recovery_is_sound::<Player>(&edited(sample("players/0000000000000001.json"), edits.clone()));
        recovery_is_sound::<Settings>(&edited(sample("settings.json"), edits));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    /// The answers do not depend on the storage, or on how far the writing thread has got.
    #[test]
    fn the_store_agrees_with_a_plain_map(steps in prop::collection::vec((0..4_usize, 0..8_u64), 40)) {
        for storage in [StorageKind::Files, StorageKind::Memory, StorageKind::Browser] {
            let saves = TestSaves::new(storage);
            let mut store = saves.open();
            let mut games = [(); 4].map(|()| (SavedGame::new(random_game(0, 0), [Seat::Guest; 2], 0), None));
            for &(index, action) in &steps {
                let saved = &mut games[index].0;
                match action {
                    0 => store.delete_game(saved.id),
                    1 => store.restore_game(saved.id),
                    2 => {
                        drop(store);
                        store = saves.open();
                        // A new launch reads its games afresh.
                        for (saved, _) in &mut games {
                            store.load_even_if_deleted(saved.id).unwrap().into_iter().for_each(|read| saved.lineage = read.lineage);
                        }
                    }
                    _ => {
                        saved.game = random_game(4, action);
                        if action > 5 { saved.game.agree_draw().unwrap() }
                        store.save_game(saved);
                    }
                }
                let shown = &mut games[index].1;
                *shown = match action { 0 | 1 => shown.map(|_| action == 1), 2 => *shown, _ => Some(true) };
                let lists = [unfinished(&mut store), finished(&mut store)];
                for (saved, shown) in &games {
                    let expected = (*shown == Some(true)).then_some(saved);
                    let loaded = store.load_game(saved.id);
                    prop_assert_eq!(loaded.as_ref(), expected);
                    let listed = lists.each_ref().map(|list| list.iter().filter(|&&id| id == saved.id).count());
                    let over = expected.map(|saved| saved.game.outcome().is_some());
                    prop_assert_eq!(listed, [false, true].map(|list| usize::from(over == Some(list))));
                }
            }
            prop_assert_eq!(store.take_notices(), []);
        }
    }
}
