//! The graph of who was ahead.

use sixteen_soldiers_ui::Icon;

use super::stones::Materials;
use super::{bundled, document, embed};
use crate::coach::Review;
use crate::rules::Side;

/// Each side's colour fills as much of the height as its chances. `margin` is left free at both ends.
pub fn picture(review: &Review, near: Side, materials: Materials, size: (f32, f32), margin: f32) -> String {
    let ((width, height), palette) = (size, materials.palette());
    let (span, top, tall) = (width - 2.0 * margin, 3.0, height - 6.0);
    let x_of =
        |ply: usize| margin + span * ply as f32 / review.white_chances.len().saturating_sub(1).max(1) as f32;
    let curve: String = (0..)
        .zip(&review.white_chances)
        .map(|(ply, white)| (x_of(ply), if near == Side::White { 1.0 - white } else { *white }))
        .map(|(x, far_chances)| format!(" {x:.1} {:.1}", top + tall * far_chances))
        .collect();
    let frame = format!(r#"rect x="{margin}" y="{top}" width="{span}" height="{tall}""#);
    let (bottom, right, middle) = (top + tall, width - margin, height / 2.0);
    let mut body = format!(
        r#"<{frame} fill="{}"/><path d="M{margin} {bottom}{curve} {right} {bottom}Z" fill="{}"/><path d="M{curve}M{margin} {middle}H{right}" fill="none" stroke="{rim}"/><{frame} fill="none" stroke="{rim}" stroke-width="2"/>"#,
        materials.tones(!near)[1],
        materials.tones(near)[1],
        rim = palette.rim,
    );
    let best = review.best_move.iter().map(|moment| (moment.ply, Icon::StarFilled, "#FFD84D"));
    let turns = review.turning_points.iter().map(|moment| (moment.ply, Icon::Warning, "#FFB3A6"));
    for (ply, icon, colour) in best.chain(turns) {
        let x = x_of(ply);
        body +=
            &format!(r#"<circle cx="{x}" cy="{middle}" r="11" fill="{colour}" stroke="{}"/>"#, palette.line);
        body += &embed(bundled::icon(icon), "icon", [x - 8.0, middle - 8.5, 16.0, 16.0]);
    }
    document([0.0, 0.0, width, height], &body)
}
