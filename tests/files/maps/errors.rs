//! Each mistake in an optional field is one error, on its own line.

use super::{sampler, sampler_with};
use crate::files::folder::{Folder, nodes_with};

#[test]
fn a_tunnel_has_two_mouths_that_name_each_other() {
    let mouth = |new: &str| sampler_with(r#""tunnel":9"#, new);
    mouth(r#""tunnel":77"#).fails(1, &["there is no node 77", "json:10:"]);
    mouth(r#""tunnel":"far""#).fails(1, &["json:10:"]);
    mouth(r#""bonus":"fall""#).fails(1, &["to node 8 has no way back", "json:11:"]);
    sampler_with(r#""bonus":"puzzle""#, r#""tunnel":2"#).fails(1, &["leads to itself", "json:4:"]);
}

#[test]
fn a_node_holds_one_thing() {
    sampler_with(r#""hard":true"#, r#""bonus":"fall""#).fails(1, &["a level cannot be a bonus"]);
    sampler_with(r#""gate":3"#, r#""gate":3, "bridge":true"#).fails(1, &["a gate and a bridge"]);
    sampler_with("puzzle", "puzle").fails(1, &["puzzle", "json:4:"]);
    assert_eq!(
        sampler_with(r#""gate":3"#, r#""gate":3, "bridge":false, "hard":false"#).content(),
        sampler().content()
    );
}

#[test]
fn marks_suit_their_nodes() {
    let marking =
        |field: &str, mark: &str| sampler_with(field, &format!(r#"{field}, "{mark}":true"#));
    marking(r#""gate":3"#, "secret").fails(1, &["a pass-through node cannot be secret"]);
    marking(r#""tunnel":9"#, "hard").fails(1, &["a node with no level cannot be hard"]);
    marking(r#""tunnel":9"#, "boss").fails(1, &["a node with no level cannot be a boss"]);
    marking(r#""boss":true"#, "secret").fails(1, &["a boss cannot be secret"]);
    marking(r#""id":0"#, "secret").fails(1, &["the world starts on it", "json:2:"]);
}

#[test]
fn what_is_optional_can_be_gone_round() {
    sampler_with(r#""id":1,"#, r#""id":1, "hard":true,"#).fails(1, &["every way to node 4"]);
    nodes_with(r#""id":3"#, r#""id":3, "secret":true"#).fails(1, &["every way to node 6"]);
}

#[test]
fn a_gate_names_a_fort_that_can_be_reached_without_it() {
    sampler_with(r#""gate":3"#, r#""gate":2"#).fails(1, &["node 2 cannot be a fort", "json:7:"]);
    sampler_with(r#""gate":3"#, r#""gate":33"#).fails(1, &["there is no node 33"]);
    nodes_with(r#""id":2"#, r#""id":2, "gate":7"#).fails(1, &["never opens", "json:4:"]);
}

#[test]
fn a_path_has_one_gate_and_it_bars_both_ways() {
    sampler_with(r#""bridge":true"#, r#""gate":1"#).fails(2, &["has a second gate at node 10"]);
    sampler_with("[3,-1,10,-1]", "[3,-1,0,-1]").fails(2, &["no walk back through the gate"]);
}

#[test]
fn a_patrol_has_a_level_and_a_route_that_it_can_walk() {
    let route = |new: &str| sampler_with("[2,1]}", &format!("{new}}}"));
    route("[2,0]").fails(1, &["cannot walk from node 2 to node 0", "json:5:"]);
    route("[4,0]").fails(1, &["cannot walk from node 4 to node 0"]);
    route("[7]").fails(1, &["node 7, which is a secret"]);
    route("[4,10]").fails(1, &["node 10, which is a pass-through node"]);
    route("[55]").fails(1, &["there is no node 55"]);
    route("[]").fails(1, &["json:5:"]);
    sampler_with(r#""patrol":8"#, r#""patrol":888"#).fails(1, &["there is no level 888"]);
    sampler_with(r#""patrol":8, "#, "").fails(1, &["has no `patrol`"]);
    sampler_with(r#", "route":[2,1]"#, "").fails(1, &["has no `route`"]);
    sampler_with(r#""boss":true"#, r#""boss":true, "patrol":8, "route":[3]"#)
        .fails(1, &["has a patrol already", "json:6:"]);
}

/// Opening the gates one flood at a time would take 312 million steps.
#[test]
fn fifty_thousand_nodes_with_a_gate_after_every_level() {
    const LAST: i64 = 49_998;
    let records = (0..=LAST).map(|id| {
        let next = |to: i64| if (0..=LAST).contains(&to) { to } else { -1 };
        let mut record = serde_json::json!({"world": 0, "id": id, "level": -(id % 2),
            "neighbors": [-1, -1, next(id - 1), next(id + 1)], "x": id, "y": 0});
        if id % 2 == 1 {
            record["gate"] = (id - 1).into();
        }
        record
    });
    let file = serde_json::json!({"nodes": records.collect::<Vec<_>>()}).to_string();
    let content = Folder::empty().with("nodes.json", file).content();
    assert_eq!(super::first_world(&content).forts().len(), 24_999);
}
