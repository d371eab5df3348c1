//! The scans that collect one part of a file: its nodes, the ways through them, the areas that those
//! bound, and then whatever those need from farther off.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::element::{Element, Kind};
use super::error::OsmError;
use super::source::Source;
use super::tags;
use crate::rules::hometown::{Feature, Part, RealPlace};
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
    /// With the ids of their ways. Their order is by kind and id, and so the same in every format.
    features: BTreeMap<(u8, i64), (Feature, Vec<i64>)>,
    points: usize,
}

pub(super) fn real_place(source: &mut Source, part: Part) -> Result<RealPlace, OsmError> {
    source.most_scans = 5 + u32::from(part.around.is_none());
    let focus = part.around.map_or_else(|| busiest(source), Ok)?;
    let mut harvest = Harvest::default();
    harvest.near(source, focus, part.reach())?;
    harvest.complete(source)?;

    let Harvest { nodes, ways, features, .. } = harvest;
    let features = features.into_values().map(|(mut feature, own_ways)| {
        for way in own_ways.iter().filter_map(|id| ways.get(id)) {
            // A way is broken where its nodes are missing.
            let runs = way.split(|id| !nodes.contains_key(id)).filter(|run| run.len() > 1);
            feature.lines.extend(runs.map(|run| run.iter().map(|id| nodes[id]).collect()));
        }
        feature
    });
    let features = features.filter(|feature| !feature.lines.is_empty()).collect();
    Ok(RealPlace { focus, bounds: source.bounds.as_chunks().0.to_vec(), features })
}

/// The middle of the cell that, with its neighbours, has the most nodes.
fn busiest(source: &mut Source) -> Result<LatLon, OsmError> {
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
    let [lat, lon] = best.ok_or(OsmError::NoStreets(None))?.0.map(|cell| cell * CELL + CELL / 2);
    Ok(LatLon { lat, lon })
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
            self.note(Kind::Node, node.id, feature, &[]);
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
            self.note(Kind::Way, way.id, tags::way(&(way.tags)()), &[way.id]);
            self.keep(way)
        })?;
        source.scan(Kind::Relation, &mut |relation| {
            if relation.parts.iter().any(|id| self.ways.contains_key(id)) {
                let feature = tags::relation(&(relation.tags)());
                self.note(Kind::Relation, relation.id, feature, relation.parts);
            }
            Ok(())
        })
    }

    /// Fetches the rest of each feature, as far as the file has it.
    fn complete(&mut self, source: &mut Source) -> Result<(), OsmError> {
        let used = FxHashSet::from_iter(self.features.values().flat_map(|(_, ways)| ways).copied());
        self.ways.retain(|id, _| used.contains(id));
        if self.ways.len() < used.len() {
            source.scan(Kind::Way, &mut |way| {
                if used.contains(&way.id) { self.keep(way) } else { Ok(()) }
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

    fn note(&mut self, kind: Kind, id: i64, feature: Option<Feature>, ways: &[i64]) {
        self.features.extend(feature.map(|feature| ((kind as u8, id), (feature, ways.to_vec()))));
    }

    fn keep(&mut self, way: Element) -> Result<(), OsmError> {
        if self.ways.insert(way.id, way.parts.to_vec()).is_none() {
            self.points += way.parts.len();
        }
        within_limit(self.points)
    }
}
