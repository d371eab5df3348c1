//! What a tile can be, with its colour in pictures and its character in text.

use image::Rgb;
use serde::Serialize;

use crate::rules::content::building::Size;
use crate::rules::content::special::Special;
use crate::rules::content::tuning::Tuning;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Terrain {
    Building(Size),
    Road,
    /// A road over water.
    Bridge,
    Park,
    Plaza,
    Water,
    Special(Special),
    Field,
    /// The open ground inside a block: a garden, a courtyard or a car park.
    Yard,
    Rail,
    /// Open ground over water.
    Pier,
    Wall,
}

/// Purple to red. Painted maps are saved in these colours, so they never change.
const BUILDINGS: [u32; 7] =
    [0x9b_4d_d6, 0x4d_6d_e3, 0x3f_c1_d9, 0x4c_c2_50, 0xe8_d4_4d, 0xf0_8c_3a, 0xe0_3c_4b];

/// In the order of [`Special::ALL`].
const SPECIALS: [u32; 6] = [0xff_5c_c8, 0x80_80_20, 0xb4_f0_ff, 0xd0_b0_ff, 0xff_ff_ff, 0xff_e8_90];

/// The size of building whose rewards a tile of wall has.
const WALL: Size = Size::ALL[2];

/// No two colours have the same green, so one look finds a pixel's terrain.
static BY_GREEN: [Option<(Terrain, Rgb<u8>)>; 256] = {
    let mut table = [None; 256];
    let mut index = 0;
    while index < Terrain::ALL.len() {
        let terrain = Terrain::ALL[index];
        let color = terrain.color();
        assert!(table[color.0[1] as usize].replace((terrain, color)).is_none());
        index += 1;
    }
    table
};

impl Terrain {
    pub const ALL: [Self; 23] = {
        let [one, two, three, four, five, six, seven] = Size::ALL;
        [
            Self::Building(one),
            Self::Building(two),
            Self::Building(three),
            Self::Building(four),
            Self::Building(five),
            Self::Building(six),
            Self::Building(seven),
            Self::Road,
            Self::Bridge,
            Self::Park,
            Self::Plaza,
            Self::Water,
            Self::Special(Special::Depot),
            Self::Special(Special::Barracks),
            Self::Special(Special::Radar),
            Self::Special(Special::Plant),
            Self::Special(Special::Landmark),
            Self::Special(Special::Monument),
            Self::Field,
            Self::Yard,
            Self::Rail,
            Self::Pier,
            Self::Wall,
        ]
    };

    pub const fn color(self) -> Rgb<u8> {
        let rgb: u32 = match self {
            Self::Building(size) => BUILDINGS[size.index()],
            Self::Road => 0x2b_28_40,
            Self::Bridge => 0x6b_55_45,
            Self::Park => 0x26_66_44,
            Self::Plaza => 0xa3_9c_b0,
            Self::Water => 0x1c_45_78,
            Self::Field => 0x5e_72_3e,
            Self::Yard => 0x58_5a_68,
            Self::Rail => 0x14_10_1c,
            Self::Pier => 0x9c_7a_54,
            Self::Wall => 0xdc_c8_a8,
            Self::Special(special) => SPECIALS[special as usize],
        };
        let [_, r, g, b] = rgb.to_be_bytes();
        Rgb([r, g, b])
    }

    pub fn from_color(color: Rgb<u8>) -> Option<Self> {
        BY_GREEN[usize::from(color[1])].filter(|&(_, own)| own == color).map(|(terrain, _)| terrain)
    }

    pub fn nearest(color: Rgb<u8>) -> Self {
        let gap = |terrain: &Self| -> u32 {
            let pairs = terrain.color().0.into_iter().zip(color.0);
            pairs.map(|(ours, theirs)| u32::from(ours.abs_diff(theirs)).pow(2)).sum()
        };
        Self::ALL.into_iter().min_by_key(gap).unwrap_or(Self::Road)
    }

    /// For legends and messages.
    pub fn name(self) -> String {
        match self {
            Self::Building(size) => format!("size {}", size.get()),
            Self::Special(special) => special.name().to_owned(),
            other => format!("{other:?}").to_lowercase(),
        }
    }

    /// A character of its own, for a city kept as text.
    pub fn letter(self) -> char {
        match self {
            Self::Building(size) => char::from(b'0' + size.get()),
            Self::Road => '#',
            Self::Bridge => '=',
            Self::Park => '.',
            Self::Plaza => ':',
            Self::Water => '~',
            Self::Field => ';',
            Self::Yard => ',',
            Self::Rail => '+',
            Self::Pier => '_',
            Self::Wall => 'W',
            Self::Special(special) => ['F', 'B', 'R', 'P', 'L', '*'][special as usize],
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.letter() == letter)
    }

    /// The character that scripts see, which says only what the tile does.
    pub fn symbol(self) -> char {
        match self {
            Self::Bridge => Self::Road.letter(),
            Self::Plaza | Self::Field | Self::Yard | Self::Rail | Self::Pier => Self::Park.letter(),
            Self::Wall => Self::Building(WALL).letter(),
            Self::Special(Special::Monument) => 'M',
            other => other.letter(),
        }
    }

    pub fn is_road(self) -> bool {
        matches!(self, Self::Road | Self::Bridge)
    }

    pub(crate) fn is_built(self) -> bool {
        matches!(self, Self::Building(_) | Self::Special(_) | Self::Wall)
    }

    /// Whether it is an ordinary building of a size that usually topples.
    pub(crate) fn is_tower(self) -> bool {
        matches!(self, Self::Building(size) if size.get() >= 4)
    }

    /// Whether it can be walked over as it is.
    pub fn is_open(self) -> bool {
        self != Self::Water && !self.is_built()
    }

    pub fn special(self) -> Option<Special> {
        match self {
            Self::Special(special) => Some(special),
            _ => None,
        }
    }

    /// The size of building whose hits and rewards it has.
    pub fn size(self, tuning: &Tuning) -> Option<Size> {
        match self {
            Self::Building(size) => Some(size),
            Self::Wall => Some(WALL),
            other => other.special().map(|special| tuning.rules.specials.size(special)),
        }
    }
}
