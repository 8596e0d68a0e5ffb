//! However people decorate a game, it is read whole or it is refused.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::rules::{CaptureRule, Game, Record, Rules, Side, Variant};

use crate::played_on;

const CASES: u64 = 4000;
const GAMES: [(Variant, &str); 3] = [
    (Variant::SholoGuti, "Sholo Guti"),
    (Variant::SixteenSoldiers, "Cows and Leopards"),
    (Variant::Alquerque, "Baro Guti"),
];

// In each form, `@` stands for what it decorates.
const NAMES: &[&str] = &[
    "[Variant \"@\"]",
    "Variant: @",
    "Game: @",
    "@",
    "*@*",
    "# @",
    "; @",
    "(@)",
    "Our game of @",
    "[Game \"@\"]",
];
const CAPTURES: &[&str] =
    &["[Capture \"@\"]", "Capture: @", "Rules: @", "% capture @", "We played the @ rule"];
const TARGETS: &[&str] = &["[Target \"@\"]", "Target: @", "First to @", "(target @)"];
const LINES: &[&str] = &["@", "@", "@", "> @", "- @", "* @", "• @", "[10:15, 3/12/2026] Cat: @", "*@*"];
const BETWEEN: &[&str] = &[" ", " ", " ", ", ", "; ", " ; ", " / ", " | "];
const MOVES: &[&str] = &[
    "@!",
    "@?!",
    "@*",
    "@ :)",
    "@ :(",
    "@ :-(",
    "@ ;)",
    "@ :D",
    "@ 😀",
    "@ (wow)",
    "@ {hm}",
    "@ [ouch]",
    "(@)",
    "[@]",
    "@ ; nice",
    "@ ;) haha",
    "@ // oops",
    "@ #fun",
    "@ %",
    "@ (oh no",
    "@ :( sad",
    "White: @",
    "Cat: @",
    "**@**",
];
const RESULTS: &[&str] =
    &["@", "@", "(@)", "[@]", "; @", "\n@", "\nResult: @", "(so @, I think)", "// @", "*@*"];
const SIGNATURES: &[&str] = &["", "", "\nSent from my phone", "\n-- \nCat :)", "\nWell played ;)", "\n#fun"];

fn any_game(random: &mut Pcg64) -> Game {
    let rules = Rules::new(GAMES.choose(random).unwrap().0);
    let captures =
        [CaptureRule::Compulsory, CaptureRule::Compulsory, CaptureRule::Huff, CaptureRule::Optional];
    let rules = rules.with_capture(*captures.choose(random).unwrap());
    let rules = rules.with_target(*[0, 0, 0, 5].choose(random).unwrap()).unwrap();
    let mut game = played_on(Game::new(rules), random.random_range(1..20), random.random());
    // This is refused if the game is over already.
    let _ = match random.random_range(0..5) {
        side @ 0..2 => game.resign(Side::ALL[side]),
        2 => game.agree_draw(),
        _ => Ok(()),
    };
    game
}

fn decorate(forms: &[&str], text: &str, random: &mut Pcg64) -> String {
    forms.choose(random).unwrap().replace('@', text)
}

fn decorated(game: &Game, random: &mut Pcg64) -> String {
    let (rules, mut lines) = (game.rules(), Vec::new());
    lines.push(decorate(NAMES, GAMES.iter().find(|(game, _)| *game == rules.variant()).unwrap().1, random));
    if rules.capture() != CaptureRule::Compulsory {
        lines.push(decorate(CAPTURES, rules.capture().id(), random));
    }
    if rules.target() != 0 {
        lines.push(decorate(TARGETS, &rules.target().to_string(), random));
    }
    let (line_form, between) = (LINES.choose(random).unwrap(), BETWEEN.choose(random).unwrap());
    let (numbered, per_line) = (random.random_bool(0.5), *[1, 2, 2, 5, 100].choose(random).unwrap());
    let mut words = Vec::new();
    for (index, played) in game.moves().iter().enumerate() {
        let number = if numbered && index % 2 == 0 { format!("{}. ", index / 2 + 1) } else { String::new() };
        let forms = if random.random_bool(0.2) { MOVES } else { &["@"] };
        words.push(number + &decorate(forms, &played.to_string(), random));
    }
    lines.extend(words.chunks(per_line).map(|line| line_form.replace('@', &line.join(between))));
    let results: &[&str] = match game.outcome().map(|outcome| outcome.winner) {
        Some(Some(Side::White)) => &["1-0", "1-0", "1:0", "White won", "Black resigned"],
        Some(Some(Side::Black)) => &["0-1", "0-1", "0 – 1", "Black wins", "White resigns"],
        Some(None) => &["1/2-1/2", "½-½", "draw"],
        None => &["*", ""],
    };
    let result = decorate(
        if game.outcome().is_some() { RESULTS } else { &["@"] },
        results.choose(random).unwrap(),
        random,
    );
    format!("{} {result}{}", lines.join("\n"), SIGNATURES.choose(random).unwrap())
}

#[test]
fn a_decorated_game_is_read_whole_or_refused() {
    let (mut whole, mut wrong) = (0, Vec::new());
    for seed in 0..CASES {
        let random = &mut Pcg64::seed_from_u64(seed);
        let game = any_game(random);
        let text = decorated(&game, random);
        match text.parse::<Record>() {
            Ok(record) if record.game() == &game => whole += 1,
            Ok(record) => wrong.push(format!("{text}\n  was read as\n{record}")),
            Err(_) => {}
        }
    }
    assert!(
        wrong.is_empty(),
        "{} were misread, such as:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(8)].join("\n")
    );
    // A reader that refused everything would pass the check above.
    assert!(whole > CASES / 5, "only {whole} were read");
}
