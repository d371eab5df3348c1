//! The command line.

use std::path::PathBuf;

use crate::app::cli::{DataFlag, ForceFlag, Seeds, Shell, TownFlags};
use crate::rules::content::{Dial, Features, Plan};
use clap::builder::RangedI64ValueParser;
use clap::{ArgGroup, Parser, ValueEnum, value_parser};

/// Previews Polterex's cities as PNGs. No window or GPU is needed.
#[derive(Parser)]
#[command(name = "polterex-mapgen", version, group(ArgGroup::new("view")))]
#[command(after_help = "Examples:
  polterex-mapgen --size 50 --density 3 --level 8 --connections 6 --seed 7 -o city.png
  polterex-mapgen --plan coast --size 56 --monuments 3,2 --style harbour --iso -o bay.png
  polterex-mapgen --id 4 --stages -o stages.png      the stages side by side
  polterex-mapgen --id 4 --iso -o iso.png            as the game would draw it
  polterex-mapgen --id 4 --seeds 0..24 -o sheet.png  a contact sheet
  polterex-mapgen --id 4 --sweep level -o sweep.png  one seed over a dial's range
  polterex-mapgen --id 4 --scale 1 -o mine/city.png  a map to retouch and play
  polterex-mapgen --id 4 -o mine/city.tmx            the same, for Tiled
  polterex-mapgen --place Ely --iso -o home.png      a real town, fetched by its name
  polterex-mapgen --osm map.osm --iso -o home.png    the same from a file
  polterex-mapgen --size 30 --level 5 --as-level     a record for levels.json")]
pub(super) struct Args {
    #[command(flatten)]
    pub data: DataFlag,
    /// Start from this level, by its id or its name. The other flags override its own values
    #[arg(long, group = "start")]
    pub id: Option<String>,
    #[command(flatten)]
    pub town: TownFlags,
    /// The shape of the city [default: grid]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub plan: Option<Plan>,
    /// The side of the city in tiles, from 8 to 1024 [default: 50]
    #[arg(long, value_name = "N")]
    size: Option<u32>,
    /// The number of rows, for a city that is not square
    #[arg(long, value_name = "N")]
    pub length: Option<u32>,
    /// From 1 to 10; higher packs the roads closer [default: 3]
    #[arg(long, value_name = "N")]
    density: Option<u32>,
    /// From 1 to 10; higher gives more tall buildings [default: 5]
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// Roads that touch the edge, from 1 to the size [default: 6]
    #[arg(long, value_name = "N")]
    connections: Option<u32>,
    /// The style, by its id or its name, which brings its parks and water [default: 0]
    #[arg(long, value_name = "ID")]
    pub style: Option<String>,
    /// Ids or names in monuments.json, for a city with a plan
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub monuments: Option<Vec<String>>,
    #[command(flatten)]
    pub features: FeatureFlags,
    /// Any unsigned 64-bit number. Left out, a short one is picked and shown
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A city for each seed from A up to, not including, B
    #[arg(long, value_name = "A..B", group = "view", conflicts_with = "seed")]
    pub seeds: Option<Seeds>,
    /// One seed over this dial's range, or over every plan
    #[arg(long, value_name = "DIAL", group = "view")]
    pub sweep: Option<Sweep>,
    /// The generator's stages side by side
    #[arg(long, group = "view")]
    pub stages: bool,
    /// As the game would draw it. With --seeds or --sweep, a sheet of such pictures
    #[arg(long, conflicts_with_all = ["scale", "stages"])]
    pub iso: bool,
    /// Pixels a tile. One city is then written bare, and at 1 it is the final image exactly
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=16_384))]
    pub scale: Option<u32>,
    /// Print each city as one line of JSON, and write no picture unless -o asks for one
    #[arg(long)]
    pub json: bool,
    /// Print a record for levels.json with a suggested goal, and write no picture unless -o asks
    #[arg(long, conflicts_with_all = ["seeds", "sweep"])]
    pub as_level: bool,
    /// The picture (.png), Tiled map (.tmx) or palette of the map colours (.gpl) to write [default: city.png]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub force: ForceFlag,
    /// Print a script that completes these flags in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<Shell>,
}

// As in a level.
#[derive(clap::Args)]
pub(super) struct FeatureFlags {
    /// The most of the city that is park, in percent
    #[arg(long, value_name = "N", value_parser = amount(0))]
    parks: Option<u8>,
    /// The most of the city that is plaza, in percent
    #[arg(long, value_name = "N", value_parser = amount(1))]
    plazas: Option<u8>,
    /// The width of a grid city's river, or 0 for none
    #[arg(long, value_name = "N", value_parser = amount(2))]
    river: Option<u8>,
    /// Lone towers of size 7
    #[arg(long, value_name = "N", value_parser = amount(3))]
    towers: Option<u8>,
    /// Fuel depots
    #[arg(long, value_name = "N", value_parser = amount(4))]
    depots: Option<u8>,
    /// Barracks
    #[arg(long, value_name = "N", value_parser = amount(5))]
    barracks: Option<u8>,
    /// Radars
    #[arg(long, value_name = "N", value_parser = amount(6))]
    radars: Option<u8>,
    /// Power plants
    #[arg(long, value_name = "N", value_parser = amount(7))]
    plants: Option<u8>,
    /// Landmarks
    #[arg(long, value_name = "N", value_parser = amount(8))]
    landmarks: Option<u8>,
}

/// Of the feature at this place in `Features::NAMES`.
fn amount(feature: usize) -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(0..=Features::MOST[feature].into())
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Sweep {
    Size,
    Density,
    Level,
    Connections,
    Length,
    Plan,
}

impl Sweep {
    pub(super) fn name(self) -> &'static str {
        self.dial().map_or(if self == Self::Plan { "plan" } else { "length" }, Dial::name)
    }

    pub(super) fn dial(self) -> Option<Dial> {
        Dial::ALL.get(self as usize).copied()
    }
}

impl FeatureFlags {
    /// In the order of `Features::NAMES`.
    pub(super) fn amounts(&self) -> [Option<u8>; 9] {
        let Self { parks, plazas, river, towers, depots, barracks, radars, plants, landmarks } =
            *self;
        [parks, plazas, river, towers, depots, barracks, radars, plants, landmarks]
    }
}

impl Args {
    /// Whether any flag asks something of the generator.
    pub(super) fn shapes_the_city(&self) -> bool {
        let has_shape = self.plan.is_some() || self.length.is_some() || self.monuments.is_some();
        has_shape || self.dials() != [None; 4] || self.features.amounts() != [None; 9]
    }

    /// In the order of [`Dial::ALL`].
    pub(super) fn dials(&self) -> [Option<u32>; 4] {
        [self.size, self.density, self.level, self.connections]
    }
}
