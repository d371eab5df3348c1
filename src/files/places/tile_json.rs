//! A TileJSON, which says where the tiles are today.

use serde::Deserialize;

use super::error::{PlaceError, Trouble};
use super::mercator::{ACROSS, TileId, ZOOM, place_of};
use super::service::{Address, parsed};

const WANTED: &str = "a TileJSON";

#[derive(Deserialize)]
pub(super) struct TileJson {
    tiles: Vec<String>,
    maxzoom: Option<f64>,
    scheme: Option<String>,
    /// West, south, east and north. `tilemaker` may write it as text, which is then not heeded.
    #[serde(default)]
    bounds: serde_json::Value,
}

impl TileJson {
    /// `from` is where it came from.
    pub(super) fn read(body: &[u8], from: &Address) -> Result<Self, Trouble> {
        let mut found: Self = parsed(body, WANTED)?;
        let is_a_pattern = |it: &&mut String| ["{x}", "{y}"].iter().all(|part| it.contains(part));
        let Some(pattern) = found.tiles.first_mut().filter(is_a_pattern) else {
            return Err(Trouble::foreign(WANTED, "it names no tiles"));
        };
        if !pattern.contains("://")
            && let Some((scheme, server)) = from.0.scheme().zip(from.0.authority())
        {
            let folder = from.0.path().trim_end_matches(|it| it != '/');
            let folder = if pattern.starts_with('/') { "" } else { folder };
            pattern.insert_str(0, &format!("{scheme}://{server}{folder}"));
        }
        found.address_of(TileId { x: 0, y: 0 }).map_err(|cause| Trouble::foreign(WANTED, cause))?;
        match found.maxzoom {
            Some(zoom) if zoom < ZOOM.into() => Err(Trouble::TooCoarse(zoom as u8)),
            _ => Ok(found),
        }
    }

    pub(super) fn address_of(&self, TileId { x, y }: TileId) -> Result<Address, PlaceError> {
        let row = if self.scheme.as_deref() == Some("tms") { ACROSS - 1 - y } else { y };
        let fill =
            |pattern: String, (key, number): (&str, i32)| pattern.replace(key, &number.to_string());
        [("{z}", ZOOM.into()), ("{x}", x), ("{y}", row)]
            .into_iter()
            .fold(self.tiles[0].clone(), fill)
            .parse()
    }

    pub(super) fn covers(&self, tile: TileId) -> bool {
        let Ok([west, south, east, north]) = <[f64; 4]>::deserialize(&self.bounds) else {
            return true;
        };
        let corner = tile.corner().as_dvec2();
        let [[top, left], [bottom, right]] =
            [0.0, 0.999_999].map(|far| place_of(corner + far).degrees());
        // Bounds that cross the 180th meridian run backwards.
        top >= south && bottom <= north && (west >= east || right >= west && left <= east)
    }
}
