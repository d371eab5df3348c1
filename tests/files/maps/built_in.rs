//! The five maps of the campaign.

use std::collections::BTreeSet;

use polterex::internal::campaign::{Progress, end_of, main_path, stops, ways};
use polterex::internal::content::{BonusKind, Node, Site, World};
use polterex::internal::load::builtin;

use super::first_world;
use crate::files::folder::Folder;

fn count(world: &World, is_so: impl Fn(&Node) -> bool) -> usize {
    world.nodes.values().filter(|node| is_so(node)).count()
}

#[test]
fn every_world_has_every_feature() {
    let content = builtin();
    assert_eq!(content.worlds.len(), 5);
    for world in content.worlds.values() {
        let singles = [|it: &Node| it.boss, |it: &Node| it.hard, |it: &Node| it.secret];
        assert_eq!(singles.map(|is_so| count(world, is_so)), [1; 3], "{}", world.name);
        let bonuses = count(world, |node| matches!(node.site, Some(Site::Bonus(_))));
        let paths = || stops(world).flat_map(|stop| ways(world, stop.id));
        let turns = |path: Vec<_>| {
            let [from, to] = [path[0], end_of(&path)].map(|id| world.nodes[&id].cell);
            path.len() > 2 && from[0] != to[0] && from[1] != to[1]
        };
        let features = [
            ("a fort", !world.forts().is_empty()),
            ("a tunnel", count(world, |node| node.exit().is_some()) > 0),
            ("a patrol", world.patrol.is_some()),
            ("two bonuses", bonuses >= 2),
            ("a branch", stops(world).any(|stop| ways(world, stop.id).count() > 2)),
            ("a turning path", paths().any(turns)),
        ];
        for (feature, is_there) in features {
            assert!(is_there, "{} lacks {feature}", world.name);
        }
    }
    for &kind in BonusKind::ALL {
        let has_it = |world| count(world, |node| node.site == Some(Site::Bonus(kind))) > 0;
        assert!(content.worlds.values().any(has_it), "no {kind:?}");
    }
}

#[test]
fn every_level_is_on_a_map_once() {
    let content = builtin();
    let worlds = content.worlds.values();
    let patrols = worlds.clone().filter_map(|world| Some(world.patrol.as_ref()?.level));
    let nodes = worlds.flat_map(|world| world.nodes.values()).filter_map(|node| node.level);
    let mut placed: Vec<_> = nodes.chain(patrols).collect();
    placed.sort();
    assert_eq!(placed, Vec::from_iter(content.levels.into_keys()));
}

#[test]
fn the_first_world_grows_from_the_free_slots_of_the_sample() {
    let (content, classic) = (builtin(), Folder::classic().content());
    for old in first_world(&classic).nodes.values() {
        let new = &first_world(&content).nodes[&old.id];
        let kept = std::array::from_fn(|slot| old.neighbors[slot].and(new.neighbors[slot]));
        assert_eq!(&Node { neighbors: kept, ..new.clone() }, old);
    }
}

#[test]
fn each_main_path_is_six_levels_with_the_fort_among_them() {
    for world in builtin().worlds.values() {
        let path: BTreeSet<_> = main_path(world).iter().map(|node| node.id).collect();
        assert!(path.is_superset(&world.forts()), "{}", world.name);
        assert_eq!(path.len(), 6, "{}", world.name);
    }
}

#[test]
fn each_world_has_three_jobs_off_its_main_path() {
    let content = builtin();
    let is_job =
        |node: &Node| node.level.is_some_and(|id| content.levels[&id].mission.goal.is_job());
    for world in content.worlds.values() {
        assert!(count(world, is_job) >= 3, "{}", world.name);
        assert!(!main_path(world).into_iter().any(is_job), "{}", world.name);
    }
}

#[test]
fn the_main_path_pays_for_most_upgrades_before_the_last_boss() {
    let (content, mut progress) = (builtin(), Progress::default());
    let paths = content.worlds.values().map(|world| (world.id, main_path(world)));
    let mut wins: Vec<_> =
        paths.flat_map(|(id, path)| path.into_iter().map(move |it| (id, it))).collect();
    wins.pop();
    for (world, node) in wins {
        progress.record_win(world, node.id, node.level.unwrap(), 1);
    }
    let bought = content.upgrades.keys().filter(|&&id| progress.buy(&content, id)).count();
    assert!(bought * 3 >= content.upgrades.len() * 2, "only {bought}");
}
