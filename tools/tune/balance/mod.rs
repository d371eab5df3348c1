//! `polterex-tune balance`: a playtest on demand, by bots, on all cores.
//!
//! Each game depends only on its level, bot and seed, and the results are gathered in that order,
//! so they are the same for any number of threads.

mod chart;
mod comparison;
mod heat;
mod playtest;
mod spikes;
mod standing;
mod table;
mod trial;
mod vary;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Instant;

use clap::ValueEnum;
use playtest::Playtest;
use polterex::internal::bot::BotKind;
use polterex::internal::cli::{self, DataFlag, Failure, ForceFlag, Seeds};
use standing::Standing;
use vary::Variation;

use crate::party::Party;

const MOST_SEEDS: u64 = 1_000_000;

/// Play many games on all cores, and report how hard each level is
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune balance --seeds 0..20                                    the expert, on every level
  polterex-tune balance --data mine --id 7 --bot novice,casual --seeds 0..50
  polterex-tune balance --bot all --seeds 0..50 -o chart.png             the difficulty curve
  polterex-tune balance --id 7 --seeds 0..12 --heat heat.png             where it hurts
  polterex-tune balance --id 7 --seeds 0..12 --defeats lost              each defeat, to watch
  polterex-tune balance --id 7 --seeds 0..50 --vary spawnRate=2,4,8      what a dial does
  polterex-tune balance --data new --against old --seeds 0..50           what a change did")]
pub struct Args {
    #[command(flatten)]
    data: DataFlag,
    /// Only these levels, by id or by name [default: all]
    #[arg(long, value_delimiter = ',')]
    id: Vec<String>,
    /// Who plays: any of idle, novice, casual, expert and ace, or all
    #[arg(long, value_delimiter = ',', default_value = "expert", value_parser = ["idle", "novice", "casual", "expert", "ace", "all"], hide_possible_values = true)]
    bot: Vec<String>,
    /// A game for each seed from A up to, not including, B
    #[arg(long, value_name = "A..B")]
    seeds: Seeds,
    #[command(flatten)]
    party: Party,
    /// A game that lasts this many ticks is stopped, and is not a win
    #[arg(long, value_name = "N", default_value_t = crate::play::MAX_TICKS)]
    max_ticks: u32,
    /// Threads to play on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=512))]
    threads: Option<u16>,
    /// Once for each value of a level's field, or of rules. and a path, as in rules.monster.drain=2,3,4
    #[arg(long, value_name = "KEY=A,B,C")]
    vary: Option<Variation>,
    /// Play the same games on this other data too, and say whether luck explains the difference
    #[arg(long, value_name = "DIR")]
    against: Vec<PathBuf>,
    /// Draw where the bots were hurt and where they lost, with their energy and the meter, into this PNG
    #[arg(long, value_name = "FILE", conflicts_with = "vary")]
    heat: Option<PathBuf>,
    /// Write each lost game, up to a hundred, into this folder as a replay to drop on the game
    #[arg(long, value_name = "DIR", conflicts_with = "vary")]
    defeats: Option<PathBuf>,
    /// Draw the difficulty curve into this PNG
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    /// Print one JSON object for each level and bot
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    if args.seeds.count() > MOST_SEEDS {
        return Err(Failure::Usage(format!(
            "--seeds holds {} seeds, and the most is {MOST_SEEDS}",
            args.seeds.count()
        )));
    }
    if args.heat.is_some() && args.heat == args.output {
        return Err(Failure::Usage("--heat and -o name the same file".into()));
    }
    let mut outputs = args.force.outputs();
    let content = args.data.load_sparing(&mut outputs)?;
    let other = (!args.against.is_empty())
        .then(|| cli::spare_data(&args.against, &mut outputs))
        .transpose()?;
    let claim = |path: &Option<PathBuf>| {
        path.as_ref().map(|it| cli::picture_file(it, &outputs)).transpose()
    };
    let chart = claim(&args.output)?;
    let heat = claim(&args.heat)?;
    let named = args.id.iter().map(|typed| cli::find_level(&content, typed).map(|level| level.id));
    let named: Vec<_> = named.collect::<Result<_, _>>()?;
    let ids = content.levels.keys().copied().filter(|id| named.is_empty() || named.contains(id));
    let is_wanted = |bot: &BotKind| args.bot.iter().any(|name| name == "all" || name == bot.name());
    let bots = BotKind::value_variants().iter().copied().filter(is_wanted).collect();
    let playtest = Playtest {
        ids: ids.collect(),
        bots,
        seeds: &args.seeds,
        party: &args.party,
        max_ticks: args.max_ticks,
    };

    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build();
    let pool = pool.map_err(|error| Failure::Run(format!("cannot start the threads: {error}")))?;
    let start = Instant::now();
    let mut standings = pool.install(|| match &args.vary {
        Some(variation) => playtest.of_each_value(variation, &args.data.paths),
        None => playtest.standings(&content),
    })?;
    if args.vary.is_none() {
        spikes::flag(&content, &mut standings);
    }
    let mut played = standings.len();
    if let Some(other) = other {
        let theirs = pool.install(|| playtest.standings(&other.content))?;
        played += theirs.len();
        compare(&mut standings, &theirs)?;
    }
    let seconds = start.elapsed().as_secs_f64();

    let varied = args.vary.as_ref().map(|it| it.key.as_str());
    if let Some(file) = &chart {
        cli::save_picture(
            &chart::draw(&standings, &playtest.bots, &args.seeds, varied),
            &[],
            file,
        )?;
    }
    if let Some(file) = &heat {
        let panels = pool.install(|| playtest.panels(&content, &standings))?;
        cli::save_picture(&heat::draw(&panels), &[], file)?;
    }
    if let Some(dir) = &args.defeats {
        playtest.record_defeats(&content, &standings, dir, &outputs)?;
    }
    if args.json {
        standings.iter().try_for_each(cli::print_json)?;
    } else {
        table::lines(&standings, varied).into_iter().try_for_each(cli::print)?;
    }
    let games = played as u64 * args.seeds.count();
    cli::note(format!("{games} games in {seconds:.1} s ({:.0} a second)", games as f64 / seconds));
    Ok(())
}

fn compare(standings: &mut [Standing], theirs: &[Standing]) -> Result<(), Failure> {
    if theirs.is_empty() {
        return Err(Failure::Run("the data of --against has none of these levels".into()));
    }
    let mut lacking = BTreeSet::new();
    for standing in standings {
        match theirs.iter().find(|it| (it.id, it.bot) == (standing.id, standing.bot)) {
            Some(other) => standing.compare(other),
            None => _ = lacking.insert(standing.id),
        }
    }
    lacking.iter().for_each(|id| cli::note(format!("note: the other data has no level {id}")));
    Ok(())
}
