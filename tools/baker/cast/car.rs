//! Toy cars, each split into gray layers for the game to colour, and a trim that it leaves alone.

use glam::{Affine3A, Vec3, vec2, vec3};
use image::RgbaImage;

use super::easel::cell::{Cell, Frame};
use super::easel::finish::Finish;
use super::easel::palette::{CLEAR, CREAM, INK, Paint, STEEL, gray, rgb};
use crate::recipe::Recipe;
use crate::studio::march::{Surface, march};
use crate::studio::shade::tone;
use crate::studio::solid::{Model, Solid};

const FRAME: Frame = Frame::new([32, 28], [16, 19]);
const HALF_WIDTH: f32 = 0.125;
/// The height where the body ends and the windows begin.
const WAIST: f32 = 0.14;
const TAIL_LAMP: Paint = rgb(0xb8486a);

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Body,
    Roof,
    Glass,
    Trim,
}

#[derive(Clone, Copy)]
enum Panel {
    Body,
    Cabin,
    Load,
    Tyre,
}

/// In tiles, with x ahead.
#[derive(Clone, Copy)]
struct Kind {
    half_length: f32,
    /// The cabin's back, front and top.
    cabin: [f32; 3],
    /// How much shorter the roof is than the cabin.
    rake: f32,
    /// The back, front and top of a box in the roof's colour.
    load: Option<[f32; 3]>,
}

const KINDS: [(&str, Kind); 6] = [
    ("saloon", Kind { half_length: 0.26, cabin: [-0.18, 0.13, 0.26], rake: 0.1, load: None }),
    ("mini", Kind { half_length: 0.21, cabin: [-0.2, 0.11, 0.27], rake: 0.08, load: None }),
    ("van", Kind { half_length: 0.26, cabin: [-0.25, 0.21, 0.3], rake: 0.05, load: None }),
    ("bus", Kind { half_length: 0.31, cabin: [-0.3, 0.3, 0.33], rake: 0.0, load: None }),
    (
        "pickup",
        Kind {
            half_length: 0.27,
            cabin: [-0.04, 0.16, 0.27],
            rake: 0.04,
            load: Some([-0.22, -0.1, 0.19]),
        },
    ),
    (
        "lorry",
        Kind {
            half_length: 0.29,
            cabin: [0.11, 0.27, 0.26],
            rake: 0.03,
            load: Some([-0.29, 0.08, 0.35]),
        },
    ),
];

pub fn recipes() -> Vec<Recipe> {
    let layers = [
        ("body", Layer::Body),
        ("roof", Layer::Roof),
        ("glass", Layer::Glass),
        ("trim", Layer::Trim),
    ];
    let sheets = |(name, kind): (&'static str, Kind)| {
        layers.map(|(suffix, layer)| {
            FRAME.sheet(format!("car/{name}-{suffix}"), [2, 16], move |cell| {
                paint(cell, kind, layer)
            })
        })
    };
    KINDS.into_iter().flat_map(sheets).collect()
}

/// `squash` scales every height; a flattened car spreads and sheds its wheels.
fn model(kind: Kind, squash: f32) -> Model<Panel> {
    let spread = 1.0 - squash;
    let half_width = HALF_WIDTH + 0.04 * spread;
    let corners = |[back, front, top]: [f32; 3], bottom: f32| {
        (vec3(back, -half_width, bottom * squash), vec3(front, half_width, top * squash))
    };
    let mut model = Model::new();
    let (low, high) = corners([-kind.half_length, kind.half_length, WAIST], 0.035);
    model.add(Solid::rounded_block(low, high, 0.025 * squash), Panel::Body);
    let (low, high) = corners(kind.cabin, WAIST - 0.02);
    let cabin = Solid::taper(low, high, vec2(high.x - low.x - kind.rake, 1.7 * half_width));
    model.add(cabin.moved(Affine3A::from_rotation_z(0.5 * spread)), Panel::Cabin);
    if let Some((low, high)) = kind.load.map(|load| corners(load, WAIST)) {
        model.add(Solid::block(low, high), Panel::Load);
    }
    for (x, y) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
        let hub = vec3(x * (kind.half_length - 0.1), y * (0.11 + 0.13 * spread), 0.045 * squash);
        model.add(Solid::ellipsoid(hub, vec3(0.058, 0.04, 0.058 * squash)), Panel::Tyre);
    }
    if spread > 0.0 {
        model.carve(Solid::sphere(vec3(0.06, 0.03, 0.19), 0.14), Panel::Body);
    }
    model
}

fn sort(surface: &Surface<Panel>, kind: Kind, squash: f32) -> (Layer, Paint) {
    let Vec3 { x, y, z } = surface.point / vec3(1.0, 1.0, squash);
    let light = tone(surface.normal);
    let paintwork = gray([64, 64, 128, 192][light]);
    let is_lamp = x.abs() > kind.half_length - 0.025 && y.abs() > 0.045 && z > 0.075;
    let is_pillar = kind.cabin[2] > 0.28 && (x * 6.5 + 8.1).fract() < 0.22 && y.abs() > 0.1;
    match surface.material {
        Panel::Tyre => (Layer::Trim, STEEL[0]),
        Panel::Body if is_lamp => (Layer::Trim, if x > 0.0 { CREAM } else { TAIL_LAMP }),
        Panel::Body => (Layer::Body, paintwork),
        Panel::Load => (Layer::Roof, gray([64, 128, 192, 255][light])),
        Panel::Cabin if z > kind.cabin[2] - 0.02 => {
            (Layer::Roof, gray(if light == 3 { 255 } else { 128 }))
        }
        Panel::Cabin if is_pillar || z < kind.cabin[2] - 0.12 => (Layer::Body, paintwork),
        Panel::Cabin => (Layer::Glass, gray(if light >= 2 { 64 } else { 0 })),
    }
}

fn paint(cell: Cell, kind: Kind, layer: Layer) -> RgbaImage {
    let squash = if cell.column == 0 { 1.0 } else { 0.38 };
    let relief = march(&model(kind, squash), cell.heading(), cell.layout);
    let [width, height] = relief.size;
    let sorted = |x, y| relief.at(x as i32, y as i32).map(|surface| sort(surface, kind, squash));
    let whole = RgbaImage::from_fn(width, height, |x, y| sorted(x, y).map_or(CLEAR, |part| part.1));
    let whole = whole.outlined(INK);
    RgbaImage::from_fn(width, height, |x, y| {
        let owner = sorted(x, y).map_or(Layer::Trim, |part| part.0);
        if owner == layer { whole[(x, y)] } else { CLEAR }
    })
}
