//! What every format is read as.

use super::error::OsmError;
use crate::rules::units::LatLon;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Node,
    Way,
    Relation,
}

/// A node, a way or a relation.
#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    pub id: i64,
    /// Of a node.
    pub at: Option<LatLon>,
    /// The nodes of a way, or the ways of a relation.
    pub parts: &'a [i64],
    /// Those of a relation's ways whose role is `inner`.
    pub holes: &'a [i64],
    /// Most elements are far from the part that is wanted, so their tags are never unpacked.
    pub tags: &'a dyn Fn() -> Tags,
}

pub(super) type Visitor<'a> = &'a mut dyn FnMut(Element) -> Result<(), OsmError>;

#[derive(Clone, Default)]
pub(crate) struct Tags(pub Vec<(String, String)>);

impl<'a> FromIterator<(&'a str, &'a str)> for Tags {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(tags: I) -> Self {
        Self(tags.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect())
    }
}

impl Tags {
    /// Empty if it is missing, or says `no`.
    pub(super) fn get(&self, key: &str) -> &str {
        let found = self.0.iter().find(|(own, value)| own == key && value != "no");
        found.map_or("", |(_, value)| value)
    }

    pub(super) fn denies(&self, key: &str) -> bool {
        self.0.iter().any(|(own, value)| own == key && value == "no")
    }

    pub(super) fn has(&self, key: &str) -> bool {
        !self.get(key).is_empty()
    }
}

/// An element of a text format. Overpass can write the places of a way's nodes in the way, and a
/// relation's ways in the relation, so one record may hold others.
pub(super) struct Record {
    pub kind: Kind,
    pub id: i64,
    pub at: Option<LatLon>,
    pub parts: Vec<Record>,
    pub tags: Tags,
    /// Of a relation's member.
    pub is_hole: bool,
}

impl Record {
    pub(super) fn new(kind: Kind, id: i64, at: Option<LatLon>) -> Self {
        Self { kind, id, at, parts: Vec::new(), tags: Tags::default(), is_hole: false }
    }

    /// A way's node, given by its id, its place or both. With no id, its place makes one.
    pub(super) fn corner(id: Option<i64>, at: Option<LatLon>) -> Self {
        let made = at.map(|LatLon { lat, lon }| {
            i64::MIN | i64::from(lat as u32 >> 1) << 32 | i64::from(lon as u32)
        });
        Self::new(Kind::Node, id.or(made).unwrap_or(i64::MAX), at)
    }

    /// Shows the visitor each element of one kind that it gives in full.
    pub(super) fn visit(&self, wanted: Kind, visit: Visitor) -> Result<(), OsmError> {
        if self.kind != wanted {
            return self.parts.iter().try_for_each(|part| part.visit(wanted, visit));
        } else if self.at.is_none() && self.parts.is_empty() && self.tags.0.is_empty() {
            return Ok(());
        }
        let parts: Vec<_> = self.parts.iter().map(|part| part.id).collect();
        let holes: Vec<_> = self.parts.iter().filter(|it| it.is_hole).map(|it| it.id).collect();
        let tags = &|| self.tags.clone();
        visit(Element { id: self.id, at: self.at, parts: &parts, holes: &holes, tags })
    }
}
