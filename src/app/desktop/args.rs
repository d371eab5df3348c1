//! The game's command line.

use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{ArgGroup, Parser, value_parser};

use crate::app::cli::{DataFlag, ForceFlag, TownFlags, usual_profile};
use crate::files::relay::{Invitation, Relay};
use crate::files::storage::Storage;
use crate::game::Launch;
use crate::rules::campaign::Loadout;
use crate::rules::content::{BonusKind, PartyMode};

/// The ways to start that a room cannot be opened with.
const NOT_A_CITY: [&str; 6] = ["world", "bonus", "edit", "replay", "link", "join"];

/// A dinosaur's ghost smashes cities to stay alive while the army closes in.
#[derive(Parser)]
#[command(name = "polterex", version, group(ArgGroup::new("start")), group(ArgGroup::new("job")))]
#[command(group(ArgGroup::new("city")), group(ArgGroup::new("party").multiple(true)))]
#[command(group(ArgGroup::new("game").args(["mode", "host", "id", "join", "place", "at", "osm"]).multiple(true)))]
#[command(after_help = "Examples:
  polterex                        the title screen
  polterex --id 3 --seed 7        straight into a level; campaign progress is untouched
  polterex --data mine --id 3     your own files, reloaded on every save; F1 turns the dials
  polterex --edit mine            make a campaign of your own
  polterex --place 'Ely, England' a real town, fetched by its name
  polterex --osm map.osm          the same from a file that openstreetmap.org exports
  polterex --mode crown           against three bots
  polterex --host --id 3          with friends online, who run polterex --join CODE
  polterex --replay run.replay    watch a recorded game
  polterex --link 'run=...'       race a friend's challenge

Keys: arrows or WASD move, Space or Z roars, X phases, Enter chooses, Esc pauses or goes back,
and F11 is full screen. The options rebind them, and more players join from the title or the
pause menu.

With RUST_LOG=polterex=info it logs each change of screen and each reload; with =debug, also each
collapse, how many buildings are in the air, and the frame rate.")]
pub(super) struct Args {
    #[command(flatten)]
    pub data: DataFlag,
    /// Go straight into this level, by its id or its name
    #[arg(long, groups = ["start", "city"])]
    pub id: Option<String>,
    #[command(flatten)]
    pub town: TownFlags,
    /// The seed of every city. Left out, a short one is picked and shown
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The upgrades for a level played by its id; `main` is what the main path affords by then
    #[arg(long, value_enum, default_value = "main")]
    upgrades: Loadout,
    /// The monster for that level or town: its id or its name, locked or not [default: the lowest]
    #[arg(long, value_name = "ID", requires = "game")]
    pub monster: Option<String>,
    /// Open this world's map with every path open, and save nothing
    #[arg(long, value_name = "N", group = "start")]
    pub world: Option<String>,
    /// Go straight into a bonus game, and save nothing. --autoplay plays it
    #[arg(long, value_enum, value_name = "NAME", group = "start")]
    pub bonus: Option<BonusKind>,
    /// The stage of that game, from 1 [default: each in turn, as the seed goes up]
    #[arg(long, value_name = "N", requires = "bonus")]
    pub stage: Option<NonZero<usize>>,
    /// A game for several, in the city of --id or a town, or else in a new one. Without --host the rest are bots
    #[arg(long, value_enum, value_name = "NAME", group = "party", conflicts_with_all = NOT_A_CITY)]
    pub mode: Option<PartyMode>,
    /// Open a room for friends to join online, and log its invitation
    #[arg(long, group = "party", conflicts_with_all = NOT_A_CITY)]
    pub host: bool,
    /// Start when this many are in, the host among them
    #[arg(long, value_name = "N", requires = "party", value_parser = value_parser!(u8).range(1..=4))]
    pub players: Option<u8>,
    /// Join a friend's room, by its code or its link
    #[arg(long, value_name = "CODE", groups = ["start", "city"])]
    pub join: Option<Invitation>,
    /// The relay that carries a game online, in place of the setting's or the invitation's
    #[arg(long, value_name = "URL")]
    relay: Option<Relay>,
    /// Open the editor on the pack in this folder, which is made if need be
    #[arg(long, value_name = "DIR", group = "start")]
    pub edit: Option<PathBuf>,
    /// Watch a recorded game
    #[arg(long, value_name = "FILE", group = "start")]
    pub replay: Option<PathBuf>,
    /// With --replay: save its best six seconds as a GIF, or those from --after, and quit
    #[arg(long, value_name = "FILE", group = "job", requires = "replay")]
    pub clip: Option<PathBuf>,
    /// Open a link to the game's page, or just what follows its #
    #[arg(long, value_name = "TEXT", group = "start")]
    pub link: Option<String>,
    /// Where progress, settings and replays live [default: the platform's usual place]
    #[arg(long, value_name = "DIR")]
    profile: Option<PathBuf>,
    /// The window's size in pixels, for this run [default: as in the options]
    #[arg(long, value_name = "WxH")]
    pub window: Option<WindowSize>,
    /// The most frames a second [default: the monitor's rate]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(10..=1000))]
    pub fps: Option<u32>,
    /// No sound, for this run
    #[arg(long)]
    pub mute: bool,
    /// The expert bot plays the levels and the bonus games; menus still take keys. Its scores count as assisted
    #[arg(long)]
    autoplay: bool,
    /// Energy never falls
    #[arg(long)]
    invincible: bool,
    /// Save one frame as a PNG, and quit
    #[arg(long, value_name = "FILE", group = "job")]
    pub screenshot: Option<PathBuf>,
    /// Save this many frames: f.png becomes f-000.png, f-001.png and so on
    #[arg(long, value_name = "N", requires = "screenshot", conflicts_with = "frames")]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    pub count: Option<u32>,
    /// The ticks from each of those frames to the next [default: 1]
    #[arg(long, value_name = "TICKS", requires = "count", conflicts_with = "frames")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub every: Option<u32>,
    /// Beside each picture save a gray one, f.labels.png, that says what each pixel shows
    ///
    /// 0 ground, 1 a standing building, 2 a falling one, 3 a ruin, 4 a monster, 5 an enemy,
    /// 6 a warning or a shot, 7 text and the HUD, 8 an effect, 9 a building that is cut away.
    #[arg(long, requires = "screenshot", conflicts_with = "frames")]
    pub labels: bool,
    #[command(flatten)]
    pub force: ForceFlag,
    /// Draw N frames without vsync, one tick each, print their times as JSON, and quit
    #[arg(long, value_name = "N", group = "job", value_parser = value_parser!(u32).range(1..))]
    pub frames: Option<u32>,
    /// First run this many ticks at full speed; there are 60 in a second
    #[arg(long, value_name = "TICKS", requires = "job")]
    pub after: Option<u32>,
}

impl Args {
    pub(super) fn launch(&self) -> Launch {
        Launch {
            storage: Storage::disk(),
            profile: self.profile.clone().or_else(usual_profile),
            data: self.data.paths.clone(),
            seed: self.seed,
            loadout: self.upgrades,
            monster: None,
            mutations: Vec::new(),
            autoplay: self.autoplay,
            marks_autoplay: self.autoplay,
            invincible: self.invincible,
            touring: self.world.is_some(),
            page: None,
            is_online: true,
            geocoder: self.town.geocoder.clone(),
            tiles: self.town.tiles.clone(),
            relay: self.relay.clone(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct WindowSize(pub [u32; 2]);

impl WindowSize {
    /// The GPU's textures stop at this many pixels a side.
    pub(super) const LONGEST: u32 = 8192;
}

impl Default for WindowSize {
    fn default() -> Self {
        Self([1280, 720])
    }
}

impl FromStr for WindowSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |text: &str| text.parse().ok().filter(|side| (1..=Self::LONGEST).contains(side));
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some([side(width)?, side(height)?]));
        sides.map(Self).ok_or("write a width and a height from 1 to 8192, as in 1280x720")
    }
}
