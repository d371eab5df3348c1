//! The flags that choose a real town, and getting it while the terminal waits.

use std::path::{Path, PathBuf};

use clap::value_parser;

use super::failure::Failure;
use super::output::{note, percent_bar};
use crate::files::osm;
use crate::files::places::{
    Address, Download, Geocoder, Place, PlaceError, Query, Search, ServiceKind, TileStore,
};
use crate::files::save::Settings;
use crate::files::storage::Storage;
use crate::platform::jobs::wait_for;
use crate::rules::content::Tuning;
use crate::rules::hometown::{Hometown, Part};
use crate::rules::units::LatLon;

/// Each program puts its other ways of choosing a city in the groups `start` and `city`.
#[derive(clap::Args)]
pub(crate) struct TownFlags {
    /// A real town, by its name or an address: the geocoder's first answer. It goes online
    #[arg(long, value_name = "NAME", groups = ["town", "start", "city"], allow_hyphen_values = true)]
    place: Option<String>,
    /// A real town, round this point in degrees. It goes online
    #[arg(long, value_name = "LAT,LON", groups = ["town", "start", "city"], allow_hyphen_values = true)]
    at: Option<LatLon>,
    /// A real town, from an OpenStreetMap file: .osm, .osm.pbf or Overpass JSON
    #[arg(long, value_name = "FILE", groups = ["town", "start", "city"])]
    pub osm: Option<PathBuf>,
    /// The centre of the part of that file to take, in degrees [default: the most built-up]
    #[arg(long, value_name = "LAT,LON", requires = "osm", conflicts_with_all = ["place", "at"])]
    #[arg(allow_hyphen_values = true)]
    around: Option<LatLon>,
    /// The side of the town, from 100 to 6000 [default: what is built up, to 1200]
    #[arg(long, value_name = "N", requires = "town")]
    #[arg(value_parser = value_parser!(u32).range(i64::from(*Part::SIDES.start())..=i64::from(*Part::SIDES.end())))]
    metres: Option<u32>,
    /// The /api of a Photon server [default: as in the settings, or photon.komoot.io]
    #[arg(long, value_name = "URL")]
    pub geocoder: Option<Address>,
    /// The TileJSON of OpenMapTiles vector tiles [default: as in the settings, or openfreemap.org]
    #[arg(long, value_name = "URL")]
    pub tiles: Option<Address>,
}

impl TownFlags {
    pub(crate) fn is_given(&self) -> bool {
        self.osm.is_some() || self.place.is_some() || self.at.is_some()
    }

    /// `settings` are read only if the network is needed.
    pub(crate) fn town(
        &self,
        settings: impl FnOnce() -> Settings,
        tuning: &Tuning,
    ) -> Result<Option<Hometown>, Failure> {
        let town = match &self.osm {
            Some(path) => {
                from_file(path, Part { around: self.around, metres: self.metres }, tuning)
            }
            None if self.is_given() => {
                self.fetch(&settings(), tuning).map_err(|it| Failure::Run(it.to_string()))
            }
            None => return Ok(None),
        };
        town.map(Some)
    }

    fn fetch(&self, settings: &Settings, tuning: &Tuning) -> Result<Hometown, PlaceError> {
        let query = match self.at {
            Some(at) => Query::Point(at),
            None => Query::read(self.place.as_deref().unwrap_or_default())?,
        };
        let (at, name) = match query {
            Query::Point(at) => (at, None),
            Query::Words(words) => {
                let place = first_place(
                    words,
                    settings.address(ServiceKind::Geocoder, self.geocoder.as_ref())?,
                )?;
                (place.at, Some(place.name))
            }
        };
        let mut download = Download::new(at, self.metres)?;
        let mut store = TileStore::at(settings.address(ServiceKind::Tiles, self.tiles.as_ref())?);
        note(format!("asking {} for the map", store.host()));
        wait_for(|| download.advance(&mut store).transpose())?.build(name.as_deref(), tuning)
    }
}

fn first_place(words: String, address: Address) -> Result<Place, PlaceError> {
    note(format!("asking {} for the place", address.host()));
    let mut geocoder = Geocoder::at(address);
    let mut search = Search::new(words);
    let place = wait_for(|| search.advance(&mut geocoder).transpose())?.remove(0);
    note(format!("found {} at {}  {}", place.name, place.at, place.whereabouts).trim_end());
    Ok(place)
}

fn from_file(path: &Path, part: Part, tuning: &Tuning) -> Result<Hometown, Failure> {
    let bar = percent_bar("reading the map");
    let progress = |share| bar.set_position((share * 100.0) as u64);
    let town = osm::import(&Storage::disk(), path, part, tuning, &progress);
    bar.finish_and_clear();
    town.map_err(|cause| Failure::Run(format!("{}: {cause}", path.display())))
}
