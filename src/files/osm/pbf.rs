//! PBF, which is a row of compressed blocks. They are unpacked a few at a time, on every core.

use std::io::BufReader;

use osmpbf::{
    Blob, BlobDecode, BlobReader, ByteOffset, PrimitiveBlock, PrimitiveGroup, RelMemberType,
};

use super::element::{Element, Kind, Visitor};
use super::error::OsmError;
use crate::files::panics::catch_panic;
use crate::files::storage::Reader;
use crate::platform::jobs;
use crate::rules::units::LatLon;

const BATCH: usize = 8;

/// Where the blocks that hold each kind start. Regional files keep the kinds apart, so after the
/// first scan each other reads only a part.
#[derive(Default)]
pub(super) struct Index {
    blocks: Option<[Vec<u64>; 3]>,
    bounds: Vec<LatLon>,
}

impl Index {
    /// Returns the corners of the area that the file says it covers.
    pub(super) fn scan(
        &mut self,
        file: &mut dyn Reader,
        wanted: Kind,
        visit: Visitor,
        reached: &dyn Fn(u64),
    ) -> Result<Vec<LatLon>, OsmError> {
        let mut reader =
            BlobReader::new_seekable(BufReader::new(file)).map_err(OsmError::damaged)?;
        let known = self.blocks.take();
        let mut found = <[Vec<u64>; 3]>::default();
        let mut offsets = known.as_ref().map(|blocks| blocks[wanted as usize].iter());
        let mut blobs = std::iter::from_fn(|| match &mut offsets {
            Some(offsets) => Some(reader.blob_from_offset(ByteOffset(*offsets.next()?))),
            None => reader.next(),
        });
        loop {
            let batch: Vec<Blob> =
                blobs.by_ref().take(BATCH).collect::<Result<_, _>>().map_err(OsmError::damaged)?;
            if batch.is_empty() {
                break;
            }
            let unpacked = jobs::map(&batch, Blob::decode);
            for (blob, unpacked) in batch.iter().zip(unpacked) {
                let offset = blob.offset().map_or(0, |offset| offset.0);
                reached(offset);
                match unpacked.map_err(OsmError::damaged)? {
                    BlobDecode::OsmHeader(header) => {
                        let corners = header
                            .bbox()
                            .into_iter()
                            .flat_map(|it| [(it.bottom, it.left), (it.top, it.right)]);
                        self.bounds.extend(corners.filter_map(|(lat, lon)| LatLon::new(lat, lon)));
                    }
                    BlobDecode::OsmData(block) => {
                        kinds(&block).for_each(|kind| found[kind as usize].push(offset));
                        block.groups().try_for_each(|group| visit_group(&group, wanted, visit))?;
                    }
                    BlobDecode::Unknown(_) => {}
                }
            }
        }
        self.blocks = known.or(Some(found));
        Ok(self.bounds.clone())
    }
}

fn kinds(block: &PrimitiveBlock) -> impl Iterator<Item = Kind> {
    [Kind::Node, Kind::Way, Kind::Relation].into_iter().filter(|kind| {
        block.groups().any(|group| match kind {
            Kind::Node => group.nodes().len() + group.dense_nodes().len() > 0,
            Kind::Way => group.ways().len() > 0,
            Kind::Relation => group.relations().len() > 0,
        })
    })
}

fn visit_group(group: &PrimitiveGroup, wanted: Kind, visit: Visitor) -> Result<(), OsmError> {
    let mut parts = Vec::new();
    match wanted {
        Kind::Node => {
            for node in group.dense_nodes().filter(|node| node.info().is_none_or(|it| it.visible()))
            {
                visit(Element {
                    id: node.id(),
                    at: LatLon::new(node.lat(), node.lon()),
                    parts: &[],
                    tags: &|| node.tags().collect(),
                })?;
            }
            for node in group.nodes().filter(|node| node.info().visible()) {
                visit(Element {
                    id: node.id(),
                    at: LatLon::new(node.lat(), node.lon()),
                    parts: &[],
                    tags: &|| node.tags().collect(),
                })?;
            }
        }
        Kind::Way => {
            for way in group.ways().filter(|way| way.info().visible()) {
                parts.clear();
                parts.extend(way.refs());
                visit(Element {
                    id: way.id(),
                    at: None,
                    parts: &parts,
                    tags: &|| way.tags().collect(),
                })?;
            }
        }
        Kind::Relation => {
            for relation in group.relations().filter(|relation| relation.info().visible()) {
                // The crate panics on a member of an unknown type, which only a damaged block has.
                let ways = || {
                    Vec::from_iter(
                        relation
                            .members()
                            .filter(|it| it.member_type == RelMemberType::Way)
                            .map(|it| it.member_id),
                    )
                };
                let ways = catch_panic(ways)
                    .map_err(|_| OsmError::damaged("a relation has a member of no known type"))?;
                visit(Element {
                    id: relation.id(),
                    at: None,
                    parts: &ways,
                    tags: &|| relation.tags().collect(),
                })?;
            }
        }
    }
    Ok(())
}
