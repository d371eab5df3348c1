//! Contests, the protocol over simulated links, and rooms through a real relay.

mod contests;
mod feel;
mod guards;
#[cfg(feature = "online")]
mod relay;
#[cfg(feature = "online")]
mod rooms;
mod soak;
mod versus;

use std::sync::{Arc, LazyLock};

use polterex::internal::content::{Content, Contest, ContestKind, LevelId};
use polterex::internal::load::builtin;
use polterex::internal::replay::Replay;
use polterex::internal::sim::Setup;

use crate::network::blank_of;

static CONTENT: LazyLock<Content> = LazyLock::new(builtin);

fn contest(kind: ContestKind, players: usize) -> Contest {
    Contest { kind, rivals: [2, 3, 4].map(|it| it <= players), titan: 0, rules: CONTENT.contests }
}

fn blank(contest: Contest, seed: u64) -> Arc<Replay> {
    let level = contest.level(&CONTENT, None, seed);
    let mut setup = Setup::for_level(&CONTENT, &level, seed);
    (0..4).for_each(|seat| setup.players[seat].monster = (seat + seed as usize) % 4);
    blank_of(&CONTENT, &level, setup)
}

/// A level in which nobody falls.
fn together(level: u32, seed: u64) -> Arc<Replay> {
    let level = &CONTENT.levels[&LevelId(level)];
    let mut setup = Setup::for_level(&CONTENT, level, seed);
    setup.mission.roaming = true;
    setup.assists.invincible = true;
    blank_of(&CONTENT, level, setup)
}

fn is_soaking() -> bool {
    std::env::var_os("POLTEREX_SOAK").is_some()
}
