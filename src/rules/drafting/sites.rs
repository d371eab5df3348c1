//! Puts bonus stops, tunnels, gates and secrets on a world's map, and takes them off.
//!
//! Each gives nothing where the map would then have a fault that it does not have now.

use std::collections::BTreeSet;

use super::paths::{self, Cell, STEPS, add, join, node_at, opposite, taken};
use crate::rules::campaign::{self, Fault};
use crate::rules::content::{BonusKind, NodeId, Site, World};

pub(crate) fn with_bonus(world: &World, cell: Cell, kind: BonusKind) -> Option<World> {
    let mut new = world.clone();
    let id = add_stop(&mut new, cell, Site::Bonus(kind))?;
    join_to_nearest(&mut new, id, |_| true)?;
    sound(world, new)
}

/// Each mouth is joined to the stop that is nearest to it.
pub(crate) fn with_tunnel(world: &World, [from, to]: [Cell; 2]) -> Option<World> {
    let mut new = world.clone();
    let first = add_stop(&mut new, from, Site::Bridge)?;
    let second = add_stop(&mut new, to, Site::Tunnel(first))?;
    new.nodes.get_mut(&first)?.site = Some(Site::Tunnel(second));
    for mouth in [first, second] {
        join_to_nearest(&mut new, mouth, |id| world.nodes.contains_key(&id))?;
    }
    sound(world, new)
}

/// Across the path on a cell. The nearest level that can be reached first opens it.
pub(crate) fn with_gate(world: &World, cell: Cell) -> Option<World> {
    let mut new = world.clone();
    let gate = node_at(world, cell).or_else(|| split_path(&mut new, cell))?;
    if new.nodes[&gate].is_stop() || new.nodes[&gate].site.is_some() {
        return None;
    }
    let mut forts: Vec<_> = world.nodes.values().filter(|node| node.level.is_some()).collect();
    forts.sort_by_key(|node| distance(node.cell, cell));
    forts.into_iter().find_map(|fort| {
        new.nodes.get_mut(&gate)?.site = Some(Site::Gate(fort.id));
        sound(world, new.clone())
    })
}

/// A stop is hidden, or shown again. An empty cell is given a hidden bonus stop.
pub(crate) fn with_secret(world: &World, cell: Cell, kind: BonusKind) -> Option<World> {
    let mut new =
        if node_at(world, cell).is_some() { world.clone() } else { with_bonus(world, cell, kind)? };
    let id = node_at(&new, cell)?;
    let is_on_a_patrol = new.patrol.as_ref().is_some_and(|it| it.route.contains(&id));
    let node = new.nodes.get_mut(&id)?;
    if !node.is_stop() || node.boss || is_on_a_patrol || id == campaign::start(world) {
        return None;
    }
    node.secret ^= true;
    sound(world, new)
}

/// A tunnel goes with both its mouths, and a gate leaves its path.
pub(crate) fn without_site(world: &World, cell: Cell) -> Option<World> {
    let id = node_at(world, cell)?;
    let mut new = world.clone();
    match new.nodes.get_mut(&id)?.site.take()? {
        Site::Gate(_) | Site::Bridge => Some(new),
        Site::Bonus(_) => Some(paths::without(world, id)),
        Site::Tunnel(exit) => Some(paths::without(&paths::without(world, id), exit)),
    }
}

/// With a path to each stop that none leads to.
pub(crate) fn joined_up(world: &World) -> World {
    let mut world = world.clone();
    for _ in 0..world.nodes.len() {
        let unreachable = |fault| if let Fault::Unreachable(id) = fault { Some(id) } else { None };
        let cut_off: Vec<NodeId> = faults(&world).into_iter().filter_map(unreachable).collect();
        let Some(&stop) = cut_off.iter().find(|id| world.nodes[id].is_stop()) else { break };
        if join_to_nearest(&mut world, stop, |id| !cut_off.contains(&id)).is_none() {
            break;
        }
    }
    world
}

fn faults(world: &World) -> Vec<Fault> {
    let has_a_level = world.nodes.values().any(|node| node.level.is_some());
    if has_a_level { campaign::faults(world, &BTreeSet::new()) } else { Vec::new() }
}

fn sound(old: &World, new: World) -> Option<World> {
    (faults(&new).len() <= faults(old).len()).then_some(new)
}

fn distance(one: Cell, other: Cell) -> u32 {
    one[0].abs_diff(other[0]) + one[1].abs_diff(other[1])
}

fn add_stop(world: &mut World, cell: Cell, site: Site) -> Option<NodeId> {
    if taken(world).contains(&cell) {
        return None;
    }
    let id = add(world, cell, None);
    world.nodes.get_mut(&id)?.site = Some(site);
    Some(id)
}

fn join_to_nearest(world: &mut World, id: NodeId, may_join: impl Fn(NodeId) -> bool) -> Option<()> {
    let cell = world.nodes[&id].cell;
    let stops = world
        .nodes
        .values()
        .filter(|it| it.is_stop() && !it.secret && it.id != id && may_join(it.id));
    let mut stops: Vec<_> = stops.map(|it| (distance(it.cell, cell), it.id)).collect();
    stops.sort();
    stops.into_iter().find_map(|(_, stop)| join(world, stop, id))
}

/// Puts a pass-through node on the straight path that runs over a cell.
fn split_path(world: &mut World, cell: Cell) -> Option<NodeId> {
    let (from, slot, to) = world.nodes.values().find_map(|node| {
        (0..STEPS.len()).find_map(|slot| {
            let next = world.nodes.get(&node.neighbors[slot]?)?;
            let is_straight = (0..2).any(|axis| node.cell[axis] == next.cell[axis]);
            let is_between = distance(node.cell, cell) + distance(cell, next.cell)
                == distance(node.cell, next.cell);
            let is_mutual = next.neighbors[opposite(slot)] == Some(node.id);
            (is_straight && is_between && is_mutual).then_some((node.id, slot, next.id))
        })
    })?;
    let id = add(world, cell, None);
    for (end, slot) in [(from, slot), (to, opposite(slot))] {
        world.nodes.get_mut(&end)?.neighbors[slot] = Some(id);
        world.nodes.get_mut(&id)?.neighbors[opposite(slot)] = Some(end);
    }
    Some(id)
}
