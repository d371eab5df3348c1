//! PBF, which is a row of compressed blocks. They are unpacked a few at a time, on every core.

use std::io::BufReader;

use osmpbf::{
    Blob, BlobDecode, BlobError, BlobReader, ByteOffset, ErrorKind, PrimitiveBlock, PrimitiveGroup,
    RelMemberType,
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
                match unpacked.map_err(not_unpacked)? {
                    BlobDecode::OsmHeader(header) => {
                        if header.required_features().iter().any(|it| it == "HistoricalInformation")
                        {
                            return Err(OsmError::History);
                        }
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

/// The crate takes a block that is packed in a way that it does not know for an empty one.
fn not_unpacked(error: osmpbf::Error) -> OsmError {
    match error.kind() {
        ErrorKind::Blob(BlobError::Empty) => OsmError::OtherPacking,
        _ => OsmError::damaged(error),
    }
}

fn kinds(block: &PrimitiveBlock) -> impl Iterator<Item = Kind> {
    [Kind::Node, Kind::Way, Kind::Relation].into_iter().filter(|kind| {
        block.groups().any(|group| match kind {
            Kind::Node => {
                group.nodes().len() + group.dense_nodes().len() > 0
                    || group.ways().any(|way| way.node_locations().len() > 0)
            }
            Kind::Way => group.ways().len() > 0,
            Kind::Relation => group.relations().len() > 0,
        })
    })
}

fn visit_group(group: &PrimitiveGroup, wanted: Kind, visit: Visitor) -> Result<(), OsmError> {
    let mut show = |id, at, [parts, holes]: [&[i64]; 2], tags: &dyn Fn() -> Tags| {
        visit(Element { id, at, parts, holes, tags })
    };
    match wanted {
        Kind::Node => {
            for node in group.dense_nodes().filter(|it| it.info().is_none_or(|it| it.visible())) {
                let at = LatLon::new(node.lat(), node.lon());
                show(node.id(), at, [&[], &[]], &|| node.tags().collect())?;
            }
            for node in group.nodes().filter(|node| node.info().visible()) {
                let at = LatLon::new(node.lat(), node.lon());
                show(node.id(), at, [&[], &[]], &|| node.tags().collect())?;
            }
            // A file may keep the places of plain nodes in their ways.
            for way in group.ways() {
                for (id, node) in way.refs().zip(way.node_locations()) {
                    show(id, LatLon::new(node.lat(), node.lon()), [&[], &[]], &Tags::default)?;
                }
            }
        }
        Kind::Way => {
            let mut nodes = Vec::new();
            for way in group.ways().filter(|way| way.info().visible()) {
                nodes.clear();
                nodes.extend(way.refs());
                show(way.id(), None, [&nodes, &[]], &|| way.tags().collect())?;
            }
        }
        Kind::Relation => {
            for relation in group.relations().filter(|relation| relation.info().visible()) {
                let ways = relation.members().filter(|it| it.member_type == RelMemberType::Way);
                // The crate panics on a member of an unknown type, which only a damaged block has.
                let ways: Vec<_> = catch_panic(|| ways.collect())
                    .map_err(|_| OsmError::damaged("a relation has a member of no known type"))?;
                let inner = ways.iter().filter(|it| it.role().is_ok_and(|role| role == "inner"));
                let holes: Vec<_> = inner.map(|it| it.member_id).collect();
                let ways: Vec<_> = ways.iter().map(|it| it.member_id).collect();
                show(relation.id(), None, [&ways, &holes], &|| relation.tags().collect())?;
            }
        }
    }
    Ok(())
}
