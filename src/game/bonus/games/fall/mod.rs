//! The fall from space. A `course` and a `descent` are its rules; a `shot`, the `diver` and the
//! `gauges` show them.

mod course;
mod descent;
mod diver;
mod gauges;
mod pilot;
mod shot;
#[cfg(test)]
mod tests;

use glam::Vec2;

use self::course::HALF_WIDTH;
use self::descent::{Descent, Event};
use self::diver::draw_diver;
use self::gauges::{draw_altimeter, draw_lives};
use self::shot::{AFTERMATH, Shot};
use super::game::{Bonus, draw_banner};
use super::sky::Sky;
use crate::game::input::{Input, InputMode};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::BonusRules;
use crate::rules::units::Ticks;
use crate::view::audio::{Cue, SoundEffect};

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
    caught: u64,
}

impl Fall {
    pub(crate) fn new(rules: &BonusRules, seed: u64) -> Self {
        Self { descent: Descent::new(rules.fall, seed), recent: Vec::new(), streak: 0, caught: 0 }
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
    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        let events = self.descent.step(input.pushes.iter().sum::<Vec2>().clamp_length_max(1.0));
        let now = self.descent.now;
        self.recent.retain(|&(_, since)| (now - since).seconds() < AFTERMATH);
        for event in events {
            self.sound(event, cues);
            self.caught += u64::from(matches!(event, Event::Caught(_)));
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

    fn bot(&self, _: Ticks) -> Input {
        let mut input = Input::default();
        input.pushes[0] = pilot::dodge(&self.descent);
        input
    }

    fn points(&self) -> u64 {
        500 * u64::from(self.descent.lives) + 25 * self.caught
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Level
    }

    fn draw(&self, ui: &Ui, blend: f32, page: &mut Page<'_>) {
        let area = page.area;
        let access = ui.access();
        let text = &ui.text;
        let sprites = &mut *page.sprites;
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
