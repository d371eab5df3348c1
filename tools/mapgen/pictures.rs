//! The kinds of preview.

use std::sync::Arc;

use image::{Rgb, RgbImage};
use polterex::internal::cli::{self, Failure, LONGEST_SIDE};
use polterex::internal::content::{CitySource, Content, Dial};
use polterex::internal::iso;
use polterex::internal::mapgen::{self, City, Heights};
use polterex::internal::sim::{Game, Setup};

use crate::args::Args;
use crate::poster::{Poster, enlarge, note_shrinking};
use crate::subject::{Series, Varies};
use crate::text;

/// More could not each have a caption within the size limit.
const MOST_PANELS: u64 = 10_000;

pub fn draw(args: &Args, series: &Series, content: &Content) -> Result<RgbImage, Failure> {
    let settings: Vec<String> =
        text::settings(series).iter().map(|(name, value)| format!("{name} {value}")).collect();
    let (heading, city) = (settings.join(" · "), series.subject(0).city());
    let size = city.size() as u32;
    // Whole pixels a tile, to about `usual` pixels in all.
    let side = |usual: u32| size * args.scale.unwrap_or((usual / size).max(1));
    Ok(match (&series.varies, &series.level.city) {
        (Varies::Dial(Dial::Size, _), _) => {
            sheet(series, content, &heading, args.scale.unwrap_or(1) * 256)?
        }
        (Varies::Seed(_) | Varies::Dial(..), _) => sheet(series, content, &heading, side(240))?,
        (_, &CitySource::Generated(dials, features)) if args.stages => {
            stages(&mapgen::stages(dials, features, series.seed), &city, &heading, side(300))
        }
        _ if args.iso => isometric(series, content),
        _ if args.scale.is_some() => {
            let factor = side(0).div_ceil(LONGEST_SIDE);
            note_shrinking(factor);
            enlarge(&city.image(), side(0) / factor)
        }
        _ => single(&city, content, &heading, side(720)),
    })
}

fn single(city: &City, content: &Content, heading: &str, side: u32) -> RgbImage {
    let mut poster = Poster::new(heading, 1, side);
    let caption = format!("Holds {} destruction", city.destruction(&content.tuning));
    poster.city(0, city, &caption, "");
    poster.finish()
}

fn stages(stages: &mapgen::Stages, city: &City, heading: &str, side: u32) -> RgbImage {
    let size = stages.noise.width();
    let gray = |value: &dyn Fn(u32, u32) -> u8| {
        RgbImage::from_fn(size, size, |x, y| Rgb([value(x, y); 3]))
    };
    let coarse = |heights: &Heights| gray(&|x, y| (heights[(x, y)].0[0] >> 8) as u8);
    let panels = [
        ("1 Noise", &coarse(&stages.noise)),
        ("2 Blur", &coarse(&stages.blurred)),
        ("3 Level shift", &gray(&|x, y| stages.shifted[(x, y)].0[0])),
        ("4 Threshold", &stages.zoned),
    ];
    let mut poster = Poster::new(heading, 5, side);
    (0..).zip(panels).for_each(|(index, (caption, tiles))| poster.panel(index, tiles, caption));
    poster.city(4, city, "5 Roads", "");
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
        let caption = match (&series.varies, subject.dials()) {
            (&Varies::Dial(dial, _), Some(dials)) => format!("{} {}", dial.name(), dials.get(dial)),
            _ if subject.seed > 99_999 => subject.seed.to_string(),
            _ => format!("seed {}", subject.seed),
        };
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

fn isometric(series: &Series, content: &Content) -> RgbImage {
    let progress = cli::spinner("drawing the city");
    let game = Game::new(Arc::new(Setup::for_level(content, &series.level, series.seed)));
    let (picture, factor) = iso::portrait(&game, content.style_of(&series.level), LONGEST_SIDE);
    progress.finish_and_clear();
    note_shrinking(factor);
    picture
}
