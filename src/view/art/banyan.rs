//! Home's picture, which grows with what a player has learned.

use super::bundled::{self, svg};
use super::{attribute, document, embed};
use crate::ai::levels::Level;

const SCENE: &str = svg!("scenes/banyan");
const BOX: [f32; 4] = [0.0, 0.0, 360.0, 360.0];

/// The tree with its first `growth` gifts, and these animals in their seats.
pub fn picture(growth: u8, animals: impl Iterator<Item = Level>) -> String {
    let grown = (1..=growth).fold(SCENE.to_owned(), |scene, gift| {
        scene.replace(&format!(r#"id="growth-{gift}" display="none""#), "")
    });
    let mut seated: Vec<(Level, [f32; 4])> =
        animals.filter_map(|animal| Some((animal, seat(animal)?))).collect();
    // Whoever sits lower is nearer, and is drawn later.
    seated.sort_by(|(_, a), (_, b)| (a[1] + a[3]).total_cmp(&(b[1] + b[3])));
    let figures = seated.iter().map(|&(animal, seat)| embed(bundled::figure(animal), animal.animal(), seat));
    document(BOX, &(embed(&grown, "tree", BOX) + &figures.collect::<String>()))
}

fn seat(animal: Level) -> Option<[f32; 4]> {
    let number = |name| attribute(SCENE, &format!("seat-{}", animal.animal()), name)?.parse().ok();
    Some([number("x")?, number("y")?, number("width")?, number("height")?])
}
