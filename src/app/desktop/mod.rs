//! The program that players run: its flags, its window, and the devices round the screens.

mod args;
mod batch;
mod clip;
mod clipboard;
mod display;
mod faults;
mod gamepad;
mod importer;
mod keyboard;
mod mouse;
mod opening;
mod output;
mod ports;
mod presence;
mod screenshots;
mod speaker;
mod watcher;
mod window;

use std::process::ExitCode;
use std::sync::Arc;

use args::Args;
use batch::BatchJob;
use clap::Parser;
use screenshots::Screenshots;

use crate::app::cli::{self, Failure};
use crate::files::save::Crt;
use crate::game::workshop::found;
use crate::game::{BonusDoor, BonusRequest, PlayRequest, RoomPlan, Route, ScreenStack, Session};
use crate::rules::matchplay::Replay;
use crate::rules::sim::Seat;

pub fn main() -> ExitCode {
    let args = Args::parse();
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("polterex=warn"))
        .init();
    cli::finish(run(&args))
}

fn run(args: &Args) -> Result<(), Failure> {
    // The watcher looks first, so that no save can slip in unseen during the load.
    let mut launch = args.launch();
    let watcher = watcher::start(launch.source());
    let (loaded, troubles) = launch.source().load_what_works()?;
    cli::note_warnings(&loaded);
    if let Some(typed) = &args.monster {
        let place = cli::find_monster(&loaded.content, typed)?;
        launch.monster = Some(loaded.content.tuning.monsters[place].species.id);
    }
    let screenshots = Screenshots::of(args)?;
    let mut session = Session::of(loaded, launch);
    session.library.tell_of(&mut session.ui, troubles);
    let first = first_screen(args, &mut session)?;
    let first = in_a_room(args, &session, first)?;
    if let (Some(path), Route::Watch(replay, _)) = (&args.clip, &first) {
        return clip::save(replay, path, args, &session.ui);
    }
    let mut screens = ScreenStack::new(session, first);
    for _ in 0..args.after.unwrap_or(0) {
        screens.tick();
    }
    let job = match (screenshots, args.frames) {
        // Only the CRT filter needs the GPU.
        (Some(mut shots), _) if screens.settings().crt == Crt::Off => {
            while !shots.is_done() {
                let picture = display::plain_picture(&screens, args.window.unwrap_or_default().0);
                shots.save(&picture, &mut screens)?;
            }
            return Ok(());
        }
        (Some(shots), _) => Some(BatchJob::Screenshots(shots)),
        (_, frames) => {
            frames.map(|count| BatchJob::Time { frames: count as usize, taken: Vec::new() })
        }
    };
    window::run(screens, args, job, watcher)
}

/// The game that would have been played alone is the room's city.
fn in_a_room(args: &Args, session: &Session, alone: Route) -> Result<Route, Failure> {
    if !args.host && args.mode.is_none() {
        return Ok(alone);
    }
    let request = if let Route::Play(request) = alone { Some(request) } else { None };
    let level = request.and_then(|it| it.level(&session.career().content));
    if level.is_some_and(|it| it.mission.goal.is_job()) {
        return Err(Failure::Run("that level is a demolition job, which is for one player".into()));
    }
    let players = args.players.map(usize::from).or((!args.host).then_some(Seat::COUNT));
    let city = request.map(|it| it.kind);
    Ok(Route::OpenRoom(RoomPlan {
        is_online: args.host,
        mode: args.mode.unwrap_or_default(),
        city,
        players,
    }))
}

fn first_screen(args: &Args, session: &mut Session) -> Result<Route, Failure> {
    let content = &session.career().content;
    let storage = &session.career().launch.storage;
    if let Some(path) = &args.replay {
        let replay = Replay::read(storage, path)
            .map_err(|error| Failure::Run(format!("{}: {error}", path.display())))?;
        Ok(Route::Watch(Arc::new(replay), None))
    } else if let Some(invitation) = &args.join {
        Ok(Route::JoinRoom(invitation.clone()))
    } else if let Some(link) = &args.link {
        session.follow(link).map_err(Failure::Run)
    } else if let Some(dir) = &args.edit {
        found(storage, dir)?;
        Ok(Route::Editor(dir.clone(), None))
    } else if let Some(town) = args.town.town(|| session.ui.settings.clone(), &content.tuning)? {
        Ok(session.library.career.adopt(&mut session.ui, town))
    } else if let Some(id) = &args.id {
        let level = cli::find_level(content, id)?;
        Ok(Route::Play(PlayRequest::by_id(level.id, cli::pick_seed(args.seed, Some(level)))))
    } else if let Some(kind) = args.bonus {
        let stage = content.puzzles.stage_for(kind, args.stage, args.seed.unwrap_or(0));
        Ok(Route::Bonus(BonusRequest { kind, stage, door: BonusDoor::Flag }))
    } else if args.world.is_some() {
        let world = cli::find_world(content, args.world.as_deref())?;
        Ok(Route::World { world: Some(world.id), just_beaten: None })
    } else {
        Ok(Route::Title)
    }
}
