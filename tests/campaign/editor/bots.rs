//! The bots say why a level is too hard, show a defeat, and propose dials.

use polterex::internal::content::LevelId;
use polterex::internal::sim::Setup;
use serde_json::json;

use super::Maker;

fn too_hard() -> Maker {
    Maker::of_levels(&[json!({
        "destructGoal": 400, "enemies": ["helicopter"], "spawnRate": 1,
        "rules": {"monster": {"drain": 9}, "army": {"damage": 3}},
    })])
}

fn defeats(maker: &Maker, bot: &str) -> usize {
    let captions = maker.0.screens.captions(super::AREA);
    let is_a_pip = |it: &&(String, polterex::internal::art::Rect)| {
        it.1.width() < 10 && it.0.starts_with(&format!("{bot} lost"))
    };
    captions.iter().filter(is_a_pip).count()
}

#[test]
fn the_panel_names_what_took_the_energy_and_one_click_shows_a_defeat() {
    let mut maker = too_hard();
    maker.click("Bots");
    maker.wait_until(|it| defeats(it, "novice") == 10);
    maker.pose("bots");
    assert!(
        maker.find("helicopter ").is_some() && maker.find("drain ").is_some(),
        "{:?}",
        maker.captions()
    );
    assert_eq!(maker.click("novice lost at"), "replay");
    maker.pose("defeat");
    maker.0.wait(20 * 60);
    assert_eq!(maker.0.screens.notice(), None);
    assert_eq!(maker.keys("Escape"), "editor");
    assert_eq!(defeats(&maker, "novice"), 10);
}

#[test]
fn making_it_easy_shows_its_proposal_and_changes_nothing_until_that_is_taken() {
    let mut maker = too_hard();
    let before = maker.0.content().levels.clone();
    maker.click("Bots > easy");
    maker.wait_for("Turn the dials");
    maker.pose("proposal");
    let proposal = maker.captions().remove(0);
    assert!(
        proposal.contains("drain: 9 → ") && proposal.contains("novice wins 0 → "),
        "{proposal}"
    );
    assert_eq!(maker.0.content().levels, before);

    maker.click("Turn the dials");
    let content = maker.0.content();
    let drain =
        Setup::for_level(content, &content.levels[&LevelId(0)], 1).tuning.monsters[0].stats.drain;
    assert!(proposal.contains(&format!("drain: 9 → {drain}\n")), "{drain} in {proposal}");
    let wins = proposal.split("novice wins 0 → ").nth(1).unwrap().split(' ').next().unwrap();
    assert!(wins.parse::<u32>().unwrap() >= 9, "{proposal}");
    maker.types("z");
    assert_eq!(maker.0.content().levels, before);
}
