//! What a pack is built on: the packs that it `requires`, and the built-in campaign unless one of those is another.

use pathfinding::directed::bfs::bfs;

use super::data_file::DataFile;
use super::json::Item;
use super::layer::Layer;
use super::manifest::Manifest;
use super::numbering::is_left_to_built_in;
use super::report::Problems;
use crate::files::bundle::MANIFEST;

/// The topmost layer that replaces the levels.
pub(super) fn campaign_layer(layers: &[Layer]) -> Option<usize> {
    layers.iter().rposition(|layer| layer.replaces(DataFile::Levels))
}

/// Lowest first, as they were given, but with each moved above all that it requires.
pub(crate) fn in_order<T>(packs: Vec<T>, manifest: impl Fn(&T) -> Option<&Manifest>) -> Vec<T> {
    let mut waiting = packs;
    let mut placed: Vec<T> = Vec::new();
    while !waiting.is_empty() {
        let has =
            |packs: &[T], id: &String| packs.iter().filter_map(&manifest).any(|it| it.id == *id);
        let is_ready = |pack: &T| {
            let mut required = manifest(pack).into_iter().flat_map(|it| &it.requires);
            required.all(|id| has(&placed, id) || !has(&waiting, id))
        };
        // In a circle none is ready.
        let next = waiting.iter().position(is_ready).unwrap_or(0);
        placed.push(waiting.remove(next));
    }
    placed
}

/// Of layers that are [`in_order`].
pub(super) fn check_requirements(layers: &[Layer], problems: &mut Problems) {
    let mut has_told_of_a_circle = false;
    for (index, layer) in layers.iter().enumerate() {
        let Some(manifest) = &layer.manifest else { continue };
        let at = layer.place_of(MANIFEST);
        let is_below = |id: &&String| layers[..index].iter().any(|below| has_id(below, id));
        for id in manifest.requires.iter().filter(|id| !is_below(id)) {
            if !layers.iter().any(|other| has_id(other, id)) {
                let message =
                    format!("the pack {:?} requires {id:?}, which is missing", manifest.id);
                let help = "install that pack and switch it on, or name it in another --data";
                problems.error(&at, message, help);
            } else if let Some(circle) = way_back(layers, id, &manifest.id)
                && !std::mem::replace(&mut has_told_of_a_circle, true)
            {
                let steps: Vec<_> = circle.iter().map(|id| format!("{id:?}")).collect();
                let message = format!(
                    "the requirements are circular: {:?} requires {}",
                    manifest.id,
                    steps.join(", which requires ")
                );
                problems.error(&at, message, "take one of them out of its `requires`");
            }
        }
    }
}

/// The packs by which one comes to require another, with both of them.
fn way_back<'a>(layers: &'a [Layer], from: &'a str, to: &str) -> Option<Vec<&'a str>> {
    let required = |id: &&str| {
        let packs = layers.iter().filter(|layer| has_id(layer, id));
        packs.flat_map(required_by).map(String::as_str).collect::<Vec<_>>()
    };
    bfs(&from, required, |id| *id == to)
}

/// Takes out of a patch what it says of the built-in levels and worlds, if another campaign has
/// taken their place. A plain folder has no id to require, so whatever lies over it builds on it.
pub(super) fn spare_other_campaigns(
    layers: &[Layer],
    index: usize,
    file: DataFile,
    patch: &mut Item,
    is_a_built_in_name: impl Fn(&str) -> bool,
    problems: &mut Problems,
) {
    let key = match file {
        DataFile::Levels | DataFile::Worlds => "id",
        DataFile::Nodes => "world",
        _ => return,
    };
    let Some(campaign) = campaign_layer(layers) else { return };
    let Some(manifest) = &layers[campaign].manifest else { return };
    if builds_on(layers, index, campaign) {
        return;
    }
    let is_built_in = |record: &Item| {
        record.get(key).is_some_and(|id| is_left_to_built_in(file, patch, id))
            || record.field(key).and_then(Item::text).is_some_and(&is_a_built_in_name)
    };
    let (passed_over, kept): (Vec<Item>, Vec<Item>) =
        patch.records(file).iter().cloned().partition(is_built_in);
    let Some(first) = passed_over.first() else { return };
    if index > campaign {
        let message = format!(
            "this changes the built-in campaign, which {:?} replaces, so it is not used",
            manifest.title()
        );
        let help =
            format!("to change that pack, put \"requires\": [{:?}] in pack.json", manifest.id);
        problems.warn(&first.place, message, help);
    }
    if let Some(records) = patch.list_mut(file.stem()) {
        *records = kept;
    }
}

/// Whether a layer is the campaign, or requires it, itself or through other packs.
fn builds_on(layers: &[Layer], index: usize, campaign: usize) -> bool {
    let mut builders = vec![campaign];
    for above in campaign + 1..=index {
        let is_a_builder = |id: &String| builders.iter().any(|&it| has_id(&layers[it], id));
        if required_by(&layers[above]).iter().any(is_a_builder) {
            builders.push(above);
        }
    }
    builders.contains(&index)
}

pub(super) fn required_by(layer: &Layer) -> &[String] {
    layer.manifest.as_ref().map_or(&[], |manifest| &manifest.requires)
}

fn has_id(layer: &Layer, id: &str) -> bool {
    layer.manifest.as_ref().is_some_and(|manifest| manifest.id == id)
}
