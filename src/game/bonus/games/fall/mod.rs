//! The fall from space. A `course` and a `descent` are its rules; a `shot`, the `diver` and the
//! `gauges` show them.

mod course;
mod descent;
mod diver;
mod gauges;
mod shot;
#[cfg(test)]
mod tests;

use self::course::HALF_WIDTH;
use self::descent::{Descent, Event};
use self::diver::draw_diver;
use self::gauges::{draw_altimeter, draw_lives};
use self::shot::{AFTERMATH, Shot};
use super::game::{Bonus, Keys, draw_banner};
use super::sky::Sky;
use crate::rules::content::{BonusRules, Text};
use crate::rules::units::Ticks;
use crate::view::art::{Rect, Sprite};
use crate::view::audio::{Cue, SoundEffect};
use crate::view::iso::Accessibility;

/// Seconds for which the goal is shown.
const BANNER: f32 = 3.6;
/// Pixels by which a blow shakes the picture.
const SHAKE: f32 = 6.0;

pub(crate) struct Fall {
    descent: Descent,
    /// The events that still show, and when each happened.
    recent: Vec<(Event, Ticks)>,
    /// Souls caught since the last hit, each of which rings a note higher.
    streak: u32,
}

impl Fall {
    pub(crate) fn new(rules: &BonusRules, seed: u64) -> Self {
        Self { descent: Descent::new(rules.fall, seed), recent: Vec::new(), streak: 0 }
    }

    fn sound(&mut self, event: Event, cues: &mut Vec<Cue>) {
        let effects: &[SoundEffect] = match event {
            Event::Struck(_) => &[SoundEffect::ShellBurst, SoundEffect::Hurt],
            Event::Caught(_) => &[SoundEffect::ComboNote],
            Event::Healed => &[SoundEffect::Pickup],
            Event::Landed => &[SoundEffect::Slam],
        };
        let pan = 0.6 * self.descent.at.x / HALF_WIDTH;
        let step = self.streak;
        cues.extend(effects.iter().map(|&effect| Cue { effect, pan, gain: 1.0, step }));
        match event {
            Event::Struck(_) => self.streak = 0,
            Event::Caught(_) => self.streak += 1,
            Event::Healed | Event::Landed => {}
        }
    }

    /// Each recent event, and how much of its time on show is spent.
    fn aftermaths(&self, time: f32) -> impl Iterator<Item = (Event, f32)> {
        let spent = move |since: Ticks| ((time - since.seconds()) / AFTERMATH).clamp(0.0, 1.0);
        self.recent.iter().map(move |&(event, since)| (event, spent(since)))
    }

    /// From 0 to 1. A lost fall coasts to a stop.
    fn depth(&self, time: f32) -> f32 {
        let ended = self.descent.ended.map_or(time, Ticks::seconds);
        ((ended + 1.0 - (ended - time).exp()) / self.descent.rules.time.0).clamp(0.0, 1.0)
    }
}

impl Bonus for Fall {
    fn tick(&mut self, keys: Keys, cues: &mut Vec<Cue>) {
        let events = self.descent.step(keys.held);
        let now = self.descent.now;
        self.recent.retain(|&(_, since)| (now - since).seconds() < AFTERMATH);
        for event in events {
            self.sound(event, cues);
            self.recent.push((event, now));
        }
        if now == Ticks(1) {
            cues.push(Cue::centred(SoundEffect::Phase));
        }
    }

    fn music(&self) -> &'static str {
        "boss"
    }

    fn result(&self) -> Option<bool> {
        self.descent.result()
    }

    fn draw(
        &self,
        area: Rect,
        blend: f32,
        access: Accessibility,
        text: &Text,
        sprites: &mut Vec<Sprite>,
    ) {
        let descent = &self.descent;
        let lag = (1.0 - blend) * Ticks::STEP;
        let time = descent.now.seconds() - lag;
        let ghost = descent.at - descent.velocity * lag;
        let blows =
            self.aftermaths(time).filter(|it| matches!(it.0, Event::Struck(_) | Event::Landed));
        let shake = blows.map(|(_, spent)| access.shake * SHAKE * (1.0 - spent).powi(4)).sum();
        let shot = Shot::new(area, ghost, shake, time);
        let depth = self.depth(time);

        Sky { area, depth, sway: ghost.x, time }.draw(sprites);
        if descent.ended.is_none() {
            shot.wind(0.3 + depth, sprites);
        }
        draw_diver(descent, shot.place(ghost), area, time, access.is_calm, sprites);
        descent.course.souls.iter().for_each(|&soul| shot.soul(soul, sprites));
        descent.course.asteroids.iter().for_each(|&asteroid| shot.asteroid(asteroid, sprites));
        for (event, spent) in self.aftermaths(time) {
            shot.aftermath(event, spent, shot.place(ghost), sprites);
        }

        draw_lives(text, descent, area, sprites);
        draw_altimeter(depth, area, sprites);
        if time < BANNER {
            let [name, goal] = ["fall.banner", "fall.banner.help"].map(|key| text.get(key));
            draw_banner(name, goal, area.centre().offset(0, 40), (BANNER - time) * 3.0, sprites);
        }
    }
}
