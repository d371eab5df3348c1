//! A level is *proven* by a replay in its pack's `proofs/` that wins it as it now stands. Exporting
//! zips a pack with those.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use rayon::prelude::*;

use super::bundle::{Bundle, Bytes, zip};
use super::load::PROOFS;
use super::replay::{Playback, Recorder, Replay};
use crate::rules::bot::{Bot, BotKind};
use crate::rules::campaign::{Loadout, perks_for};
use crate::rules::content::{Content, Difficulty, LevelId, Perks};
use crate::rules::sim::state::Outcome;
use crate::rules::sim::{Assists, Game, Player, Setup};
use crate::rules::units::Ticks;

/// How many games a bot is given to win a level in, and how long each may last.
const TRIES: u64 = 12;
pub(crate) const LONGEST_GAME: Ticks = Ticks(15 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prover {
    Maker,
    Bot,
}

/// A pack that is ready to be shared.
pub struct Export {
    pub zip: Bytes,
    /// For each level that it brings.
    pub provers: BTreeMap<LevelId, Option<Prover>>,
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
    (replay.is_won() && is_unaided && players.iter().all(is_fair)).then_some(())?;
    let today = Setup {
        players: players.clone(),
        difficulty,
        assists,
        ..Setup::for_level(content, level, seed)
    };
    let holds = if today == *replay.setup {
        Playback::verify(replay.into()).is_ok()
    } else {
        replay.holds_under(today)
    };
    holds.then_some(if assists.bot { Prover::Bot } else { Prover::Maker })
}

pub(crate) fn prover(pack: &Bundle, content: &Content, level: LevelId) -> Option<Prover> {
    let replay = Replay::from_bytes(&pack.read(&file_of(level)).ok()?).ok()?;
    judge(Some(replay).filter(|it| it.level == level)?, content)
}

/// The expert bot plays each of the `levels` that has no proof. Schemas and zips are left out.
pub fn export(pack: &Bundle, content: &Content, levels: &BTreeSet<LevelId>) -> io::Result<Export> {
    let mut names = pack.all_names();
    names.retain(|name| {
        !name.to_lowercase().starts_with(PROOFS)
            && ![".schema.json", ".zip"].iter().any(|end| name.ends_with(end))
    });
    let read = |name: String| match pack.read(&name) {
        Ok(bytes) => Ok((name, bytes)),
        Err(cause) => Err(io::Error::other(format!("cannot read {name}: {cause}"))),
    };
    let mut files = names.into_iter().map(read).collect::<io::Result<Vec<_>>>()?;
    let proofs: Vec<_> = (levels.par_iter().filter(|id| content.levels.contains_key(id)))
        .map(|&id| {
            let kept = prover(pack, content, id).zip(pack.read(&file_of(id)).ok());
            (id, kept.or_else(|| Some((Prover::Bot, won_by_a_bot(content, id)?.to_bytes().ok()?))))
        })
        .collect();
    let provers = proofs.iter().map(|(id, proof)| (*id, proof.as_ref().map(|it| it.0))).collect();
    files.extend(proofs.into_iter().filter_map(|(id, proof)| Some((file_of(id), proof?.1))));
    Ok(Export {
        zip: zip::pack(files.iter().map(|(name, bytes)| (&name[..], &bytes[..])))?,
        provers,
    })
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
        let mut game = Game::new(Arc::new(bot_setup(content, id, level.seed.unwrap_or(attempt))));
        let (mut bot, mut recorder) =
            (Bot::new(BotKind::Expert, attempt), Recorder::new(content, level, &game));
        while game.state().outcome.is_none() && game.state().now < LONGEST_GAME {
            let commands = [bot.command(&game)];
            game.step(&commands);
            recorder.note(&commands, &game);
        }
        (game.state().outcome == Some(Outcome::Won)).then(|| recorder.finish(&game))
    })
}
