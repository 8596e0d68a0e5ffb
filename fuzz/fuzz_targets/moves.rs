#![no_main]

use sixteen_soldiers::rules::{Game, Move, Point};
use sixteen_soldiers_fuzz::every_rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut games: Vec<Game> = every_rules().map(Game::new).collect();
    for word in text.split(' ') {
        assert!(word.parse::<Point>().ok().is_none_or(|point| point.to_string() == word));
        let Ok(played) = word.parse::<Move>() else { continue };
        assert_eq!(played.to_string(), word);
        for game in &mut games {
            let listed = game.legal_moves().contains(&played);
            assert_eq!(game.play(played.clone()).is_ok(), listed);
        }
    }
});
