//! A city to a Tiled map, with its tileset and the tileset's picture beside it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::write::ZlibEncoder;
use image::RgbaImage;

use super::brush::Brush;
use super::markup::{DECLARATION, file_name, property};
use super::things::{GROUPS, Thing, cells};
use super::tileset::{Tileset, encode, picture_path};
use super::{LAYERS, VERSION, VERSION_KEY};
use crate::rules::content::Tuning;
use crate::rules::content::city::Drawing;
use crate::rules::units::Extent;

const SIDE: i32 = Brush::SIDE as i32;
/// A layer with more tiles is compressed. Any other is CSV, which anything can read.
const MOST_IN_CSV: i32 = 512 * 512;

/// `swatches` shows [`Brush::all`], and becomes `NAME.tiles.png`. The map comes last, so that it
/// is never there without its tileset.
pub(crate) fn files(
    path: &Path,
    drawing: Drawing,
    tuning: &Tuning,
    swatches: &RgbaImage,
) -> io::Result<[(PathBuf, Vec<u8>); 3]> {
    files_with_tileset(path, &path.with_extension("tsx"), drawing, tuning, swatches)
}

/// As [`files`], with the tileset under any name in the map's folder.
pub(super) fn files_with_tileset(
    path: &Path,
    tileset: &Path,
    drawing: Drawing,
    tuning: &Tuning,
    swatches: &RgbaImage,
) -> io::Result<[(PathBuf, Vec<u8>); 3]> {
    let map = map(&drawing, &Brush::all(tuning), &file_name(tileset))?;
    Ok([
        (picture_path(tileset), encode(swatches)?),
        (tileset.into(), Tileset::of(tuning).text(tileset).into()),
        (path.into(), map.into()),
    ])
}

/// Whether a map is as [`files`] wrote it. Any other may hold layers and notes that it would lose.
pub(crate) fn is_own_work(map: &[u8]) -> bool {
    let map = String::from_utf8_lossy(map);
    map.starts_with(&format!("{DECLARATION}\n<map version=\"1.8\" orientation="))
        && !map.contains("<!--")
}

fn map(drawing: &Drawing, brushes: &[Brush], tileset: &str) -> io::Result<String> {
    let extent @ Extent { columns, rows } = drawing.terrain.extent();
    let names = &drawing.names;
    let corners = names.corners.map(|corners| corners.map(|it| it.to_string()).join(" "));
    let mut properties = String::new();
    for (key, value) in [("name", &names.town), ("credit", &names.credit), ("corners", &corners)] {
        if let Some(value) = value {
            properties += &format!("  {}\n", property(key, value));
        }
    }
    // Tiled counts from 1, and keeps 0 for no tile.
    let gid =
        |brush: Brush| brushes.iter().position(|&it| it == brush).map(|index| index as u32 + 1);
    let cells = cells(drawing);
    let mut layers = String::new();
    for (index, name) in LAYERS.into_iter().enumerate() {
        let gids: Vec<_> =
            cells.cells().iter().map(|cell| cell[index].and_then(gid).unwrap_or(0)).collect();
        layers += &layer(index as u32 + 1, name, &gids, extent)?;
    }
    let things = Thing::all_of(drawing);
    for (id, name) in (LAYERS.len() + 1..).zip(GROUPS) {
        layers += &format!(" <objectgroup id=\"{id}\" name=\"{name}\">\n");
        for (id, thing) in (1..).zip(&things).filter(|(_, thing)| thing.group() == name) {
            layers += &thing.markup(id, [SIDE; 2], gid);
        }
        layers += " </objectgroup>\n";
    }
    let next_layer = LAYERS.len() + GROUPS.len() + 1;
    let next_object = things.len() + 1;
    Ok(format!(
        r#"{DECLARATION}
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{columns}" height="{rows}" tilewidth="{SIDE}" tileheight="{SIDE}" infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_object}">
 <properties>
  <property name="{VERSION_KEY}" type="int" value="{VERSION}"/>
{properties} </properties>
 <tileset firstgid="1" source="{tileset}"/>
{layers}</map>
"#
    ))
}

pub(super) fn layer(id: u32, name: &str, gids: &[u32], extent: Extent) -> io::Result<String> {
    let size = format!(r#"width="{}" height="{}""#, extent.columns, extent.rows);
    Ok(format!(
        " <layer id=\"{id}\" name=\"{name}\" {size}>\n  {}\n </layer>\n",
        data(gids, extent)?
    ))
}

pub(super) fn data(gids: &[u32], extent: Extent) -> io::Result<String> {
    if extent.area() <= MOST_IN_CSV {
        let mut csv = Vec::new();
        for (index, gid) in gids.iter().enumerate() {
            let line_end = if index.is_multiple_of(extent.columns as usize) { "\n" } else { "" };
            write!(csv, "{}{line_end}{gid}", if index == 0 { "" } else { "," })?;
        }
        return Ok(format!("<data encoding=\"csv\">{}\n</data>", String::from_utf8_lossy(&csv)));
    }
    let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(&gids.iter().flat_map(|gid| gid.to_le_bytes()).collect::<Vec<_>>())?;
    let packed = BASE64_STANDARD.encode(packer.finish()?);
    Ok(format!(r#"<data encoding="base64" compression="zlib">{packed}</data>"#))
}
