//! All that the editor can be told to do.

use std::path::PathBuf;
use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use crate::files::draft::{Address, Side};
use crate::files::load::DataFile;
use crate::game::workshop::{Aim, Beginning, Edit, Recipe};
use crate::rules::content::city::{City, Drawing};
use crate::rules::content::{LevelId, NodeId, World, WorldId};
use crate::rules::drafting::{Cutting, Ink, Selection, Tool};
use crate::rules::matchplay::Replay;
use crate::rules::units::{Extent, Tile};

pub(super) type Row = crate::game::menus::menu::Row<Command>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Tab {
    Pack,
    World,
    Map,
    City,
    Goal,
    Army,
    Story,
    Events,
}

/// The inks are shown a group at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Group {
    Ground,
    Buildings,
    Districts,
    Monuments,
    Enemies,
    Marks,
}

/// What a press does on the World page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum ChartTool {
    #[default]
    Move,
    Bonus,
    Tunnel,
    Gate,
    Secret,
    Remove,
}

/// What can be done with what is selected on the map, or has been copied from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Verb {
    Copy,
    Cut,
    Paste,
    Turn,
    Delete,
    Stamp,
    Drop,
}

/// What a gallery is opened for.
#[derive(Clone)]
pub(super) enum Choice {
    Value(Address),
    NewEvent(LevelId),
    /// The type of a level, or with none that of a new one.
    Type(Option<LevelId>),
    Boss(Option<LevelId>),
    Ink(Group),
    Stamp,
}

#[derive(Clone)]
pub(super) enum Command {
    Set(Vec<Edit>),
    /// The form of a record or a list, after any edits that make it.
    Open(Address, Vec<Edit>),
    Close,
    Ask(Question),
    Choose(Choice),
    /// Text, to the clipboard.
    CopyText(String),
    Tab(Tab),
    Level(LevelId),
    World(WorldId),
    Stop(NodeId),
    /// With the edit that makes a level keep it, if the level keeps its seed.
    Seed(u64, Vec<Edit>),
    Tool(Tool),
    Size(i32),
    Group(Group),
    Ink(Ink),
    Flat,
    Zoom(i32),
    Overlay,
    ChartTool(ChartTool),
    Paint(Box<Drawing>),
    /// The same, with where the selection then is.
    Move(Box<Drawing>, Selection),
    Do(Verb),
    /// Loads the brush with what is under the cursor.
    Eyedrop,
    TakeStamp(Box<Cutting>),
    KeepStamp(String),
    RemoveStamp(PathBuf),
    /// The next drag on the map makes an area, which this field then names.
    DrawArea(Address),
    Area([Tile; 2]),
    /// Asks first if that would cut anything off.
    Resize(Extent),
    Lay(World),
    /// Says why the World page's tool has done nothing.
    Refuse,
    AddLevel(Beginning),
    AddTown(Arc<City>),
    ChooseTown,
    FindTown,
    /// Asks first if the level would lose its city.
    Retype(LevelId, Recipe),
    RetypeAnyway(LevelId, Recipe),
    CopyLevel(LevelId),
    SwapLevels(LevelId, LevelId),
    RemoveLevel(LevelId),
    CopyEvent(LevelId, usize),
    /// Asks first if anything waits for it.
    RemoveEvent(LevelId, usize),
    /// With all that waits for it.
    RemoveEventChain(LevelId, usize),
    /// To the place before or after its own.
    MoveEvent {
        level: LevelId,
        from: usize,
        to: usize,
    },
    AddWorld,
    CopySheets(DataFile, u32),
    Undo,
    Redo,
    NextProblem,
    Fix,
    Bots,
    /// Has the bots look for dials, and then asks.
    Aim(Aim),
    /// Makes the edits, and has the bots play again.
    Tune(Vec<Edit>),
    HideBots,
    Watch(Arc<Replay>),
    Play,
    PlayFromCursor,
    Save,
    Export,
    /// Says whose way it is where a value has been changed both here and from outside.
    Resolve(Side),
    /// To other unsaved work that is kept in the folder.
    SwitchWork,
    /// Asks first if the unsaved work cannot be kept.
    Leave,
    LeaveAnyway,
    /// Declines a confirmation.
    Cancel,
}

impl Command {
    pub(super) fn open(at: Address) -> Self {
        Self::Open(at, Vec::new())
    }
}

/// What a line of text is wanted for.
#[derive(Clone)]
pub(super) enum Question {
    Value(Address),
    /// The name of an area with these corners.
    Area([Tile; 2]),
    /// A name for what is selected.
    Stamp,
    Columns,
    Rows,
}

/// The one that is `steps` on, round the ends. From none, it is the first or the last.
pub(super) fn turned<T: Clone>(all: &[T], place: Option<usize>, steps: i32) -> Option<T> {
    let from = place.map_or(-steps.max(0), |place| place as i32);
    all.get((from + steps).checked_rem_euclid(all.len() as i32)? as usize).cloned()
}

pub(super) fn next_to<T: Clone + PartialEq>(all: &[T], one: &T, steps: i32) -> Option<T> {
    turned(all, all.iter().position(|it| it == one), steps)
}
