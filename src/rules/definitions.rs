//! Every board and every game. All else follows from this file, and `docs/design.md` shows how to add to it.
//!
//! New entries go last, because the shipped tables and networks are numbered by these lists.

use super::board::{Plan, boards};
use super::variant::{GamePlan, games};

boards! {
    /// 25 points: c3 to g7.
    Square = Plan {
        lines: "c3 d3 e3 f3 g3, c4 d4 e4 f4 g4, c5 d5 e5 f5 g5, c6 d6 e6 f6 g6, c7 d7 e7 f7 g7, \
                c3 c4 c5 c6 c7, d3 d4 d5 d6 d7, e3 e4 e5 e6 e7, f3 f4 f5 f6 f7, g3 g4 g5 g6 g7, \
                c5 d6 e7, c3 d4 e5 f6 g7, e3 f4 g5, c5 d4 e3, c7 d6 e5 f4 g3, e7 f6 g5",
        turns: 4,
        ..Plan::ON_THE_GRID
    };
    /// 37 points: the square, with a triangle above and below.
    TwoTriangles = Plan {
        lines: "c1 e1 g1, d2 e2 f2, c3 d3 e3 f3 g3, c4 d4 e4 f4 g4, c5 d5 e5 f5 g5, \
                c6 d6 e6 f6 g6, c7 d7 e7 f7 g7, d8 e8 f8, c9 e9 g9, \
                c3 c4 c5 c6 c7, d3 d4 d5 d6 d7, e1 e2 e3 e4 e5 e6 e7 e8 e9, f3 f4 f5 f6 f7, g3 g4 g5 g6 g7, \
                c5 d6 e7 f8 g9, c3 d4 e5 f6 g7, c1 d2 e3 f4 g5, \
                c5 d4 e3 f2 g1, c7 d6 e5 f4 g3, c9 d8 e7 f6 g5",
        ..Plan::ON_THE_GRID
    };
    /// 49 points: the square, with a triangle on each side.
    FourTriangles = Plan {
        lines: "c1 e1 g1, d2 e2 f2, c3 d3 e3 f3 g3, c4 d4 e4 f4 g4, a5 b5 c5 d5 e5 f5 g5 h5 i5, \
                c6 d6 e6 f6 g6, c7 d7 e7 f7 g7, d8 e8 f8, c9 e9 g9, \
                a3 a5 a7, b4 b5 b6, c3 c4 c5 c6 c7, d3 d4 d5 d6 d7, e1 e2 e3 e4 e5 e6 e7 e8 e9, \
                f3 f4 f5 f6 f7, g3 g4 g5 g6 g7, h4 h5 h6, i3 i5 i7, \
                a3 b4 c5 d6 e7 f8 g9, c3 d4 e5 f6 g7, c1 d2 e3 f4 g5 h6 i7, \
                a7 b6 c5 d4 e3 f2 g1, c7 d6 e5 f4 g3, c9 d8 e7 f6 g5 h4 i3",
        turns: 4,
        ..Plan::ON_THE_GRID
    };
    /// 19 points: two triangles, tip to tip.
    Hourglass = Plan {
        lines: "b2 e2 h2, c3 e3 g3, d4 e4 f4, d6 e6 f6, c7 e7 g7, b8 e8 h8, \
                e2 e3 e4 e5 e6 e7 e8, b2 c3 d4 e5 f6 g7 h8, h2 g3 f4 e5 d6 c7 b8",
        places: &[
            ("e6", 0, 150), ("f6", 102, 150),
            ("e7", 0, 250), ("g7", 170, 250),
            ("e8", 0, 350), ("h8", 238, 350),
        ],
        ..Plan::ON_THE_GRID
    };
    /// 19 points: three circles, and three lines through their centre.
    Circles = Plan {
        lines: "e2 e3 e4 e5 e6 e7 e8, b2 c3 d4 e5 f6 g7 h8, h2 g3 f4 e5 d6 c7 b8",
        rings: "d4 e4 f4 f6 e6 d6, c3 e3 g3 g7 e7 c7, b2 e2 h2 h8 e8 b8",
        places: &[
            ("e6", 0, 120), ("f6", 104, 60),
            ("e7", 0, 220), ("g7", 191, 110),
            ("e8", 0, 320), ("h8", 277, 160),
        ],
        turns: 6,
    };
}

games! {
    /// Sixteen pieces each on 37 points.
    #[default]
    SholoGuti on TwoTriangles = GamePlan {
        start: "bbb/bbb/bbbbb/bbbbb/5/wwwww/wwwww/www/www w 0 -",
        kings: false,
        name: "Sholo Guti",
        note: "Also called 16 Guti and Hewakam Keliya.",
    };
    /// Sixteen pieces each on 49 points.
    SixteenSoldiers on FourTriangles = GamePlan {
        start: "bbb/bbb/1bbbbb1/1bbbbb1/9/1wwwww1/1wwwww1/www/www w 0 -",
        kings: false,
        name: "Sixteen Soldiers",
        note: "On four triangles. Also called Cows and Leopards.",
    };
    /// Twenty-three pieces each on 49 points.
    Peralikatuma on FourTriangles = GamePlan {
        start: "bbb/bbb/wbbbbbb/wbbbbbb/www3bbb/wwwwwwb/wwwwwwb/www/www w 0 -",
        kings: false,
        name: "Peralikatuma",
        note: "A crowded game from Sri Lanka.",
    };
    /// Twenty-four pieces each on 49 points.
    KotuEllima on FourTriangles = GamePlan {
        start: "bbb/bbb/bbbbbbw/bbbbbbw/bbbb1wwww/bwwwwww/bwwwwww/www/www w 0 -",
        kings: false,
        name: "Kotu Ellima",
        note: "A crowded game from Sri Lanka.",
    };
    /// Sholo Guti with men that never step back, and kings.
    PermainanTabal on TwoTriangles = GamePlan {
        start: "bbb/bbb/bbbbb/bbbbb/5/wwwww/wwwww/www/www w 0 -",
        kings: true,
        name: "Permainan-Tabal",
        note: "From Indonesia. Stones never step back, and can become kings.",
    };
    /// Twelve pieces each on 25 points.
    Alquerque on Square = GamePlan {
        start: "bbbbb/bbbbb/bb1ww/wwwww/wwwww w 0 -",
        kings: false,
        name: "Baro Guti",
        note: "A short game, also called Alquerque.",
    };
    /// Nine pieces each on two triangles.
    LauKataKati on Hourglass = GamePlan {
        start: "bbb/bbb/bbb/1/www/www/www w 0 -",
        kings: false,
        name: "Lau Kata Kati",
        note: "A quick game from Bengal, on two triangles.",
    };
    /// Nine pieces each on three circles.
    Pretwa on Circles = GamePlan {
        start: "bbb/bbb/bbb/1/www/www/www w 0 -",
        kings: false,
        name: "Pretwa",
        note: "A quick game from Bihar. Stones also go round the circles.",
    };
}
