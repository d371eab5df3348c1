//! The ways in which a building breaks, and how each throws the chunks.

use glam::{IVec3, Vec2, Vec3};

use super::crash::CrashKind;
use crate::rules::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Manner {
    /// A house flies apart, roof first.
    Burst,
    /// A low, wide roof goes in from where it was struck, in this many seconds, and the walls fall out.
    Cave(f32),
    /// Horns part it like a bow wave, and the roof is left to drop.
    Plough,
    /// All of it goes the way of the blow.
    Bat,
    /// The roof is driven down, and the walls squirt out from under it.
    Crush,
    /// It goes high into the air.
    Blast,
    /// It slumps from the top, a little at a time.
    Burn,
    /// Small shards skate away.
    Shatter,
    /// What a bite knocks out falls on the biter's side.
    Chips,
    /// A part comes loose, and simply falls.
    Shed,
    /// So do a few bits of a wall that is under strain.
    Spall,
    /// A slab meets the ground.
    Landing,
    /// A storey is squeezed out sideways.
    Storey,
}

/// How one chunk sets off.
pub(super) struct Throw {
    /// Dots a second.
    pub velocity: Vec3,
    /// Seconds for which it first stays where it is.
    pub delay: f32,
}

impl Manner {
    pub(super) fn crash(self) -> CrashKind {
        match self {
            Self::Burst | Self::Plough | Self::Bat | Self::Crush | Self::Blast => CrashKind::Burst,
            Self::Cave(_) | Self::Storey => CrashKind::Storey,
            Self::Burn => CrashKind::Embers,
            Self::Shatter => CrashKind::Shatter,
            Self::Chips => CrashKind::Chips,
            Self::Shed | Self::Spall => CrashKind::Crack,
            Self::Landing => CrashKind::Landing,
        }
    }

    /// The size of the chunks of a building that is this many dots wide.
    pub(super) fn grain(self, width: i32, coarseness: f32) -> IVec3 {
        let shape = match self {
            Self::Burst => Vec3::new(1.3, 1.3, 0.55),
            Self::Shatter => Vec3::new(0.7, 0.7, 1.0),
            Self::Chips | Self::Spall => Vec3::splat(0.7),
            Self::Shed => Vec3::splat(1.7),
            Self::Landing => Vec3::splat(1.15),
            _ => Vec3::ONE,
        };
        (shape * (6.0 + width as f32 / 9.0).min(14.0) * coarseness).round().as_ivec3()
    }

    /// `place` runs from -1 to 1 across what is breaking, and from 0 to 1 up it.
    pub(super) fn throw(self, place: Vec3, blow: Vec2, dice: &mut Dice) -> Throw {
        let out = place.truncate();
        let up = place.z;
        let stray = dice.offset(1.0);
        let luck = dice.range(0.0, 1.0);
        let (across, climb, delay) = match self {
            Self::Burst => (
                out * (18.0 + 40.0 * luck) + blow * 22.0,
                60.0 + 120.0 * up * (0.6 + 0.5 * luck),
                0.0,
            ),
            Self::Cave(time) => {
                let way_in = (out + blow).length() / 2.2;
                (out * out * out * 26.0, 25.0 * luck, time * (way_in + 0.12 * luck))
            }
            Self::Plough if up > 0.7 => (blow * 20.0, 80.0, 0.1),
            Self::Plough => {
                let aside = blow.perp() * blow.perp_dot(out).signum();
                (
                    blow * 60.0 + aside * (45.0 + 60.0 * luck),
                    50.0 + 50.0 * up,
                    0.04 * (1.0 + blow.dot(out)),
                )
            }
            Self::Bat => (blow * (70.0 + 130.0 * luck), 40.0 + 70.0 * up, 0.0),
            Self::Crush if up > 0.6 => (Vec2::ZERO, -230.0, 0.0),
            Self::Crush => (out * (60.0 + 60.0 * luck), 45.0, 0.08 * (1.0 - up)),
            Self::Blast => (blow * 35.0 + out * 32.0, 140.0 + 150.0 * luck, 0.0),
            Self::Burn => (out * -6.0, 0.0, 0.9 * (1.0 - up) + 0.4 * luck),
            Self::Shatter => (out * (25.0 + 80.0 * luck), 70.0 * up, 0.06 * luck),
            Self::Chips => (blow * -(16.0 + 36.0 * luck) + out * 22.0, 20.0 + 60.0 * luck, 0.0),
            Self::Shed => (out * 22.0 - blow * 18.0, 30.0, 0.15 * luck),
            Self::Spall => (out * 34.0, 40.0 * luck, 0.0),
            Self::Landing => (out * 30.0, 230.0 * luck * luck * (1.0 - up), 0.0),
            Self::Storey => (out * (14.0 + 46.0 * luck), 55.0 * luck, 0.0),
        };
        Throw { velocity: (across + stray * 9.0).extend(climb), delay }
    }
}
