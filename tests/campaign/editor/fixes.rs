//! Problems are told without keys or ids, one click mends the obvious ones, and the other levels play on.

use serde_json::{Value, json};

use super::Maker;

#[test]
fn each_obvious_problem_is_told_plainly_and_mended_by_its_button() {
    let cases: [(Value, &str, &str); 7] = [
        (
            json!({"events": [{"when": {"seconds": 5}, "do": [{"people": 5, "at": "the docks"}]}]}),
            "no place called the docks",
            "Move the event to the centre",
        ),
        (
            json!({"destructGoal": 900_000}),
            "“destruction” is 900000, more than",
            "Fit the goal to the city",
        ),
        (json!({"type": 9, "trains": 2}), "“Trains” needs a railway", "Give it what it needs"),
        (json!({"type": 6}), "“who” is missing", "Give it what it needs"),
        (
            json!({"enemies": [0, 5], "spawnRate": 5}),
            "A kind here sails",
            "Take them out of the army",
        ),
        (
            json!({"trucks": 3}),
            "A level of “Wreck it” does not use “how many”",
            "Clear what is not used",
        ),
        (json!({"type": 4}), "“Landmarks” needs a landmark", "Give it what it needs"),
    ];
    for (fields, words, button) in cases {
        let mut maker = Maker::of_levels(&[fields]);
        maker.wait_for(button);
        assert!(maker.captions().iter().any(|it| it.contains(words)), "{:?}", maker.captions());
        maker.click(button);
        assert_eq!(maker.findings(), "", "{words}");
    }
}

#[test]
fn an_unfinished_level_stops_neither_the_others_nor_the_map_but_is_not_played_or_exported() {
    let mut maker = Maker::of_levels(&[json!({}), json!({"type": 6})]);
    assert_eq!(maker.click("Pack > Level 0 > Play"), "play");
    assert_eq!((maker.0.play_out(), maker.keys("F1")), ("clear", "editor"));
    assert_eq!((maker.click("World > Play"), maker.keys("F1")), ("world", "editor"));
    assert_eq!(maker.click("Pack > Level 1 unfinished > Play > Export"), "editor");
    maker.types("s");
    assert!(maker.dir().join("proofs/level-0.replay").exists());
    assert!(!maker.dir().with_extension("zip").exists());
}
