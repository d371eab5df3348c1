//! The editor's stamps: those that are built in, and the player's own, each a file in the profile's `stamps/`.

use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::files::load;
use crate::files::storage::{SaveError, Storage, file_name, slug};
use crate::rules::content::MonumentId;
use crate::rules::content::city::{Area, District, Drawing, Lane, Layout, Post, Terrain};
use crate::rules::drafting::{Cutting, Part};
use crate::rules::units::{Extent, Grid, Lot, Tile};

const VERSION: u32 = 1;
const BUILT_IN: &str = include_str!("../../../resources/stamps.json");

pub(crate) struct Stamp {
    pub name: String,
    pub cutting: Cutting,
    /// None if it is built in.
    pub file: Option<PathBuf>,
}

pub(crate) struct StampBox {
    pub(super) storage: Storage,
    pub(super) dir: PathBuf,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct StampRecord {
    #[schemars(range(min = 1))]
    version: u32,
    #[schemars(length(min = 1, max = 80))]
    name: String,
    /// Rows of letters, as are `districts` and `lanes` if it has them.
    #[schemars(length(min = 1, max = 1024), inner(length(min = 1, max = 1024)))]
    tiles: Vec<String>,
    #[serde(default)]
    districts: Vec<String>,
    #[serde(default)]
    lanes: Vec<String>,
    /// Of each wide building: its x, its y and its side.
    #[serde(default)]
    lots: Vec<[u16; 3]>,
    /// The same of each monument, with its id.
    #[serde(default)]
    monuments: Vec<([u16; 3], MonumentId)>,
    #[serde(default)]
    enemies: Vec<Post>,
    #[serde(default)]
    areas: Vec<Area>,
}

impl Stamp {
    /// Their names are keys of the catalogue.
    pub(crate) fn built_in() -> Vec<Self> {
        let records: Vec<StampRecord> = serde_json::from_str(BUILT_IN).unwrap_or_default();
        records.into_iter().filter_map(|record| record.stamp(None)).collect()
    }
}

impl StampBox {
    /// By name, each a stamp or why its file is none.
    pub(crate) fn list(&self) -> Vec<Result<Stamp, String>> {
        let files =
            self.storage.list(&self.dir).filter(|it| it.extension().is_some_and(|it| it == "json"));
        let mut files: Vec<_> = files.collect();
        files.sort();
        files
            .iter()
            .map(|path| self.read(path).map_err(|cause| format!("{}: {cause}", file_name(path))))
            .collect()
    }

    pub(crate) fn add(&self, name: &str, cutting: &Cutting) -> Result<(), SaveError> {
        let Drawing { terrain, wide_lots, layout, posts, names, .. } = &cutting.drawing;
        let numbers = |lot: Lot| [lot.corner.x, lot.corner.y, lot.side].map(|it| it as u16);
        let record = StampRecord {
            version: VERSION,
            name: name.into(),
            tiles: terrain.rows(Terrain::letter),
            districts: layout.iter().flat_map(|it| it.districts.rows(District::letter)).collect(),
            lanes: layout.iter().flat_map(|it| it.lanes.rows(Lane::letter)).collect(),
            lots: wide_lots.iter().copied().map(numbers).collect(),
            monuments: layout
                .iter()
                .flat_map(|it| &it.monuments)
                .map(|&(lot, id)| (numbers(lot), id))
                .collect(),
            enemies: posts.clone(),
            areas: names.areas.clone(),
        };
        let path = self.storage.unused_path(&self.dir, &slug(name), ".json");
        let bytes = serde_json::to_vec_pretty(&record)
            .map_err(|it| SaveError::writing(&path)(it.into()))?;
        self.storage.write_within(&path, &bytes)
    }

    pub(crate) fn remove(&self, file: &Path) -> Result<(), SaveError> {
        self.storage.remove(file)
    }

    fn read(&self, path: &Path) -> Result<Stamp, String> {
        let bytes = self.storage.read(path).map_err(|cause| cause.to_string())?;
        let record: StampRecord =
            load::parse(&file_name(path), &bytes).map_err(|report| report.to_string())?;
        if record.version > VERSION {
            return Err("it is from a newer Polterex".into());
        }
        record
            .stamp(Some(path.to_owned()))
            .ok_or_else(|| "its rows are uneven, or something lies outside them".into())
    }
}

impl StampRecord {
    fn stamp(self, file: Option<PathBuf>) -> Option<Stamp> {
        let extent =
            Extent::new(self.tiles.first()?.chars().count() as i32, self.tiles.len() as i32);
        let lot = |[x, y, side]: [u16; 3]| Lot {
            corner: Tile::new(x.into(), y.into()),
            side: side.into(),
        };
        let mut drawing =
            Drawing::of(Grid::from_rows(extent, &self.tiles, &Terrain::ALL, Terrain::letter)?);
        drawing.wide_lots = self.lots.into_iter().map(lot).collect();
        drawing.posts = self.enemies;
        drawing.names.areas = self.areas;
        if !self.districts.is_empty() {
            let districts =
                Grid::from_rows(extent, &self.districts, District::ALL, District::letter)?;
            let mut layout = Layout::plain(districts, Tile::new(0, 0));
            layout.lanes = Grid::from_rows(extent, &self.lanes, Lane::ALL, Lane::letter)
                .unwrap_or(layout.lanes);
            layout.monuments =
                self.monuments.into_iter().map(|(site, id)| (lot(site), id)).collect();
            drawing.layout = Some(layout);
        }
        let is_a_building = |lot: &Lot| {
            (2..=Lot::WIDEST).contains(&lot.side)
                && lot.tiles().all(|it| drawing.terrain.get(it).is_some_and(|it| it.is_built()))
        };
        let areas = drawing.names.areas.iter().flat_map(|area| [area.first, area.last]);
        let mut marks = areas.chain(drawing.posts.iter().map(|post| post.at));
        if !drawing.wide_lots.iter().all(is_a_building) || !marks.all(|tile| extent.contains(tile))
        {
            return None;
        }
        Some(Stamp { name: self.name, cutting: Cutting { drawing, part: Part::Everything }, file })
    }
}

#[test]
fn every_built_in_stamp_is_whole() {
    let records: Vec<StampRecord> = serde_json::from_str(BUILT_IN).unwrap();
    assert_eq!(Stamp::built_in().len(), records.len());
}
