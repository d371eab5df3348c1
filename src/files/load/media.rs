//! The sheets in each pack's `sprites/`, and the scores in its `music/`.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageError, Limits};

use super::json::{self, Item, nearest};
use super::layer::Layer;
use super::ledger::clash;
use super::report::{Problem, Problems};
use super::source::Place;
use super::stack::DataStack;
use crate::files::bundle::{Bytes, spelling};
use crate::files::sheets::{self, BUILT_IN, INDEX, SheetGrid, names};
use crate::rules::content::{Style, Tuning};

/// In one sheet, and in all of them. The built-in ones come to under half of the second.
const MOST_PIXELS: u64 = 16 << 20;
const MOST_PIXELS_IN_ALL: u64 = 512 << 20;

/// What the packs bring to be seen and heard, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Media {
    /// Each PNG is whole, and of its grid's size.
    pub sheets: BTreeMap<String, (SheetGrid, Bytes)>,
    pub scores: BTreeMap<String, String>,
}

/// What loading must know of music, which is played in a later layer.
#[derive(Clone, Copy)]
pub(crate) struct Musician {
    pub built_in: fn() -> Vec<&'static str>,
    pub read: fn(&str) -> Result<(), Misprint>,
}

/// What is wrong with a score, and on which line if it is on one.
type Misprint = (Option<usize>, String);

struct Gatherer<'a> {
    media: Media,
    /// Each name that a sheet may have, with the built-in one that gives its grid.
    models: BTreeMap<String, String>,
    songs: Vec<String>,
    musician: Musician,
    /// Where each file of a lower pack is.
    placed: BTreeMap<String, Place>,
    pixels: u64,
    problems: &'a mut Problems,
}

pub(super) fn read(
    data: &DataStack,
    tuning: &Tuning,
    styles: &[Style],
    musician: Musician,
    problems: &mut Problems,
) -> Media {
    let packs: Vec<_> =
        data.layers.iter().enumerate().filter(|it| it.1.manifest.is_some()).collect();
    if packs.is_empty() && data.ledger().mentions.is_empty() {
        return Media::default();
    }
    let own = styles.iter().filter_map(|style| style.music.as_deref());
    let songs = (musician.built_in)().into_iter().chain(own).map(spelling::key).collect();
    let media = Media::default();
    let placed = BTreeMap::new();
    let models = models(tuning, styles);
    let mut all = Gatherer { media, models, songs, musician, placed, pixels: 0, problems };
    for (index, layer) in packs {
        let mut indexes = BTreeMap::new();
        for file in layer.bundle.all_names() {
            if let Some(line) = all.take(layer, &file, &mut indexes) {
                data.ledger.borrow_mut().note(index, &file, line);
            }
        }
    }
    data.ledger().mentions.iter().for_each(|(key, item)| all.warn_if_lacking(data, key, item));
    all.media
}

fn models(tuning: &Tuning, styles: &[Style]) -> BTreeMap<String, String> {
    let species =
        tuning.monsters.iter().map(|kind| &kind.species).filter(|it| it.sprites.is_some());
    let named = (tuning.enemies.iter().flat_map(names::all_of_enemy))
        .chain(tuning.monuments.iter().map(names::of_monument))
        .chain(species.flat_map(names::all_of_species))
        .chain(styles.iter().filter(|it| it.sprites.is_some()).flat_map(names::all_of_style));
    let own = named.filter_map(|name| Some((name.own?, name.model)));
    own.chain(BUILT_IN.keys().map(|name| (name.clone(), name.clone()))).collect()
}

impl Gatherer<'_> {
    /// Says what the file does, if it is a sheet or a score that does anything.
    fn take(
        &mut self,
        layer: &Layer,
        file: &str,
        indexes: &mut BTreeMap<String, Option<Item>>,
    ) -> Option<String> {
        let lower = file.to_lowercase();
        let at = layer.place_of(file);
        let within = |folder: &str, end: &str| lower.strip_prefix(folder)?.strip_suffix(end);
        let done = if let Some(name) = within("sprites/", ".png") {
            let index_name = format!("{}/{INDEX}", lower.rsplit_once('/')?.0);
            layer.excuse(file);
            layer.excuse(&index_name);
            // It is judged by its name before it is read, so that a stray costs nothing.
            let Some(&model) = self.models.get(name).and_then(|model| BUILT_IN.get(model)) else {
                if !layer.uses(file) {
                    self.problems.add(self.unused_sheet(name, &at));
                }
                return None;
            };
            let index =
                indexes.entry(index_name.clone()).or_insert_with(|| self.index(layer, &index_name));
            let mut entries = index.iter().flat_map(Item::members);
            let entry = entries.find(|it| name.rsplit('/').next() == Some(&spelling::key(it.0)));
            let done = self.take_sheet(layer, file, name, model, entry.map(|it| it.1), &at);
            if index.is_some() && matches!(done, Ok(Some(_))) {
                layer.note_used(&index_name);
            }
            done
        } else {
            let name = within("music/", ".score")?;
            layer.excuse(file);
            self.take_score(layer, file, name, &at)
        };
        let line = self.problems.keep(done)??;
        layer.note_used(file);
        if let Some(was_at) = self.placed.insert(lower.clone(), at.clone()) {
            self.problems.add(clash(&lower, &at, &was_at));
        }
        Some(line)
    }

    fn unused_sheet(&self, name: &str, at: &Place) -> Problem {
        let help = match nearest(name, self.models.keys().map(String::as_str)) {
            Some(name) => &format!(
                "did you mean sprites/{name}.png? A new one is named by a record's `sprites`"
            ),
            None => "give it a built-in sheet's name, or name it in a record's `sprites`",
        };
        Problem::warning(at, "nothing uses this sheet", help)
    }

    fn index(&mut self, layer: &Layer, name: &str) -> Option<Item> {
        layer.bundle.read(name).ok()?;
        let shape = json::shape_of::<BTreeMap<String, SheetGrid>>();
        json::read_in(&layer.bundle, name, &shape, self.problems)
    }

    fn take_sheet(
        &mut self,
        layer: &Layer,
        file: &str,
        name: &str,
        model: SheetGrid,
        entry: Option<&Item>,
        at: &Place,
    ) -> Result<Option<String>, Problem> {
        let png = layer.bundle.read(file).map_err(|cause| json::unreadable(at, &cause))?;
        let Some(grid) = entry.map_or(Some(model), |it| it.build(self.problems)) else {
            return Ok(None);
        };
        let is_repaint = BUILT_IN.contains_key(name);
        if grid == model && sheets::built_in_png(name) == Some(&png) {
            return Ok(None);
        } else if let Some(entry) = entry
            && is_repaint
            && grid.rows != model.rows
        {
            let message =
                format!("the sheet has {} rows, where the game expects {}", grid.rows, model.rows);
            self.problems.warn(&entry.place, message, "rows are facings or kinds: keep them all");
        }
        self.check_picture(&png, grid, at)?;
        self.media.sheets.insert(name.to_owned(), (grid, png.into()));
        Ok(Some(if is_repaint { "repaints the sheet" } else { "adds a sheet" }.into()))
    }

    fn check_picture(&mut self, png: &[u8], grid: SheetGrid, at: &Place) -> Result<(), Problem> {
        let broken = |cause: ImageError| {
            let message = format!("the sheet is not a whole PNG ({cause})");
            Problem::error(at, message, "save it as a PNG")
        };
        let decoder =
            PngDecoder::with_limits(Cursor::new(png), Limits::default()).map_err(broken)?;
        let (width, height) = decoder.dimensions();
        let (across, down) = grid.size();
        let pixels = u64::from(width) * u64::from(height);
        self.pixels = self.pixels.saturating_add(pixels.min(MOST_PIXELS));
        if (width, height) != (across, down) {
            let SheetGrid { columns, rows, frame: [wide, tall], .. } = grid;
            let message = format!(
                "the sheet is {width} by {height} pixels, but {columns} by {rows} frames of {wide} by {tall} make {across} by {down}"
            );
            let help = format!("keep to that size, or give its own grid in {INDEX} beside it");
            return Err(Problem::error(at, message, help));
        } else if pixels > MOST_PIXELS || self.pixels > MOST_PIXELS_IN_ALL {
            let [one, all] = [MOST_PIXELS, MOST_PIXELS_IN_ALL].map(|limit| limit >> 20);
            let message =
                format!("the sheet passes the limit of {one} million pixels, or of {all} in all");
            return Err(Problem::error(at, message, "make it smaller"));
        } else if !DynamicImage::from_decoder(decoder).map_err(broken)?.has_alpha() {
            let help = "save it with its transparency, or each frame is drawn as a block";
            self.problems.warn(at, "the sheet has no transparency", help);
        }
        Ok(())
    }

    fn take_score(
        &mut self,
        layer: &Layer,
        file: &str,
        name: &str,
        at: &Place,
    ) -> Result<Option<String>, Problem> {
        if !self.songs.iter().any(|song| song == name) {
            let songs = self.songs.join(", ");
            let help = format!("name it in a style's `music`, or call it one of {songs}");
            return Err(Problem::warning(at, "nothing uses this score", help));
        }
        let bytes = layer.bundle.read(file).map_err(|cause| json::unreadable(at, &cause))?;
        let source = json::decode(&at.source.name, &bytes)?;
        (self.musician.read)(&source.text).map_err(|(line, cause)| {
            let at = line.map_or(at.clone(), |line| Place::line(&source, line));
            Problem::error(&at, format!("the score cannot be played: {cause:.200}"), "correct it")
        })?;
        self.media.scores.insert(name.to_owned(), source.text.clone());
        let is_new = !(self.musician.built_in)().contains(&name);
        Ok(Some(if is_new { "adds a score" } else { "replaces the score" }.into()))
    }

    fn warn_if_lacking(&mut self, data: &DataStack, key: &str, item: &Item) {
        let Some(name) = item.text().map(spelling::key) else { return };
        let (is_there, path) = if key == "music" {
            let is_built_in = (self.musician.built_in)().contains(&name.as_str());
            (is_built_in || self.media.scores.contains_key(&name), format!("music/{name}.score"))
        } else {
            let is_its = |sheet: &String| sheet.split('/').any(|part| part.starts_with(&name));
            let mut sheets = self.media.sheets.keys().chain(BUILT_IN.keys());
            (sheets.any(is_its), format!("sheet called {name}"))
        };
        if !is_there && self.problems.errors() == 0 {
            let doubt = data.layers.iter().find_map(|layer| layer.bundle.code_page_doubt(&name));
            let help = doubt.as_deref().unwrap_or("add it; until then the built-in one stands in");
            self.problems.warn(&item.place, format!("no pack has a {path}"), help);
        }
    }
}
