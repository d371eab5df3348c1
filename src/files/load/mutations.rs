//! `mutations.json`.

use super::data_file::DataFile;
use super::json::Item;
use super::report::Problems;
use super::stack::DataStack;
use super::table::Table;
use crate::rules::content::Mutation;

pub(super) fn read(data: &DataStack, problems: &mut Problems) -> Table<Mutation> {
    let mut fused: Vec<Item> = Vec::new();
    let table = Table::read(data, DataFile::Mutations, problems, |record, problems| {
        fused.extend_from_slice(record.field("fuses").and_then(Item::entries).unwrap_or_default());
        record.build(problems)
    });
    for id in &fused {
        table.follow(id, problems);
    }
    table
}
