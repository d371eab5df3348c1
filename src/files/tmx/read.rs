//! A Tiled map to a drawing.

use std::io::{self, Cursor};
use std::path::Path;

use glam::Vec2;
use tiled::{Loader, Map, Orientation, PropertyValue};

use super::brush::Brush;
use super::catalogue::Catalogue;
use super::layers::{Canvas, flattened};
use super::objects::Objects;
use super::outline::Outline;
use super::projection::Projection;
use super::things::Thing;
use super::{Refusal, VERSION, VERSION_KEY, guard, json};
use crate::files::storage::MOST_BYTES;
use crate::rules::content::city::{Drawing, Names};
use crate::rules::units::Tile;

pub(crate) struct TiledMap {
    pub drawing: Drawing,
    /// What looks meant for the game, but was passed over.
    pub ignored: Vec<String>,
}

/// `fetch` gives the map's file, and those that it names.
pub(crate) fn read(
    path: &Path,
    fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
    catalogue: &Catalogue,
) -> Result<TiledMap, String> {
    interpret(&parse(path, fetch)?, catalogue, None)
}

/// Where in a map the things of its drawing came from.
#[derive(Default)]
pub(super) struct Meanings {
    /// What each object stands for, in the file's order. A note stands for nothing.
    pub objects: Vec<Option<Thing>>,
    pub painted_markers: Vec<(Brush, Tile)>,
}

pub(super) fn interpret(
    map: &Map,
    catalogue: &Catalogue,
    mut meanings: Option<&mut Meanings>,
) -> Result<TiledMap, String> {
    if matches!(map.properties.get(VERSION_KEY), Some(&PropertyValue::IntValue(it)) if it > VERSION)
    {
        return Err("it is from a newer Polterex".into());
    } else if !matches!(map.orientation, Orientation::Orthogonal | Orientation::Isometric) {
        return Err(format!(
            "it is {}, but must be orthogonal or isometric; change that in the map's properties",
            map.orientation
        ));
    }
    let tile_size = Vec2::new(map.tile_width as f32, map.tile_height as f32);
    let projection = Projection::new(map.orientation == Orientation::Isometric, tile_size);
    let layers = flattened(map.layers(), Vec2::ZERO);
    let canvas = Canvas::of(map, &layers, projection)?;

    let mut objects = Objects::on(Drawing { names: names(map), ..Drawing::of(canvas.terrain) });
    for (brush, tile) in canvas.markers {
        objects.mark(brush, tile.centre(), 1, "", catalogue)?;
        meanings.iter_mut().for_each(|it| it.painted_markers.push((brush, tile)));
    }
    for (layer, offset) in &layers {
        let shift = projection.to_tiles(*offset) - canvas.corner;
        for object in layer.as_object_layer().iter().flat_map(|layer| layer.objects()) {
            let thing = objects.add(object, Outline::of(object, shift, projection), catalogue)?;
            if let Some(meanings) = &mut meanings {
                meanings.objects.push(thing);
            }
        }
    }
    let ignored = objects.ignored.take();
    let drawing = objects.finish(canvas.districts, canvas.lanes);
    Ok(TiledMap { drawing, ignored: canvas.ignored.into_iter().chain(ignored).collect() })
}

pub(super) fn parse(
    path: &Path,
    fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
) -> Result<Map, String> {
    let open = |path: &Path| screened(&fetch(path)?).map(Cursor::new).map_err(io::Error::other);
    Loader::with_reader(open).load_tmx_map(path).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { path: failed, err } if failed == path => {
            err.to_string()
        }
        tiled::Error::ResourceLoadingError { path, err } => {
            format!("it needs {}: {err}", path.display())
        }
        other => format!("it is not a whole Tiled map ({other})"),
    })
}

/// A map, a tileset or a template, in either of Tiled's syntaxes, as the crate can read it.
fn screened(bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
    if bytes.len() > MOST_BYTES {
        let limit = format!("the limit of {} MiB", MOST_BYTES >> 20);
        return Err(format!("it is larger than {limit}; choose a compressed layer format").into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match text.trim_start().chars().next() {
        Some('<') => guard::screened(&text),
        Some('{') => json::screened(&text),
        _ => Err("it is neither XML nor JSON; save maps as .tmx and tilesets as .tsx".into()),
    }
}

fn names(map: &Map) -> Names {
    let text = |key: &str| match map.properties.get(key) {
        Some(PropertyValue::StringValue(text)) => Some(text.clone()),
        _ => None,
    };
    let corners = text("corners").and_then(|all| {
        let places: Vec<_> =
            all.split_whitespace().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        places.try_into().ok()
    });
    Names { town: text("name"), credit: text("credit"), corners, ..Names::default() }
}
