//! All of a replay but its tracks, in the current format.
//!
//! It holds the live types, so it can only gain fields that may be left out. Before any other
//! change to them, freeze this format as `v1` is frozen, and raise the version.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::layout::{LayoutRecord, MarkersRecord};
use super::tracks::Tracks;
use crate::files::load;
use crate::rules::content::city::{City, Drawing, Flaw, Terrain, extent_of};
use crate::rules::content::{Difficulty, LevelId, Mission, Style, Tuning};
use crate::rules::matchplay::{Replay, Verdict};
use crate::rules::sim::{Assists, Player, RulesVersion, Seat, Setup};
use crate::rules::units::{Grid, Lot, Ticks, Tile};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Description {
    pub level: LevelId,
    pub title: String,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub assists: Assists,
    pub players: [Player; Seat::COUNT],
    pub result: Verdict,
    pub mission: Mission,
    pub style: Style,
    pub tuning: Tuning,
    pub city: Vec<String>,
    /// The x, y and side of each building that is wider than a tile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wide_lots: Vec<[u16; 3]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<LayoutRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub markers: Option<MarkersRecord>,
    #[schemars(range(min = 1, max = 3600))]
    pub check_every: Ticks,
}

impl Description {
    pub(crate) fn of(replay: &Replay) -> Self {
        let setup = &replay.setup;
        let numbers =
            |lot: &Lot| [lot.corner.x, lot.corner.y, lot.side].map(|number| number as u16);
        Self {
            level: replay.level,
            title: replay.title.clone(),
            seed: setup.seed,
            difficulty: setup.difficulty,
            assists: setup.assists,
            players: setup.players.clone(),
            result: replay.verdict.clone(),
            mission: setup.mission.clone(),
            style: replay.style.clone(),
            tuning: setup.tuning.clone(),
            city: setup.city.rows(Terrain::letter),
            wide_lots: setup.city.wide_lots().iter().map(numbers).collect(),
            layout: LayoutRecord::of(&setup.city),
            markers: MarkersRecord::of(&setup.city),
            check_every: replay.check_every,
        }
    }

    /// Makes the checks that loading would have made of the data.
    pub(crate) fn into_replay(
        self,
        version: RulesVersion,
        tracks: Tracks,
    ) -> Result<Replay, String> {
        let Self { mission, tuning, players, seed, difficulty, assists, .. } = self;
        load::check_tuning(&tuning, &mission)?;
        if players.iter().any(|player| player.monster >= tuning.monsters.len()) {
            return Err("a player's monster is not among its monsters".into());
        }
        let city = drawing(&self.city, &self.wide_lots, self.layout, self.markers)
            .and_then(|drawing| City::checked(drawing, &tuning).map_err(|flaws| flaws[0].clone()))
            .map_err(|flaw| format!("its city is wrong: {flaw}"))?;
        let setup = Setup { version, city, mission, tuning, players, seed, difficulty, assists };
        Ok(Replay {
            level: self.level,
            title: self.title,
            style: self.style,
            setup: Arc::new(setup),
            commands: tracks.commands().ok_or("a command is out of range")?,
            checks: tracks.checks().ok_or("a check is not hexadecimal")?,
            check_every: self.check_every,
            path: tracks.path,
            verdict: self.result,
        })
    }
}

fn drawing(
    rows: &[String],
    wide_lots: &[[u16; 3]],
    layout: Option<LayoutRecord>,
    markers: Option<MarkersRecord>,
) -> Result<Drawing, Flaw> {
    let extent = extent_of(rows.first().map_or(0, String::len) as u32, rows.len() as u32)?;
    let terrain =
        Grid::from_rows(extent, rows, &Terrain::ALL, Terrain::letter).ok_or(Flaw::Rows)?;
    let lot =
        |&[x, y, side]: &[u16; 3]| Lot { corner: Tile::new(x.into(), y.into()), side: side.into() };
    let mut drawing =
        Drawing { wide_lots: wide_lots.iter().map(lot).collect(), ..Drawing::of(terrain) };
    if let Some(layout) = layout {
        layout.lay_over(&mut drawing).ok_or(Flaw::Layout)?;
    }
    Ok(markers.into_iter().fold(drawing, |drawing, markers| markers.lay_over(drawing)))
}
