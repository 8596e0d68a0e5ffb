//! Home's picture, which grows with what a player has learned.

use sixteen_soldiers_ui::Look;

use super::bundled::{self, art};
use super::night;
use crate::ai::levels::Level;
use crate::view::picture::{ArtFile, Picture};

const SCENE: ArtFile = art!("scenes/banyan");
const BOX: [f32; 4] = [0.0, 0.0, 360.0, 360.0];
const MOON: [f32; 4] = [4.0, 6.0, 52.0, 52.0];
const FOLIAGE: [f32; 4] = [50.0, 50.0, 260.0, 240.0];

/// The tree with its first `growth` gifts, and these animals in their seats.
pub fn picture(growth: u8, animals: impl Iterator<Item = Level>, look: Look) -> Picture {
    let grown = (1..=growth).fold(SCENE.picture(), |tree, gift| tree.showing(format!("growth-{gift}"), true));
    let mut seated: Vec<(Level, [f32; 4])> = animals
        .filter_map(|animal| Some((animal, SCENE.place(&format!("seat-{}", animal.animal()))?.0)))
        .collect();
    // Whoever sits lower is nearer, and is drawn later.
    seated.sort_by(|(_, a), (_, b)| (a[1] + a[3]).total_cmp(&(b[1] + b[3])));
    let figures = seated.iter().map(|&(animal, seat)| bundled::figure(animal).at(seat).apart());
    let moon = (look == Look::Night).then(|| night::moon().at(MOON));
    Picture::new(BOX).with_all(moon).with(night::scenery(grown, FOLIAGE, look).in_place()).with_all(figures)
}
