//! Lays out a world's map. Paths are routed along the grid, with a pass-through node at each corner.

use std::collections::BTreeSet;

use pathfinding::directed::dijkstra::dijkstra;

use crate::rules::content::{Direction, LevelId, Node, NodeId, World};

pub(crate) type Cell = [i32; 2];

/// In the order of a node's slots.
pub(super) const STEPS: [Cell; 4] = [[0, -1], [0, 1], [-1, 0], [1, 0]];
/// In cells: the longest path that is routed, how far one may swing out, and the gap to a new stop.
const LONGEST: i32 = 50;
const DETOUR: i32 = 3;
const GAP: i32 = 3;
/// A corner costs as much as this many cells.
const CORNER: u32 = 3;

/// The corners on the way from a node to the next that is more than a corner.
struct Link {
    corners: Vec<NodeId>,
    end: NodeId,
}

pub(crate) fn node_at(world: &World, cell: Cell) -> Option<NodeId> {
    world.nodes.values().find(|node| node.cell == cell).map(|node| node.id)
}

/// With a stop or a corner on another cell, and its paths laid again. Nothing if there is no room.
pub(crate) fn moved(world: &World, id: NodeId, cell: Cell) -> Option<World> {
    let mut world = world.clone();
    let ends = cut_all(&mut world, id);
    if taken(&world).contains(&cell) {
        return None;
    }
    world.nodes.get_mut(&id)?.cell = cell;
    ends.into_iter().try_for_each(|end| join(&mut world, id, end)).map(|()| world)
}

/// With a path between two stops, or without it if they had one.
pub(crate) fn toggled(world: &World, one: NodeId, other: NodeId) -> Option<World> {
    let mut world = world.clone();
    if !world.nodes[&one].is_stop() || !world.nodes[&other].is_stop() {
        return None;
    }
    match links(&world, one).into_iter().find(|link| link.end == other) {
        Some(link) => _ = cut(&mut world, one, link),
        None => join(&mut world, one, other)?,
    }
    Some(world)
}

/// With a stop for a level, joined to the newest stop of the main path that has room for it.
pub(crate) fn with_stop(world: &World, level: LevelId) -> World {
    let mut world = world.clone();
    let taken = taken(&world);
    let stops =
        world.nodes.values().rev().filter(|it| it.level.is_some() && !it.secret && !it.hard);
    let sites_of = |&Node { id, cell, .. }: &Node| {
        STEPS.into_iter().rev().map(move |[x, y]| (id, [cell[0] + GAP * x, cell[1] + GAP * y]))
    };
    let sites: Vec<_> = stops.flat_map(sites_of).collect();
    let id = add(&mut world, [0, 0], Some(level));
    for (from, cell) in sites.into_iter().filter(|(_, cell)| !taken.contains(cell)) {
        world.nodes.entry(id).and_modify(|node| node.cell = cell);
        if join(&mut world, from, id).is_some() {
            break;
        }
    }
    world
}

/// Without a node. What it joined is joined directly, where there is room.
pub(crate) fn without(world: &World, id: NodeId) -> World {
    let mut world = world.clone();
    // A gate that it opened would never open.
    for gate in world.nodes.values_mut().filter(|node| node.fort() == Some(id)) {
        gate.site = None;
    }
    let ends = cut_all(&mut world, id);
    world.nodes.remove(&id);
    ends.windows(2).for_each(|pair| _ = join(&mut world, pair[0], pair[1]));
    world
}

pub(super) fn neighbors(node: &Node) -> BTreeSet<NodeId> {
    node.neighbors.into_iter().flatten().collect()
}

fn links(world: &World, from: NodeId) -> Vec<Link> {
    let is_corner =
        |node: &&Node| !node.is_stop() && node.site.is_none() && neighbors(node).len() == 2;
    let follow = |first: NodeId| {
        let mut link = Link { corners: Vec::new(), end: first };
        let mut left = from;
        while let Some(corner) = world.nodes.get(&link.end).filter(is_corner)
            && corner.id != from
            && !link.corners.contains(&corner.id)
        {
            link.corners.push(corner.id);
            link.end = neighbors(corner).into_iter().find(|&next| next != left).unwrap_or(left);
            left = corner.id;
        }
        link
    };
    world.nodes.get(&from).map(neighbors).unwrap_or_default().into_iter().map(follow).collect()
}

fn cut_all(world: &mut World, from: NodeId) -> Vec<NodeId> {
    links(world, from).into_iter().map(|link| cut(world, from, link)).collect()
}

/// Takes a link out, and gives its far end.
fn cut(world: &mut World, from: NodeId, Link { corners, end }: Link) -> NodeId {
    let first = corners.first().copied().unwrap_or(end);
    let last = corners.last().copied().unwrap_or(from);
    for (id, gone) in [(from, first), (end, last)] {
        let slots = world.nodes.get_mut(&id).into_iter().flat_map(|node| &mut node.neighbors);
        slots.for_each(|slot| _ = slot.take_if(|next| *next == gone));
    }
    world.nodes.retain(|id, _| !corners.contains(id));
    end
}

/// The cells that nodes stand on, or that straight paths run over.
pub(super) fn taken(world: &World) -> BTreeSet<Cell> {
    let cells = world.nodes.values().flat_map(|node| {
        let ends = neighbors(node).into_iter().filter_map(|id| Some(world.nodes.get(&id)?.cell));
        let [x, y] = node.cell;
        let straight = ends.filter(move |&[to_x, to_y]| (to_x == x) != (to_y == y));
        let between = straight.flat_map(move |[to_x, to_y]| {
            let length = (to_x - x + to_y - y).abs().min(LONGEST);
            (1..length)
                .map(move |step| [x + step * (to_x - x).signum(), y + step * (to_y - y).signum()])
        });
        between.chain([node.cell])
    });
    cells.collect()
}

pub(super) fn add(world: &mut World, cell: Cell, level: Option<LevelId>) -> NodeId {
    let id = NodeId(world.nodes.keys().next_back().map_or(0, |last| last.0.wrapping_add(1)));
    let neighbors = [None; Direction::ALL.len()];
    let node =
        Node { id, level, site: None, boss: false, hard: false, secret: false, neighbors, cell };
    world.nodes.insert(id, node);
    id
}

pub(super) fn join(world: &mut World, from: NodeId, to: NodeId) -> Option<()> {
    if from == to {
        return None;
    }
    let course = route(world, world.nodes.get(&from)?, world.nodes.get(&to)?)?;
    let mut last = from;
    for (index, &(cell, slot)) in course.iter().enumerate() {
        let next = match course.get(index + 1) {
            None => to,
            Some(&(_, onward)) if onward != slot => add(world, cell, None),
            Some(_) => continue,
        };
        world.nodes.get_mut(&last)?.neighbors[slot] = Some(next);
        world.nodes.get_mut(&next)?.neighbors[opposite(slot)] = Some(last);
        last = next;
    }
    Some(())
}

pub(super) fn opposite(slot: usize) -> usize {
    slot ^ 1
}

/// Each cell after the first, with the slot of the step onto it.
fn route(world: &World, from: &Node, to: &Node) -> Option<Vec<(Cell, usize)>> {
    if (0..2).any(|axis| (from.cell[axis] - to.cell[axis]).abs() > LONGEST) {
        return None;
    }
    let taken = taken(world);
    let is_near = |cell: Cell| {
        let ends =
            |axis: usize| [from.cell[axis].min(to.cell[axis]), from.cell[axis].max(to.cell[axis])];
        (0..2).all(|axis| (ends(axis)[0] - DETOUR..=ends(axis)[1] + DETOUR).contains(&cell[axis]))
    };
    let onward = |&([x, y], came): &(Cell, Option<usize>)| {
        let steps = STEPS.map(|[right, down]| [x + right, y + down]).into_iter().zip(0..);
        let open = steps.filter(|&(cell, slot): &(Cell, usize)| {
            let may_leave =
                came.map_or(from.neighbors[slot].is_none(), |came| slot != opposite(came));
            let may_arrive = to.neighbors[opposite(slot)].is_none();
            let may_pass = || is_near(cell) && !taken.contains(&cell);
            may_leave && if cell == to.cell { may_arrive } else { may_pass() }
        });
        let cost = |slot: usize| 1 + CORNER * u32::from(came.is_some_and(|came| came != slot));
        Vec::from_iter(open.map(|(cell, slot)| ((cell, Some(slot)), cost(slot))))
    };
    let (course, _) =
        dijkstra(&(from.cell, None), onward, |&(cell, came)| cell == to.cell && came.is_some())?;
    Some(course.into_iter().filter_map(|(cell, slot)| Some((cell, slot?))).collect())
}
