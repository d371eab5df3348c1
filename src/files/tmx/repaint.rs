//! Makes a map that Tiled has saved show another drawing, and leaves all else in its file as it is.
//!
//! Only the cells and the objects that differ are written. The result is then read, and is given
//! only if it is the drawing, so a map that is too unusual is refused and never spoilt.

use std::io;
use std::path::Path;

use tiled::Map;

use super::LAYERS;
use super::brush::Brush;
use super::catalogue::Catalogue;
use super::cells::Encoding;
use super::document::{Document, Element};
use super::read::{Meanings, interpret, parse, read};
use super::things::{GROUPS, Thing, cells};
use super::write::{data, layer};
use crate::rules::content::city::Drawing;
use crate::rules::units::{Grid, Tile};

const BOM: &str = "\u{feff}";

/// `fetch` gives the map's file, and those that it names. The drawing must be as reading gives one.
pub(crate) fn repainted(
    path: &Path,
    fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
    catalogue: &Catalogue,
    new: &Drawing,
) -> Option<Vec<u8>> {
    let file = String::from_utf8(fetch(path).ok()?).ok()?;
    let text = file.trim_start_matches(BOM);
    let map = parse(path, fetch).ok().filter(|map| !map.infinite())?;
    let mut meanings = Meanings::default();
    let old = interpret(&map, catalogue, Some(&mut meanings)).ok()?.drawing;
    // A tileset may anchor its pictures elsewhere than is expected, and then plain rectangles serve.
    [true, false].into_iter().find_map(|has_pictures| {
        let mut painter = Painter::on(Document::of(text)?, &map)?;
        let stale = painter.paint_objects(&meanings, &old, new, has_pictures)?;
        painter.paint_layers(&old, new, &stale)?;
        let bytes = (file[..file.len() - text.len()].to_owned() + &painter.finish()).into_bytes();
        let with_new = |name: &Path| if name == path { Ok(bytes.clone()) } else { fetch(name) };
        is_same(&read(path, &with_new, catalogue).ok()?.drawing, new).then_some(bytes)
    })
}

/// But for the order of their objects.
fn is_same(one: &Drawing, other: &Drawing) -> bool {
    let sorted = |drawing| {
        let mut things: Vec<_> =
            Thing::all_of(drawing).iter().map(|it| format!("{it:?}")).collect();
        things.sort();
        things
    };
    cells(one) == cells(other) && sorted(one) == sorted(other)
}

struct Painter<'a> {
    document: Document<'a>,
    root: Element,
    /// The first tile that stands for each brush.
    gids: Vec<(Brush, u32)>,
    /// A tile's size in the map's objects.
    unit: [i32; 2],
    next_layer: u32,
}

impl<'a> Painter<'a> {
    fn on(document: Document<'a>, map: &Map) -> Option<Self> {
        let root = document.elements.first()?.clone();
        let mut gids = Vec::new();
        for (element, tileset) in document.named("tileset").iter().zip(map.tilesets()) {
            let first = element.number("firstgid")?;
            let tiles = tileset.tiles().filter_map(|(id, tile)| {
                Some((Brush::of_class(&tile.user_type)?, first.checked_add(id)?))
            });
            gids.extend(tiles);
        }
        gids.sort_by_key(|&(_, gid)| gid);
        let across = if root.attribute("orientation") == "isometric" {
            map.tile_height
        } else {
            map.tile_width
        };
        let unit = [across, map.tile_height].map(|it| it.min(1 << 16) as i32);
        Some(Self {
            next_layer: root.number("nextlayerid").unwrap_or(1),
            document,
            root,
            gids,
            unit,
        })
    }

    fn gid(&self, brush: Brush) -> Option<u32> {
        self.gids.iter().find(|it| it.0 == brush).map(|it| it.1)
    }

    /// Gives the tiles whose cells no longer do for what was painted or placed on them.
    fn paint_objects(
        &mut self,
        meanings: &Meanings,
        old: &Drawing,
        new: &Drawing,
        has_pictures: bool,
    ) -> Option<Vec<Tile>> {
        let objects = self.document.named("object");
        if objects.len() != meanings.objects.len() {
            return None;
        }
        let mut lacking = Thing::all_of(new);
        let mut is_kept = |thing: &Thing| {
            lacking.iter().position(|it| it == thing).map(|place| lacking.remove(place)).is_some()
        };
        let mut stale = Vec::new();
        for &(brush, tile) in &meanings.painted_markers {
            if !is_kept(&Thing::Marker(brush, tile)) {
                stale.push(tile);
            }
        }
        for (object, thing) in objects.iter().zip(&meanings.objects) {
            let is_still_so = match thing {
                None => true,
                Some(Thing::Building(_, lot, _)) if lot.side == 1 => {
                    new.terrain.get(lot.corner) == old.terrain.get(lot.corner)
                }
                Some(thing) => is_kept(thing),
            };
            if !is_still_so {
                self.document.remove(object);
            }
            // The layers may have had anything under it.
            if !is_still_so && let Some(Thing::Building(_, lot, _)) = thing {
                stale.extend(lot.tiles());
            }
        }
        self.add_objects(&lacking, has_pictures);
        Some(stale)
    }

    fn add_objects(&mut self, things: &[Thing], has_pictures: bool) {
        let first = self.root.number("nextobjectid").unwrap_or(1).min(1 << 30);
        let groups = self.document.named("objectgroup");
        for name in GROUPS {
            let own = (first..).zip(things).filter(|(_, thing)| thing.group() == name);
            let gid = |brush| if has_pictures { self.gid(brush) } else { None };
            let lines: String = own.map(|(id, thing)| thing.markup(id, self.unit, gid)).collect();
            match groups.iter().find(|group| group.is_called(name)) {
                _ if lines.is_empty() => {}
                Some(group) => self.document.append(group, &lines),
                None => {
                    let id = self.new_layer();
                    self.document.append(
                        &self.root,
                        &format!(
                            " <objectgroup id=\"{id}\" name=\"{name}\">\n{lines} </objectgroup>\n"
                        ),
                    );
                }
            }
        }
        self.document.set(&self.root, "nextobjectid", first + things.len() as u32);
    }

    /// A layer that the game does not read changes only if the map's size does.
    fn paint_layers(&mut self, old: &Drawing, new: &Drawing, stale: &[Tile]) -> Option<()> {
        let [was, wanted] = [old, new].map(cells);
        let extent = wanted.extent();
        let mut has_changed = Grid::from_fn(extent, |tile| was.get(tile) != Some(&wanted[tile]));
        stale
            .iter()
            .filter(|&&tile| extent.contains(tile))
            .for_each(|&tile| has_changed[tile] = true);
        let gids = self.gids.clone();
        let gid = |cell: Option<Brush>| {
            cell.map_or(Some(0), |brush| Some(gids.iter().find(|it| it.0 == brush)?.1))
        };

        let mut unpainted: Vec<usize> = (0..LAYERS.len()).collect();
        for element in self.document.named("layer") {
            let index = LAYERS.iter().position(|name| element.is_called(name));
            if index.is_none() && was.extent() == extent {
                continue;
            }
            // Of two layers with one name, the first is painted and the second cleared.
            let own = unpainted.extract_if(.., |it| Some(*it) == index).next();
            let content = self
                .document
                .elements
                .iter()
                .find(|it| it.name == "data" && element.holds(it))?
                .clone();
            let encoding =
                Encoding::named(content.attribute("encoding"), content.attribute("compression"))
                    .ok()?;
            let before =
                encoding.decode(self.document.content(&content), was.cells().len()).ok()?;
            let cell = |tile: Tile| match index {
                Some(_) if has_changed[tile] => gid(own.and_then(|own| wanted[tile][own])),
                _ if was.contains(tile) => {
                    before.get((tile.y * was.extent().columns + tile.x) as usize).copied()
                }
                _ => Some(0),
            };
            let after: Vec<u32> = extent.tiles().map(cell).collect::<Option<_>>()?;
            if after != before || was.extent() != extent {
                self.document.replace(&content, data(&after, extent).ok()?);
                self.resize(&element, new);
            }
        }
        for index in unpainted {
            let has_news =
                extent.tiles().any(|tile| has_changed[tile] && wanted[tile][index].is_some());
            if has_news {
                let gids: Vec<u32> =
                    wanted.cells().iter().map(|cell| gid(cell[index])).collect::<Option<_>>()?;
                let id = self.new_layer();
                self.document.append(&self.root, &layer(id, LAYERS[index], &gids, extent).ok()?);
            }
        }
        self.resize(&self.root.clone(), new);
        Some(())
    }

    fn resize(&mut self, element: &Element, new: &Drawing) {
        let extent = new.terrain.extent();
        self.document.set(element, "width", extent.columns as u32);
        self.document.set(element, "height", extent.rows as u32);
    }

    fn new_layer(&mut self) -> u32 {
        self.next_layer = self.next_layer.saturating_add(1);
        self.next_layer - 1
    }

    fn finish(mut self) -> String {
        self.document.set(&self.root, "nextlayerid", self.next_layer);
        self.document.finish()
    }
}
