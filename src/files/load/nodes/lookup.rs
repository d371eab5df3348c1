//! Finding things among one world's records.

use std::collections::BTreeMap;

use crate::files::load::json::Item;
use crate::files::load::records::IdOrNone;
use crate::files::load::table::some_ids;
use crate::rules::content::NodeId;

/// The records of one world's nodes.
pub(crate) type Records<'a> = BTreeMap<NodeId, &'a Item>;

/// `Some(None)` for a pass-through node, and `None` if the field is wrong.
pub(crate) fn level_of(record: &Item) -> Option<Option<u32>> {
    record.get("level").map(IdOrNone::id)
}

/// The node if it is there, `None` if a record with no id may be it, or else a message and help.
pub(crate) fn find_node(
    id: NodeId,
    records: &Records,
    complete: bool,
) -> Result<Option<NodeId>, (String, String)> {
    if records.contains_key(&id) || !complete {
        return Ok(records.contains_key(&id).then_some(id));
    }
    let known = some_ids(records.keys().map(|id| id.0));
    let message = format!("there is no node {} in this world", id.0);
    Err((message, format!("it has {known}; name one of those")))
}
