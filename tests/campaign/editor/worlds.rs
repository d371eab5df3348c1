//! The World page's tools.

use polterex::internal::content::{Site, WorldId};

use super::Maker;

/// With three levels in a row, on the cells 0, 3 and 6.
fn maker() -> Maker {
    let mut maker = Maker::new();
    maker.click("+ Level > Survive > + Level > Trains > World");
    maker
}

fn cell(x: i32, y: i32) -> (i32, i32) {
    (416 + 30 * (x - 3), 180 + 30 * y)
}

fn use_tool(maker: &mut Maker, tool: &str, from: (i32, i32), to: (i32, i32)) {
    maker.click(tool);
    maker.drag(from, to);
}

/// Saves, and gives what stands between the levels.
fn sites(maker: &mut Maker) -> Vec<String> {
    assert_eq!(maker.findings(), "");
    let saved = maker.saved();
    let nodes = &saved.worlds[&WorldId(0)].nodes;
    let sites = nodes.values().filter_map(|node| {
        let what = match node.site? {
            Site::Bonus(_) if node.secret => "secret".into(),
            Site::Bonus(_) => "bonus".into(),
            Site::Tunnel(exit) => format!("tunnel to {:?}", nodes[&exit].cell),
            Site::Gate(fort) => format!("gate of {:?}", nodes[&fort].cell),
            Site::Bridge => "bridge".into(),
        };
        Some(format!("{what} at {:?}", node.cell))
    });
    sites.collect()
}

#[test]
fn bonus_stops_tunnels_gates_and_secrets_are_placed_and_removed() {
    let mut maker = maker();
    use_tool(&mut maker, "bonus stop", cell(3, -2), cell(3, -2));
    use_tool(&mut maker, "gate", cell(5, 0), cell(5, 0));
    use_tool(&mut maker, "tunnel", cell(0, 3), cell(3, 3));
    use_tool(&mut maker, "secret", cell(7, -2), cell(7, -2));
    maker.pose("world");
    let placed = [
        "bonus at [3, -2]",
        "gate of [3, 0] at [5, 0]",
        "tunnel to [3, 3] at [0, 3]",
        "tunnel to [0, 3] at [3, 3]",
        "secret at [7, -2]",
    ];
    assert_eq!(sites(&mut maker), placed);
    for at in [cell(3, -2), cell(5, 0), cell(3, 3), cell(7, -2)] {
        use_tool(&mut maker, "remove", at, at);
    }
    assert_eq!(sites(&mut maker), [""; 0]);
}

#[test]
fn what_would_spoil_the_map_is_refused_and_a_broken_path_is_mended_by_a_button() {
    let mut maker = maker();
    maker.types("s");
    let before = maker.files();
    for (tool, at) in [
        ("secret", cell(0, 0)),
        ("secret", cell(3, 0)),
        ("gate", cell(2, 2)),
        ("bonus stop", cell(1, 0)),
    ] {
        use_tool(&mut maker, tool, at, at);
    }
    assert_eq!(maker.files(), before);
    use_tool(&mut maker, "move", cell(3, 0), cell(6, 0));
    maker.wait_for("Lay a path to it");
    assert!(
        maker.find("“Level 3” cannot be reached from “Level 1”").is_some(),
        "{:?}",
        maker.captions()
    );
    maker.click("Lay a path to it");
    assert_eq!(maker.findings(), "");
}
