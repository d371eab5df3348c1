//! Colours, and the few that the whole game shares.

use glam::UVec3;

/// `0xrrggbb`. Sums are done on red and blue at once, with green's byte as room to carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub u32);

const RED_BLUE: u32 = 0xff_00_ff;
const GREEN: u32 = 0x00_ff_00;

impl Color {
    pub const WHITE: Self = Self(0xff_ff_ff);
    pub const INK: Self = Self(0x16_12_2b);
    pub const PANEL: Self = Self(0x2a_23_50);
    pub const DIM: Self = Self(0xa7_9d_d1);
    pub const CREAM: Self = Self(0xff_f4_d6);
    pub const GOLD: Self = Self(0xff_d2_4a);
    /// The ghost's own.
    pub const MINT: Self = Self(0x7d_ff_d4);
    /// The second player's ghost.
    pub(crate) const AMBER: Self = Self(0xff_c8_68);
    pub(crate) const ICE: Self = Self(0xb8_e4_ff);
    /// What frost dyes a building.
    pub(crate) const FROST: Self = Self(0x70_b8_f8);
    /// Kept for what can hurt.
    pub const DANGER: Self = Self(0xff_45_2e);
    /// What is seen in a blackout is multiplied by this.
    pub(crate) const MOONLIGHT: Self = Self(0x88_8c_a4);
    pub(super) const LAMPLIGHT_LIMITS: [u8; 3] = [220, 160, 190];

    pub fn from_channels([r, g, b]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, r, g, b]))
    }

    #[inline]
    pub fn channels(self) -> [u8; 3] {
        let [_, r, g, b] = self.0.to_be_bytes();
        [r, g, b]
    }

    /// `hue` is in turns; all three run from 0 to 1.
    pub(crate) fn from_hsv(hue: f32, saturation: f32, value: f32) -> Self {
        Self::from_channels([5.0, 3.0, 1.0].map(|start: f32| {
            let sextant = (start + hue * 6.0).rem_euclid(6.0);
            (255.0 * value * (1.0 - saturation * sextant.min(4.0 - sextant).clamp(0.0, 1.0))) as u8
        }))
    }

    /// `share` 255ths of the way to `other`.
    #[inline]
    pub fn mix(self, other: Self, share: u8) -> Self {
        let share = u32::from(share) + u32::from(share >> 7);
        let lane =
            |mask: u32| (((self.0 & mask) * (256 - share) + (other.0 & mask) * share) >> 8) & mask;
        Self(lane(RED_BLUE) | lane(GREEN))
    }

    /// `share` of the way to `other`, from 0 to 1.
    #[inline]
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self.mix(other, (share * 255.0) as u8)
    }

    #[inline]
    pub fn times(self, other: Self) -> Self {
        let lane =
            |shift: u32| (((self.0 >> shift & 255) * ((other.0 >> shift & 255) + 1)) >> 8) << shift;
        Self(lane(16) | lane(8) | lane(0))
    }

    /// Mid gray leaves it as it is, and a paler light brightens it.
    #[inline]
    pub fn under(self, light: Self) -> Self {
        let lane = |shift: u32| {
            (((self.0 >> shift & 255) * (light.0 >> shift & 255)) >> 7).min(255) << shift
        };
        Self(lane(16) | lane(8) | lane(0))
    }

    /// Each channel times a factor below 2.
    #[inline]
    pub(crate) fn scaled(self, factor: f32) -> Self {
        self.under(Self(0x01_01_01 * ((128.0 * factor) as u32).min(255)))
    }

    pub(crate) fn mean(colors: impl Iterator<Item = Self>) -> Option<Self> {
        let each = colors.map(|color| UVec3::from(color.channels().map(u32::from)).extend(1));
        let sum = each.reduce(|sum, color| sum + color)?;
        Some(Self::from_channels((sum.truncate() / sum.w).to_array().map(|it| it as u8)))
    }

    /// Lit windows are told by being both bright and warm.
    #[inline]
    pub(crate) fn is_lamplight(self) -> bool {
        let [red, green, blue] = self.channels();
        let [least_red, least_green, most_blue] = Self::LAMPLIGHT_LIMITS;
        red > least_red && green > least_green && blue < most_blue
    }

    #[inline]
    pub(crate) fn brightness(self) -> u8 {
        let [red, green, blue] = self.channels().map(u32::from);
        ((77 * red + 150 * green + 29 * blue) >> 8) as u8
    }
}

#[test]
fn mixing_reaches_both_ends() {
    let a = Color(0x10_80_f0);
    let b = Color(0xf0_90_20);
    assert_eq!([a.mix(b, 0), a.mix(b, 255), a.times(Color::WHITE)], [a, b, a]);
}
