//! `polterex-tune play`: one game by a bot.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use polterex::internal::bot::BotKind;
use polterex::internal::cli::{self, DataFlag, Failure, ForceFlag};
use polterex::internal::content::PartyMode;
use polterex::internal::disk::Kind;
use polterex::internal::modes::{CustomCity, Mode};
use polterex::internal::replay::Verdict;
use polterex::internal::sim::{Assists, Seat, Setup};
use serde_json::json;

use crate::party::Party;
use crate::sums::{hurt_by, tricks_done};

/// Ten minutes.
pub const MAX_TICKS: u32 = 36_000;

/// Five seconds.
const PROGRESS_EVERY: u32 = 300;

/// Play one game with a bot
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune play --id 3 --seed 7
  polterex-tune play --mode feast --players 4
  polterex-tune play --data mine --id 3 --bot novice --record run.replay

A lost game is a successful run: the exit status is 0.")]
pub struct Args {
    #[command(flatten)]
    data: DataFlag,
    /// The level, by its id or its name
    #[arg(long, required_unless_present = "mode")]
    id: Option<String>,
    /// A game for several, of whom a contest has at least two. With no --id it is in a city made for it
    #[arg(long, value_enum, value_name = "NAME")]
    mode: Option<PartyMode>,
    /// Any unsigned 64-bit number. Left out, a short one is picked and shown
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who plays
    #[arg(long, default_value = "expert")]
    bot: BotKind,
    #[command(flatten)]
    party: Party,
    /// Stop after this many ticks; there are 60 in a second
    #[arg(long, value_name = "N", default_value_t = MAX_TICKS)]
    max_ticks: u32,
    /// Energy never falls
    #[arg(long)]
    invincible: bool,
    /// Write the game as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut outputs = args.force.outputs();
    let content = args.data.load_sparing(&mut outputs)?;
    let record = args.record.map(|path| outputs.named(&path, Kind::Replay)).transpose()?;
    let site = args.id.as_deref().map(|id| cli::find_level(&content, id)).transpose()?;
    let seed = cli::pick_seed(args.seed, site);
    let level = &match (args.mode.and_then(PartyMode::contest), site) {
        (Some(kind), _) => args.party.contest(kind, &content).level(&content, site, seed),
        (None, Some(level)) => level.clone(),
        (None, None) => Mode::Custom(CustomCity::usual(&content)).level(&content, seed),
    };
    let assists = Assists { invincible: args.invincible, ..Assists::NONE };
    let mut setup = Setup { assists, ..args.party.setups(&content, level)?(seed) };
    setup.mission.roaming = args.mode.is_some();
    let mut played = args.party.seated(setup, args.bot);
    if record.is_some() {
        played.record(&content, level);
    }
    let mut costs = Costs::default();
    // The tick at which each form began, and the destruction by then.
    let mut forms = vec![(0, 0)];
    let mut picks = Vec::new();
    let mut redraws = 0;
    let mut progress = Vec::new();
    while !played.is_over() && played.game().state().now.0 < args.max_ticks {
        let offer = played.game().state().held_mutations[0].offer.clone();
        let start = Instant::now();
        played.step();
        let state = played.game().state();
        costs.add(start.elapsed(), state.actors());
        picks.extend(played.commands()[0].pick().and_then(|place| offer.get(place).copied()));
        redraws += u32::from(played.commands()[0].redraws());
        if state.now.0.is_multiple_of(PROGRESS_EVERY) {
            progress.push((f64::from(played.game().progress()) * 1000.0).floor() / 10.0);
        }
        if state.form() as usize == forms.len() {
            forms.push((state.now.0, state.tally.destruction));
        }
    }

    if let Some((replay, file)) = played.take_replay().zip(record) {
        let bytes = replay.to_bytes().map_err(|error| Failure::Run(error.to_string()))?;
        file.write(&bytes)?;
    }
    let game = played.game();
    let verdict = Verdict::of(game);
    let standing = game.contest().map(|(_, standing)| standing);
    let scores = standing.map(|it| &it.scores[..game.state().party().count()]);
    let winner = standing.and_then(|it| it.winner).map(Seat::index);
    if let Some(scores) = scores
        && !args.json
    {
        let end = winner.map_or("nobody won".into(), |seat| format!("seat {seat} won"));
        return cli::print(format!(
            "seed {seed}: {end} after {:.1} s, with scores of {scores:?}",
            verdict.ticks.seconds()
        ));
    } else if !args.json {
        return cli::print(format!(
            "level {}, seed {seed}: {} {verdict}",
            level.id,
            args.bot.name()
        ));
    }
    let ticks = f64::from(verdict.ticks.0.max(1));
    let totals =
        forms.iter().skip(1).map(|&(_, by_then)| by_then).chain([game.state().tally.destruction]);
    let forms = forms
        .iter()
        .zip(totals)
        .map(|(&(tick, before), after)| json!({"tick": tick, "destruction": after - before}));
    let mut result = json!({
        "id": level.id, "seed": seed, "bot": args.bot.name(),
        "outcome": verdict.outcome, "ticks": verdict.ticks, "score": verdict.score, "hash": verdict.hash,
        "par": game.par(), "grade": game.grade(), "tricks": tricks_done(game), "progress": progress, "hurtBy": hurt_by(game),
        "forms": Vec::from_iter(forms), "causes": serde_json::Map::from_iter(game.state().causes.named().map(|(name, sum)| (name.into(), sum.into()))),
        "picks": picks, "redraws": redraws,
        "events": game.state().script.happened.iter().map(|(event, tick)| json!({"event": event, "tick": tick})).collect::<Vec<_>>(),
        "meanActors": costs.actors as f64 / ticks,
        "tickMicros": {"mean": costs.time.as_secs_f64() * 1e6 / ticks, "p99": costs.slowest_percent_micros()},
    });
    if args.mode.is_some() {
        let shared = vec![verdict.score; game.state().party().count()];
        result["scores"] = scores.map_or(json!(shared), |it| json!(it));
        result["winner"] = json!(winner);
    }
    cli::print_json(&result)
}

/// What the ticks cost, the bot's thinking included.
#[derive(Default)]
struct Costs {
    time: Duration,
    actors: u64,
    /// How many ticks took each number of tenths of a microsecond.
    histogram: BTreeMap<u128, u64>,
}

impl Costs {
    fn add(&mut self, time: Duration, actors: usize) {
        self.time += time;
        self.actors += actors as u64;
        *self.histogram.entry(time.as_nanos().div_ceil(100)).or_default() += 1;
    }

    fn slowest_percent_micros(&self) -> f64 {
        let slowest_first = self
            .histogram
            .iter()
            .rev()
            .flat_map(|(&tenths, &ticks)| (0..ticks).map(move |_| tenths));
        let ticks: u64 = self.histogram.values().sum();
        slowest_first.take(ticks as usize / 100 + 1).last().unwrap_or(0) as f64 / 10.0
    }
}
