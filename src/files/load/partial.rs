//! A plain folder whose file holds only changes would give an error for all that it leaves out.
//! One that explains packs takes their place.

use super::assemble::assemble;
use super::data_file::DataFile;
use super::layer::Layer;
use super::ledger::Ledger;
use super::manifest::Manifest;
use super::report::{HOW_TO_PACK, Problem, Problems};
use super::source::Place;
use super::stack::{DataStack, built_in};

/// Fewer errors than this are more likely slips in a whole file, and stand as they are.
const MANY: usize = 3;
/// As a pack it may still have a mistake of its own, for each this many errors.
const SHRINKAGE: usize = 8;
/// The files that others name the records of.
const NAMED: [DataFile; 4] =
    [DataFile::Enemies, DataFile::Styles, DataFile::Monuments, DataFile::Mutations];

pub(super) fn explain_partial(layers: &mut [Layer], mut problems: Problems) -> Problems {
    let plain = Vec::from_iter((0..layers.len()).filter(|&index| layers[index].manifest.is_none()));
    if plain.is_empty() || !problems.is_lacking {
        return problems;
    }
    let suspects = |is_suspect: &dyn Fn(&Layer, DataFile) -> bool| {
        let files =
            plain.iter().flat_map(|&index| layers[index].files.keys().map(move |&it| (index, it)));
        let found = files.filter(|&(index, file)| is_suspect(&layers[index], file));
        Vec::from_iter(
            found.map(|(index, file)| layers[index].path_of(&layers[index].files[&file])),
        )
    };
    let mut files = suspects(&|layer, file| {
        let mut own = Problems::default();
        layer.read(file, &mut own);
        own.is_lacking && file != DataFile::Text
    });
    if files.is_empty() {
        files = suspects(&|_, file| NAMED.contains(&file));
    }
    plain.iter().for_each(|&index| layers[index].manifest = Some(Manifest::default()));
    let mut as_packs = Problems::default();
    assemble(&DataStack::new(built_in, layers, Ledger::default()), &mut as_packs);
    let Some(file) = files.first().filter(|_| as_packs.errors() <= problems.errors() / SHRINKAGE)
    else {
        return problems;
    };
    if problems.errors() < MANY {
        problems
            .add_to_first_help(&format!("; or if the file is meant to be partial, {HOW_TO_PACK}"));
        return problems;
    }
    let message = format!(
        "the file is not whole, which makes {} errors, such as that {}",
        problems.errors(),
        problems.first_message()
    );
    let mut one = Problems::default();
    one.add(Problem::error(&Place::whole(file.display()), message, HOW_TO_PACK));
    one
}
