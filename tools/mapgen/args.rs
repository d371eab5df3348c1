//! The command line.

use std::path::PathBuf;

use clap::{ArgGroup, Parser, value_parser};
use polterex::internal::cli::{DataFlag, Seeds, Shell};
use polterex::internal::content::Dial;

/// Previews Polterex's cities as PNGs. No window or GPU is needed.
#[derive(Parser)]
#[command(name = "polterex-mapgen", version, group(ArgGroup::new("view")))]
#[command(after_help = "Examples:
  polterex-mapgen --size 50 --density 3 --level 8 --connections 6 --seed 7 -o city.png
  polterex-mapgen --id 4 --stages -o stages.png      the five stages side by side
  polterex-mapgen --id 4 --iso -o iso.png            as the game would draw it
  polterex-mapgen --id 4 --seeds 0..24 -o sheet.png  a contact sheet
  polterex-mapgen --id 4 --sweep level -o sweep.png  one seed over a dial's range
  polterex-mapgen --id 4 --scale 1 -o mine/city.png  a map to retouch and play
  polterex-mapgen --size 30 --level 5 --as-level     a record for levels.json")]
pub struct Args {
    #[command(flatten)]
    pub data: DataFlag,
    /// Start from this level. Dials and --style override its own
    #[arg(long)]
    pub id: Option<u32>,
    /// The side of the city in tiles, from 8 to 1024 [default: 50]
    #[arg(long, value_name = "N")]
    size: Option<u32>,
    /// From 1 to 10; higher packs the roads closer [default: 3]
    #[arg(long, value_name = "N")]
    density: Option<u32>,
    /// From 1 to 10; higher gives more tall buildings [default: 5]
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// Roads that touch the edge, from 1 to the size [default: 6]
    #[arg(long, value_name = "N")]
    connections: Option<u32>,
    /// The style, which brings its parks and water [default: 0]
    #[arg(long, value_name = "ID")]
    pub style: Option<u32>,
    /// Any unsigned 64-bit number. Left out, a short one is picked and shown
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A city for each seed from A up to, not including, B
    #[arg(long, value_name = "A..B", group = "view", conflicts_with = "seed")]
    pub seeds: Option<Seeds>,
    /// One seed over this dial's range
    #[arg(long, value_name = "DIAL", group = "view")]
    pub sweep: Option<Dial>,
    /// The five stages side by side
    #[arg(long, group = "view")]
    pub stages: bool,
    /// As the game would draw it
    #[arg(long, group = "view", conflicts_with = "scale")]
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
    /// The PNG to write [default: city.png]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print a script that completes these flags in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<Shell>,
}

impl Args {
    /// In the order of [`Dial::ALL`].
    pub fn dials(&self) -> [Option<u32>; 4] {
        [self.size, self.density, self.level, self.connections]
    }
}
