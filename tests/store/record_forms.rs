//! The forms in which people save, send and type a record all give the clean record's game.

use sixteen_soldiers::rules::{EndReason, Game, Record, RecordCause, Rules, Side, Variant};

use crate::{files_in, read};

pub const CLEAN: &str = include_str!("data/huffing.txt");
const MOVES: &str = "1. d4-e5 c6-c5 2. *f6 c4xc6 g6-f6 3. *c7 e5xc7 1/2-1/2";

fn assert_clean(text: &str) {
    assert_eq!(read(text).game(), read(CLEAN).game(), "{text}");
}

fn replaced(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replace(from, to)
}

fn last_move(text: &str) -> String {
    read(text).game().moves().last().unwrap().to_string()
}

#[test]
fn the_clean_record_is_read_and_written_back() {
    let record = read(CLEAN);
    assert_eq!(record.game().position().to_string(), "bb1/bbb/wbbbb/w1bb1/5/2www/wwwww/www/www b 0 -");
    assert_eq!(record.game().outcome().unwrap().reason, EndReason::Agreement);
    assert_eq!(record.to_string(), CLEAN);
}

#[test]
fn utf_8_and_marked_utf_16_are_read_and_any_other_encoding_is_refused() {
    let text = replaced("x", "×").replace("d4-", "d4–").replace("[Stall", "[Site “Tromsø”]\n[Stall");
    let marked = format!("\u{feff}{text}");
    let windows = |symbol| match symbol {
        '–' => 0x96,
        '“' => 0x93,
        '”' => 0x94,
        latin => u8::try_from(latin).unwrap(),
    };
    let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    let expected = Record::new(read(CLEAN).game().clone(), vec![("Site".to_owned(), "Tromsø".to_owned())]);
    for bytes in [
        text.bytes().collect(),
        marked.bytes().collect(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(Record::from_bytes(&bytes).as_ref(), Ok(&expected), "{bytes:?}");
    }
    for bytes in [
        text.chars().map(windows).collect(),
        // Read loosely, the first move would pass for a title.
        "d4–e5\ne4-e5".chars().map(windows).collect(),
        utf_16(CLEAN, u16::to_le_bytes),
        utf_16(CLEAN, u16::to_be_bytes),
        marked.chars().flat_map(|symbol| u32::from(symbol).to_le_bytes()).collect(),
        marked.chars().flat_map(|symbol| u32::from(symbol).to_be_bytes()).collect(),
    ] {
        assert_eq!(Record::from_bytes(&bytes).unwrap_err().cause(), &RecordCause::NotText, "{bytes:?}");
    }
}

#[test]
fn any_line_ends_spaces_and_signs() {
    let forms: [(&str, &[&str]); 8] = [
        ("\n", &["\r\n", "\r", "\r\r\n", "\n\n\n", " ", " \t\n  ", "\u{2028}", "\n> ", "\u{200f}\n\u{feff}"]),
        (" ", &["\u{a0}", "\u{202f}", "\u{3000}", "\t", "   ", " \u{200b}"]),
        ("-", &["–", "—", "−", "‑", "－"]),
        ("x", &["×", "X", " x ", "✕", "✖\u{fe0f}", ":", "x\n"]),
        ("d4-e5", &["d4 - e5", "d4--e5", "d4e5", "d4->e5", "d4 → e5", "d4-\ne5", "ｄ４-ｅ５"]),
        ("\"", &["“", "”", "„", "'", "’", "«", "", "\"\""]),
        ("*", &["* ", "∗", "＊"]),
        ("1/2-1/2", &["½-½", "½ – ½", "0.5-0.5", "0,5-0,5", "1/2"]),
    ];
    for (plain, others) in forms {
        others.iter().for_each(|other| assert_clean(&replaced(plain, other)));
    }
    assert_clean(&format!("{}\u{1a}", CLEAN.trim_end()));
}

#[test]
fn any_letter_case() {
    assert_clean(&CLEAN.to_uppercase());
    assert_clean(&CLEAN.to_lowercase());
    let kings = read("[VARIANT \"PERMAINAN-TABAL\"] [fen \"B2/3/5/5/5/5/5/3/Ww1 b 0 -\"]");
    assert_eq!(kings.game().position().kings().len(), 2);
}

#[test]
fn the_digits_of_each_language() {
    for zero in ['০', '०', '෦', '௦', '٠'] {
        let local =
            |symbol: char| symbol.to_digit(10).and_then(|digit| char::from_u32(u32::from(zero) + digit));
        assert_clean(&CLEAN.chars().map(|symbol| local(symbol).unwrap_or(symbol)).collect::<String>());
    }
}

#[test]
fn a_games_name_for_its_id() {
    let names = [
        (
            Variant::SholoGuti,
            &["Sholo Guti", "16 guti", "Bead 16", "Hewakam Keliya", "ষোলো গুটি", "১৬ গুটি", ""][..],
        ),
        (Variant::SixteenSoldiers, &["Sixteen Soldiers", "sixteen_soldiers", "Cows and Leopards"]),
        (Variant::Peralikatuma, &["Peralikatuma"]),
        (Variant::KotuEllima, &[" Kotu  Ellima "]),
        (Variant::PermainanTabal, &["Permainan Tabal"]),
        (Variant::Alquerque, &["Alquerque", "Baro Guti"]),
        (Variant::LauKataKati, &["Lau Kata Kati", "laukatakati", "Lau Kati Kata", "লাউ কাটা কাটি"]),
        (Variant::Pretwa, &["PRETWA", "Pretoa", "प्रेतवा"]),
    ];
    for (variant, names) in names {
        for name in names {
            assert_eq!(read(&format!("[Variant \"{name}\"]")).game().rules().variant(), variant);
        }
    }
}

/// If a translation renames a game, keep the old name in `src/rules/record/names.txt`.
#[test]
fn a_games_name_as_the_app_shows_it_in_each_language() {
    let mut names = Vec::from_iter(Variant::ALL.iter().map(|&variant| (variant.name().to_owned(), variant)));
    for folder in files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/lang")) {
        let catalogue = rspolib::pofile(folder.join("LC_MESSAGES/sixteen-soldiers.po").as_path()).unwrap();
        for entry in catalogue.entries.into_iter().filter(|entry| entry.msgctxt.as_deref() == Some("game")) {
            names.extend(entry.msgstr.zip(Variant::ALL.iter().copied().find(|it| it.name() == entry.msgid)));
        }
    }
    assert!(names.len() > 30, "{names:?}");
    for (name, variant) in names {
        assert_eq!(read(&format!("[Variant \"{name}\"]")).game().rules().variant(), variant);
    }
}

#[test]
fn any_numbers_marks_and_comments() {
    for moves in [
        "d4-e5 c6-c5 *f6 c4xc6 g6-f6 *c7 e5xc7",
        "1.d4-e5 c6-c5 2.*f6 c4xc6 2...g6-f6 3.*c7 e5xc7",
        "1.d4-e5,c6-c52.*f6,c4xc6,g6-f6;3.*c7; e5xc7.",
        "9) d4-e5\n9) c6-c5\n7 *f6\n(4) c4xc6\n5: g6-f6\n1… *c7\n1 - e5xc7",
        "- d4-e5 - c6-c5\n• *f6 | c4xc6 | g6-f6 *c7 e5xc7 1/2-1/2",
        "1) d4-e5 c6-c5; 2) *f6 c4xc6; #3 g6-f6; (4) *c7 e5xc7; 1/2-1/2",
        "\"1\";\"d4-e5\";\"c6-c5\"\n\"2\";\"*f6\";\"c4xc6\";\"g6-f6\"\n3;*c7;;e5xc7",
        "d4-e5; safer than c4-c5\nc6-c5 *f6 c4xc6 g6-f6 *c7 e5xc7",
        "White: Cat\nDate: 3 Dec\nMoves:\nd4-e5 c6-c5 *f6 c4xc6 g6-f6 *c7 e5xc7",
        "Moves: d4-e5 c6-c5 *f6 c4xc6 g6-f6 *c7 e5xc7",
        "#1 d4-e5/c6-c5 😀\n#2 *f6 c4xc6👍🏽 g6-f6 *c7 e5xc7",
        "d4-e5! c6-c5?? *f6!? c4xc6+ g6-f6 $4 *c7 +- e5xc7# ‼ +/-",
        "d4-e5 {f6xd4 :)\n was due} c6-c5 (f6xd4 {or (} (g6-g5)) *f6 ; c4-d5?\n% a\n# b\nc4xc6 // c\ng6-f6 [ouch] *c7 e5xc7",
        "[10:15, 25/12/2026] Cat: d4-e5 c6-c5\n25.12.26, 10.16 - Fox: *f6 c4xc6 g6-f6 *c7 e5xc7",
        "d4-e5 c6-c5 *f6 c4xc6 g6-f6 *c7 e5xc7\n[Result \"½-½\"]",
    ] {
        assert_clean(&replaced(MOVES, moves));
    }
}

#[test]
fn titles_signatures_and_unknown_tags() {
    for (before, after) in [
        ("Our game :(\n\n", "\nSent from my phone"),
        ("আমাদের খেলা\n2026-12-25\n=====\n", "\nWell played, we are 1-0 now :( 🎉"),
        ("The d4-e5 opening\n[Forwarded from Cat]\n", ""),
        ("[25/12/2026, 10:15:02] Cat: ", ""),
        ("Capture the flag\n1. round\n", ""),
        ("1. d4-e5, the usual opening\nResult: nobody won\n", ""),
        ("```\n", "```\n"),
        ("", "1/2/2026\nOur score so far:\n1-0"),
        ("{ [Variant \"alquerque\"]\nd4-d5 }\n; [Target \"1\"]\n", ""),
        ("[Annotator \"Cat\"][Time Control \"-\"]\n[Variant \"Sholo Guti\"]\n", ""),
    ] {
        assert_clean(&format!("{before}{CLEAN}{after}"));
    }
    for text in ["Game 2, in 2026\n1. d4-e5 f6xd4", "Our game: d4-e5 f6xd4", "10:15 Cat: 1. d4-e5 f6xd4 *"] {
        assert_eq!(read(text).game().moves().len(), 2, "{text}");
    }
}

#[test]
fn tags_as_people_type_them() {
    for tag in
        ["[ Capture  \"huff\" ]", "[Capture\"huff\"]", "[capture: huff]", "Capture: Huff", "Capture huff"]
    {
        assert_clean(&replaced("[Capture \"huff\"]", tag));
    }
    assert_clean(&CLEAN.replace(['[', ']'], ""));
    assert_clean(&replaced("]\n", "]; "));
    assert_clean(&replaced("www w 0 -", "www\r\nw"));
    assert_eq!(read("[Target \"all\"] [Stall \"?\"]").game(), &Game::new(Rules::default()));
}

#[test]
fn a_rule_at_the_very_top_is_not_taken_for_a_title() {
    for line in [
        "#shologuti [Target \"1\"]",
        "[10:15, 3/12/2026] Cat: Target: 1",
        "*Target:* 1",
        "**Target**: 1",
        "_Target: 1_",
        "* Target: 1",
        "🎲 Target: 1",
        "Target - 1",
        "Target,1,,",
        "Target;1",
        "Target: 1 (a short game)",
    ] {
        assert_eq!(read(&format!("{line}\n1. d4-e5")).game().rules().target(), 1, "{line}");
    }
}

#[test]
fn only_the_games_own_result_ends_it() {
    for (text, winner) in [
        ("d4-e5; 1-0", Some(Some(Side::White))),
        ("Result: 0-1 (White resigned)\nd4-e5", Some(Some(Side::Black))),
        ("Result: *\nd4-e5", None),
        ("d4-e5 *\nOur score so far:\n1-0", None),
        ("d4-e5 *\n1/2", None),
    ] {
        assert_eq!(read(text).game().outcome().map(|outcome| outcome.winner), winner, "{text}");
    }
}

#[test]
fn text_in_tags_stays_text() {
    let record = read(r#"[White "“রিনা” ১–০ × \"x\""] [Site "C:\games\"] [Event "the "big" one"]"#);
    let values: Vec<&str> = record.tags().iter().map(|(_, value)| value.as_str()).collect();
    assert_eq!(values, ["“রিনা” ১–০ × \"x\"", r"C:\games\", "the \"big\" one"]);

    let game = read(CLEAN).game().clone();
    let tags = [
        ("Event", "\"]\n[Target \"1\"]\n1. d4-d5 {"),
        ("variant", "alquerque"),
        ("A \"b\"]", "ශ්\u{200d}රී”]"),
    ];
    let record =
        Record::new(game.clone(), tags.map(|(name, value)| (name.to_owned(), value.to_owned())).to_vec());
    let kept = [("Event", "\"] [Target \"1\"] 1. d4-d5 {"), ("A__b__", "ශ්\u{200d}රී”]")];
    let again = read(&record.to_string());
    assert_eq!(again.game(), &game);
    assert_eq!(again.tags(), kept.map(|(name, value)| (name.to_owned(), value.to_owned())));
}

#[test]
fn a_chain_by_its_ends_where_one_route_fits() {
    let two_leaps = "[FEN \"b2/3/5/5/3b1/1b3/w4/3/3 w 0 -\"]";
    for written in ["c3xg5", "c3→g5", "c3xe5xg5"] {
        assert_eq!(last_move(&format!("{two_leaps} {written}")), "c3xe5xg5");
    }
    // A legal single leap is itself, although a circle could bring the piece back to the same point.
    let circle = "[Capture optional] [FEN \"b2/3/5/5/3b1/1b1bb/w4/3/3 w 0 -\"]";
    assert_eq!(last_move(&format!("{circle} c3xe5")), "c3xe5");
}

#[test]
fn a_result_that_the_moves_do_not_reach_is_a_resignation() {
    for (text, winner) in [("d4-e5 1-0", Side::White), ("[Result \"0-1\"] d4-e5 *", Side::Black)] {
        let outcome = read(text).game().outcome().unwrap();
        assert_eq!((outcome.winner, outcome.reason), (Some(winner), EndReason::Resignation));
    }
    let reached = read("[Target \"1\"] [Result \"*\"] d4-e5 f6xd4 *");
    assert_eq!(reached.game().outcome().unwrap().reason, EndReason::TargetReached);
}
