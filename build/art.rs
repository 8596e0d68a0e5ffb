//! Turns an SVG file into a [`File`]. What the app cannot draw fails the build.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use usvg::tiny_skia_path::{self, PathSegment};

use crate::format::{self, File, Gradient, Ink, Node, Outline, Part, Pen, Place, Verb};

type Outcome<T> = Result<T, Box<dyn Error>>;

const SOURCE: &str = "assets/art";
const HIDDEN: &str = r#" display="none""#;

pub fn compile_all() -> Outcome<()> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let compiled = PathBuf::from(env::var("OUT_DIR")?).join("art");
    fs::remove_dir_all(&compiled).ok();
    for folder in fs::read_dir(SOURCE)? {
        let folder = folder?;
        let Ok(files) = fs::read_dir(folder.path()) else { continue };
        let compiled = compiled.join(folder.file_name());
        fs::create_dir_all(&compiled)?;
        for file in files {
            let path = file?.path();
            let Some(name) = path.file_stem().filter(|_| path.extension().is_some_and(|it| it == "svg"))
            else {
                continue;
            };
            let file = compile(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            fs::write(compiled.join(name), postcard::to_allocvec(&file).map_err(|error| error.to_string())?)?;
        }
    }
    Ok(())
}

fn compile(path: &Path) -> Outcome<File> {
    let text = fs::read_to_string(path)?;
    let xml = usvg::roxmltree::Document::parse(&text)?;
    let is_hidden = |node: usvg::roxmltree::Node| node.attribute("display") == Some("none");
    let (mut parts, mut places, mut uses) = (Vec::new(), Vec::new(), String::new());
    for node in xml.descendants() {
        let Some(name) = node.attribute("id").map(str::to_owned) else { continue };
        if node.has_tag_name("rect") {
            let number = |attribute| node.attribute(attribute).map_or(Ok(0.0), str::parse);
            let area = [number("x")?, number("y")?, number("width")?, number("height")?];
            let rgb =
                node.attribute("fill").and_then(|fill| u32::from_str_radix(fill.strip_prefix('#')?, 16).ok());
            places.push(Place { name, area, colour: rgb.map_or(0, |rgb| 0xff00_0000 | rgb) });
        } else if name.starts_with("bit-") {
            // usvg drops a definition that nothing uses.
            uses += &format!(r##"<g id="lone-{name}"><use href="#{name}"/></g>"##);
            parts.push(Part { name: format!("lone-{name}"), is_shown: false });
        } else if node.parent().is_some_and(|parent| parent.children().any(is_hidden)) {
            parts.push(Part { name, is_shown: !is_hidden(node) });
        }
    }
    let text = text.replace(HIDDEN, "").replace("</svg>", &(uses + "</svg>"));
    let text = text.replacen("<svg ", r#"<svg stroke-linecap="round" stroke-linejoin="round" "#, 1);
    let tree = usvg::Tree::from_str(&text, &usvg::Options::default())?;
    let mut compiler = Compiler { parts, outlines: Vec::new() };
    let nodes = compiler.children(tree.root())?;
    Ok(File { size: [tree.size().width(), tree.size().height()], outlines: compiler.outlines, nodes, places })
}

struct Compiler {
    parts: Vec<Part>,
    outlines: Vec<Outline>,
}

impl Compiler {
    fn children(&mut self, group: &usvg::Group) -> Outcome<Vec<Node>> {
        let mut nodes = Vec::new();
        for child in group.children() {
            match child {
                usvg::Node::Group(group) => nodes.extend(self.group(group)?),
                usvg::Node::Path(path) if path.is_visible() => nodes.push(self.shape(path)?),
                usvg::Node::Path(_) => {}
                _ => return Err("it has text or an image".into()),
            }
        }
        Ok(nodes)
    }

    fn group(&mut self, group: &usvg::Group) -> Outcome<Vec<Node>> {
        if group.mask().is_some() || !group.filters().is_empty() {
            return Err("it has a mask or a filter".into());
        }
        let clip = group.clip_path().map(|clip| self.clip(clip.root(), clip.transform())).transpose()?;
        let part = self.parts.iter().find(|part| part.name == group.id()).cloned();
        let (mut nodes, mut opacity) = (self.children(group)?, group.opacity().get());
        // One flat coat of paint can be thinned, and then needs no layer of its own.
        if let [Node::Shape { fill: Some(Ink::Flat(colour)), pen: None, .. }]
        | [Node::Shape { fill: None, pen: Some(Pen { ink: Ink::Flat(colour), .. }), .. }] = &mut nodes[..]
        {
            *colour =
                with_alpha(*colour, (*colour >> 24) as f32 / 255.0 * std::mem::replace(&mut opacity, 1.0));
        }
        if clip.is_none() && part.is_none() && opacity == 1.0 && group.transform().is_identity() {
            return Ok(nodes);
        }
        Ok(vec![Node::Group { transform: matrix(group.transform()), opacity, clip, part, nodes }])
    }

    fn clip(&mut self, group: &usvg::Group, outer: usvg::Transform) -> Outcome<usize> {
        let transform = outer.pre_concat(group.transform());
        match group.children() {
            [usvg::Node::Group(inner)] => self.clip(inner, transform),
            [usvg::Node::Path(path)] => {
                Ok(self.outline(&path.data().clone().transform(transform).ok_or("a clip is empty")?))
            }
            _ => Err("a clip is not one shape".into()),
        }
    }

    fn shape(&mut self, path: &usvg::Path) -> Outcome<Node> {
        if path.fill().is_some_and(|fill| fill.rule() == usvg::FillRule::EvenOdd) {
            return Err("it fills by the even-odd rule".into());
        }
        let pen = |stroke: &usvg::Stroke| -> Outcome<Pen> {
            Ok(Pen {
                ink: ink(stroke.paint(), stroke.opacity())?,
                width: stroke.width().get(),
                has_round_ends: stroke.linecap() == usvg::LineCap::Round,
                has_round_corners: stroke.linejoin() == usvg::LineJoin::Round,
                dashes: stroke.dasharray().unwrap_or_default().into(),
            })
        };
        Ok(Node::Shape {
            outline: self.outline(path.data()),
            fill: path.fill().map(|fill| ink(fill.paint(), fill.opacity())).transpose()?,
            pen: path.stroke().map(pen).transpose()?,
        })
    }

    /// Each is kept once, however often it is used.
    fn outline(&mut self, path: &tiny_skia_path::Path) -> usize {
        let verb = |segment| match segment {
            PathSegment::MoveTo(..) => Verb::Move,
            PathSegment::LineTo(..) => Verb::Line,
            PathSegment::QuadTo(..) => Verb::Quad,
            PathSegment::CubicTo(..) => Verb::Cubic,
            PathSegment::Close => Verb::Close,
        };
        let steps = path.points().iter().scan([0; 2], |last, point| {
            let here = [point.x, point.y].map(|length| (length * format::STEPS_IN_A_UNIT).round() as i32);
            let before = std::mem::replace(last, here);
            Some([here[0] - before[0], here[1] - before[1]])
        });
        let outline = Outline { verbs: path.segments().map(verb).collect(), steps: steps.collect() };
        self.outlines.iter().position(|other| *other == outline).unwrap_or_else(|| {
            self.outlines.push(outline);
            self.outlines.len() - 1
        })
    }
}

fn ink(paint: &usvg::Paint, opacity: usvg::Opacity) -> Outcome<Ink> {
    let colour = |colour: usvg::Color, alpha: f32| {
        with_alpha(u32::from_be_bytes([0, colour.red, colour.green, colour.blue]), alpha * opacity.get())
    };
    let gradient = |base: &usvg::BaseGradient, from, to, radius| {
        let stop = |stop: &usvg::Stop| (stop.offset().get(), colour(stop.color(), stop.opacity().get()));
        let (transform, stops) = (matrix(base.transform()), base.stops().iter().map(stop).collect());
        Ink::Gradient(Box::new(Gradient { from, to, radius, transform, stops }))
    };
    Ok(match paint {
        usvg::Paint::Color(flat) => Ink::Flat(colour(*flat, 1.0)),
        usvg::Paint::LinearGradient(it) => gradient(it, [it.x1(), it.y1()], [it.x2(), it.y2()], None),
        usvg::Paint::RadialGradient(it) => {
            gradient(it, [it.fx(), it.fy()], [it.cx(), it.cy()], Some(it.r().get()))
        }
        usvg::Paint::Pattern(_) => return Err("it has a pattern".into()),
    })
}

fn with_alpha(colour: u32, alpha: f32) -> u32 {
    ((alpha * 255.0).round() as u32) << 24 | colour & 0x00ff_ffff
}

fn matrix(transform: usvg::Transform) -> [f32; 6] {
    [transform.sx, transform.ky, transform.kx, transform.sy, transform.tx, transform.ty]
}
