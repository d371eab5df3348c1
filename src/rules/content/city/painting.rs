//! A map as a picture, one pixel a tile.

use std::collections::BTreeMap;

use image::{Rgb, RgbImage};

use super::drawing::{Drawing, extent_of};
use super::flaw::{Flaw, Smear, Spots};
use super::legend::Terrain;
use crate::rules::units::{Extent, Grid, Tile};

/// A road tile on which the monster starts.
pub const START_COLOR: Rgb<u8> = Rgb([0, 0xff, 0]);
/// An editor that manages colour may save each channel this far off. No two of the map's colours
/// are within twice this of each other.
const SLACK: u8 = 6;

pub(crate) fn picture(extent: Extent, color: impl Fn(Tile) -> Rgb<u8>) -> RgbImage {
    RgbImage::from_fn(extent.columns as u32, extent.rows as u32, |x, y| {
        color(Tile::new(x as i32, y as i32))
    })
}

/// With any unknown colours. Their tiles are guessed, so that the rest can still be checked.
pub(super) fn read(image: &RgbImage) -> Result<(Drawing, Option<Flaw>), Flaw> {
    let extent = extent_of(image.width(), image.height())?;
    let mut starts = Vec::new();
    let mut unknown = BTreeMap::<[u8; 3], Vec<Tile>>::new();
    let mut terrain = Grid::from_fn(extent, |tile| {
        let color = image[(tile.x as u32, tile.y as u32)];
        Terrain::from_color(color).unwrap_or_else(|| match Terrain::nearest(color) {
            nearest if is_close(color, nearest.color()) => nearest,
            _ if is_close(color, START_COLOR) => {
                starts.push(tile);
                Terrain::Road
            }
            _ => {
                unknown.entry(color.0).or_default().push(tile);
                Terrain::Park
            }
        })
    });
    if starts.len() > 1 {
        return Err(Flaw::Starts(Spots(starts)));
    }
    for &tile in unknown.values().flatten() {
        if tile.mask(|next| terrain.get(next).is_some_and(|it| it.is_road())) > 0 {
            terrain[tile] = Terrain::Road;
        }
    }
    let smears = unknown.into_iter().map(|(color, at)| Smear { color: Rgb(color), at: Spots(at) });
    let mut smears = Vec::from_iter(smears);
    smears.sort_by_key(|smear| (smear.at.0[0].y, smear.at.0[0].x));
    let drawing = Drawing { start: starts.pop(), ..Drawing::of(terrain) };
    Ok((drawing, (!smears.is_empty()).then_some(Flaw::Smears(smears))))
}

fn is_close(first: Rgb<u8>, second: Rgb<u8>) -> bool {
    first.0.into_iter().zip(second.0).all(|(first, second)| first.abs_diff(second) <= SLACK)
}

/// The side of the largest blocks, of one terrain each, that a map is made of. Above 1 it is
/// likely a preview that was drawn at several pixels a tile.
pub(crate) fn enlargement(terrain: &Grid<Terrain>) -> i32 {
    let extent = terrain.extent();
    let is_made_of = |&side: &i32| {
        let is_like_its_block =
            |tile @ Tile { x, y }| terrain[tile] == terrain[Tile::new(x - x % side, y - y % side)];
        extent.columns % side == 0
            && extent.rows % side == 0
            && extent.tiles().all(is_like_its_block)
    };
    (2..=extent.shorter() / 8).rev().find(is_made_of).unwrap_or(1)
}

#[test]
fn no_colour_is_close_to_two_of_the_maps() {
    let colors: Vec<_> =
        Terrain::ALL.map(Terrain::color).into_iter().chain([START_COLOR]).collect();
    for (index, first) in colors.iter().enumerate() {
        for second in &colors[..index] {
            let gap = (0..3).map(|channel| first[channel].abs_diff(second[channel])).max();
            assert!(gap > Some(2 * SLACK), "{first:?} and {second:?}");
        }
    }
}
