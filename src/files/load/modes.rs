//! `modes.json`: keeps to each list of enemies the kinds that can play that part.

use super::data_file::DataFile;
use super::json::Item;
use super::report::Problems;
use super::stack::DataStack;
use super::table::Table;
use crate::rules::content::{EnemyId, EnemyKind, Modes, Movement};

/// A list's key, whether a kind suits it, and what to name instead of one that does not.
type Part = (&'static str, fn(&EnemyKind) -> bool, &'static str);

const ENEMIES: Part =
    ("enemies", |kind| kind.moves != Movement::Flees, "name a kind that does not flee");
const TRUCKS: Part =
    ("trucks", |kind| kind.moves == Movement::Flees, "name a kind whose `moves` is \"flees\"");
const BOSSES: Part = (
    "bosses",
    EnemyKind::can_be_boss,
    "name a kind that wades, flies or drives, and has no `stay`",
);

pub(super) fn read(
    data: &DataStack,
    kinds: &Table<EnemyKind>,
    problems: &mut Problems,
) -> Option<Modes> {
    let root = data.read(DataFile::Modes, problems)?;
    // A tuner's enemies need not serve the built-in modes, which then do without.
    let [enemies, trucks, bosses] = [ENEMIES, TRUCKS, BOSSES].map(|part| {
        let is_built_in = data.layer_of(root.place_of(part.0)).is_none();
        let mut forgiven = Problems::default();
        cast(&root, part, kinds, if is_built_in { &mut forgiven } else { problems })
    });
    Some(Modes { enemies, trucks, bosses, ..root.build(problems)? })
}

fn cast(
    root: &Item,
    (key, suits, help): Part,
    kinds: &Table<EnemyKind>,
    problems: &mut Problems,
) -> Vec<EnemyId> {
    let mut ids = Vec::new();
    for reference in root.list(key) {
        match kinds.follow(reference, problems) {
            Some(kind) if suits(kind) => ids.push(kind.id),
            Some(kind) => {
                let message = format!("enemy {} cannot be one of the `{key}`", kind.id.0);
                problems.error(&reference.place, message, help);
            }
            None => {}
        }
    }
    ids
}
