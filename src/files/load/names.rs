//! A record's name does wherever its id would. Each is turned into a number as its file is read.

use super::data_file::DataFile;
use super::json::{Item, nearest, same_name};
use super::numbering::{Numbering, Owner};
use super::report::{Problem, Problems};
use super::source::Place;

/// The names that one file's records have been given. One that a pack changes still does for
/// those that knew it by that.
pub(super) struct Names {
    file: DataFile,
    entries: Vec<Entry>,
    /// If not, a name that is not here may yet be right.
    pub is_complete: bool,
}

#[derive(Clone)]
struct Entry {
    name: String,
    /// Who gave it. Of two alike, the higher counts.
    giver: Owner,
    /// The record's id, and whose ids that is among.
    id: u32,
    among: Owner,
}

impl Names {
    pub(super) fn new(file: DataFile) -> Self {
        Self { file, entries: Vec::new(), is_complete: true }
    }

    /// Call it for the base, and then for the patches from the lowest up.
    pub(super) fn note(
        &mut self,
        root: Option<&Item>,
        among: Owner,
        giver_of: impl Fn(&Place) -> Owner,
    ) {
        let records = root.map_or(&[][..], |root| root.records(self.file));
        self.is_complete &=
            root.is_some_and(|it| !it.field(self.file.stem()).is_some_and(Item::is_wrong));
        for record in records {
            let Some(given) = record.field("name") else { continue };
            let renamed = record.field("id").and_then(Item::text).and_then(|old| {
                self.entries.iter().rfind(|it| same_name(&it.name, old)).map(|it| (it.id, it.among))
            });
            match given.text().zip(renamed.or(record.get("id").map(|id| (id, among)))) {
                Some((name, (id, among))) => {
                    self.entries.push(Entry {
                        name: name.into(),
                        giver: giver_of(&given.place),
                        id,
                        among,
                    });
                }
                None => self.is_complete = false,
            }
        }
    }

    /// Makes a name the number of the record that a reader means by it. `but` is the id of a record
    /// of the reader's that it cannot mean.
    pub(super) fn resolve(
        &self,
        item: &mut Item,
        reader: Owner,
        but: Option<u32>,
        numbering: &Numbering,
        problems: &mut Problems,
    ) {
        let Some(name) = item.text() else { return };
        let known = self.entries.iter().filter(|it| {
            (it.among == Owner::Base || it.giver <= reader)
                && (it.giver, Some(it.id)) != (reader, but)
        });
        let called = known.clone().filter(|it| same_name(&it.name, name));
        let topmost = called.clone().map(|it| it.giver).max();
        let mut meant: Vec<_> = called.filter(|it| Some(it.giver) == topmost).collect();
        meant.dedup_by_key(|it| (it.id, it.among));
        let place = item.place.clone();
        if let [only] = meant[..] {
            let number = numbering.changes(self.file, only.among).get(&only.id).copied();
            *item = Item::scalar(place, number.unwrap_or(only.id).into());
            return;
        }
        let noun = self.file.noun();
        if !meant.is_empty() {
            let ids: Vec<_> = meant.iter().map(|it| it.id.to_string()).collect();
            let help =
                format!("write its id, {}, or give each a name of its own", ids.join(" or "));
            problems.error(&place, format!("more than one {noun} is called \"{name:.80}\""), help);
        } else if self.is_complete {
            let help = match nearest(name, known.map(|it| it.name.as_str())) {
                Some(near) => format!("did you mean {near:?}?"),
                None => format!("`polterex-tune show {}` lists them", self.file.stem()),
            };
            problems.is_lacking = true;
            problems.add(Problem::error(
                &place,
                format!("there is no {noun} called \"{name:.80}\""),
                help,
            ));
        }
        *item = Item::wrong(place);
    }
}
