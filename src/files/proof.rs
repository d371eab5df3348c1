//! A level is *proven* by a replay in its pack's `proofs/` that wins it as it now stands.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::bundle::Bundle;
use super::load::PROOFS;
use crate::platform::jobs;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::campaign::{Loadout, perks_for};
use crate::rules::content::{Content, Difficulty, LevelId, Perks};
use crate::rules::matchplay::{Controller, Match, Replay};
use crate::rules::sim::{Assists, Player, Seat, Setup};
use crate::rules::units::Ticks;

/// How many games a bot is given to win a level in, and how long each may last.
const TRIES: u64 = 12;
pub(crate) const LONGEST_GAME: Ticks = Ticks(15 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prover {
    Maker,
    Bot,
}

/// A win, as the bytes of its file.
pub(crate) struct Proof {
    pub prover: Prover,
    pub replay: Vec<u8>,
}

pub(crate) fn file_of(level: LevelId) -> String {
    format!("{PROOFS}level-{level}.replay")
}

/// Plays it through. It may have no assists, no mutations to start with, and no upgrades but the
/// main path's, and it may not be on easy.
pub(crate) fn judge(replay: Replay, content: &Content) -> Option<Prover> {
    let Setup { seed, difficulty, assists, ref players, .. } = *replay.setup;
    let level =
        content.levels.get(&replay.level).filter(|it| it.seed.is_none_or(|own| own == seed))?;
    let allowed = [Perks::default(), perks_for(content, level.id, Loadout::Main)];
    let is_fair = |it: &Player| {
        it.monster < content.tuning.monsters.len()
            && it.mutations.is_empty()
            && allowed.contains(&it.perks)
    };
    let is_unaided = !Assists { bot: false, ..assists }.any() && difficulty != Difficulty::Easy;
    if !replay.is_won() || !is_unaided || !players.iter().all(is_fair) {
        return None;
    }
    let usual = Setup::for_level(content, level, seed);
    let today = Setup { players: players.clone(), difficulty, assists, ..usual };
    let holds = if today == *replay.setup {
        Match::verify(replay.into()).is_ok()
    } else {
        replay.holds_under(today)
    };
    holds.then_some(if assists.bot { Prover::Bot } else { Prover::Maker })
}

pub(crate) fn prover(pack: &Bundle, content: &Content, level: LevelId) -> Option<Prover> {
    let replay = Replay::from_bytes(&pack.read(&file_of(level)).ok()?).ok()?;
    if replay.level == level { judge(replay, content) } else { None }
}

/// The expert bot plays each of the `levels` that the pack has no proof of.
pub(crate) fn prove(
    pack: &Bundle,
    content: &Content,
    levels: &BTreeSet<LevelId>,
) -> BTreeMap<LevelId, Option<Proof>> {
    let kept = |id| {
        let prover = prover(pack, content, id)?;
        Some(Proof { prover, replay: pack.read(&file_of(id)).ok()? })
    };
    let played = |id| {
        let replay = won_by_a_bot(content, id)?.to_bytes().ok()?;
        Some(Proof { prover: Prover::Bot, replay })
    };
    let levels: Vec<_> = levels.iter().filter(|id| content.levels.contains_key(id)).collect();
    let proofs = jobs::map(&levels, |&&id| (id, kept(id).or_else(|| played(id))));
    proofs.into_iter().collect()
}

/// What a bot plays when it tries a level.
pub(crate) fn bot_setup(content: &Content, id: LevelId, seed: u64) -> Setup {
    let mut setup = Setup::for_level(content, &content.levels[&id], seed);
    let perks = perks_for(content, id, Loadout::Main);
    setup.players.iter_mut().for_each(|player| player.perks = perks);
    Setup { assists: Assists { bot: true, ..Assists::NONE }, ..setup }
}

fn won_by_a_bot(content: &Content, id: LevelId) -> Option<Replay> {
    let level = &content.levels[&id];
    (0..TRIES).find_map(|attempt| {
        let mut played =
            Match::new(Arc::new(bot_setup(content, id, level.seed.unwrap_or(attempt))));
        played.seat(Seat::FIRST, Some(Controller::Bot(Bot::new(BotKind::Expert, attempt).into())));
        played.record(content, level);
        played.play_until(LONGEST_GAME);
        played.take_replay().filter(Replay::is_won)
    })
}
