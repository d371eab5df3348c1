//! Where the data files name each other's records by id.

use super::data_file::DataFile::{
    self, Enemies, Levels, Modes, Monsters, Monuments, Mutations, Nodes, Styles, Tricks, Upgrades,
    Worlds,
};

/// The keys that lead from the top of a file to ids, through any lists on the way.
pub(super) type Keys = &'static [&'static str];

/// The files whose records have an `id` that means the same everywhere.
pub(super) const NUMBERED: [DataFile; 9] =
    [Levels, Worlds, Styles, Enemies, Monsters, Monuments, Mutations, Tricks, Upgrades];

/// The keys by which a node names the nodes of its own world.
pub(super) const NODE_KEYS: [&str; 5] = ["id", "neighbors", "tunnel", "gate", "route"];

/// Each place that holds the id of one of a file's records, their own `id` among them.
pub(super) fn references_to(file: DataFile) -> &'static [(DataFile, Keys)] {
    match file {
        Levels => &[
            (Levels, &["levels", "id"]),
            (Nodes, &["nodes", "level"]),
            (Nodes, &["nodes", "patrol"]),
        ],
        Worlds => &[
            (Worlds, &["worlds", "id"]),
            (Nodes, &["nodes", "world"]),
            (Monsters, &["monsters", "unlockedBy"]),
        ],
        Styles => &[
            (Styles, &["styles", "id"]),
            (Levels, &["levels", "style"]),
            (Worlds, &["worlds", "style"]),
        ],
        Enemies => &[
            (Enemies, &["enemies", "id"]),
            (Enemies, &["enemies", "attacks", "calls"]),
            (Levels, &["levels", "enemies"]),
            (Levels, &["levels", "target"]),
            (Levels, &["levels", "events", "when", "wrecked"]),
            (Levels, &["levels", "events", "unless", "wrecked"]),
            (Levels, &["levels", "events", "do", "spawn"]),
            (Levels, &["levels", "events", "do", "enemies"]),
            (Levels, &["levels", "events", "do", "goal", "target"]),
            (Levels, &["levels", "challenge", "when", "wrecked"]),
            (Levels, &["levels", "challenge", "unless", "wrecked"]),
            (Modes, &["enemies"]),
            (Modes, &["trucks"]),
            (Modes, &["bosses"]),
        ],
        Monsters => &[(Monsters, &["monsters", "id"])],
        Monuments => &[(Monuments, &["monuments", "id"]), (Levels, &["levels", "monuments"])],
        Mutations => &[
            (Mutations, &["mutations", "id"]),
            (Mutations, &["mutations", "fuses"]),
            (Levels, &["levels", "mutations"]),
        ],
        Tricks => &[(Tricks, &["tricks", "id"])],
        Upgrades => &[(Upgrades, &["upgrades", "id"]), (Upgrades, &["upgrades", "needs"])],
        _ => &[],
    }
}

/// The places in `file` that hold ids of `named`.
pub(super) fn references_in(file: DataFile, named: DataFile) -> impl Iterator<Item = Keys> {
    references_to(named).iter().filter(move |(of, _)| *of == file).map(|&(_, keys)| keys)
}
