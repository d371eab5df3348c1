//! Every type of level can be won as it is made, and levels are copied and put in order.

use polterex::internal::bot::BotKind;
use polterex::internal::campaign::stops;
use polterex::internal::content::{Content, LevelId, WorldId};
use polterex::internal::replay::Match;
use polterex::internal::sim::Setup;
use polterex::internal::sim::state::Outcome;
use polterex::internal::units::Ticks;

use super::{Maker, city};

/// The clicks that choose each type, and each boss.
fn recipes() -> Vec<String> {
    let mut maker = Maker::new();
    maker.click("+ Level");
    maker.pose("types");
    let mut recipes = maker.captions();
    maker.click("Boss");
    maker.pose("bosses");
    let bosses = maker.captions();
    assert_eq!((recipes.len(), bosses.len()), (12, 5), "{bosses:?}");
    recipes.retain(|it| it != "Boss");
    recipes.extend(bosses.iter().map(|boss| format!("Boss > {boss}")));
    recipes
}

/// With no upgrades, in one of six games.
fn is_won(content: &Content, id: u32) -> bool {
    let level = &content.levels[&LevelId(id)];
    let wins = |seed: u64| {
        let setup = Setup { seed, ..Setup::for_level(content, level, level.seed.unwrap_or(0)) };
        let mut played = Match::of_bots(setup, BotKind::Expert, 1);
        while played.step_until(Ticks(10 * 60 * 60)) {}
        played.game().state().outcome == Some(Outcome::Won)
    };
    (0..6).any(wins)
}

fn seeds() -> std::ops::Range<u64> {
    1..if std::env::var_os("POLTEREX_SOAK").is_some() { 21 } else { 2 }
}

#[test]
fn a_new_level_of_any_type_has_no_warning_and_is_won() {
    let mut faults = Vec::new();
    for (recipe, seed) in recipes().iter().flat_map(|it| seeds().map(move |seed| (it, seed))) {
        let mut maker = Maker::before_opening();
        maker.0.restart(|launch| launch.seed = Some(seed));
        maker.reopen();
        maker.click(&format!("+ Level > {recipe}"));
        let findings = maker.findings();
        if !findings.is_empty() || !is_won(&maker.saved(), 1) {
            faults.push(format!("{recipe}, seed {seed}: {findings}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn choosing_a_type_gives_a_painted_map_what_it_needs_in_one_step() {
    let mut maker = Maker::new();
    maker.dig_a_canal();
    maker.click("Goal");
    let before = maker.0.content().levels.clone();
    let mut faults = Vec::new();
    for recipe in recipes() {
        maker.click(&format!("type > {recipe}"));
        if recipe.contains("job") {
            maker.click("Start it again");
        }
        let findings = maker.findings();
        if !findings.is_empty() || !is_won(&maker.saved(), 0) {
            faults.push(format!("{recipe}: {findings}"));
        }
        if maker.0.content().levels != before {
            maker.types("z");
        }
        assert!(maker.0.content().levels == before, "{recipe} is more than one step");
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_empty_map_is_won_as_it_is() {
    let mut maker = Maker::new();
    maker.click("Pack > + Empty map");
    assert_eq!((maker.findings(), is_won(&maker.saved(), 1)), (String::new(), true));
}

#[test]
fn an_empty_map_is_given_enough_to_eat_for_any_type() {
    let mut faults = Vec::new();
    for recipe in recipes().iter().filter(|it| !it.contains("job")) {
        let mut maker = Maker::new();
        maker.click(&format!("Pack > + Empty map > Goal > type > {recipe}"));
        let findings = maker.findings();
        if !findings.is_empty() || !is_won(&maker.saved(), 1) {
            faults.push(format!("{recipe}: {findings}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn levels_are_copied_and_moved_along_the_path_and_a_boss_stays_last() {
    let mut maker = Maker::new();
    let path = |maker: &mut Maker| {
        assert_eq!(maker.findings(), "");
        let saved = maker.saved();
        let stops = stops(&saved.worlds[&WorldId(0)]);
        let names = stops.map(|it| {
            saved.levels[&it.level.unwrap()].title(&saved.text) + if it.boss { "!" } else { "" }
        });
        names.collect::<Vec<_>>().join(", ")
    };
    maker.dig_a_canal();
    maker.click("+ Level > Boss > the Mole > Pack > Level 1 > + Copy of this level");
    maker.pose("pack");
    assert_eq!(path(&mut maker), "Level 1, Level 1 (copy), The Mole!");
    assert_eq!(city(&maker.saved(), 2), city(&maker.saved(), 0));
    assert_eq!(maker.saved().levels[&LevelId(2)].seed, maker.saved().levels[&LevelId(0)].seed);
    assert!(maker.dir().join("maps/level-2.tmx").exists());
    let row = maker.find("its order").unwrap();
    maker.drag((82, row.1), (82, row.1));
    assert_eq!(path(&mut maker), "Level 1 (copy), Level 1, The Mole!");
}
