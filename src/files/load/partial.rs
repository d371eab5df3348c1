//! A plain folder whose file holds only changes would give an error for all that it leaves out.
//! If the folder would load as a pack, the report says how to make it one.

use super::assemble::assemble;
use super::data_file::DataFile;
use super::layer::Layer;
use super::ledger::Ledger;
use super::report::{HOW_TO_PACK, Problems};
use super::source::Place;
use super::stack::{DataStack, built_in};

/// The files that others name the records of.
const NAMED: [DataFile; 4] =
    [DataFile::Enemies, DataFile::Styles, DataFile::Monuments, DataFile::Mutations];

/// A file of a plain folder that may hold only changes.
struct Suspect {
    place: Place,
    lacks_keys: bool,
    has_a_whole_record: bool,
}

pub(super) fn explain_partial(layers: &mut [Layer], mut problems: Problems) -> Problems {
    if !problems.is_lacking {
        return problems;
    }
    let plain = layers.iter().filter(|layer| layer.manifest.is_none());
    let suspects = plain.flat_map(|layer| layer.files.keys().filter_map(|&it| suspect(layer, it)));
    let Some(file) = suspects.min_by_key(|file| !file.lacks_keys) else { return problems };
    if !loads_as_packs(layers) {
        return problems;
    }
    // These may as well be slips in a whole file, so each keeps its place.
    if problems.errors() == 1 || file.lacks_keys && file.has_a_whole_record {
        problems
            .add_to_first_help(&format!("; or if the file is meant to be partial, {HOW_TO_PACK}"));
        return problems;
    }
    let errors = problems.errors();
    let first = problems.first_message();
    let message =
        format!("the file is not whole, which makes {errors} errors, such as that {first}");
    let mut one = Problems::default();
    one.error(&file.place, message, HOW_TO_PACK);
    one
}

fn suspect(layer: &Layer, file: DataFile) -> Option<Suspect> {
    let mut own = Problems::default();
    let root = layer.read(file, &mut own)?;
    if !own.is_lacking && !NAMED.contains(&file) || file == DataFile::Text {
        return None;
    }
    Some(Suspect {
        place: layer.place_of(&layer.files[&file]),
        lacks_keys: own.is_lacking,
        has_a_whole_record: root.records(file).iter().any(|it| it.plain().is_some()),
    })
}

fn loads_as_packs(layers: &mut [Layer]) -> bool {
    for layer in layers.iter_mut() {
        layer.manifest.get_or_insert_default();
    }
    let mut problems = Problems::default();
    assemble(&DataStack::new(built_in, layers, Ledger::default()), &mut problems);
    problems.errors() == 0
}
