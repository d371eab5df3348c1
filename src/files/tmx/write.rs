//! A city to a Tiled map, with its tileset and the tileset's picture beside it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::write::ZlibEncoder;
use image::RgbaImage;

use super::brush::Brush;
use super::markup::{DECLARATION, file_name, property, text};
use super::objects::{AREA, RAILWAY, STREET};
use super::tileset::{Tileset, encode, picture_path};
use super::{LAYERS, VERSION, VERSION_KEY};
use crate::rules::content::Tuning;
use crate::rules::content::city::{Area, District, Drawing, Lane, Street, Terrain};
use crate::rules::units::{Extent, Lot, Tile};

const SIDE: i32 = Brush::SIDE as i32;
/// They are written as no tile.
const BLANKS: [Brush; 2] = [Brush::District(District::None), Brush::Lane(Lane::None)];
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
    let writer =
        Writer { brushes: Brush::all(tuning), drawing: &drawing, body: String::new(), objects: 0 };
    Ok([
        (picture_path(tileset), encode(swatches)?),
        (tileset.into(), Tileset::of(tuning).text(tileset).into()),
        (path.into(), writer.map(&file_name(tileset))?.into()),
    ])
}

/// Whether a map is as [`files`] wrote it. Any other may hold layers and notes that it would lose.
pub(crate) fn is_own_work(map: &[u8]) -> bool {
    let map = String::from_utf8_lossy(map);
    map.starts_with(&format!("{DECLARATION}\n<map version=\"1.8\" orientation="))
        && !map.contains("<!--")
}

struct Writer<'a> {
    brushes: Vec<Brush>,
    drawing: &'a Drawing,
    /// The layers so far, and how many objects they have.
    body: String,
    objects: u32,
}

impl Writer<'_> {
    fn map(mut self, tileset: &str) -> io::Result<String> {
        let Extent { columns, rows } = self.drawing.terrain.extent();
        let names = &self.drawing.names;
        let corners = names.corners.map(|corners| corners.map(|it| it.to_string()).join(" "));
        let mut properties = String::new();
        for (key, value) in
            [("name", &names.town), ("credit", &names.credit), ("corners", &corners)]
        {
            if let Some(value) = value {
                properties += &format!("  {}\n", property(key, value));
            }
        }
        self.tile_layers()?;
        let groups: [(_, fn(&mut Self)); _] =
            [("lots", Self::lots), ("markers", Self::markers), ("names", Self::names)];
        for (id, (name, fill)) in (LAYERS.len() + 1..).zip(groups) {
            self.body += &format!(" <objectgroup id=\"{id}\" name=\"{name}\">\n");
            fill(&mut self);
            self.body += " </objectgroup>\n";
        }
        let layers = self.body;
        let next_layer = LAYERS.len() + groups.len() + 1;
        let next_object = self.objects + 1;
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

    /// Tiled counts from 1, and keeps 0 for no tile.
    fn gid(&self, brush: Brush) -> u32 {
        self.brushes.iter().position(|&it| it == brush).map_or(0, |index| index as u32 + 1)
    }

    fn tile_layers(&mut self) -> io::Result<()> {
        let Drawing { terrain, wide_lots, layout, .. } = self.drawing;
        let mut is_single = terrain.map(|it| it.is_built());
        wide_lots.iter().flat_map(|lot| lot.tiles()).for_each(|tile| is_single[tile] = false);
        let ground = |tile| if terrain[tile].is_built() { Terrain::Yard } else { terrain[tile] };
        let contents: [&dyn Fn(Tile) -> Option<Brush>; LAYERS.len()] = [
            &|tile| Some(Brush::Terrain(ground(tile))),
            &|tile| is_single[tile].then_some(Brush::Terrain(terrain[tile])),
            &|tile| Some(Brush::District(layout.as_ref()?.districts[tile])),
            &|tile| Some(Brush::Lane(layout.as_ref()?.lanes[tile])),
        ];
        let extent @ Extent { columns, rows } = terrain.extent();
        for ((id, name), content) in (1..).zip(LAYERS).zip(contents) {
            let gid = |tile| {
                content(tile)
                    .filter(|brush| !BLANKS.contains(brush))
                    .map_or(0, |brush| self.gid(brush))
            };
            let data = data(&extent.tiles().map(gid).collect::<Vec<_>>(), extent)?;
            let size = format!(r#"width="{columns}" height="{rows}""#);
            self.body +=
                &format!(" <layer id=\"{id}\" name=\"{name}\" {size}>\n  {data}\n </layer>\n");
        }
        Ok(())
    }

    fn object(&mut self, name: &str, rest: &str) {
        self.objects += 1;
        let name =
            if name.is_empty() { String::new() } else { format!(" name=\"{}\"", text(name)) };
        self.body += &format!("  <object id=\"{}\"{name} {rest}\n", self.objects);
    }

    /// `kind` is the attribute that says what it is. The rest is in tiles.
    fn rectangle(&mut self, name: &str, kind: &str, place: [i32; 4]) {
        let [x, y, width, height] = place.map(|it| it * SIDE);
        self.object(
            name,
            &format!(r#"{kind} x="{x}" y="{y}" width="{width}" height="{height}"/>"#),
        );
    }

    /// A tile, stretched over a lot. Tiled places it by its bottom left corner.
    fn stamp(&mut self, name: &str, brush: Brush, Lot { corner, side }: Lot) {
        let kind = format!(r#"gid="{}""#, self.gid(brush));
        self.rectangle(name, &kind, [corner.x, corner.y + side, side, side]);
    }

    fn line(&mut self, name: &str, class: &str, course: &[Tile]) {
        let point = |tile: &Tile| format!("{},{}", tile.x * SIDE, tile.y * SIDE);
        let points = course.iter().map(point).collect::<Vec<_>>().join(" ");
        let start = format!(r#"type="{class}" x="{0}" y="{0}">"#, SIDE / 2);
        self.object(name, &format!(r#"{start}<polyline points="{points}"/></object>"#));
    }

    fn lots(&mut self) {
        let Drawing { terrain, wide_lots, layout, names, .. } = self.drawing;
        for &lot in wide_lots {
            let mut monuments = layout.iter().flat_map(|layout| &layout.monuments);
            let brush = match monuments.find(|(own, _)| *own == lot) {
                Some(&(_, id)) => Brush::Monument(id),
                None => Brush::Terrain(terrain[lot.corner]),
            };
            self.stamp(names.of_monument(lot.corner).unwrap_or(""), brush, lot);
        }
    }

    fn markers(&mut self) {
        let Drawing { terrain, start, connections, river_mouths, layout, posts, .. } = self.drawing;
        let markers = (start.iter().map(|&at| (Brush::Start, at)))
            .chain(connections.iter().map(|&at| (Brush::LandEntry, at)))
            .chain(river_mouths.iter().map(|&at| (Brush::WaterEntry, at)))
            .chain(layout.iter().map(|layout| (Brush::Centre, layout.centre)))
            .chain(posts.iter().map(|post| (Brush::Enemy(post.enemy), post.at)));
        markers.for_each(|(brush, at)| self.stamp("", brush, Lot::single(at)));
        if let Some(line) = layout.as_ref().and_then(|layout| layout.railway) {
            let last = line.first.ahead(line.heading, line.length(terrain.extent()) - 1);
            self.line("", RAILWAY, &[line.first, last]);
        }
    }

    fn names(&mut self) {
        for Street { name, course } in &self.drawing.names.streets {
            self.line(name, STREET, course);
        }
        for Area { name, first, last } in &self.drawing.names.areas {
            let place = [first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y];
            self.rectangle(name, &format!(r#"type="{AREA}""#), place);
        }
    }
}

fn data(gids: &[u32], extent: Extent) -> io::Result<String> {
    if extent.area() <= MOST_IN_CSV {
        let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        let rows: Vec<_> = gids.chunks(extent.columns as usize).map(row).collect();
        return Ok(format!("<data encoding=\"csv\">\n{}\n</data>", rows.join(",\n")));
    }
    let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(&gids.iter().flat_map(|gid| gid.to_le_bytes()).collect::<Vec<_>>())?;
    let packed = BASE64_STANDARD.encode(packer.finish()?);
    Ok(format!(r#"<data encoding="base64" compression="zlib">{packed}</data>"#))
}
