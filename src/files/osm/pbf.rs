//! PBF, which is a row of compressed blocks. They are unpacked a few at a time, on every core.

use std::io::BufReader;

use osmpbf::{
    Blob, BlobDecode, BlobReader, ByteOffset, PrimitiveBlock, PrimitiveGroup, RelMemberType,
};

use super::element::{Element, Kind, Tags, Visitor};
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
                        if let Some(area) = header.bbox() {
                            self.bounds.extend(LatLon::new(area.bottom, area.left));
                            self.bounds.extend(LatLon::new(area.top, area.right));
                        }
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
    let mut show =
        |id, at, parts: &[i64], tags: &dyn Fn() -> Tags| visit(Element { id, at, parts, tags });
    match wanted {
        Kind::Node => {
            for node in group.dense_nodes().filter(|it| it.info().is_none_or(|it| it.visible())) {
                let at = LatLon::new(node.lat(), node.lon());
                show(node.id(), at, &[], &|| node.tags().collect())?;
            }
            for node in group.nodes().filter(|node| node.info().visible()) {
                let at = LatLon::new(node.lat(), node.lon());
                show(node.id(), at, &[], &|| node.tags().collect())?;
            }
        }
        Kind::Way => {
            let mut nodes = Vec::new();
            for way in group.ways().filter(|way| way.info().visible()) {
                nodes.clear();
                nodes.extend(way.refs());
                show(way.id(), None, &nodes, &|| way.tags().collect())?;
            }
        }
        Kind::Relation => {
            for relation in group.relations().filter(|relation| relation.info().visible()) {
                let ways = relation.members().filter(|it| it.member_type == RelMemberType::Way);
                // The crate panics on a member of an unknown type, which only a damaged block has.
                let ways: Vec<_> = catch_panic(|| ways.map(|it| it.member_id).collect())
                    .map_err(|_| OsmError::damaged("a relation has a member of no known type"))?;
                show(relation.id(), None, &ways, &|| relation.tags().collect())?;
            }
        }
    }
    Ok(())
}
