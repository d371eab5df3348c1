//! `after` goes on naming the same event when others are deleted or moved.

use polterex::internal::content::LevelId;
use polterex::internal::units::Tile;
use serde_json::{Value, json};

use super::{Maker, city, on_map};

/// On the Events page. C waits for B, D for C, and the challenge for `awaited`.
fn maker(awaited: usize) -> Maker {
    let mut maker = Maker::of_levels(&[json!({
        "events": [
            {"when": {"seconds": 1}, "do": [{"say": "A"}]},
            {"when": {"seconds": 2}, "do": [{"say": "B"}]},
            {"when": {"after": 1}, "do": [{"say": "C"}]},
            {"when": {"after": 2}, "do": [{"say": "D"}]},
            {"when": {"seconds": 3}, "do": [{"say": "E"}]},
        ],
        "challenge": {"name": "Quick", "text": "Be quick", "unless": {"after": awaited}},
    })]);
    maker.types("8");
    maker
}

/// Saves, and gives each event's line, and in lower case that of the one that it waits for.
fn script(maker: &mut Maker) -> String {
    maker.types("s");
    let file: Value = serde_json::from_str(&maker.text("levels.json")).unwrap();
    let level = &file["levels"][0];
    let line = |event: &Value| event["do"][0]["say"].as_str().unwrap().to_owned();
    let awaited = |condition: &Value| match condition["after"].as_u64() {
        Some(place) => line(&level["events"][place as usize]).to_lowercase(),
        None => String::new(),
    };
    let events = level["events"].as_array().unwrap();
    let mut words: Vec<_> = events.iter().map(|it| line(it) + &awaited(&it["when"])).collect();
    words.extend(level.get("challenge").map(|it| format!("challenge:{}", awaited(&it["unless"]))));
    words.join(" ")
}

#[test]
fn deleting_an_event_renumbers_what_waits_for_later_ones() {
    let mut maker = maker(4);
    maker.keys("ArrowDown Delete");
    assert_eq!(script(&mut maker), "B Cb Dc E challenge:e");
}

#[test]
fn an_awaited_event_goes_only_after_asking_and_with_all_that_waits_for_it() {
    for (awaited, left) in [(4, "A E challenge:e"), (3, "A E")] {
        let mut maker = maker(awaited);
        let whole = script(&mut maker);
        maker.keys("ArrowDown ArrowDown Delete Enter");
        assert_eq!(script(&mut maker), whole);
        maker.keys("Delete ArrowDown Enter");
        assert_eq!(script(&mut maker), left);
        maker.types("z");
        assert_eq!(script(&mut maker), whole);
    }
}

#[test]
fn an_event_is_followed_as_it_moves_and_never_passes_one_that_waits_for_it() {
    let mut maker = maker(0);
    // Its place is the last row of its form.
    maker.keys("ArrowDown ArrowDown Enter ArrowUp ArrowLeft");
    assert_eq!(script(&mut maker), "B A Cb Dc E challenge:a");
    maker.keys("ArrowRight ArrowRight ArrowRight");
    assert_eq!(script(&mut maker), "A B Cb Dc E challenge:a");
}

#[test]
fn an_event_reads_as_a_sentence_has_its_area_drawn_and_is_copied() {
    let mut maker = Maker::new();
    maker.click("Events > + Event");
    maker.pose("events");
    maker.click("Ambush > sends > helicopter > where");
    maker.pose("places");
    maker.click("Draw it on the map");
    maker.drag(on_map(4, 6), on_map(10, 12));
    maker.pose("event");
    maker.click("+ Copy of this event > ← event 2");
    let sentence = "At 50% of the meter: send 3 × helicopter at the spot.";
    assert!(
        maker.captions().join(" ").contains(&format!("1. {sentence} 2. {sentence}")),
        "{:?}",
        maker.captions()
    );
    assert_eq!(maker.findings(), "");
    let area = &city(&maker.saved(), 0).names().areas[0].clone();
    assert_eq!(
        (&*area.name, area.first, area.last),
        ("the spot", Tile::new(4, 6), Tile::new(10, 12))
    );
}

#[test]
fn every_new_event_is_right_as_it_is() {
    let mut maker = Maker::new();
    maker.click("Events > + Event");
    let events = maker.captions();
    maker.keys("Escape");
    assert!(events.len() >= 10);
    for event in events {
        maker.click(&format!("+ Event > {event} > ← event"));
        assert_eq!(
            (maker.findings(), maker.saved().levels[&LevelId(0)].mission.events.len()),
            (String::new(), 1),
            "{event}"
        );
        maker.types("z");
    }
}
