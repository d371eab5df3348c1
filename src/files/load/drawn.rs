//! Drawn maps: a Tiled map, rows of text or a PNG beside `levels.json`, in place of the generator.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::data_file::DataFile;
use super::painted;
use super::report::Problems;
use super::source::Place;
use super::stack::DataStack;
use crate::files::tmx::{self, Catalogue, TiledMap};
use crate::rules::content::city::{City, Flaw, enlargement};
use crate::rules::content::{CityFacts, Tuning};
use crate::rules::mapgen::facts_of_city;

const HOW_TO_PAINT: &str = "start from `polterex-mapgen --scale 1`, paint in its colours with a \
                            hard-edged pencil, and save as a PNG";
const HOW_TO_DRAW: &str = "start from `polterex-mapgen -o city.tmx`, edit that in Tiled, and keep \
                           its tileset beside it";
const HOW_TO_TYPE: &str = "write rows of letters, an empty line, and a key to any letters of \
                           your own; docs/maps.md lists the rest";
const HOW_TO_MEND: &str = "mend it in the editor, which marks the place, or in Tiled";
const HOW_TO_SHRINK: &str =
    "a map is one pixel a tile: write it with `--scale 1`, or shrink it without blending";

/// What is amiss with a map, and what to do.
type Remark = (String, &'static str);

#[derive(Default)]
struct Reading {
    city: Option<(Arc<City>, CityFacts)>,
    errors: Vec<Remark>,
    warnings: Vec<Remark>,
}

/// Reads each map once, however many levels use it.
pub(super) struct DrawnMaps<'a> {
    data: &'a DataStack<'a>,
    tuning: Option<&'a Tuning>,
    /// By the file that names it, and its path.
    seen: BTreeMap<(String, PathBuf), Reading>,
}

impl<'a> DrawnMaps<'a> {
    pub(super) fn new(data: &'a DataStack<'a>, tuning: Option<&'a Tuning>) -> Self {
        Self { data, tuning, seen: BTreeMap::new() }
    }

    /// The map called `name` at the place `at`.
    pub(super) fn fetch(
        &mut self,
        name: &str,
        at: &Place,
        problems: &mut Problems,
    ) -> Option<(Arc<City>, CityFacts)> {
        let Self { data, tuning, seen } = self;
        // A folder that was made on Windows loads everywhere.
        let path = PathBuf::from(name.replace('\\', "/"));
        let reading = seen.entry((at.source.name.clone(), path)).or_insert_with_key(|(_, path)| {
            let mut reading = Reading::default();
            let numbers = |file| data.numbering.changes(file, data.reader_of(at));
            let catalogue = tuning.map(|tuning| Catalogue {
                monuments: numbers(DataFile::Monuments),
                enemies: numbers(DataFile::Enemies),
                ..Catalogue::of(tuning)
            });
            match reading.read(&|path| data.beside(at, path), path, catalogue) {
                Ok(Some(city)) => {
                    let facts = facts_of_city(&city, *tuning);
                    reading.city = Some((Arc::new(city), facts));
                }
                Ok(None) => {}
                Err(error) => reading.errors.push(error),
            }
            reading
        });
        for (cause, help) in &reading.errors {
            problems.error(at, format!("cannot use the map {name}: {cause}"), help);
        }
        for (doubt, help) in reading.warnings.drain(..) {
            problems.warn(at, format!("in the map {name}, {doubt}"), help);
        }
        reading.city.clone()
    }
}

impl Reading {
    fn read(
        &mut self,
        fetch: &dyn Fn(&Path) -> std::io::Result<Vec<u8>>,
        path: &Path,
        catalogue: Option<Catalogue>,
    ) -> Result<Option<City>, Remark> {
        let bytes = fetch(path).map_err(|cause| {
            (cause.to_string(), "put a PNG or a Tiled map beside levels.json, and give its name")
        })?;
        let ends_in = |end: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(end));
        let is_tiled = ["tmx", "tmj", "xml", "json"].into_iter().any(ends_in);
        if (is_tiled || ends_in("txt")) && image::guess_format(&bytes).is_err() {
            // Without a tuning there is already an error, and no knowing what its markers mean.
            let Some(catalogue) = catalogue else { return Ok(None) };
            if !is_tiled {
                let drawing =
                    tmx::read_text(&bytes, &catalogue).map_err(|cause| (cause, HOW_TO_TYPE))?;
                return Ok(self.sound(City::checked(drawing, catalogue.tuning), HOW_TO_TYPE));
            }
            let TiledMap { drawing, ignored } =
                tmx::read(path, fetch, &catalogue).map_err(|cause| (cause, HOW_TO_DRAW))?;
            let help = "put the game's tiles on its layers, and scenery on others";
            self.warnings.extend(ignored.into_iter().map(|doubt| (doubt, help)));
            return Ok(self.sound(City::checked(drawing, catalogue.tuning), HOW_TO_MEND));
        }
        let picture = painted::decode(&bytes).map_err(|cause| (cause, HOW_TO_PAINT))?;
        let city = City::from_image(&picture).and_then(|city| painted::credited(city, &bytes));
        let city = self.sound(city, HOW_TO_PAINT);
        let times = city.as_ref().map_or(1, |city| enlargement(city.terrain()));
        if times > 1 {
            let doubt = format!(
                "every {times} by {times} block is one colour, so it looks enlarged {times} times"
            );
            self.warnings.push((doubt, HOW_TO_SHRINK));
        }
        Ok(city)
    }

    fn sound(&mut self, city: Result<City, Vec<Flaw>>, help: &'static str) -> Option<City> {
        city.map_err(|flaws| self.errors.extend(flaws.iter().map(|flaw| (flaw.to_string(), help))))
            .ok()
    }
}
