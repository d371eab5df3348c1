//! `polterex-tune world`.

use serde_json::json;

use crate::programs::bench::Bench;

/// World 3 has two nodes 50 cells apart, and world 5 a row of 200.
fn with_odd_worlds() -> Bench {
    let node = |world: i32, id: i32, last: i32, x: i32| {
        let neighbors = [-1, -1, id - 1, if id < last { id + 1 } else { -1 }];
        json!({"world": world, "id": id, "level": id % 5, "neighbors": neighbors, "x": x, "y": 0})
    };
    let far = [node(3, 0, 1, -25), node(3, 1, 1, 25)];
    let nodes: Vec<_> = far.into_iter().chain((0..200).map(|id| node(5, id, 199, id))).collect();
    let bench = Bench::new();
    bench.write("data/nodes.json", json!({ "nodes": nodes }).to_string());
    bench
}

#[test]
fn it_draws_the_lowest_world_and_leaves_out_empty_space() {
    let bench = with_odd_worlds();
    let said = bench.run("polterex-tune world --data data -o world.png");
    assert_eq!((&*said.out, &*bench.notes("world.png")["world"]), ("", "3"));
    assert!(bench.picture("world.png").width() < 4000 && !said.err.contains("shrunk"));
}

#[test]
fn a_long_world_shrinks_to_the_size_limit_and_says_so() {
    let bench = with_odd_worlds();
    let said = bench.run("polterex-tune world --data data --world 5 -o world.png").err;
    assert!(said.contains("shrunk by a factor of"), "{said}");
    assert!(bench.picture("world.png").width() <= 16_384);
}

#[test]
fn a_slot_changes_the_picture() {
    let bench = Bench::new();
    let draw = || {
        bench.run("polterex-tune world --data data -o world.png");
        bench.picture("world.png")
    };
    let (before, nodes) = (draw(), String::from_utf8(bench.read("data/nodes.json")).unwrap());
    // The same corner, written by where its neighbours lie.
    bench.write("data/nodes.json", nodes.replace("[1,-1,-1,3]", "[-1,3,1,-1]"));
    assert!(draw() != before);
}

#[test]
fn a_missing_world_is_refused_with_those_that_there_are() {
    let line = "polterex-tune world --data data --world 4 -o world.png";
    with_odd_worlds().fails(1, line, "no world 4; the data has 3 (Shiver Peaks), 5");
}

#[test]
fn json_names_the_world_and_its_picture() {
    let written = Bench::new().record("polterex-tune world --world 2 -o two.png");
    assert_eq!(written, serde_json::json!({"world": 2, "file": "two.png"}));
}

#[test]
#[cfg(target_os = "linux")]
fn a_vast_diagram_is_never_held_whole() {
    let node = |id: i32| {
        let neighbors = [-1, -1, id - 1, if id < 39 { id + 1 } else { -1 }];
        json!({"world": 0, "id": id, "level": 0, "neighbors": neighbors, "x": 9 * id, "y": 9 * id})
    };
    let bench = Bench::new();
    bench.write("data/nodes.json", json!({"nodes": Vec::from_iter((0..40).map(node))}).to_string());
    bench.run_within(150, "polterex-tune world --data data -o world.png");
    let (width, height) = image::image_dimensions(bench.path("world.png")).unwrap();
    assert!(3 * width * height > 300 << 20);
}
