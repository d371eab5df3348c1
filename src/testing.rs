//! What the tests of every layer share. Only through here may one of them reach past its layer.

use std::sync::LazyLock;

use crate::files::load;
use crate::files::storage::Storage;
use crate::rules::content::{Content, Level, Tuning};

/// A stored copy of the data, so that a retune of the built-in data changes no test of a rule.
pub(crate) static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/init-2");
    let deaf = load::Musician { built_in: Vec::new, read: |_| Ok(()) };
    load::load(load::open_all(&Storage::disk(), [folder]).unwrap(), deaf).unwrap().content
});

/// For what must hold of the built-in data, however it is tuned.
pub(crate) static BUILT_IN: LazyLock<Content> = LazyLock::new(load::builtin);

/// Gives the stored data builds, in which each rank does the same again.
pub(crate) fn add_ranks(tuning: &mut Tuning) {
    tuning.rules.builds = serde_json::from_str(r#"{"redraws": 1, "carry": true}"#).unwrap();
    for mutation in &mut tuning.mutations {
        let rank = serde_json::to_value(&mutation).unwrap();
        mutation.ranks = vec![serde_json::from_value(rank).unwrap(); 2];
    }
}

/// Loading would take the level. A city too small to be sure of anything is judged by this seed's.
pub(crate) fn assert_loadable(content: &Content, level: &Level, seed: u64) {
    assert_eq!(load::check_tuning(&content.tuning, &level.mission), Ok(()));
    let errors =
        load::objections_to(level, &content.tuning).into_iter().filter(|it| !it.is_warning);
    let errors =
        Vec::from_iter(errors.map(|it| it.message).filter(|it| !it.contains("the 0 that")));
    assert!(errors.is_empty(), "seed {seed}: {errors:?} in {level:?}");
}
