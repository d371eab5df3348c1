//! Palette mapping: people and cars are stamped together from grayscale parts, each mapped
//! through a ramp of its own random hue.

use std::sync::LazyLock;

use super::color::Color;
use super::screen::Pixel;
use super::sheet::{self, Sheet};
use super::sprite::{Paint, Sprite};
use crate::rules::dice::scatter;

/// Hues that a part can take; few enough that any two can be told apart.
const HUES: u32 = 18;
const SKINS: [u32; 6] = [0xff_dc_c0, 0xf1_c2_9b, 0xd9_a0_6e, 0xb5_7a_4a, 0x8a_55_34, 0x5e_3a_26];

static PEOPLE: LazyLock<Vec<Kind<4>>> =
    LazyLock::new(|| kinds("person/", ["shirt", "trousers", "hair", "skin"]));
static CARS: LazyLock<Vec<Kind<3>>> = LazyLock::new(|| kinds("car/", ["body", "roof", "glass"]));

struct Kind<const PARTS: usize> {
    parts: [Sheet; PARTS],
    /// What is not mapped: the outline, eyes, tyres and lamps.
    trim: Sheet,
}

/// One person's or one car's kind and colours.
pub(crate) struct Appearance<const PARTS: usize> {
    kind: &'static Kind<PARTS>,
    colors: [Color; PARTS],
}

pub(crate) fn person(id: u32) -> Appearance<4> {
    let roll = |part: i32| scatter(id as i32, part);
    let colors = [
        hue(roll(1), 0.6, 1.0),
        hue(roll(2), 0.5, 0.7),
        hue(roll(3), 0.55, [0.3, 0.5, 0.95][roll(4) as usize % 3]),
        Color(SKINS[roll(5) as usize % SKINS.len()]),
    ];
    Appearance { kind: &PEOPLE[roll(0) as usize % PEOPLE.len()], colors }
}

pub(crate) fn car(id: u32) -> Appearance<3> {
    let roll = |part: i32| scatter(id as i32, part);
    let colors = [hue(roll(1), 0.5, 0.95), hue(roll(2), 0.25, 1.0), hue(8 + roll(3) % 4, 0.4, 0.9)];
    Appearance { kind: &CARS[roll(0) as usize % CARS.len()], colors }
}

impl<const PARTS: usize> Appearance<PARTS> {
    /// The sprites of one frame, to be drawn in order.
    pub(crate) fn stamp(
        &self,
        column: u32,
        row: u32,
        at: Pixel,
    ) -> impl Iterator<Item = Sprite> + Clone + use<PARTS> {
        let sprite = move |sheet: Sheet| Sprite::new(sheet.frame(column, row), at);
        let parts = self.kind.parts.into_iter().zip(self.colors);
        parts
            .map(move |(part, color)| sprite(part).painted(ramp(color)))
            .chain([sprite(self.kind.trim)])
    }

    pub(crate) fn rows(&self) -> u32 {
        self.kind.trim.rows()
    }

    pub(crate) fn main_color(&self) -> Color {
        self.colors[0]
    }
}

/// Shadows lean to violet and highlights to cream, as in the baked art.
pub(crate) fn ramp(color: Color) -> Paint {
    let shade = |share: u8| color.mix(Color(0x22_16_4a), share);
    Paint::Ramp([shade(205), shade(135), shade(65), color, color.mix(Color::CREAM, 90)])
}

fn hue(roll: u32, saturation: f32, value: f32) -> Color {
    Color::from_hsv((roll % HUES) as f32 / HUES as f32, saturation, value)
}

/// Every kind in `folder` that has a sheet for the first of `parts`.
fn kinds<const PARTS: usize>(folder: &str, parts: [&str; PARTS]) -> Vec<Kind<PARTS>> {
    let stems = sheet::names()
        .filter(|name| name.starts_with(folder))
        .filter_map(|name| name.strip_suffix(parts[0]));
    let part = |stem: &str, part: &str| sheet::sheet(&format!("{stem}{part}"));
    stems
        .map(|stem| Kind { parts: parts.map(|name| part(stem, name)), trim: part(stem, "trim") })
        .collect()
}

#[test]
fn a_crowd_has_hardly_any_clones() {
    fn distinct<const PARTS: usize>(look: fn(u32) -> Appearance<PARTS>, count: u32) -> usize {
        let pictures = (0..count).map(|id| {
            let mut canvas = super::canvas::Canvas::new(32, 32);
            canvas.draw(&Vec::from_iter(look(id).stamp(0, 0, Pixel::new(16, 20))));
            canvas.pixels().to_vec()
        });
        pictures.collect::<std::collections::HashSet<_>>().len()
    }
    assert!(distinct(person, 1100) >= 1000);
    assert!(distinct(car, 220) >= 200);
}
