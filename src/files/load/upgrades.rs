//! `upgrades.json`.

use std::collections::BTreeMap;

use super::data_file::DataFile;
use super::json::Item;
use super::report::{Problem, Problems};
use super::stack::DataStack;
use super::table::Table;
use crate::rules::content::{Upgrade, UpgradeId};

pub(super) fn read(
    data: &DataStack,
    problems: &mut Problems,
) -> Option<BTreeMap<UpgradeId, Upgrade>> {
    let mut needs: Vec<Item> = Vec::new();
    let table = Table::read(data, DataFile::Upgrades, problems, |record, problems| {
        needs.extend(record.field("needs").cloned());
        // Needing only lower ids rules out loops.
        let written = |key| Some(data.numbering.written(DataFile::Upgrades, record.get(key)?));
        if let Some((needed, id)) = written("needs").zip(written("id"))
            && needed >= id
        {
            let message = format!("upgrade {id} needs {needed}, which does not come before it");
            problems.add(Problem::error(
                record.place_of("needs"),
                message,
                "give what is needed the lower id",
            ));
        }
        record.build(problems)
    });
    for needed in &needs {
        table.follow(needed, problems);
    }
    table.into_map(UpgradeId)
}
