//! Playing the games.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use polterex::internal::bot::BotKind;
use polterex::internal::cli::{self, Failure, Seeds};
use polterex::internal::content::{CitySource, Content, Level, LevelId};
use polterex::internal::disk::{Kind, Outputs};
use polterex::internal::mapgen::generate;
use polterex::internal::units::Ticks;
use rayon::prelude::*;

use super::heat;
use super::standing::Standing;
use super::trial::Trial;
use super::vary::Variation;
use crate::party::Party;

/// On a drawn map's one panel.
const MOST_HEATED_SEEDS: usize = 100;
const MOST_DEFEATS: usize = 100;

/// The games that the flags ask for, on any data.
pub struct Playtest<'a> {
    pub ids: Vec<LevelId>,
    pub bots: Vec<BotKind>,
    pub seeds: &'a Seeds,
    pub party: &'a Party,
    pub max_ticks: u32,
}

impl Playtest<'_> {
    /// By level, then by value, and then by bot.
    pub fn of_each_value(
        &self,
        variation: &Variation,
        paths: &[PathBuf],
    ) -> Result<Vec<Standing>, Failure> {
        // Every value is checked before any game is played.
        let varied = variation.values.iter().map(|it| variation.content(paths, &self.ids, it));
        let mut all = Vec::new();
        for (content, value) in varied.collect::<Result<Vec<_>, _>>()?.iter().zip(&variation.values)
        {
            all.extend(
                self.standings(content)?
                    .into_iter()
                    .map(|it| Standing { value: Some(value.clone()), ..it }),
            );
        }
        all.sort_by_key(|standing| standing.id);
        Ok(all)
    }

    /// Of those levels that it has.
    pub fn standings(&self, content: &Content) -> Result<Vec<Standing>, Failure> {
        let Self { seeds, party, max_ticks, .. } = self;
        let levels = self.ids.iter().filter_map(|id| content.levels.get(id));
        let pairings: Vec<_> =
            levels.flat_map(|level| self.bots.iter().map(move |&bot| (level, bot))).collect();
        let progress = cli::progress_bar(pairings.len() as u64 * seeds.count());
        let judge = |&(level, bot): &(&Level, BotKind)| {
            let setup = party.setups(content, level)?;
            // One game at a time, or a core could idle at the end while another works off a batch.
            let games = (0..seeds.count() as usize).into_par_iter().with_max_len(1);
            let seeds = games.map(|game| seeds.0.start + game as u64);
            let trials =
                seeds.map(|seed| Trial::play(party.seated(setup(seed), bot), *max_ticks).brief());
            Ok(Standing::of(level, bot, &trials.inspect(|_| progress.inc(1)).collect::<Vec<_>>()))
        };
        let standings = pairings.par_iter().map(judge).collect();
        progress.finish_and_clear();
        standings
    }

    /// The games are played again.
    pub fn record_defeats(
        &self,
        content: &Content,
        standings: &[Standing],
        dir: &Path,
        outputs: &Outputs,
    ) -> Result<(), Failure> {
        let lost =
            standings.iter().flat_map(|row| row.lost_seeds.iter().map(move |&seed| (row, seed)));
        std::fs::create_dir_all(dir)
            .map_err(|cause| Failure::Run(format!("cannot make {}: {cause}", dir.display())))?;
        for (row, seed) in lost.clone().take(MOST_DEFEATS) {
            let level = &content.levels[&row.id];
            let Some(&bot) = self.bots.iter().find(|bot| bot.name() == row.bot) else { continue };
            let mut played = self.party.seated(self.party.setups(content, level)?(seed), bot);
            played.record(content, level);
            while played.step_until(Ticks(self.max_ticks)) {}
            let Some(replay) = played.take_replay() else { continue };
            let file = outputs.named(
                &dir.join(format!("level-{}-{}-{seed}.replay", row.id, row.bot)),
                Kind::Replay,
            )?;
            file.write(&replay.to_bytes().map_err(|error| Failure::Run(error.to_string()))?)?;
        }
        let count = lost.count();
        cli::note(format!(
            "{} of {count} defeats are in {}",
            count.min(MOST_DEFEATS),
            dir.display()
        ));
        Ok(())
    }

    /// The games are played again. Where not all fit, the lost ones come first.
    pub fn panels(
        &self,
        content: &Content,
        standings: &[Standing],
    ) -> Result<Vec<heat::Panel>, Failure> {
        let Self { seeds, party, max_ticks, .. } = self;
        let mut by_defeats: Vec<_> = standings.chunks(self.bots.len()).collect();
        by_defeats.sort_by_key(|rows| rows.iter().map(|row| row.wins).sum::<usize>());
        by_defeats.truncate(heat::MOST_PANELS);
        let mut panels = Vec::new();
        let mut is_whole = by_defeats.len() == self.ids.len();
        for rows in &by_defeats {
            let level = &content.levels[&rows[0].id];
            let lost: BTreeSet<_> = rows.iter().flat_map(|row| &row.lost_seeds).copied().collect();
            let wanted =
                lost.iter().copied().chain(seeds.0.clone().filter(|seed| !lost.contains(seed)));
            let is_drawn = matches!(level.city, CitySource::Drawn(_));
            let shown: Vec<_> = wanted
                .take(if is_drawn {
                    MOST_HEATED_SEEDS
                } else {
                    heat::MOST_PANELS / by_defeats.len()
                })
                .collect();
            is_whole &= shown.len() as u64 == seeds.count();
            let setup = party.setups(content, level)?;
            for seeds in shown.chunks(if is_drawn { shown.len() } else { 1 }) {
                let games: Vec<_> = seeds
                    .iter()
                    .flat_map(|&seed| self.bots.iter().map(move |&bot| (seed, bot)))
                    .collect();
                let trials = games
                    .par_iter()
                    .map(|&(seed, bot)| Trial::play(party.seated(setup(seed), bot), *max_ticks));
                let which = if is_drawn {
                    format!("{} games", games.len())
                } else {
                    format!("seed {}", seeds[0])
                };
                let caption = format!("level {}, {which}", level.id);
                panels.push(heat::Panel {
                    caption,
                    city: generate(&level.city, seeds[0]),
                    trials: trials.collect(),
                });
            }
        }
        if !is_whole {
            cli::note("note: not every game fits on the heat map; the lost ones come first");
        }
        Ok(panels)
    }
}
