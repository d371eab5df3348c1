//! What this package's own programs and tests need, by name. None of it is on offer to others.

mod on_disk;

#[cfg(feature = "game")]
pub use crate::app::desktop::main as play;
pub use crate::app::mapgen::main as preview;
#[cfg(target_family = "wasm")]
pub use crate::app::web::{Generator, Page, Store, Town, TownReader, verify};

pub mod bot {
    pub use crate::rules::bot::{Bot, BotKind};
}

pub mod campaign {
    pub use crate::rules::campaign::{
        BestGrade, Class, Loadout, NodeState, Progress, Reach, Score, Scoring, end_of, main_path,
        perks_for, start, stops, walk, ways,
    };
}

pub mod content {
    pub use crate::rules::content::{
        Blueprint, BonusKind, Boost, CitySource, Content, Contest, ContestKind, Dial, Dials,
        Difficulty, Direction, EnemyId, EnemyKind, Features, Footprint, Form, Goal, GoalType,
        Grade, Level, LevelId, Mission, MonsterId, Monument, MonumentId, Movement, MutationId,
        Node, NodeId, PartyMode, Perks, Plan, Site, Size, Species, Style, StyleId, Text, TownId,
        Tuning, Upgrade, UpgradeId, World, WorldId,
    };
}

pub mod puzzles {
    pub use crate::rules::content::stage;
    pub use crate::rules::puzzles::hexword::Hexword;
    pub use crate::rules::puzzles::skyline::Skyline;
    pub use crate::rules::puzzles::sleepwalker::Sleepwalker;
}

pub mod online {
    pub use crate::files::relay::{GuestLink, HostLink, Invitation, Relay};
    pub use crate::rules::netplay::{
        Gesture, Guest, Host, Letter, Lobby, Name, Occupant, Parting, Peer, Refusal, Sitter,
        Status, Tape,
    };
}

pub mod dice {
    pub use crate::rules::dice::Dice;
}

pub mod mapgen {
    pub use crate::rules::content::city::{City, District, Drawing, START_COLOR, Terrain};
    pub use crate::rules::mapgen::{generate, least_destruction, monument_misfit, stages};
}

pub mod modes {
    pub use crate::rules::modes::{CustomCity, Day, Mode, Run, hometown_level};
}

pub mod hometown {
    pub use super::on_disk::import;
    pub use crate::files::osm::OsmError;
    pub use crate::rules::hometown::{Hometown, Part};
}

pub mod places {
    pub use crate::files::places::{Address, PlaceError};
}

pub mod tmx {
    pub use super::on_disk::save_map as save;
    pub use crate::files::tmx::save_to;
    pub use crate::view::ui::swatches;
}

pub mod sim {
    pub use crate::rules::sim::{
        Assists, Command, Event, Game, Player, Seat, Setup, Solver, Unsolved,
    };

    pub mod state {
        pub use crate::rules::sim::state::{
            Bite, ContestState, Crown, Defeat, Enemy, JobState, Outcome, Stance, State,
        };
    }
}

pub mod units {
    pub use crate::rules::units::{LatLon, Lot, Portable, Seconds, TICKS_PER_SECOND, Ticks, Tile};
}

pub mod disk {
    pub use super::on_disk::zip_beside;
    pub use crate::files::output::{Destination, Kind, Outputs};
    pub use crate::files::storage::Storage;
}

pub mod load {
    pub use super::on_disk::{inspect, load};
    pub use crate::files::load::{
        DataFile, Loaded, Origin, Pack, PackChange, Report, StarterFile, builtin, check_tuning,
        counted, objections_to, pack_starter_files, parse, sprite_files, starter_files,
        starter_files_beside,
    };

    pub mod records {
        pub use crate::files::load::records::RulesRecord;
    }
}

pub mod packs {
    pub use super::on_disk::found;
    pub use crate::files::draft::Address;
    pub use crate::files::export::Export;
    pub use crate::files::proof::Prover;
    pub use crate::files::save::Shelf;
    pub use crate::game::workshop::Workshop;
}

pub mod replay {
    pub use crate::files::link::Link;
    pub use crate::files::replay::{Challenge, RecordedRun, ReplayError, ReplayStore};
    pub use crate::rules::matchplay::{
        Divergence, Match, Playback, Recorder, Replay, Trace, Verdict,
    };
}

pub mod save {
    pub use crate::files::save::{Action, Bindings, Crt, Profile, Set, Settings, Steering};
}

pub mod art {
    pub use crate::files::sheets::letters::{BOX, letters};
    pub use crate::view::art::{
        Align, Atlas, Canvas, Color, Compositor, Frame, Label, Layers, Pixel, Rect, Shape, Sprite,
        Subject,
    };
}

pub mod audio {
    pub use crate::view::audio::{Mixer, SAMPLE_RATE, SoundEffect};
}

pub mod iso {
    pub use crate::view::iso::{Portrait, decode_scenery};
}

pub mod game {
    pub use crate::game::{
        BonusDoor, BonusRequest, Button, ClipMaker, Entry, FileKind, Launch, PlayRequest, RoomPlan,
        Route, ScreenStack, Session, Signal,
    };
}

pub mod input {
    pub use crate::game::input::{
        Button, Device, Grip, InputMode, Keystroke, Pointer, Spot, Switch,
    };
}

pub mod cli {
    pub use crate::app::cli::{
        DataFlag, Failure, ForceFlag, LONGEST_SIDE, Seeds, Shell, export_pack, find_level,
        find_monster, find_mutation, find_world, finish, load_data, note, note_other_name,
        note_warnings, pick_seed, picture_file, print, print_completions, print_json,
        print_json_tall, progress_bar, save_picture, save_strips, spare_data, spinner,
        usual_profile,
    };
}
