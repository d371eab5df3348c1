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
    let writer = Writer { brushes: Brush::all(tuning), drawing, objects: 0 };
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

struct Writer {
    brushes: Vec<Brush>,
    drawing: Drawing,
    /// How many have been written.
    objects: u32,
}

impl Writer {
    fn map(mut self, tileset: &str) -> io::Result<String> {
        let Extent { columns, rows } = self.drawing.terrain.extent();
        let names = &self.drawing.names;
        let corners = names.corners.map(|corners| corners.map(|it| it.to_string()).join(" "));
        let given = [("name", &names.town), ("credit", &names.credit), ("corners", &corners)];
        let properties =
            String::from_iter(given.into_iter().filter_map(|(key, value)| {
                Some(format!("  {}\n", property(key, value.as_ref()?)))
            }));
        let mut layers = self.tile_layers()?;
        let groups = [("lots", self.lots()), ("markers", self.markers()), ("names", self.names())];
        for (id, (name, objects)) in (LAYERS.len() + 1..).zip(&groups) {
            layers +=
                &format!(" <objectgroup id=\"{id}\" name=\"{name}\">\n{objects} </objectgroup>\n");
        }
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
    fn gid(&self, brush: Option<Brush>) -> u32 {
        brush
            .and_then(|brush| self.brushes.iter().position(|&it| it == brush))
            .map_or(0, |index| index as u32 + 1)
    }

    fn tile_layers(&self) -> io::Result<String> {
        let Drawing { terrain, wide_lots, layout, .. } = &self.drawing;
        let mut is_single = terrain.map(|it| it.is_built());
        wide_lots.iter().flat_map(|lot| lot.tiles()).for_each(|tile| is_single[tile] = false);
        let contents: [&dyn Fn(Tile) -> Option<Brush>; LAYERS.len()] = [
            &|tile| {
                Some(Brush::Terrain(if terrain[tile].is_built() {
                    Terrain::Yard
                } else {
                    terrain[tile]
                }))
            },
            &|tile| is_single[tile].then_some(Brush::Terrain(terrain[tile])),
            &|tile| {
                Some(layout.as_ref()?.districts[tile])
                    .filter(|&it| it != District::None)
                    .map(Brush::District)
            },
            &|tile| {
                Some(layout.as_ref()?.lanes[tile]).filter(|&it| it != Lane::None).map(Brush::Lane)
            },
        ];
        let extent @ Extent { columns, rows } = terrain.extent();
        let layers = (1..).zip(LAYERS).zip(contents).map(|((id, name), content)| {
            let data = data(&extent.tiles().map(|tile| self.gid(content(tile))).collect::<Vec<_>>(), extent)?;
            Ok(format!(" <layer id=\"{id}\" name=\"{name}\" width=\"{columns}\" height=\"{rows}\">\n  {data}\n </layer>\n"))
        });
        layers.collect()
    }

    fn object(&mut self, name: &str, rest: std::fmt::Arguments) -> String {
        self.objects += 1;
        let name =
            if name.is_empty() { String::new() } else { format!(" name=\"{}\"", text(name)) };
        format!("  <object id=\"{}\"{name} {rest}\n", self.objects)
    }

    /// A tile, stretched over a lot. Tiled places it by its bottom left corner.
    fn stamp(&mut self, name: &str, brush: Brush, Lot { corner, side }: Lot) -> String {
        let gid = self.gid(Some(brush));
        let [x, y, side] = [corner.x, corner.y + side, side].map(|it| it * SIDE);
        self.object(
            name,
            format_args!(r#"gid="{gid}" x="{x}" y="{y}" width="{side}" height="{side}"/>"#),
        )
    }

    fn line(&mut self, name: &str, class: &str, course: &[Tile]) -> String {
        let points = course
            .iter()
            .map(|it| format!("{},{}", it.x * SIDE, it.y * SIDE))
            .collect::<Vec<_>>()
            .join(" ");
        self.object(
            name,
            format_args!(
                r#"type="{class}" x="{0}" y="{0}"><polyline points="{points}"/></object>"#,
                SIDE / 2
            ),
        )
    }

    fn lots(&mut self) -> String {
        let Drawing { terrain, wide_lots, layout, names, .. } = self.drawing.clone();
        let monuments = layout.map(|layout| layout.monuments).unwrap_or_default();
        String::from_iter(wide_lots.into_iter().map(|lot| {
            let monument =
                monuments.iter().find(|(own, _)| *own == lot).map(|&(_, id)| Brush::Monument(id));
            self.stamp(
                names.of_monument(lot.corner).unwrap_or(""),
                monument.unwrap_or(Brush::Terrain(terrain[lot.corner])),
                lot,
            )
        }))
    }

    fn markers(&mut self) -> String {
        let Drawing { terrain, start, connections, river_mouths, layout, posts, .. } =
            self.drawing.clone();
        let markers = (start.into_iter().map(|at| (Brush::Start, at)))
            .chain(connections.into_iter().map(|at| (Brush::LandEntry, at)))
            .chain(river_mouths.into_iter().map(|at| (Brush::WaterEntry, at)))
            .chain(layout.iter().map(|layout| (Brush::Centre, layout.centre)))
            .chain(posts.into_iter().map(|post| (Brush::Enemy(post.enemy), post.at)));
        let mut written =
            String::from_iter(markers.map(|(brush, at)| self.stamp("", brush, Lot::single(at))));
        if let Some(line) = layout.and_then(|layout| layout.railway) {
            let last = line.first.ahead(line.heading, line.length(terrain.extent()) - 1);
            written += &self.line("", RAILWAY, &[line.first, last]);
        }
        written
    }

    fn names(&mut self) -> String {
        let names = self.drawing.names.clone();
        let streets = String::from_iter(
            names.streets.iter().map(|Street { name, course }| self.line(name, STREET, course)),
        );
        streets
            + &String::from_iter(names.areas.iter().map(|Area { name, first, last }| {
                let [x, y, width, height] =
                    [first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y]
                        .map(|it| it * SIDE);
                self.object(
                    name,
                    format_args!(
                        r#"type="{AREA}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
                    ),
                )
            }))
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
    Ok(format!(
        r#"<data encoding="base64" compression="zlib">{}</data>"#,
        BASE64_STANDARD.encode(packer.finish()?)
    ))
}
