//! The program that players run: its flags, its window, and the devices round the `Shell`.

mod args;
mod display;
mod errand;
mod fit;
mod gamepad;
mod keyboard;
mod mouse;
mod opening;
mod pace;
mod speaker;
mod watcher;
mod window;

use std::process::ExitCode;
use std::sync::Arc;

use args::Args;
use clap::Parser;
use errand::Errand;

use crate::cli::{self, Failure};
use crate::replay::Replay;
use crate::save::Crt;
use crate::screens::{Route, Session, Shell, Visit};

pub fn main() -> ExitCode {
    let args = Args::parse();
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("polterex=warn"))
        .init();
    cli::finish(run(&args))
}

fn run(args: &Args) -> Result<(), Failure> {
    // The watcher looks first, so that no save can slip in unseen during the load.
    let watcher = args.data.folder.clone().map(watcher::Watcher::start);
    let session = Session::new(args.data.load()?, args.launch());
    let first = first_screen(args, &session)?;
    let mut shell = Shell::new(session, first);
    for _ in 0..args.after.unwrap_or(0) {
        shell.tick();
    }
    let errand = match (&args.screenshot, args.frames) {
        // Only the CRT filter needs the GPU.
        (Some(path), _) if shell.settings().crt == Crt::Off => {
            let picture = display::plain_picture(&shell, args.window.unwrap_or_default().0);
            return cli::save_picture(&picture, &[], path);
        }
        (Some(path), _) => Some(Errand::Screenshot(path.clone())),
        (_, frames) => {
            frames.map(|count| Errand::Time { frames: count as usize, taken: Vec::new() })
        }
    };
    window::run(shell, args, errand, watcher)
}

fn first_screen(args: &Args, session: &Session) -> Result<Route, Failure> {
    if let Some(path) = &args.replay {
        let replay = Replay::open(path)
            .map_err(|error| Failure::Run(format!("{}: {error}", path.display())))?;
        Ok(Route::Watch(Arc::new(replay)))
    } else if let Some(id) = args.id {
        let level = cli::find_level(&session.content, id)?;
        Ok(Route::Play(Visit::by_id(level.id, cli::pick_seed(args.seed, Some(level)))))
    } else if args.world.is_some() {
        Ok(Route::World {
            world: Some(cli::find_world(&session.content, args.world)?.id),
            just_beaten: None,
        })
    } else {
        Ok(Route::Title)
    }
}
