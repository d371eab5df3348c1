//! `polterex-tune`: the level tuner's commands, one to a file.

mod balance;
mod check;
mod completions;
mod init;
mod link;
mod pack;
mod party;
mod play;
mod puzzle;
mod replay;
mod show;
mod solve;
mod sums;
mod walk;
mod world;

use std::process::ExitCode;

use clap::Parser;
use polterex::internal::cli;

/// Checks, plays and balances Polterex's levels, with no window.
#[derive(Parser)]
#[command(name = "polterex-tune", version, propagate_version = true)]
#[command(after_help = "Examples:
  polterex-tune init mine                                    the built-in data, to edit
  polterex-tune check --data mine                            every error and warning
  polterex-tune pack mine -o mine.zip                        a pack, ready to share
  polterex-tune walk --from 0 right,right,down               where those keys lead
  polterex-tune play --id 3 --seed 7 --record run.replay     one game by the expert bot
  polterex-tune solve --id 52                                a demolition job's answer and par
  polterex-tune balance --bot all --seeds 0..50 -o chart.png is it fair?")]
enum Command {
    Init(init::Args),
    Check(check::Args),
    Show(show::Args),
    Pack(pack::Args),
    Walk(walk::Args),
    World(world::Args),
    Play(play::Args),
    Solve(solve::Args),
    Puzzle(puzzle::Args),
    Balance(balance::Args),
    Replay(replay::Args),
    Link(link::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    cli::finish(match Command::parse() {
        Command::Init(args) => init::run(args),
        Command::Check(args) => check::run(args),
        Command::Show(args) => show::run(args),
        Command::Pack(args) => pack::run(args),
        Command::Walk(args) => walk::run(args),
        Command::World(args) => world::run(args),
        Command::Play(args) => play::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Puzzle(args) => puzzle::run(args),
        Command::Balance(args) => balance::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Link(args) => link::run(args),
        Command::Completions(args) => cli::print_completions::<Command>(args.shell),
    })
}
