//! A map as plain text: rows of letters, an empty line, and then a key to any letters of its own.
//!
//! ```text
//! ;;;;;;;;
//! ;aa;;7;;
//! ;aa;;;;;
//! ####@###
//!
//! a: size 5
//! district: downtown
//! area the square: 4,0 7,2
//! ```
//!
//! The key gives each letter one of the classes that a Tiled map uses.

use std::collections::BTreeMap;

use super::brush::Brush;
use super::catalogue::Catalogue;
use super::objects::Objects;
use super::things::AREA;
use crate::rules::content::city::{Area, District, Drawing, Terrain, extent_of};
use crate::rules::units::{Grid, Lot, Tile};

const START: char = '@';
const COMMENT: &str = "//";

/// A line, with its number from 1.
type Line<'a> = (usize, &'a str);

/// All that follows the rows.
#[derive(Default)]
struct Key {
    letters: BTreeMap<char, Brush>,
    /// Each with the part of the map that it takes, if not all. A later one lies over an earlier.
    districts: Vec<(District, Option<Area>)>,
    areas: Vec<Area>,
}

pub(crate) fn read_text(bytes: &[u8], catalogue: &Catalogue) -> Result<Drawing, String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let numbered = (1..).zip(text.lines().map(str::trim));
    let uncommented = numbered.filter(|(_, line)| !line.starts_with(COMMENT));
    let mut lines = uncommented.skip_while(|(_, line)| line.is_empty());
    let rows: Vec<Line> = lines.by_ref().take_while(|(_, line)| !line.is_empty()).collect();
    let mut key = Key::default();
    key.letters.insert(START, Brush::Start);
    for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
        key.add(line).map_err(|fault| format!("line {number} {fault}"))?;
    }

    let letters = letters(&rows, &key)?;
    let terrain = Grid::from_fn(letters.extent(), |tile| ground(&letters, &key, tile));
    let districts = Grid::from_fn(letters.extent(), |tile| key.district_of(tile));
    let districts = (!key.districts.is_empty()).then_some(districts);
    let mut objects = Objects::on(Drawing::of(terrain));
    place(&mut objects, letters, &key, catalogue)?;
    objects.drawing.names.areas = key.areas;
    Ok(objects.finish(districts, None))
}

impl Key {
    fn add(&mut self, line: &str) -> Result<(), String> {
        let (subject, meaning) =
            line.rsplit_once(':').ok_or("should be like `a: size 5`, since the rows have ended")?;
        let subject = subject.trim();
        let meaning = meaning.trim();
        if subject == "district" {
            self.districts.push((district(meaning)?, None));
        } else if let Some(name) = subject.strip_prefix("district ") {
            let part = area(name, meaning).ok_or("should be like `district park: 4,0 7,2`")?;
            self.districts.push((district(name.trim())?, Some(part)));
        } else if let Some(name) = subject.strip_prefix(AREA) {
            let area = area(name.trim(), meaning);
            self.areas.push(area.ok_or("should be like `area the square: 4,0 7,2`")?);
        } else {
            let letter = subject.parse().map_err(|_| "should start with one letter and a colon")?;
            if Terrain::from_letter(letter).is_some() || self.letters.contains_key(&letter) {
                return Err(format!("gives `{letter}` a second meaning"));
            }
            match Brush::of_class(meaning) {
                None | Some(Brush::District(_) | Brush::Lane(_)) => {
                    return Err(format!("names no tile, monument or marker: `{meaning}`"));
                }
                Some(brush) => self.letters.insert(letter, brush),
            };
        }
        Ok(())
    }

    fn district_of(&self, tile: Tile) -> District {
        let covers = |part: &Option<Area>| part.as_ref().is_none_or(|it| it.contains(tile));
        let topmost = self.districts.iter().rfind(|(_, part)| covers(part));
        topmost.map_or(District::None, |&(district, _)| district)
    }

    fn brush(&self, letter: char) -> Option<Brush> {
        Terrain::from_letter(letter).map(Brush::Terrain).or(self.letters.get(&letter).copied())
    }
}

fn district(name: &str) -> Result<District, String> {
    let named = District::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(name));
    named.copied().ok_or_else(|| format!("names no district: `{name}`"))
}

/// From two opposite corners.
fn area(name: &str, corners: &str) -> Option<Area> {
    let numbers = corners.split([',', ' ']).filter(|number| !number.is_empty());
    let numbers: Vec<u16> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [x, y, other_x, other_y] = <[u16; 4]>::try_from(numbers).ok()?.map(i32::from);
    let first = Tile::new(x.min(other_x), y.min(other_y));
    let last = Tile::new(x.max(other_x), y.max(other_y));
    Some(Area { name: name.into(), first, last })
}

fn letters(rows: &[Line], key: &Key) -> Result<Grid<char>, String> {
    let columns = rows.first().map_or(0, |(_, row)| row.chars().count());
    let extent = extent_of(columns as u32, rows.len() as u32).map_err(|flaw| flaw.to_string())?;
    let mut letters = Grid::filled(extent, START);
    for (y, &(number, row)) in (0..).zip(rows) {
        let length = row.chars().count();
        if length != columns {
            return Err(format!("line {number} has {length} tiles, but the first has {columns}"));
        }
        for (x, letter) in (0..).zip(row.chars()) {
            if key.brush(letter).is_none() {
                return Err(format!("line {number} has {letter:?}, which is not in the key"));
            }
            letters[Tile::new(x, y)] = letter;
        }
    }
    Ok(letters)
}

/// A marker stands on a road if one is beside it, and otherwise on whatever most of its
/// neighbours are.
fn ground(letters: &Grid<char>, key: &Key, tile: Tile) -> Terrain {
    let terrain = |tile: Tile| match key.brush(*letters.get(tile)?)? {
        Brush::Terrain(terrain) => Some(terrain),
        _ => None,
    };
    terrain(tile).unwrap_or_else(|| {
        let beside = tile.neighbors().into_iter().filter_map(terrain).filter(|it| !it.is_built());
        let count = |kind: Terrain| beside.clone().filter(|&it| it == kind).count();
        beside.clone().max_by_key(|&it| (it.is_road(), count(it))).unwrap_or(Terrain::Yard)
    })
}

/// Each square of one of the key's letters is one building.
fn place(
    objects: &mut Objects,
    letters: Grid<char>,
    key: &Key,
    catalogue: &Catalogue,
) -> Result<(), String> {
    let mut unplaced = letters.map(|&letter| Some(letter));
    for corner in letters.tiles() {
        let Some(letter) = unplaced[corner] else { continue };
        let Some(&brush) = key.letters.get(&letter) else { continue };
        let is_filled = |lot: &Lot| lot.tiles().all(|it| unplaced.get(it) == Some(&Some(letter)));
        let squares = (1..=Lot::WIDEST).map(|side| Lot { corner, side });
        let square = squares.take_while(is_filled).last().unwrap_or(Lot::single(corner));
        let lot = match brush {
            Brush::Terrain(terrain) if terrain.is_built() => {
                objects.build(terrain, square.centre(), square.side)?
            }
            Brush::Monument(id) => {
                let side = catalogue.monument(id, square.side).map_or(square.side, |it| it.side);
                if side != square.side {
                    let Tile { x, y } = corner;
                    return Err(format!("the monument at x {x}, y {y} must be {side} by {side}"));
                }
                objects.mark(brush, square.centre(), side, "", catalogue)?;
                square
            }
            _ => {
                objects.mark(brush, corner.centre(), 1, "", catalogue)?;
                Lot::single(corner)
            }
        };
        lot.tiles().for_each(|tile| unplaced[tile] = None);
    }
    Ok(())
}
