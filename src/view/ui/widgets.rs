//! The parts from which every screen is made, so that they all look alike.

use crate::rules::campaign::Score;
use crate::rules::content::{Text, say};
use crate::view::art::{Align, Color, Label, Paint, Pixel, Rect, Sprite, sheet};

/// Pixels from one line of a menu or table to the next.
pub(crate) const LINE: i32 = 15;
/// The same for running text.
pub(crate) const LEADING: i32 = 12;
/// The heading over bad news.
pub(crate) const SORRY: Color = Color(0xff_8a_7a);
/// The pixels that a card is taller than its size, for its heading.
pub(crate) const HEAD: i32 = 48;
const RIM: Color = Color(0x7c_70_b8);
/// The side of one slice of the panel's sheet.
const SLICE: i32 = 8;

/// In the order of their sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Energy,
    RoarFull,
    RoarEmpty,
    Building,
    Person,
    Tank,
    Car,
    Clock,
    Star,
    Padlock,
}

pub(crate) fn icon(icon: Icon, at: Pixel) -> Sprite {
    Sprite::new(sheet("ui/icon").frame(icon as u32, 0), at)
}

pub(crate) fn mutation_icon(icon: u32, at: Pixel) -> Sprite {
    Sprite::new(sheet("ui/mutation").frame(icon, 0), at)
}

/// One of several things to choose from, side by side. It is edged in a colour if it is chosen.
pub(crate) fn tile(rect: Rect, chosen: Option<Color>, sprites: &mut Vec<Sprite>) {
    sprites.extend(chosen.map(|color| Sprite::block(rect.grown(2), color)));
    sprites.push(Sprite::block(rect, if chosen.is_some() { Color::PANEL } else { Color::INK }));
}

pub(crate) fn panel(rect: Rect, sprites: &mut Vec<Sprite>) {
    let thirds = |low: i32, high: i32| {
        (0..).zip([(low, low + SLICE), (low + SLICE, high - SLICE), (high - SLICE, high)])
    };
    for (row, (top, bottom)) in thirds(rect.top, rect.bottom) {
        for (column, (left, right)) in thirds(rect.left, rect.right) {
            let frame = sheet("ui/panel").frame(column, row);
            let clip = Rect { left, top, right, bottom };
            for y in (top..bottom).step_by(SLICE as usize) {
                for x in (left..right).step_by(SLICE as usize) {
                    sprites.push(Sprite::new(frame, Pixel::new(x, y)).clipped(clip));
                }
            }
        }
    }
}

/// A thin rim round a gauge, in the colours of a panel.
pub(super) fn casing(well: Rect, sprites: &mut Vec<Sprite>) {
    let rim = well.grown(2);
    sprites.push(Sprite::block(rim, RIM));
    sprites.push(Sprite::block(well.grown(1), Color::INK));
    let studs = corners(Rect { right: rim.right - 1, bottom: rim.bottom - 1, ..rim });
    sprites.extend(studs.map(|at| Sprite::block(Rect::new(at.x, at.y, 1, 1), Color::GOLD)));
}

/// The left part of a bar. `share` is from 0 to 1.
pub(super) fn share_of(well: Rect, share: f32) -> Rect {
    Rect { right: well.left + (well.width() as f32 * share).ceil() as i32, ..well }
}

/// A dark plate for small text to sit on, with its corners nicked.
pub(crate) fn plate(rect: Rect, opacity: f32, sprites: &mut Vec<Sprite>) {
    let width = rect.width();
    let height = rect.height();
    let rows = [(1, 0, 1), (0, 1, height - 2), (1, height - 1, 1)];
    let strips = rows.map(|(inset, y, height)| {
        Rect::new(rect.left + inset, rect.top + y, width - 2 * inset, height)
    });
    sprites.extend(strips.map(|strip| Sprite::block(strip, Color::INK).faded(0.82 * opacity)));
}

/// One centred line on a plate. `at` is on its baseline.
pub(crate) fn caption(label: Label, at: Pixel, opacity: f32, sprites: &mut Vec<Sprite>) {
    plate(Rect::around(at.offset(0, -3), label.width() + 14, 15), opacity, sprites);
    label.centred().faded(opacity).draw(at, sprites);
}

/// One centred line of at most `width` pixels. `at` is on its baseline.
pub(crate) fn line(words: &str, color: Color, at: Pixel, width: i32, sprites: &mut Vec<Sprite>) {
    Label::small(words).color(color).centred().within(width).draw(at, sprites);
}

/// Clockwise from the top left.
pub(crate) fn corners(Rect { left, top, right, bottom }: Rect) -> [Pixel; 4] {
    [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| Pixel::new(x, y))
}

/// Dims what is behind, and puts up a [`card`].
pub(crate) fn dialog(
    centre: Pixel,
    size: [i32; 2],
    heading: Label,
    age: f32,
    sprites: &mut Vec<Sprite>,
) -> Rect {
    sprites.push(Sprite::vignette(Color::INK, age * 5.0));
    card(centre, size, heading, age, sprites)
}

/// A panel with a heading. It drops in as `age` passes its first fifth of a second. Returns the
/// room under the heading.
pub(crate) fn card(
    centre: Pixel,
    size: [i32; 2],
    heading: Label,
    age: f32,
    sprites: &mut Vec<Sprite>,
) -> Rect {
    let away = (1.0 - age * 5.0).clamp(0.0, 1.0);
    let rect =
        Rect::around(centre.offset(0, (away * away * -60.0) as i32), size[0], size[1] + HEAD);
    let shadow = Rect::around(centre.offset(3, 4), rect.width(), rect.height());
    sprites.push(Sprite::block(shadow, Color::INK).faded(0.4 - away));
    panel(rect, sprites);
    let at = Pixel::new(rect.centre().x, rect.top + 27);
    heading.centred().within(size[0] - 20).draw(at, sprites);
    Rect { top: rect.top + 38, ..rect.grown(-14) }
}

/// It nudges towards the text whose baseline is at `at`.
pub(crate) fn pointer(at: Pixel, time: f32) -> Sprite {
    Sprite::new(sheet("ui/pointer").frame(0, 0), at.offset(((time * 7.0).sin() * 1.6) as i32, -4))
}

/// Line `index` of a table in `room`: a name on the left and a value on the right.
pub(crate) fn table_row(
    room: Rect,
    index: i32,
    name: Label,
    value: Label,
    sprites: &mut Vec<Sprite>,
) {
    let baseline = room.top + 10 + index * LINE;
    name.draw(Pixel::new(room.left + 16, baseline), sprites);
    let value = value.align(Align::Right).within(room.width() - name.width() - 22);
    value.draw(Pixel::new(room.right, baseline), sprites);
}

/// A [`table_row`] with an icon, which is moved to its place.
pub(crate) fn tally_row(
    room: Rect,
    index: i32,
    icon: Sprite,
    name: &str,
    figure: &str,
    sprites: &mut Vec<Sprite>,
) {
    sprites.push(Sprite { at: room.corner().offset(6, 6 + index * LINE), ..icon });
    table_row(room, index, Label::small(name).color(Color::DIM), Label::small(figure), sprites);
}

/// Centred lines about a result, from the baseline `at` down.
pub(crate) fn news(lines: &[String], at: Pixel, width: i32, sprites: &mut Vec<Sprite>) {
    for (row, words) in (0..).zip(lines) {
        line(words, Color::MINT, at.offset(0, row * LEADING), width, sprites);
    }
}

pub(crate) fn fossil(at: Pixel) -> Sprite {
    Sprite::new(sheet("ui/fossil").frame(0, 0), at)
}

/// Fossils just earned, centred on the baseline `at`.
pub(crate) fn reward(text: &Text, count: u32, at: Pixel, sprites: &mut Vec<Sprite>) {
    let earned = format!("+{}", fossils(text, count));
    let label = Label::large(&earned).color(Color::GOLD).centred();
    sprites.push(fossil(at.offset(-label.width() / 2 - 2, -7)));
    label.draw(at.offset(9, 0), sprites);
}

/// Diamonds that cover the picture and shrink away from left to right, as `share` goes to 1.
pub(crate) fn wipe(area: Rect, share: f32, sprites: &mut Vec<Sprite>) {
    for (column, x) in (0..area.right + 24).step_by(24).enumerate() {
        let left = (1.0 - share * 1.7 + 0.7 * x as f32 / area.right as f32).clamp(0.0, 1.0);
        let half_height = (left * 13.0) as i32;
        for y in (column as i32 % 2 * 12..area.bottom + 12).step_by(24) {
            for step in (-half_height..half_height).step_by(2) {
                let half_width = 2 * (half_height - (step + 1).abs());
                let strip = Rect::new(x - half_width, y + step, 2 * half_width, 2);
                sprites.push(Sprite::block(strip, Color::INK));
            }
        }
    }
}

/// A bar's filled part, lit along its top.
pub(crate) fn bar(rect: Rect, color: Color) -> [Sprite; 3] {
    let strip = |top: i32, height: i32, color: Color| {
        Sprite::block(Rect::new(rect.left, top, rect.width(), height), color)
    };
    let shine = strip(rect.top + 1, 2, color).painted(Paint::Tint(color.mix(Color::WHITE, 150)));
    [Sprite::block(rect, color), shine, strip(rect.bottom - 2, 2, color.mix(Color::PANEL, 110))]
}

/// A bar that fills its well as `share` goes from 0 to 1.
pub(crate) fn progress(well: Rect, share: f32, sprites: &mut Vec<Sprite>) {
    sprites.push(Sprite::block(well, Color::INK));
    let filled = Rect { right: well.left + (well.width() as f32 * share.min(1.0)) as i32, ..well };
    sprites.extend(bar(filled, Color::GOLD));
}

/// Enlarges letters or pictures about a point.
pub(super) fn swell(sprites: &mut [Sprite], centre: Pixel, scale: f32) {
    let moved = |place: i32, from: i32| from + ((place - from) as f32 * scale).round() as i32;
    for sprite in sprites {
        let at = Pixel::new(moved(sprite.at.x, centre.x), moved(sprite.at.y, centre.y));
        *sprite = Sprite { at, ..sprite.warped([scale; 2], 0.0) };
    }
}

/// With commas between the thousands.
pub(crate) fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// With its mark, if it has one.
pub(crate) fn score(text: &Text, score: Score) -> String {
    let points = grouped(score.points);
    if score.is_assisted { say!(text, "score.assisted", points = points) } else { points }
}

/// One from before tricks, which is shown and never compared.
pub(crate) fn older_score(text: &Text, older: Score) -> String {
    say!(text, "score.older", score = score(text, older))
}

pub(crate) fn fossils(text: &Text, count: u32) -> String {
    say!(text, "score.fossils", count = grouped(count.into()))
}

/// As minutes and seconds.
pub(crate) fn clock(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

#[test]
fn figures_are_written_as_players_read_them() {
    assert_eq!([0, 999, 1_234_567].map(grouped), ["0", "999", "1,234,567"]);
    assert_eq!(clock(65.9), "1:05");
}
