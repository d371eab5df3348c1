//! The kinds of preview.

use crate::app::cli::{self, Failure, LONGEST_SIDE};
use crate::rules::content::city::{City, START_COLOR};
use crate::rules::content::{CitySource, Content};
use crate::rules::mapgen;
use image::RgbImage;

use super::args::{Args, Sweep};
use super::poster::{Poster, enlarge, note_shrinking};
use super::subject::{Series, Subject, Varies};
use super::{isometric, text};

/// More could not each have a caption within the size limit.
const MOST_PANELS: u64 = 10_000;
/// The same of isometric pictures, which are this many pixels wide.
const MOST_LANDSCAPES: u64 = 200;
const LANDSCAPE: u32 = 640;

pub(super) fn draw(args: &Args, series: &Series, content: &Content) -> Result<RgbImage, Failure> {
    let settings: Vec<String> =
        text::settings(series).iter().map(|(name, value)| format!("{name} {value}")).collect();
    let heading = settings.join(" · ");
    let city = series.subject(0).city();
    let heading = text::credit_line(&city).unwrap_or(heading);
    let size = city.extent().longer() as u32;
    // Whole pixels a tile, to about `usual` pixels in all.
    let side = |usual: u32| size * args.scale.unwrap_or((usual / size).max(1));
    Ok(match (&series.varies, &series.level.city) {
        _ if args.iso => isometric_sheet(series, content, &heading)?,
        (Varies::Dial(Sweep::Size | Sweep::Length, _), _) => {
            sheet(series, content, &heading, args.scale.unwrap_or(1) * 256)?
        }
        (Varies::Seed(_) | Varies::Dial(..), _) => sheet(series, content, &heading, side(240))?,
        (_, CitySource::Generated(blueprint)) if args.stages => {
            stages(&mapgen::stages(blueprint, series.seed), &city, &heading, side(300))
        }
        _ if args.stages
            && let Some(town) = &series.town =>
        {
            stages(&town.stages, &city, &heading, side(300))
        }
        _ if args.scale.is_some() => {
            let factor = side(0).div_ceil(LONGEST_SIDE);
            note_shrinking(factor);
            let mut tiles = city.image();
            if matches!(series.level.city, CitySource::Drawn(_))
                && city.layout().is_none()
                && !city.starts_in_the_middle()
            {
                tiles[(city.start().x as u32, city.start().y as u32)] = START_COLOR;
            }
            enlarge(&tiles, side(0) / factor)
        }
        _ => single(&city, content, &heading, side(720)),
    })
}

fn single(city: &City, content: &Content, heading: &str, side: u32) -> RgbImage {
    let mut poster = Poster::new(heading, 1, side);
    let caption = format!("Holds {} destruction", city.destruction(&content.tuning));
    poster.city(0, city, &caption, "");
    poster.name_monuments(city);
    poster.finish()
}

fn stages(stages: &[(&str, RgbImage)], city: &City, heading: &str, side: u32) -> RgbImage {
    let mut poster = Poster::new(heading, stages.len() as u32, side);
    for (index, (name, tiles)) in (0..).zip(stages) {
        let caption = format!("{} {name}", index + 1);
        if index + 1 < stages.len() as u32 {
            poster.panel(index, tiles, &caption);
        } else {
            poster.city(index, city, &caption, "");
        }
    }
    if city.layout().is_some() {
        poster.explain_districts();
    }
    poster.finish()
}

/// Its legend is over all of its cities.
fn sheet(
    series: &Series,
    content: &Content,
    heading: &str,
    side: u32,
) -> Result<RgbImage, Failure> {
    let panels = series.count();
    if panels > MOST_PANELS {
        return Err(Failure::Usage(format!(
            "a sheet holds at most {MOST_PANELS} cities, not {panels}; --json alone takes any number"
        )));
    }
    let mut poster = Poster::new(heading, panels as u32, side);
    let progress = cli::progress_bar(panels);
    for (index, subject) in (0..).zip(progress.wrap_iter(series.subjects())) {
        let caption = caption(series, &subject);
        let city = subject.city();
        poster.city(
            index,
            &city,
            &caption,
            &format!("holds {}", city.destruction(&content.tuning)),
        );
    }
    progress.finish_and_clear();
    Ok(poster.finish())
}

fn isometric_sheet(series: &Series, content: &Content, heading: &str) -> Result<RgbImage, Failure> {
    let panels = series.count();
    if panels > MOST_LANDSCAPES {
        return Err(Failure::Usage(format!(
            "with --iso a sheet holds at most {MOST_LANDSCAPES} cities, not {panels}"
        )));
    }
    let mut poster = Poster::of_landscapes(heading, panels as u32, LANDSCAPE);
    let progress = cli::progress_bar(panels);
    for (index, subject) in (0..).zip(progress.wrap_iter(series.subjects())) {
        let caption = caption(series, &subject);
        // Larger than its panel, so that every city is then shrunk to fill it.
        let picture = isometric::thumbnail(series, subject, content, 2 * poster.side());
        poster.landscape(index, &picture, &caption);
    }
    progress.finish_and_clear();
    Ok(poster.finish_bare())
}

fn caption(series: &Series, subject: &Subject) -> String {
    match (&series.varies, subject.dials()) {
        (&Varies::Dial(key, _), Some(dials)) => {
            format!("{} {}", key.name(), text::value_of(key, dials))
        }
        _ if subject.seed > 99_999 => subject.seed.to_string(),
        _ => format!("seed {}", subject.seed),
    }
}
