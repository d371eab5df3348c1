//! Who plays: the flags that `play` and `balance` share.

use polterex::internal::bot::BotKind;
use polterex::internal::campaign::{Loadout, perks_for};
use polterex::internal::cli::{self, Failure};
use polterex::internal::content::{Content, Contest, ContestKind, Difficulty, Level};
use polterex::internal::replay::Match;
use polterex::internal::sim::{Player, Seat, Setup};

#[derive(clap::Args)]
pub struct Party {
    /// The upgrades that the bot has; main is what the main path affords by then
    #[arg(long, default_value = "main")]
    upgrades: Loadout,
    /// An id or a name in monsters.json, or several for the players to take in turn [default: the lowest]
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    monster: Vec<String>,
    /// How many bots play together
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=4))]
    players: u8,
    /// Ids or names in mutations.json that each has from the start; one that is repeated has a higher rank
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    mutations: Vec<String>,
    /// As in the game's options
    #[arg(long, default_value = "normal")]
    difficulty: Difficulty,
}

impl Party {
    /// Gives the level's game for any seed.
    pub fn setups<'a>(
        &self,
        content: &'a Content,
        level: &'a Level,
    ) -> Result<impl Fn(u64) -> Setup + use<'a>, Failure> {
        let monsters: Vec<_> = self
            .monster
            .iter()
            .map(|id| cli::find_monster(content, id))
            .collect::<Result<_, _>>()?;
        let mutations: Vec<_> = self
            .mutations
            .iter()
            .map(|id| cli::find_mutation(content, id))
            .collect::<Result<_, _>>()?;
        let perks = perks_for(content, level.id, self.upgrades);
        let difficulty = self.difficulty;
        let players = Seat::ALL.map(|seat| Player {
            monster: monsters.iter().copied().cycle().nth(seat.index()).unwrap_or(0),
            perks,
            mutations: mutations.clone(),
        });
        Ok(move |seed: u64| Setup {
            players: players.clone(),
            difficulty,
            ..Setup::for_level(content, level, seed)
        })
    }

    /// Two play, if no more are asked for.
    pub fn contest(&self, kind: ContestKind, content: &Content) -> Contest {
        let rivals = [2, 3, 4].map(|number| number <= self.players.max(2));
        Contest { kind, rivals, titan: 0, rules: content.contests }
    }

    pub fn seated(&self, setup: Setup, kind: BotKind) -> Match {
        let least = if setup.mission.contest.is_some() { 2 } else { 1 };
        Match::of_bots(setup.levelled(), kind, self.players.max(least).into())
    }
}
