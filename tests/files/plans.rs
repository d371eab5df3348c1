//! A plan, a size or a monument that does not fit.

use crate::files::folder::{Folder, level_adding, levels_with};

/// The first level is of size 24, with these fields too.
fn roomy(fields: &str) -> Folder {
    levels_with("\"size\":16", &format!("\"size\":24, {fields}"))
}

#[test]
fn a_plan_needs_a_name_and_room() {
    level_adding(r#""plan":"cost""#).fails(1, &["coast"]);
    level_adding(r#""plan":"river""#).fails(1, &["`size` is 16", "the plan `river`", "24 or more"]);
    roomy(r#""plan":"Islands", "length":20"#).fails(1, &["`length` is 20", "24 or more"]);
    roomy(r#""length":2000"#).fails(1, &["`length` is 2000"]);
}

#[test]
fn a_monument_needs_a_record_a_plan_and_room() {
    roomy(r#""plan":"town", "monuments":[77]"#).fails(1, &["there is no monument 77"]);
    roomy(r#""monuments":[0]"#).fails(1, &["a grid city has no squares", "`plan`"]);
    levels_with("\"size\":16", r#""size":23, "plan":"town", "monuments":[5]"#)
        .fails(1, &["monument 5 is 5 tiles wide", "24 or more"]);
    roomy(r#""plan":"town", "monuments":[5, 8, 0]"#).fails(1, &["take 123 tiles", "room for 115"]);
}

#[test]
fn only_a_plan_with_water_takes_boats_whatever_its_style() {
    let boats = |plan| {
        roomy(&format!(r#""plan":"{plan}", "river":3"#)).editing(
            "levels.json",
            "\"enemies\":[0]",
            "\"enemies\":[5]",
        )
    };
    boats("town").fails(1, &["no water reaches", "`coast`"]);
    assert_eq!(boats("coast").first_level().mission.enemies[0].0, 5);
}

#[test]
fn a_goal_is_held_against_what_every_seed_of_the_plan_has() {
    roomy(r#""plan":"islands""#)
        .editing("levels.json", "500", "5000")
        .fails(1, &["`destructGoal` is 5000, more than"]);
}

#[test]
fn a_ladder_that_cannot_be_climbed_has_its_rung_named() {
    level_adding(r#""growth":[50, 50]"#).fails(1, &["the titan comes at 50, no later"]);
    level_adding(r#""growth":[5000]"#).fails(1, &["the giant comes at 5000, more than the 900"]);
    level_adding(r#""growth":[50, 600]"#)
        .warns(&["the titan comes at 600, and the level is won at 500"]);
}
