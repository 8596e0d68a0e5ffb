//! The pictures, as SVG: the bundled ones, and those composed from them.

pub mod chart;
pub mod diagram;
pub mod grid;
pub mod ground;
pub mod marks;
pub mod palette;
pub mod portrait;
pub mod raster;
pub mod stones;
pub mod trail;

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The SVG at a path such as `icons/back`; empty if there is none.
pub fn bundled(path: &str) -> &'static str {
    // Asking the folder itself compares paths one by one, which shows in every frame.
    static BY_PATH: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let entry = |file: &'static File<'_>| {
            let path = file.path().to_str()?.strip_suffix(".svg")?.replace('\\', "/");
            Some((path, file.contents_utf8()?))
        };
        ART.dirs().flat_map(Dir::files).filter_map(entry).collect()
    });
    BY_PATH.get(path).copied().unwrap_or_default()
}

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
