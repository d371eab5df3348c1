//! `--iso`: the city as the game draws it.

use std::sync::Arc;

use crate::app::cli::{self, Failure, LONGEST_SIDE};
use crate::files::output::Destination;
use crate::rules::content::city::City;
use crate::rules::content::{Content, Level};
use crate::rules::sim::{Game, Setup};
use crate::view::art::{Color, Label};
use crate::view::iso::Portrait;
use image::{RgbImage, imageops};

use super::poster::{lettering, note_shrinking};
use super::subject::{Series, Subject};
use super::text;

pub(super) fn save(series: &Series, content: &Content, file: &Destination) -> Result<(), Failure> {
    let game = Game::new(Arc::new(Setup::for_level(content, &series.level, series.seed)));
    let portrait = Portrait::new(&game, content.style_of(&series.level), LONGEST_SIDE);
    note_shrinking(portrait.shrink());
    let tags = tags(&portrait, &game.setup().city);
    let strips = portrait.strips().map(|(top, mut strip)| {
        for (tag, [x, y]) in &tags {
            imageops::replace(&mut strip, tag, (*x).into(), (y - top).into());
        }
        strip
    });
    cli::save_strips(portrait.size(), strips, &text::notes(series), file)
}

/// For a sheet: at most `width` pixels wide.
pub(super) fn thumbnail(
    series: &Series,
    subject: Subject,
    content: &Content,
    width: u32,
) -> RgbImage {
    let level = Level { city: subject.source, ..series.level.clone() };
    let game = Game::new(Arc::new(Setup::for_level(content, &level, subject.seed)));
    let portrait = Portrait::new(&game, content.style_of(&level), width);
    let [width, height] = portrait.size();
    let mut picture = RgbImage::new(width, height);
    portrait
        .strips()
        .for_each(|(top, strip)| imageops::replace(&mut picture, &strip, 0, top.into()));
    picture
}

/// A drawn map's own names for its monuments, and its name and credit along the bottom, each with
/// its top left corner.
fn tags(portrait: &Portrait<'_>, city: &City) -> Vec<(RgbImage, [i32; 2])> {
    let [width, height] = portrait.size();
    let zoom = (width / 1200).max(1);
    let names = city.names().monuments.iter().map(|monument| {
        let [x, y] = portrait.place(monument.last);
        let tag = lettering(Label::small(&monument.name).color(Color::GOLD).within(200), zoom);
        let corner = [x - tag.width() as i32 / 2, y + 12];
        (tag, corner)
    });
    let credit = text::credit_line(city).map(|line| {
        // The licence is at the end of the line, and must not run off a small picture.
        let label = Label::small(&line);
        let fitting = width / (label.width() as u32 + 1);
        let tag = lettering(label, fitting.clamp(1, 2 * zoom));
        let corner = [0, height as i32 - tag.height() as i32];
        (tag, corner)
    });
    names.chain(credit).collect()
}
