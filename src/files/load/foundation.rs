//! Which campaign a pack is built on: the built-in one, unless it `requires` another.

use super::data_file::DataFile;
use super::json::Item;
use super::layer::Layer;
use super::numbering::is_left_to_built_in;
use super::report::Problems;
use crate::files::bundle::MANIFEST;

/// The topmost layer that replaces the levels.
pub(super) fn campaign_layer(layers: &[Layer]) -> Option<usize> {
    layers.iter().rposition(|layer| layer.replaces(DataFile::Levels))
}

pub(super) fn check_requirements(layers: &[Layer], problems: &mut Problems) {
    for (index, layer) in layers.iter().enumerate() {
        for id in required_by(layer) {
            if !layers[..index].iter().any(|below| has_id(below, id)) {
                let message = format!("the pack requires {id:?}, which is not below it");
                let help = "put that pack below this one and switch it on, or name it in an \
                            earlier --data";
                problems.error(&layer.place_of(MANIFEST), message, help);
            }
        }
    }
}

/// Takes out of a patch what it says of the built-in levels and worlds, if another campaign has
/// taken their place. A plain folder has no id to require, so whatever lies over it builds on it.
pub(super) fn spare_other_campaigns(
    layers: &[Layer],
    index: usize,
    file: DataFile,
    patch: &mut Item,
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
    let is_built_in =
        |record: &Item| record.get(key).is_some_and(|id| is_left_to_built_in(file, patch, id));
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
