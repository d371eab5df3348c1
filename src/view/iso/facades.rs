//! Which picture each building has. It follows from its lot, its size and its district.

use strum::{IntoStaticStr, VariantArray};

use super::tileset::{Tileset, luck, scenery};
use crate::files::sheets::names;
use crate::rules::content::city::{District, Terrain};
use crate::rules::content::{Monument, Special, Style};
use crate::rules::sim::Setup;
use crate::rules::sim::state::Building;
use crate::rules::units::Lot;
use crate::view::art::{Frame, Sheet, sheet, sheet_for};

/// The column of a monument's sheet that it leaves behind.
const RUIN: u32 = 3;
/// The column of any building's in which it is nearly falling.
const WORST: u32 = 2;

/// Which frame of which sheet a building has.
#[derive(Clone, Copy)]
pub(crate) struct Facade {
    pub sheet: Sheet,
    pub column: u32,
    pub row: u32,
}

impl Facade {
    pub(crate) fn frame(self) -> Frame {
        self.sheet.frame(self.column, self.row)
    }

    /// Where the cracks and the dark windows round a hole are taken from.
    pub(crate) fn scars(self) -> Frame {
        self.sheet.frame(if self.sheet.columns() > RUIN { self.column } else { WORST }, self.row)
    }
}

/// What a building of a planned city is for. Every style has a sheet for each.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Design {
    Row,
    Shed,
    Villa,
    Shops,
    Farm,
    Court,
    Church,
    Warehouse,
    Silos,
    Flats,
    Offices,
    Tower,
    School,
    Hall,
    Factory,
    Hotel,
    Skyscraper,
    Mall,
    Works,
    Terminal,
}

pub(crate) struct Facades {
    tileset: Tileset,
    designs: Vec<Sheet>,
    /// For lots of side 2 and up.
    rubble: Vec<Sheet>,
    wall: Sheet,
}

impl Facades {
    pub(crate) fn new(style: &Style) -> Self {
        let big = |name: &str| scenery(style, &format!("-big/{name}"));
        Self {
            tileset: Tileset::new(style),
            designs: Design::VARIANTS.iter().map(|&design| big(design.into())).collect(),
            rubble: (2..=Lot::WIDEST).map(|side| big(&format!("rubble-{side}"))).collect(),
            wall: scenery(style, "-land/wall"),
        }
    }

    /// A whole one. What moves on a monument or a special building loops with `time`, in seconds.
    pub(crate) fn standing(&self, setup: &Setup, building: Building, time: f32) -> Frame {
        let Facade { sheet, row, .. } = self.of(setup, building, building.hits);
        let pace = match building.special {
            None | Some(Special::Landmark) => 0.0,
            Some(Special::Monument) => 6.0,
            Some(_) => 8.0,
        };
        sheet.frame(0, row + (time * pace) as u32)
    }

    /// A monument or a landmark has another for each third of its hits.
    pub(crate) fn of(&self, setup: &Setup, building: Building, hits_left: u8) -> Facade {
        let Building { lot, size, special, hits, .. } = building;
        let stage =
            (3 * u32::from(hits.saturating_sub(hits_left)) / u32::from(hits.max(1))).min(WORST);
        let (sheet, column, row) = if let Some(monument) = monument_sheet(setup, building) {
            (monument, stage, 0)
        } else if special == Some(Special::Landmark) {
            (sheet("special/landmark"), stage, self.tileset.art as u32)
        } else if let Some(special) = special {
            (sheet(&format!("special/{}", special.name())), 0, 0)
        } else if building.is_wall {
            (
                self.wall,
                0,
                lot.corner.mask(|next| setup.city.terrain().get(next) == Some(&Terrain::Wall)),
            )
        } else {
            let design = design(building, setup.city.district(lot.corner));
            let sheet =
                design.map_or(self.tileset.buildings[size.index()], |it| self.designs[it as usize]);
            (sheet, 0, luck(lot.corner) >> 8)
        };
        Facade { sheet, column, row }
    }

    pub(crate) fn ruin(&self, setup: &Setup, building: Building) -> Frame {
        let Building { lot, size, .. } = building;
        match monument_sheet(setup, building) {
            Some(monument) => monument.frame(RUIN, 0),
            None if lot.side > 1 => self.rubble[lot.side as usize - 2].variant(luck(lot.corner)),
            None => self.tileset.rubble(lot.corner, size),
        }
    }
}

fn monument_sheet(setup: &Setup, building: Building) -> Option<Sheet> {
    setup.monument(building).map(|monument| sheet_for(&names::of_monument(monument)))
}

/// Whole, or in ruins.
pub(crate) fn monument_frame(monument: &Monument, has_fallen: bool) -> Frame {
    sheet_for(&names::of_monument(monument)).frame(if has_fallen { RUIN } else { 0 }, 0)
}

/// Nothing for the style's usual buildings of one tile. Whatever can topple looks tall.
fn design(Building { lot, size, .. }: Building, district: Option<District>) -> Option<Design> {
    let either =
        |first: Design, second: Design| if luck(lot.corner) >> 20 & 3 > 0 { first } else { second };
    Some(match (lot.side, size.get(), district.unwrap_or(District::Suburb)) {
        (1, ..=3, District::Old) => Design::Row,
        (1, ..=3, District::Industry) => Design::Shed,
        (1, ..) => return None,
        (2, 6.., _) => Design::Tower,
        (2, 5, _) => Design::Offices,
        (2, 4, District::Old) => Design::Church,
        (2, 4, _) => Design::Flats,
        (2, _, District::Old) => Design::Court,
        (2, _, District::Industry) => either(Design::Warehouse, Design::Silos),
        (2, _, District::None) => Design::Farm,
        (2, _, District::Downtown) => Design::Shops,
        (2, ..) => either(Design::Villa, Design::Shops),
        (3, 6.., _) => Design::Skyscraper,
        (3, 4.., _) => Design::Hotel,
        (3, _, District::Old | District::Downtown) => Design::Hall,
        (3, _, District::Industry) => Design::Factory,
        (3, ..) => Design::School,
        (4, _, District::Industry) => Design::Works,
        (4, ..) => Design::Mall,
        _ => Design::Terminal,
    })
}
