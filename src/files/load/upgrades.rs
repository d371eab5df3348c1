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
        if let Some((needed, id)) =
            record.get::<u32>("needs").zip(record.get("id")).filter(|(needed, id)| needed >= id)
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
