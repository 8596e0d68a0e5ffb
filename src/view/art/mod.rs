//! The pictures, as SVG: the bundled ones, and those composed from them.

pub mod bundled;
pub mod chart;
pub mod diagram;
pub mod effort;
pub mod grid;
pub mod ground;
pub mod marks;
pub mod palette;
pub mod portrait;
pub mod raster;
pub mod stones;
pub mod trail;

fn document(view_box: [f32; 4], body: &str) -> String {
    let [x, y, width, height] = view_box;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}"><g stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>"#
    )
}

/// One picture placed in another, to cover `area`. Its ids get a prefix, since two pictures may share one.
/// It is not clipped, which would cost a layer of its own.
fn embed(svg: &str, prefix: &str, area: [f32; 4]) -> String {
    let [x, y, width, height] = area;
    let frame = format!(
        r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="xMidYMid slice" overflow="visible" "#
    );
    [" id=\"", "url(#", "href=\"#"].iter().fold(svg.replacen("<svg ", &frame, 1), |svg, marker| {
        svg.replace(marker, &format!("{marker}{prefix}-"))
    })
}

/// A picture for the player on the far side of the phone.
pub fn upside_down(svg: &str) -> String {
    let turned =
        format!(r#"<g transform="rotate(180 50 50)">{}</g>"#, embed(svg, "turned", [0.0, 0.0, 100.0, 100.0]));
    document([0.0, 0.0, 100.0, 100.0], &turned)
}
