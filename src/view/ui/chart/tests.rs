//! What the chart of each built-in world shows, as its main path is won.

use super::*;

/// The chart just after each win.
fn charts(content: &Content, world: &World) -> Vec<(NodeId, Chart)> {
    let mut progress = Progress::default();
    let charts = campaign::main_path(world).into_iter().map(|node| {
        let news = News { node: node.id, before: progress.clone() };
        progress.record_win(world.id, node.id, node.level.unwrap(), 1);
        (node.id, Chart::new(content, world, &progress, false, Some(&news)))
    });
    charts.collect()
}

#[test]
fn the_flourish_reaches_all_that_a_win_opens_and_only_a_fort_opens_a_gate() {
    let content = crate::testing::CONTENT.clone();
    for world in content.worlds.values() {
        for (won, chart) in charts(&content, world) {
            assert_eq!(chart.falling_gate().is_some(), world.forts().contains(&won));
            for stop in chart.stops.values().filter(|stop| !stop.is_secret) {
                assert_eq!(stop.state_at(f64::MAX), stop.state);
            }
        }
    }
}

#[test]
fn a_secret_stays_unseen_but_has_a_hint_once_it_can_be_taken() {
    let content = crate::testing::CONTENT.clone();
    for world in content.worlds.values() {
        let charts = charts(&content, world);
        let [first, last] = [&charts[0].1, &charts[charts.len() - 1].1];
        assert_eq!([first.hints.len(), last.hints.len()], [0, 1], "{}", world.name);
        let secret = last.stops.values().find(|stop| stop.node.secret).unwrap();
        let mut seen = last.legs.values().filter_map(|leg| leg.seen(f64::MAX));
        assert!(!secret.is_seen(f64::MAX) && seen.all(|leg| leg.distance(secret.at) > HINT));
    }
}
