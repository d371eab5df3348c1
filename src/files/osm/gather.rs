//! The scans that collect one part of a file: its nodes, the ways through them, the areas that those
//! bound, and then whatever those need from farther off.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::element::{Element, Kind};
use super::error::OsmError;
use super::source::Source;
use super::tags;
use crate::rules::content::city::Names;
use crate::rules::hometown::{Feature, Part, RealPlace, Thing};
use crate::rules::units::LatLon;

/// The centre of a capital has about 100,000 to the square kilometre.
const MOST_POINTS: usize = 8_000_000;
/// The side of the cells in which nodes are counted, in ten-millionths of a degree: about 500 m.
const CELL: i32 = 50_000;

#[derive(Default)]
struct Harvest {
    nodes: FxHashMap<i64, LatLon>,
    /// Each way that touches the part, or bounds an area that does.
    ways: FxHashMap<i64, Vec<i64>>,
    /// Their order is by kind and id, and so the same in every format.
    features: BTreeMap<(u8, i64), Found>,
    points: usize,
}

/// A feature, with the ids of its ways and of those among them that are holes.
struct Found {
    feature: Feature,
    ways: Vec<i64>,
    holes: Vec<i64>,
}

/// Nothing if the file has no node.
pub(super) fn real_place(source: &mut Source, part: Part) -> Result<Option<RealPlace>, OsmError> {
    source.most_scans = 5 + u32::from(part.around.is_none());
    let focus = if part.around.is_some() { part.around } else { busiest(source)? };
    let Some(focus) = focus else { return Ok(None) };
    let mut harvest = Harvest::default();
    harvest.near(source, focus, part.reach())?;
    harvest.complete(source)?;

    let Harvest { nodes, ways, features, .. } = harvest;
    let features = features.into_values().map(|Found { mut feature, ways: own, holes }| {
        for (id, way) in own.iter().filter_map(|id| ways.get_key_value(id)) {
            // A way is broken where its nodes are missing.
            let runs = way.split(|id| !nodes.contains_key(id)).filter(|run| run.len() > 1);
            let lines = if holes.contains(id) { &mut feature.holes } else { &mut feature.lines };
            lines.extend(runs.map(|run| run.iter().map(|id| nodes[id]).collect()));
        }
        feature
    });
    // Ground may be known by its holes alone, as a lake is by its island.
    let is_known = |it: &Feature| {
        !it.lines.is_empty() || !it.holes.is_empty() && matches!(it.thing, Thing::Cover(_))
    };
    let features = features.filter(is_known).collect();
    let bounds = source.bounds.as_chunks().0.to_vec();
    Ok(Some(RealPlace { focus, bounds, features, credit: Names::OPENSTREETMAP }))
}

/// Whether the file has streets, but no place for any node of those that come first.
pub(super) fn lacks_points(source: &mut Source) -> Result<bool, OsmError> {
    const SAMPLE: usize = 10_000;
    let mut has_streets = false;
    let mut wanted = FxHashSet::default();
    source.scan(Kind::Way, &mut |way| {
        if wanted.len() < SAMPLE && (way.tags)().has("highway") {
            has_streets = true;
            wanted.extend(way.parts.iter().copied());
        }
        Ok(())
    })?;
    let mut has_points = false;
    source.scan(Kind::Node, &mut |node| {
        has_points |= node.at.is_some() && wanted.contains(&node.id);
        Ok(())
    })?;
    Ok(has_streets && !has_points)
}

/// The middle of the cell that, with its neighbours, has the most nodes.
fn busiest(source: &mut Source) -> Result<Option<LatLon>, OsmError> {
    let mut counts = FxHashMap::<[i32; 2], u64>::default();
    source.scan(Kind::Node, &mut |node| {
        if let Some(at) = node.at {
            *counts.entry([at.lat, at.lon].map(|it| it.div_euclid(CELL))).or_default() += 1;
        }
        within_limit(counts.len())
    })?;
    let round = |[row, column]: [i32; 2]| -> u64 {
        (0..9).filter_map(|it| counts.get(&[row - 1 + it / 3, column - 1 + it % 3])).sum()
    };
    let best = counts.iter().max_by_key(|&(&cell, count)| (round(cell) + count, cell));
    let middle = |cell: i32| cell * CELL + CELL / 2;
    Ok(best.map(|(&[row, column], _)| LatLon { lat: middle(row), lon: middle(column) }))
}

fn within_limit(points: usize) -> Result<(), OsmError> {
    if points > MOST_POINTS { Err(OsmError::TooDetailed(MOST_POINTS)) } else { Ok(()) }
}

impl Harvest {
    /// All that has a node within `reach` metres of `focus`, east or south.
    fn near(&mut self, source: &mut Source, focus: LatLon, reach: f64) -> Result<(), OsmError> {
        let plane = focus.plane();
        let mut any = None;
        source.scan(Kind::Node, &mut |node| {
            any = any.or(node.at);
            let Some(at) = node.at.filter(|&at| plane.metres(at).abs().max_element() <= reach)
            else {
                return Ok(());
            };
            self.nodes.insert(node.id, at);
            let feature =
                tags::point(&(node.tags)()).map(|it| Feature { lines: vec![vec![at]], ..it });
            self.note(Kind::Node, node, feature);
            within_limit(self.nodes.len())
        })?;
        if self.nodes.is_empty()
            && let Some(found) = any
        {
            return Err(OsmError::Elsewhere { wanted: focus, found });
        }
        source.scan(Kind::Way, &mut |way| {
            if !way.parts.iter().any(|id| self.nodes.contains_key(id)) {
                return Ok(());
            }
            self.note(Kind::Way, Element { parts: &[way.id], ..way }, tags::way(&(way.tags)()));
            self.keep(way)
        })?;
        source.scan(Kind::Relation, &mut |relation| {
            if relation.parts.iter().any(|id| self.ways.contains_key(id)) {
                self.note_area(relation);
            }
            Ok(())
        })
    }

    /// Fetches the rest of each feature, as far as the file has it.
    fn complete(&mut self, source: &mut Source) -> Result<(), OsmError> {
        let used = FxHashSet::from_iter(self.features.values().flat_map(|it| &it.ways).copied());
        self.ways.retain(|id, _| used.contains(id));
        if self.ways.len() < used.len() {
            source.scan(Kind::Way, &mut |way| {
                if used.contains(&way.id) && !way.parts.is_empty() {
                    self.keep(way)
                } else {
                    Ok(())
                }
            })?;
        }
        let needed = self.ways.values().flatten().copied();
        let missing: FxHashSet<_> = needed.filter(|id| !self.nodes.contains_key(id)).collect();
        if missing.is_empty() {
            return Ok(());
        }
        source.scan(Kind::Node, &mut |node| {
            if missing.contains(&node.id) {
                self.nodes.extend(node.at.map(|at| (node.id, at)));
            }
            Ok(())
        })
    }

    fn note(&mut self, kind: Kind, element: Element, feature: Option<Feature>) {
        if let Some(feature) = feature {
            let found = Found { feature, ways: element.parts.into(), holes: element.holes.into() };
            self.features.insert((kind as u8, element.id), found);
        }
    }

    /// Mappers may put an area's tags on its ways as well, or on them alone. Those are then no areas
    /// of their own, or they would fill its holes.
    fn note_area(&mut self, relation: Element) {
        let tags = (relation.tags)();
        if tags.get("type") != "multipolygon" {
            return;
        }
        let key = |id: &i64| (Kind::Way as u8, *id);
        let outer = relation.parts.iter().find(|id| !relation.holes.contains(id));
        let inherited = || {
            let feature = &self.features.get(&key(outer?))?.feature;
            let is_an_area = matches!(feature.thing, Thing::Cover(_) | Thing::Building { .. });
            (is_an_area && tags.0.len() == 1).then(|| feature.clone())
        };
        let Some(mut area) = tags::area(&tags).or_else(inherited) else { return };
        for id in relation.parts {
            let is_the_same = |it: &Found| match (it.feature.thing, area.thing) {
                (Thing::Building { .. }, Thing::Building { .. }) => !relation.holes.contains(id),
                (own, whole) => own == whole,
            };
            if self.features.get(&key(id)).is_some_and(is_the_same) {
                let way = self.features.remove(&key(id));
                area.name = area.name.or_else(|| way?.feature.name);
            }
        }
        self.note(Kind::Relation, relation, Some(area));
    }

    fn keep(&mut self, way: Element) -> Result<(), OsmError> {
        if self.ways.insert(way.id, way.parts.to_vec()).is_none() {
            self.points += way.parts.len();
        }
        within_limit(self.points)
    }
}
