//! `tricks.json`, and a level's par.

use polterex::internal::content::LevelId;
use polterex::internal::sim::{Game, Setup};

use crate::files::folder::Folder;

fn with_trick(fields: &str) -> Folder {
    let trick = format!(r#"{{"id": 0, "name": "Mine", "text": "Do it", "score": 5 {fields}}}"#);
    Folder::classic().with("tricks.json", format!(r#"{{"tricks": [{trick}]}}"#))
}

fn pars(folder: &Folder) -> Vec<u64> {
    let content = folder.content();
    let par = |level| Game::new(Setup::for_level(&content, level, 1).into()).par();
    content.levels.values().map(par).collect()
}

#[test]
fn a_trick_that_could_never_be_done_is_refused() {
    for (fields, message) in [
        ("", "needs one of `fell` and `did`"),
        (r#", "fell": "car", "did": "roar""#, "needs one of `fell` and `did`"),
        (r#", "fell": "car", "by": "topple""#, "`by` is only for"),
        (r#", "did": "roar", "by": "topple""#, "`by` is only for"),
        (r#", "fell": "tower", "aircraft": true"#, "`aircraft` is only for"),
    ] {
        with_trick(fields).fails(1, &[message]);
    }
    assert_eq!(with_trick(r#", "did": "roar""#).content().tuning.tricks.len(), 1);
}

#[test]
fn a_released_rules_file_has_no_tricks() {
    let content = Folder::stored_tuning().content();
    let game = Game::new(Setup::for_level(&content, &content.levels[&LevelId(1)], 1).into());
    assert_eq!(game.tricks().count(), 0);
}

#[test]
fn a_level_gets_a_par_that_grows_with_its_goal_unless_it_gives_its_own() {
    let usual = pars(&Folder::classic());
    assert!(usual.is_sorted() && usual[0] < *usual.last().unwrap(), "{usual:?}");
    let own = Folder::classic().editing(
        "levels.json",
        "\"destructGoal\"",
        "\"par\": 1234, \"destructGoal\"",
    );
    assert_eq!(pars(&own)[0], 1234);
}
