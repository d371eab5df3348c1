//! `polterex-tune balance`: a playtest on demand, by bots, on all cores.
//!
//! Each game depends only on its level, bot and seed, and the results are gathered in that order,
//! so they are the same for any number of threads.

mod chart;
mod spikes;
mod standing;
mod table;
mod trial;

use std::path::PathBuf;
use std::time::Instant;

use clap::ValueEnum;
use polterex::internal::bot::BotKind;
use polterex::internal::cli::{self, DataFlag, Failure, ForceFlag, Seeds};
use polterex::internal::content::Level;
use rayon::prelude::*;
use standing::Standing;
use trial::Trial;

use crate::party::Party;

const MOST_SEEDS: u64 = 1_000_000;

/// Play many games on all cores, and report how hard each level is
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune balance --seeds 0..20                                    the expert, on every level
  polterex-tune balance --data mine --id 7 --bot novice,casual --seeds 0..50
  polterex-tune balance --bot all --seeds 0..50 -o chart.png             the difficulty curve")]
pub struct Args {
    #[command(flatten)]
    data: DataFlag,
    /// Only these levels [default: all]
    #[arg(long, value_delimiter = ',')]
    id: Vec<u32>,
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
    let mut outputs = args.force.outputs();
    let content = args.data.load_sparing(&mut outputs)?;
    let chart = args.output.as_ref().map(|path| cli::picture_file(path, &outputs)).transpose()?;
    args.id.iter().try_for_each(|&id| cli::find_level(&content, id).map(drop))?;
    let levels =
        content.levels.values().filter(|level| args.id.is_empty() || args.id.contains(&level.id.0));
    let is_wanted = |bot: &BotKind| args.bot.iter().any(|name| name == "all" || name == bot.name());
    let bots: Vec<BotKind> = BotKind::value_variants().iter().copied().filter(is_wanted).collect();
    let pairings: Vec<(&Level, BotKind)> =
        levels.flat_map(|level| bots.iter().map(move |&bot| (level, bot))).collect();

    let games = pairings.len() as u64 * args.seeds.count();
    let start = Instant::now();
    let progress = cli::progress_bar(games);
    let judge = |&(level, bot): &(&Level, BotKind)| {
        let setup = args.party.setups(&content, level)?;
        // One game at a time, or a core could idle at the end while another works off a batch.
        let games = (0..args.seeds.count() as usize).into_par_iter().with_max_len(1);
        let seeds = games.map(|game| args.seeds.0.start + game as u64);
        let trials =
            seeds.map(|seed| Trial::play(args.party.seated(setup(seed), bot), args.max_ticks));
        Ok(Standing::of(level, bot, &trials.inspect(|_| progress.inc(1)).collect::<Vec<_>>()))
    };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build();
    let pool = pool.map_err(|error| Failure::Run(format!("cannot start the threads: {error}")))?;
    let standings: Result<Vec<Standing>, Failure> =
        pool.install(|| pairings.par_iter().map(judge).collect());
    progress.finish_and_clear();
    let mut standings = standings?;
    let seconds = start.elapsed().as_secs_f64();
    spikes::flag(&content, &mut standings);

    if let Some(file) = &chart {
        cli::save_picture(&chart::draw(&standings, &bots, &args.seeds), &[], file)?;
    }
    if args.json {
        standings.iter().try_for_each(cli::print_json)?;
    } else {
        table::lines(&standings).into_iter().try_for_each(cli::print)?;
    }
    cli::note(format!("{games} games in {seconds:.1} s ({:.0} a second)", games as f64 / seconds));
    Ok(())
}
