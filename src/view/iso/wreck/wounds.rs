//! The holes in a building that still stands: where each blow lands, and how much it takes.

use std::sync::Arc;

use glam::{IVec3, Vec3};

use super::crash::in_dots;
use super::debris::{Breaking, Yard};
use super::manner::Manner;
use super::orders::Blow;
use super::site::Site;
use crate::rules::dice::Dice;
use crate::rules::sim::Cause;
use crate::view::art::{Bitmap, Frame};
use crate::view::volume::{Bite, Solid, Volume, ground_floor, supported, with_holes};

/// The share of a building that would be gone if every one of its hits left a hole.
const EATEN: f32 = 0.3;
/// No bite leaves less than this share of a floor, so that nothing is left standing on air.
const PROP: f32 = 0.4;
/// No more than one part in this many falls off for want of support.
const LOOSEST: u32 = 14;
/// More holes than this would not be told apart.
const MOST_BITES: usize = 24;

pub(super) struct Wound {
    pub hits_left: u8,
    /// What it was last seen as. A monument has another at each stage.
    pub volume: Arc<Volume>,
    bites: Vec<Bite>,
    fallen_off: Vec<Solid>,
    pub picture: Option<Arc<Bitmap>>,
}

impl Wound {
    pub(super) fn new(site: &Site) -> Self {
        Self {
            hits_left: site.building.hits,
            volume: Arc::clone(&site.volume),
            bites: Vec::new(),
            fallen_off: Vec::new(),
            picture: None,
        }
    }

    pub(super) fn cropped(site: &Site, height: i32) -> Self {
        Self {
            fallen_off: vec![site.volume.solid.layers(height..i32::MAX)],
            picture: Some(Arc::new(ground_floor(&site.volume, height))),
            ..Self::new(site)
        }
    }

    /// What is still there.
    pub(super) fn left(&self) -> Solid {
        let mut left = self.volume.solid.clone();
        for bite in &self.bites {
            left.remove(&bite.of(&left));
        }
        self.fallen_off.iter().for_each(|part| left.remove(part));
        left
    }

    /// What the bites have left with nothing under it falls off, unless that is much.
    fn loosen(&mut self, site: &Site, blow: Blow, left: &mut Solid, yard: &mut Yard<'_>) {
        let mut loose = left.masked(|y, z| self.volume.supported().row(y, z));
        loose.remove(&supported(left));
        if (1..self.volume.solid.count() / LOOSEST).contains(&loose.count()) {
            left.remove(&loose);
            yard.scatter(Breaking::in_place(site, &loose, Manner::Shed, blow.way));
            self.fallen_off.push(loose.trimmed());
        }
    }

    /// A monument goes on to its next stage, and what that lacks falls off.
    pub(super) fn shed(&mut self, site: &Site, blow: Blow, yard: &mut Yard<'_>) {
        let lost = self.left().clear_of(&site.volume.solid);
        let before = Site {
            volume: std::mem::replace(&mut self.volume, Arc::clone(&site.volume)),
            ..site.clone()
        };
        yard.shatter(Breaking::in_place(&before, &lost, Manner::Shed, blow.way));
        // And so does a corner, high up.
        let from = (yard.dice.direction().abs() * 60.0)
            .extend(site.volume.height() as f32 * yard.dice.range(0.5, 0.75));
        let mut left = self.left();
        if let Some(centre) = left.first_met(from, -from.with_z(0.0).normalize()) {
            let radius = (site.volume.width() as f32 / 6.0).min(15.0);
            let taken = self.take(Bite { centre, radius }, &mut left);
            yard.shatter(Breaking::in_place(site, &taken, Manner::Shed, blow.way));
        }
    }

    /// `jaws` is the height of the monster's, in dots.
    pub(super) fn strike(
        &mut self,
        site: &Site,
        blow: Blow,
        hits_left: u8,
        jaws: f32,
        scars: Frame,
        yard: &mut Yard<'_>,
    ) {
        let share =
            f32::from(self.hits_left.saturating_sub(hits_left)) / f32::from(site.building.hits);
        self.hits_left = hits_left;
        let mut left = self.left();
        // A monument must still be known as it falls.
        let eaten = if site.building.monument.is_some() { EATEN / 4.0 } else { EATEN };
        // A bite from outside is half a ball, whose volume is about twice its radius cubed.
        let radius =
            (eaten * share * site.volume.solid.count() as f32 / 2.0).cbrt().clamp(7.0, 20.0);
        // The hole grows up the wall, to where the monster does not hide it.
        let jaws = jaws + (0.4 * radius * self.bites.len() as f32).min(0.9 * jaws);
        if let Some(centre) = (0..4).find_map(|_| aim(site, blow, jaws, radius, yard.dice)) {
            let taken = self.take(Bite { centre, radius }, &mut left);
            let manner = if blow.cause == Some(Cause::Fire) { Manner::Burn } else { Manner::Chips };
            yard.shatter(Breaking::in_place(site, &taken, manner, blow.way));
        }
        self.loosen(site, blow, &mut left, yard);
        let picture =
            with_holes(&site.volume, &left, &self.bites, scars, site.with_lights_out().finish);
        yard.budget.spend_cutting((picture.bounds.width() * picture.bounds.height()) as usize / 2);
        self.picture = Some(Arc::new(picture));
    }

    /// As much of the bite as the building can spare.
    fn take(&mut self, bite: Bite, left: &mut Solid) -> Solid {
        let level = bite.centre.z;
        let spare = left.count_at(level) as f32 - PROP * self.volume.solid.count_at(level) as f32;
        let is_near_top = level as f32 + bite.radius > self.volume.height() as f32;
        let tries = [1.0, 0.75, 0.5].map(|share| Bite { radius: bite.radius * share, ..bite });
        let mut takes = tries.into_iter().map(|bite| (bite, bite.of(left)));
        match takes.find(|(_, taken)| is_near_top || taken.count_at(level) as f32 <= spare) {
            Some((bite, taken)) if self.bites.len() < MOST_BITES => {
                self.bites.push(bite);
                left.remove(&taken);
                taken
            }
            _ => Solid::default(),
        }
    }
}

/// The dot of the whole building's surface on which a blow lands, unless it misses.
fn aim(site: &Site, blow: Blow, jaws: f32, radius: f32, dice: &mut Dice) -> Option<IVec3> {
    let [low, high] = site.volume.bounds.map(|corner| corner.as_vec3());
    let anywhere = low + (high - low) * (dice.offset(0.4) + 0.5).extend(dice.range(0.3, 0.9));
    if matches!(blow.cause, Some(Cause::Topple | Cause::Drop | Cause::Dive | Cause::Fire)) {
        return site.volume.solid.first_met(anywhere.with_z(high.z), Vec3::NEG_Z);
    }
    let stray = dice.offset(1.1 * radius).extend(dice.range(-1.2, 0.9) * radius);
    let mut place = blow
        .from
        .map_or(anywhere, |monster| (in_dots(monster) - site.origin()).with_z(jaws) + stray);
    // A hole in a far wall is seen only where it breaks the roof or the corner.
    if blow.way.element_sum() > 0.0 {
        let is_low = high.z < place.z + 2.0 * radius;
        place = if is_low {
            place.with_z(high.z)
        } else {
            place.max(high - 0.6 * radius).with_z(place.z)
        };
    }
    let top = (high.z - 0.4 * radius) * dice.range(0.7, 1.0);
    let place = place.min(high - 2.0).max(low + 2.0).with_z(place.z.min(top).max(4.0));
    let way = blow.way.extend(0.0);
    site.volume.solid.first_met(place - way * (place.dot(way) + 63.0), way)
}
