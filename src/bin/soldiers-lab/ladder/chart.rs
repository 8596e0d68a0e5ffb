//! The calibration as an SVG picture.

use sixteen_soldiers::ai::levels::Level;

use super::calibration::{Calibration, EVEN_MATCH};
use super::learner::Learner;

const WIDTH: f64 = 860.0;
const HEIGHT: f64 = 600.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 24.0;
const INK: &str = "#3B2A1A";
/// A colour and a dash pattern for each learner, so that the lines differ without colour too.
const PENS: [(&str, &str); Learner::STAND_INS.len()] = [
    ("#C2410C", "none"),
    ("#A16207", "9 4"),
    ("#15803D", "2 4"),
    ("#1D4ED8", "10 4 2 4"),
    ("#6B21A8", "16 4"),
];

/// A plot whose height stands for 0 to 100%.
#[derive(Clone, Copy)]
struct Panel {
    top: f64,
    height: f64,
}

const LEARNERS: Panel = Panel { top: 76.0, height: 250.0 };
const STEPS: Panel = Panel { top: 410.0, height: 130.0 };

pub fn draw(calibration: &Calibration) -> String {
    let mut svg = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13" fill="{INK}">"#
        ),
        "<title>The twelve levels against simulated learners and against each other</title>".into(),
        rectangle(0.0, 0.0, WIDTH, HEIGHT, "#FFFBF2"),
        text(
            LEFT,
            28.0,
            "start",
            "Score of a simulated learner against each level. The band is an even match.",
        ),
        text(LEFT, 54.0, "start", "Checks the reply on"),
        text(LEFT, STEPS.top - 16.0, "start", "Score of each level against the one below"),
    ];
    let (band_top, band_bottom) = (LEARNERS.y(*EVEN_MATCH.end()), LEARNERS.y(*EVEN_MATCH.start()));
    svg.push(rectangle(LEFT, band_top, RIGHT - LEFT, band_bottom - band_top, "#F3E7C9"));
    svg.extend(LEARNERS.grid().chain(STEPS.grid()));

    for (index, (learner, pen)) in Learner::STAND_INS.into_iter().zip(PENS).enumerate() {
        let points: Vec<(f64, f64)> = calibration
            .results_of(index)
            .map(|(level, tally)| (x(level), LEARNERS.y(tally.score())))
            .collect();
        svg.push(line(&points, pen, 2.5));
        svg.extend(
            points
                .iter()
                .map(|(x, y)| format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{}"/>"#, pen.0)),
        );
        let key = 200.0 + 100.0 * index as f64;
        svg.push(line(&[(key, 50.0), (key + 40.0, 50.0)], pen, 2.5));
        svg.push(text(key + 46.0, 54.0, "start", &format!("{}%", learner.care)));
    }
    svg.push(text(700.0, 54.0, "start", "of its moves"));

    for row in &calibration.levels {
        let middle = x(row.level);
        svg.push(text(middle, LEARNERS.y(0.0) + 22.0, "middle", &row.level.to_string()));
        svg.push(text(middle, STEPS.y(0.0) + 20.0, "middle", &row.level.to_string()));
        svg.push(text(middle, STEPS.y(0.0) + 38.0, "middle", row.level.animal()));
        if let Some(step) = &row.step {
            let top = STEPS.y(step.score());
            svg.push(rectangle(middle - 20.0, top, 40.0, STEPS.y(0.0) - top, "#E2B979"));
            svg.push(text(middle, top + 16.0, "middle", &format!("{:.0}", step.score())));
        }
    }
    svg.push("</svg>\n".into());
    svg.join("\n")
}

impl Panel {
    fn y(self, percent: f64) -> f64 {
        self.top + self.height * (1.0 - percent / 100.0)
    }

    fn grid(self) -> impl Iterator<Item = String> {
        [0.0, 50.0, 100.0].into_iter().flat_map(move |percent| {
            let y = self.y(percent);
            [
                line(&[(LEFT, y), (RIGHT, y)], ("#C9B99A", "none"), 1.0),
                text(LEFT - 8.0, y + 4.0, "end", &format!("{percent}%")),
            ]
        })
    }
}

fn x(level: Level) -> f64 {
    LEFT + (RIGHT - LEFT) * (level.index() as f64 + 0.5) / Level::COUNT as f64
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, fill: &str) -> String {
    format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"/>"#)
}

fn line(points: &[(f64, f64)], (colour, dashes): (&str, &str), width: f64) -> String {
    let points: Vec<String> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
    let points = points.join(" ");
    format!(
        r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"/>"#
    )
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#)
}
