//! About the app, and the game's story.

use sixteen_soldiers_ui::Illustration;

use super::prelude::*;

pub fn about() -> PageLayout {
    let privacy = tr!(
        "No account, no adverts and no tracking. The app works without the network and sends nothing. If this device makes its own backups, your games are in them."
    );
    let names =
        tr!("So are players' names, which otherwise leave it only when a grown-up chooses to send them.");
    let licences = tr!(
        "The fonts are Nunito and Noto Sans, under the SIL Open Font License. The screens are made with Slint, under its royalty-free licence."
    );
    let blocks = [
        fact(Icon::Board, tr!("Sixteen Soldiers"), tr!("Version {}", digits(env!("CARGO_PKG_VERSION")))),
        fact(Icon::Shield, tr!("Privacy"), format!("{privacy} {names}")),
        fact(Icon::Info, tr!("Licences"), licences),
        slint_credit(),
    ];
    page(tr!("About"), blocks)
}

pub fn story_button(p: &Presenter) -> Block {
    button(p.link(Page::Story, tr!("The game's story")).icon(Icon::Story))
}

pub fn story() -> PageLayout {
    let blocks = [
        banner(Illustration::Story),
        fact(
            Icon::Board,
            tr!("Drawn on the ground"),
            tr!(
                "All this game needs is a patch of earth, a stick and two handfuls of pebbles or seeds. Children learn it by watching their elders, and every village has its own rules."
            ),
        ),
        fact(
            Icon::Language,
            tr!("Many names"),
            tr!(
                "In Bangladesh and India it is Sholo Guti, sixteen pieces. In Sri Lanka it is Hewakam Keliya, the war game. Elsewhere in India it has been called Cows and Leopards."
            ),
        ),
        fact(
            Icon::TwoPlayers,
            tr!("A large family"),
            tr!(
                "The square in the middle is the board of Alquerque, or Baro Guti. Sri Lanka fills four triangles in Peralikatuma and Kotu Ellima, and Indonesia adds kings in Permainan-Tabal."
            ),
        ),
        fact(
            Icon::Bolt,
            tr!("Nine stones each"),
            tr!(
                "Bengal plays Lau Kata Kati on two triangles, tip to tip. Bihar plays Pretwa on three circles, where a player often wins by leaving the other only three stones."
            ),
        ),
        fact(
            Icon::Story,
            tr!("Written down"),
            tr!(
                "Henry Parker described the game in 1909, in a book about old Sri Lanka. In his account nobody was forced to capture."
            ),
        ),
    ];
    page(tr!("The game's story"), blocks)
}
