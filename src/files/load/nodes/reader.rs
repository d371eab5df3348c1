//! One world's records to its nodes, with their marks and what stands on them, and to its patrol.

use std::collections::BTreeMap;

use crate::files::load::json::Item;
use crate::files::load::records::IdOrNone;
use crate::files::load::report::{Problem, Problems};
use crate::files::load::table::some_ids;
use crate::rules::content::{BonusKind, LevelId, Node, NodeId, Patrol, Site};

/// The records of one world's nodes.
pub(super) type Records<'a> = BTreeMap<NodeId, &'a Item>;

/// The fields that put something on a node with no level.
const SITES: [&str; 4] = ["tunnel", "bonus", "gate", "bridge"];

pub(super) struct Reader<'a> {
    pub records: &'a Records<'a>,
    /// Whether no record is missing from them for want of an id.
    pub complete: bool,
    pub problems: &'a mut Problems,
}

impl Reader<'_> {
    /// A node with whatever is right in its record, and whether that is all that walks depend on.
    pub(super) fn node(&mut self, id: NodeId) -> (Node, bool) {
        let record = self.records[&id];
        let slots = record.list("neighbors");
        let neighbors = std::array::from_fn(|index| self.neighbor(id, slots.get(index)?));
        let (site, is_site_sure) = self.site(id);
        let is_sure = level_of(record).is_some() && is_site_sure && !neighbors.contains(&None);
        let neighbors = neighbors.map(Option::flatten);
        // A wrong level is taken to be some level, where walks stop and so meet no further fault.
        let level = level_of(record).unwrap_or(Some(0)).map(LevelId);
        let [boss, hard, secret] = self.marks(record);
        let cell = ["x", "y"].map(|key| record.get(key).unwrap_or(0));
        (Node { id, level, site, boss, hard, secret, neighbors, cell }, is_sure)
    }

    /// `Some(None)` for an empty slot, and `None` for one that is wrong.
    fn neighbor(&mut self, id: NodeId, slot: &Item) -> Option<Option<NodeId>> {
        let or_none = ", or write -1 for none";
        match slot.value::<IdOrNone>()?.id() {
            None => Some(None),
            Some(own) if own == id.0 => {
                let message = format!("node {own} is its own neighbour");
                self.problems.error(&slot.place, message, format!("name another node{or_none}"));
                None
            }
            Some(_) => self.follow(slot, or_none).map(Some),
        }
    }

    /// What stands on a node, and whether that is sure. A tunnel or a bonus that is wrong is still
    /// a stop, so that walks end there and meet no further fault.
    fn site(&mut self, id: NodeId) -> (Option<Site>, bool) {
        let record = self.records[&id];
        let mut given = SITES.into_iter().filter(|key| is_given(record, key));
        let Some(key) = given.next() else { return (None, true) };
        let site = if has_level(record) {
            let help = format!("write -1 for its `level`, or remove `{key}`");
            self.refuse(record, key, &format!("a node with a level cannot be a {key}"), &help)
        } else if let Some(second) = given.next() {
            let message = format!("a node cannot be both a {key} and a {second}");
            self.refuse(record, second, &message, "give each a node of its own")
        } else {
            match key {
                "tunnel" => self.tunnel(id),
                "bonus" => record.get(key).map(Site::Bonus),
                "gate" => self.gate(record),
                _ => Some(Site::Bridge),
            }
        };
        let stand_in = is_stop(record).then_some(Site::Bonus(BonusKind::Puzzle));
        (site.or(stand_in), site.is_some())
    }

    /// Whether a node is marked `boss`, `hard` and `secret`.
    fn marks(&mut self, record: &Item) -> [bool; 3] {
        let is_boss = record.get("boss") == Some(true);
        [("boss", "a boss"), ("hard", "hard"), ("secret", "secret")].map(|(key, what)| {
            let kind = match record.get(key) {
                None | Some(false) => return false,
                _ if !is_stop(record) => "a pass-through node",
                _ if key != "secret" && level_of(record) == Some(None) => "a node with no level",
                _ if key != "boss" && is_boss => "a boss",
                _ => return true,
            };
            let help =
                if has_level(record) { "remove" } else { "give the node a level, or remove" };
            let message = format!("{kind} cannot be {what}");
            self.refuse(record, key, &message, &format!("{help} `{key}`")).unwrap_or(false)
        })
    }

    /// The world's patrol, if it has one that is right.
    pub(super) fn patrol(&mut self) -> Option<Patrol> {
        let mut first: Option<(&Item, Option<Patrol>)> = None;
        for (&id, &record) in self.records {
            match (record.field("patrol"), record.field("route"), &first) {
                (None, None, _) => {}
                (Some(second), _, Some((first, _))) => {
                    let message = "this world has a patrol already";
                    let help = "remove one of them";
                    let problem = Problem::error(&second.place, message, help);
                    self.problems.add(problem.repeating(&first.place));
                }
                (Some(level), Some(route), None) => {
                    first = Some((level, self.round(id, level, route)));
                }
                (Some(_), None, None) => {
                    let help = "list the stops that it goes on to, as in \"route\": [3, 4]";
                    self.refuse::<()>(record, "patrol", "the patrol has no `route`", help);
                }
                (None, Some(_), _) => {
                    let help = "give `patrol` the level of its fight, or remove `route`";
                    self.refuse::<()>(record, "route", "the route has no `patrol`", help);
                }
            }
        }
        first?.1
    }

    fn round(&mut self, start: NodeId, level: &Item, route: &Item) -> Option<Patrol> {
        let mut stops = vec![self.post(start, level)];
        for entry in route.entries()? {
            stops.push(self.follow(entry, "").and_then(|id| self.post(id, entry)));
        }
        let route = stops.into_iter().collect::<Option<_>>()?;
        Some(Patrol { level: level.value::<LevelId>()?, route })
    }

    /// A node on which a patrol can stand.
    fn post(&mut self, id: NodeId, written: &Item) -> Option<NodeId> {
        let kind = match self.records[&id] {
            record if !is_stop(record) => "a pass-through node",
            record if record.get("secret") == Some(true) => "a secret",
            _ => return Some(id),
        };
        let message = format!("a patrol cannot stop on node {}, which is {kind}", id.0);
        self.problems.error(&written.place, message, "use a stop that can be seen");
        None
    }

    fn tunnel(&mut self, id: NodeId) -> Option<Site> {
        let record = self.records[&id];
        let exit = self.follow(record.field("tunnel")?, "")?;
        if exit == id {
            let message = format!("the tunnel at node {} leads to itself", id.0);
            return self.refuse(record, "tunnel", &message, "name the node at its other end");
        }
        match self.records[&exit].field("tunnel").map(Item::value::<NodeId>) {
            Some(Some(back)) if back == id => Some(Site::Tunnel(exit)),
            // That mouth has an error of its own.
            Some(back) if back.is_none_or(|back| !self.records.contains_key(&back)) => None,
            _ => {
                let message = format!("the tunnel to node {} has no way back", exit.0);
                let help = format!("give node {} \"tunnel\": {}", exit.0, id.0);
                self.refuse(record, "tunnel", &message, &help)
            }
        }
    }

    fn gate(&mut self, record: &Item) -> Option<Site> {
        let fort = self.follow(record.field("gate")?, "")?;
        if level_of(self.records[&fort]) == Some(None) {
            let message = format!("node {} cannot be a fort: it has no level", fort.0);
            return self.refuse(
                record,
                "gate",
                &message,
                "name the level node whose fall opens it",
            );
        }
        Some(Site::Gate(fort))
    }

    /// One that is not there is reported, unless a record with no id may be it.
    fn follow(&mut self, reference: &Item, more_help: &str) -> Option<NodeId> {
        let id: NodeId = reference.value()?;
        let is_there = self.records.contains_key(&id);
        if !is_there && self.complete {
            let known = some_ids(self.records.keys().map(|id| id.0));
            let message = format!("there is no node {} in this world", id.0);
            let help = format!("it has {known}; name one of those{more_help}");
            self.problems.error(&reference.place, message, help);
        }
        is_there.then_some(id)
    }

    /// Reports a field, and so has no value for it.
    fn refuse<T>(&mut self, record: &Item, key: &str, message: &str, help: &str) -> Option<T> {
        self.problems.keep(Err(Problem::error(record.place_of(key), message, help)))
    }
}

/// `Some(None)` for a pass-through node, and `None` if the field is wrong.
pub(super) fn level_of(record: &Item) -> Option<Option<u32>> {
    record.get("level").map(IdOrNone::id)
}

fn is_given(record: &Item, key: &str) -> bool {
    record.field(key).is_some() && record.get(key) != Some(false)
}

fn has_level(record: &Item) -> bool {
    level_of(record).flatten().is_some()
}

/// Or may be, for all that a wrong `level` tells.
fn is_stop(record: &Item) -> bool {
    level_of(record) != Some(None) || is_given(record, "tunnel") || is_given(record, "bonus")
}
