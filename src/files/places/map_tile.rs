//! One vector tile, read.

use std::borrow::Cow;
use std::io::Read;

use fast_mvt::{MvtCoord, MvtGeometry, MvtLayerRef, MvtLineString, MvtPolygon, MvtReaderRef};
use flate2::read::GzDecoder;
use glam::{DVec2, IVec2};

use super::clipping;
use super::error::Trouble;
use super::mercator::{TileId, place_of};
use super::schema::{Attributes, Geometry, LAYERS};
use crate::rules::hometown::{Feature, Thing};
use crate::rules::units::LatLon;

/// Packed or not. The centre of a capital has about 2.
pub(super) const MOST_MEBIBYTES: usize = 8;
/// Of points, in which each shape counts for ten more.
const MOST_DETAIL: usize = 1_000_000;

pub(crate) struct MapTile {
    pub id: TileId,
    pub features: Vec<Feature>,
    pub(super) cuts: Vec<Cut>,
    /// Whether the server had nothing at all for it.
    pub(super) is_blank: bool,
    detail: usize,
}

/// Where a line or a building meets the tile's edge.
pub(super) struct Cut {
    pub feature: usize,
    /// To the tile beyond.
    pub step: IVec2,
    /// Along the edge, from 0 to 1.
    pub span: [f64; 2],
    /// A line's end, or a corner of a building.
    pub at: LatLon,
}

impl MapTile {
    pub(super) fn blank(id: TileId) -> Self {
        Self { id, features: Vec::new(), cuts: Vec::new(), is_blank: true, detail: 0 }
    }

    pub(super) fn read(id: TileId, body: &[u8]) -> Result<Self, Trouble> {
        let bytes = unpacked(body)?;
        let reader = MvtReaderRef::new(&bytes).map_err(Trouble::damaged)?;
        if reader.layer_count() == 0 && !bytes.is_empty() {
            return Err(Trouble::damaged("it has no layers"));
        }
        let mut tile = Self { is_blank: bytes.is_empty(), ..Self::blank(id) };
        let sorts_paths =
            |it: MvtLayerRef<'_>| it.name() == "transportation" && it.keys().contains(&"subclass");
        let are_paths_sorted = reader.layers().any(sorts_paths);
        for layer in reader.layers().filter(|layer| LAYERS.contains(&layer.name())) {
            let side = f64::from(layer.extent().max(1));
            for feature in layer.features() {
                let values = feature.properties_vec().map_err(Trouble::damaged)?;
                let attributes = Attributes { layer: layer.name(), values, are_paths_sorted };
                // Real tiles have the odd shape that has shrunk to nothing.
                if let Ok(geometry) = feature.geometry() {
                    tile.add(&attributes, &geometry, side)?;
                }
            }
        }
        Ok(tile)
    }

    fn add(
        &mut self,
        attributes: &Attributes<'_>,
        geometry: &MvtGeometry,
        side: f64,
    ) -> Result<(), Trouble> {
        use std::slice::from_ref;
        let point = |at: &MvtCoord| IVec2::new(at.x, at.y).as_dvec2() / side;
        let points = |line: &MvtLineString| line.0.iter().map(point).collect::<Vec<_>>();
        let (marks, lines, areas): (&[_], &[MvtLineString], &[MvtPolygon]) = match geometry {
            MvtGeometry::Point(mark) => (from_ref(mark), &[], &[]),
            MvtGeometry::MultiPoint(marks) => (&marks.0, &[], &[]),
            MvtGeometry::LineString(line) => (&[], from_ref(line), &[]),
            MvtGeometry::MultiLineString(lines) => (&[], &lines.0, &[]),
            MvtGeometry::Polygon(area) => (&[], &[], from_ref(area)),
            MvtGeometry::MultiPolygon(areas) => (&[], &[], &areas.0),
            _ => return Ok(()),
        };
        if let [ring] = lines
            && ring.is_closed()
            && attributes.is_a_square_if_closed()
        {
            return self.add(attributes, &MvtPolygon::new(ring.clone(), Vec::new()).into(), side);
        }
        let kind = match (marks, lines) {
            ([_, ..], _) => Geometry::Point,
            (_, [_, ..]) => Geometry::Line,
            _ => Geometry::Area,
        };
        let Some(feature) = attributes.feature(kind) else { return Ok(()) };
        for at in marks.iter().map(|mark| point(&mark.0)).filter(|at| at.floor() == DVec2::ZERO) {
            self.keep(&feature, &[at], &[])?;
        }
        for line in lines.iter().flat_map(|line| clipping::line(points(line))) {
            self.note_cuts([line[0], line[line.len() - 1]].map(|end| [end; 2]));
            self.keep(&feature, &line, &[])?;
        }
        // Buildings of one height may come as one feature.
        for area in areas {
            let Some(outline) = clipping::ring(points(area.exterior())) else { continue };
            let holes: Vec<_> =
                area.interiors().iter().filter_map(|it| clipping::ring(points(it))).collect();
            if matches!(feature.thing, Thing::Building { .. } | Thing::BuildingPart { .. }) {
                self.note_cuts(outline.array_windows().copied());
            }
            self.keep(&feature, &outline, &holes)?;
        }
        Ok(())
    }

    /// For the feature that is kept next.
    fn note_cuts(&mut self, sides: impl IntoIterator<Item = [DVec2; 2]>) {
        for ends in sides {
            if let Some((step, span)) = clipping::on_edge(ends) {
                self.cuts.push(Cut {
                    feature: self.features.len(),
                    step,
                    span,
                    at: self.place(ends[0]),
                });
            }
        }
    }

    fn keep(
        &mut self,
        feature: &Feature,
        line: &[DVec2],
        holes: &[Vec<DVec2>],
    ) -> Result<(), Trouble> {
        self.detail += 10 + line.len() + holes.iter().map(Vec::len).sum::<usize>();
        if self.detail > MOST_DETAIL {
            return Err(Trouble::TooDetailed(MOST_DETAIL));
        }
        let placed = |line: &[DVec2]| line.iter().map(|&at| self.place(at)).collect();
        let holes = holes.iter().map(|hole| placed(hole)).collect();
        self.features.push(Feature { lines: vec![placed(line)], holes, ..feature.clone() });
        Ok(())
    }

    fn place(&self, at: DVec2) -> LatLon {
        place_of(self.id.corner().as_dvec2() + at)
    }
}

/// Tiles are kept packed, and a plain file server hands them out so without a word.
fn unpacked(body: &[u8]) -> Result<Cow<'_, [u8]>, Trouble> {
    if !body.starts_with(b"\x1f\x8b") {
        return Ok(body.into());
    }
    let most = MOST_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    GzDecoder::new(body).take(most as u64 + 1).read_to_end(&mut bytes).map_err(Trouble::damaged)?;
    if bytes.len() > most { Err(Trouble::TooLarge(MOST_MEBIBYTES)) } else { Ok(bytes.into()) }
}
