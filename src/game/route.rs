//! Where a screen can send the player.

use std::path::PathBuf;
use std::sync::Arc;

use super::deal::Deal;
use super::file_kind::FileKind;
use super::play_request::{PlayKind, PlayRequest};
use crate::files::link::TownLink;
use crate::files::load::{Manifest, PackName};
use crate::files::places::Address;
use crate::files::relay::Invitation;
use crate::files::replay::{Challenge, RecordedRun};
use crate::files::save::{Installed, Likeness};
use crate::rules::campaign::Score;
use crate::rules::content::{
    BonusKind, Content, Grade, LevelId, Mutation, NodeId, PartyMode, Tally, TownId, WorldId,
};
use crate::rules::hometown::Hometown;
use crate::rules::matchplay::Replay;
use crate::rules::modes::{CustomCity, Day, Mode, Run};
use crate::rules::sim::state::Defeat;
use crate::rules::sim::{Choice, Seat};
use crate::rules::units::Ticks;

/// A screen, and all that it needs to open.
#[derive(Clone)]
pub enum Route {
    Title,
    Demo,
    /// The briefing for a day's city, and its result.
    Daily(Day),
    /// The custom city's dials and seed, as they were left or as they start.
    Custom(Option<(CustomCity, u64)>),
    /// The world where the marker stands, or another.
    World {
        world: Option<WorldId>,
        just_beaten: Option<NodeId>,
    },
    Upgrades,
    /// The choice of a new city or a race, on a beaten node.
    Rematch(PlayRequest),
    Play(PlayRequest),
    /// With the world to go back to, if not the title.
    Watch(Arc<Replay>, Option<WorldId>),
    /// The last moments of a lost game.
    Defeat(Arc<Replay>),
    Challenge(Arc<Challenge>),
    Share(Box<RecordedRun>),
    Pause(Box<PauseInfo>),
    /// The mutations on offer to each seat that has any.
    Pick(Box<Deal>),
    Keep(Box<Keeping>),
    Monsters,
    Book,
    Handicaps,
    /// The real towns that have been imported, with the cursor on one.
    Towns(Option<TownId>),
    FindPlace,
    /// The map on which a town's square is chosen.
    Square(Box<Destination>),
    /// The addresses that places are fetched from.
    Servers,
    /// The choice of an endless run's next city, which has this seed.
    Crossroads(Run, u64),
    Options,
    Bindings,
    /// Waits for more players.
    Join,
    TunerPanel(LevelId, PlayRequest),
    Packs,
    /// What a pack is that has just been installed.
    Installed(PackName),
    /// The question of whether to fetch the pack that a link names.
    FetchPack(Address),
    PackQuestion(Box<PackQuestion>),
    /// The choice of a pack to edit.
    PackPicker,
    /// On the pack in this folder, at the level of any game that it is opened from.
    Editor(PathBuf, Option<PlayRequest>),
    Clear(Box<ClearSummary>),
    GameOver(Box<GameOverSummary>),
    Bonus(BonusRequest),
    /// The bonus games that have been found.
    BonusList,
    Prize(Box<BonusResult>),
    /// The ways to play with others, or the question of whether to take up an invitation.
    Versus(Option<Invitation>),
    OpenRoom(RoomPlan),
    JoinRoom(Invitation),
    Ending,
}

impl Route {
    pub fn map_of(world: WorldId) -> Self {
        Self::World { world: Some(world), just_beaten: None }
    }
}

/// What a room is opened for.
#[derive(Clone, Copy)]
pub struct RoomPlan {
    /// If not, all its players are on one screen.
    pub is_online: bool,
    pub mode: PartyMode,
    /// With none, a city is made for it.
    pub city: Option<PlayKind>,
    /// It starts by itself when this many are in. On one screen, bots make them up.
    pub players: Option<usize>,
}

/// Each seat's answer to the mutations on offer.
pub(crate) type Picks = [Option<Choice>; Seat::COUNT];

#[derive(Clone)]
pub(crate) enum Go {
    /// In place of every screen.
    To(Route),
    /// On top of this one.
    Over(Route),
    /// In place of the bottom screen, leaving those over it.
    Under(Route),
    /// In place of the editor, which comes back as it was when any route leads to the title.
    Park(Route),
    /// To the screen under this one.
    Back,
    /// The same, with the mutations that have been chosen.
    Pick(Picks),
    /// Into a town that has been fetched, or with it to the editor underneath.
    Town(Box<Hometown>),
    /// Nowhere: the screen has dealt with it.
    Stay,
    /// To the system's file dialog. The screen stays, and the file is opened as if it were dropped.
    Choose(FileKind),
    /// Nowhere: these words go to the clipboard.
    Copy(String),
    Quit,
}

/// A route, and what a menu calls it.
#[derive(Clone)]
pub struct Link {
    /// A key of the catalogue.
    pub label: &'static str,
    pub route: Route,
}

impl Link {
    pub fn new(label: &'static str, route: Route) -> Self {
        Self { label, route }
    }

    pub(crate) fn to_map(world: WorldId) -> Self {
        Self::new("link.map", Route::map_of(world))
    }

    /// Where giving a game up leads.
    pub(crate) fn out_of(request: PlayRequest) -> Self {
        let title = Self::new("link.title", Route::Title);
        match request.kind {
            PlayKind::Level(_, entry) => entry.world().map_or(title, Self::to_map),
            PlayKind::Mode(Mode::Custom(order)) => {
                Self::new("link.custom", Route::Custom(Some((order, request.seed))))
            }
            PlayKind::Mode(Mode::Town(id)) => Self::new("link.towns", Route::Towns(Some(id))),
            PlayKind::Mode(Mode::Daily(day)) => Self::new("link.daily", Route::Daily(day)),
            PlayKind::Mode(Mode::Endless(_)) | PlayKind::Challenge => title,
        }
    }

    /// The same city again. An endless run has no second tries, so there it is a new run.
    pub fn again(label: &'static str, request: PlayRequest) -> Self {
        let PlayKind::Mode(Mode::Endless(_)) = request.kind else {
            return Self::new(label, Route::Play(request));
        };
        let first =
            PlayRequest::of_mode(Mode::Endless(Run::default()), request.seed.wrapping_add(1));
        Self::new("link.newRun", Route::Play(first))
    }
}

#[derive(Clone)]
pub enum PackQuestion {
    Remove(Installed),
    /// Should the new pack take the place of the old?
    Rivals {
        old: Installed,
        new: Manifest,
        /// None if it is on the shelf already.
        zip: Option<Arc<[u8]>>,
        likeness: Likeness,
    },
}

impl From<PackQuestion> for Go {
    fn from(question: PackQuestion) -> Self {
        Self::Over(Route::PackQuestion(question.into()))
    }
}

/// A place whose map is to be fetched.
#[derive(Clone)]
pub struct Destination {
    pub square: TownLink,
    pub name: Option<String>,
    /// Then the player has not yet agreed to go online, and no screen lies underneath.
    pub is_from_a_link: bool,
}

/// What has been paused.
#[derive(Clone)]
pub struct PauseInfo {
    pub goal: String,
    /// The story and the challenge, if the level has them.
    pub notes: Vec<String>,
    pub mutations: Vec<Held>,
    pub footnote: String,
    pub restart: Link,
    pub leave: Link,
}

/// A win, and all that it earned.
#[derive(Clone)]
pub struct ClearSummary {
    pub tally: Tally,
    pub time: Ticks,
    /// Seconds for which the monster, or a falling monument, still has the picture.
    pub finale: f32,
    /// Only the levels of the data have medals.
    pub medals: Option<[Medal; 3]>,
    /// The name of each, and what it asks.
    pub terms: [[String; 2]; 3],
    pub fossils: u32,
    pub is_record: bool,
    pub grading: Grading,
    /// Whether the grade is better than any before it.
    pub is_best_grade: bool,
    /// How many different ones were done, if the game has tricks.
    pub tricks: Option<usize>,
    /// How many were taken, in a demolition job.
    pub bites: Option<u32>,
    /// A line or two for under the score.
    pub news: Vec<String>,
    /// Where Confirm leads, and where going back does.
    pub onward: Link,
    pub back: Route,
    /// The screen for passing the run on.
    pub share: Option<Route>,
}

/// A win's grade, and the words that go with it.
#[derive(Clone)]
pub struct Grading {
    pub grade: Grade,
    /// How far it is on the way to the next, from 0 to 1.
    pub share: f32,
    pub par: String,
    /// What the next grade takes.
    pub next: String,
    /// One thing to do better.
    pub advice: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medal {
    Missing,
    Held,
    New,
}

#[derive(Clone)]
pub struct GameOverSummary {
    pub cause: Defeat,
    /// What became of the boss, and how it is beaten, if one was in the city.
    pub lesson: Option<[String; 2]>,
    /// How much of the goal was done, from 0 to 1.
    pub progress: f32,
    pub score: Score,
    pub news: Vec<String>,
    pub links: [Link; 2],
    /// The screen for passing the run on.
    pub share: Option<Route>,
}

/// A bonus game, and where it is played from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BonusRequest {
    pub kind: BonusKind,
    /// The place of its world in the order of play.
    pub stage: usize,
    pub door: BonusDoor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BonusDoor {
    Stop(WorldId, NodeId),
    Title,
    /// The command line, which touches no record.
    Flag,
}

impl BonusRequest {
    pub fn at_stop(content: &Content, kind: BonusKind, world: WorldId, node: NodeId) -> Self {
        let stage = content.worlds_in_order().iter().position(|it| it.id == world).unwrap_or(0);
        Self { kind, stage, door: BonusDoor::Stop(world, node) }
    }

    pub(crate) fn way_out(self) -> Link {
        match self.door {
            BonusDoor::Stop(world, _) => Link::to_map(world),
            BonusDoor::Title => Link::new("bonus.heading", Route::BonusList),
            BonusDoor::Flag => Link::new("link.title", Route::Title),
        }
    }
}

/// How a bonus stop ended.
#[derive(Clone)]
pub struct BonusResult {
    pub kind: BonusKind,
    /// Only a win has one.
    pub score: Option<Score>,
    /// The best before it.
    pub best: Option<Score>,
    /// Nothing unless it was played at a stop.
    pub fossils: Option<u32>,
    pub links: [Link; 2],
}

/// A mutation that a player has.
#[derive(Clone)]
pub struct Held {
    pub seat: Seat,
    pub mutation: Mutation,
    pub rank: usize,
}

/// The choice of a mutation to carry through a world, and what comes after it.
#[derive(Clone)]
pub struct Keeping {
    pub deal: Deal,
    pub world: WorldId,
    pub onward: Route,
}
