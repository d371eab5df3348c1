//! Energy along the bottom, the Destruct-O-Meter up the right, the score and combo at the top.

use super::boss_banner::draw_boss_banner;
use super::bulletin::{Bulletin, reading_time};
use super::gauges::{LOW_ENERGY, draw_boosts, draw_energy, draw_mutations, draw_wind, throb};
use super::hints::{Hints, KeyNames};
use super::hud_fading::Vitals;
use super::meter::draw_meter;
use super::minimap::draw_minimap;
use super::paragraph::Paragraph;
use super::signpost::{Signpost, draw_credit};
use super::threats::draw_arrows;
use super::widgets::{caption, grouped, plate};
use crate::rules::content::{Text, say};
use crate::rules::sim::{Event, Game, Seat};
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::iso::{Accessibility, View};

/// Seconds for which the level's name and goal stay up.
const BANNER: f32 = 3.0;
/// The red at the edges of the picture lasts this long and cannot start again sooner, which keeps
/// large flashes to two a second, whatever the tuning.
const STING: Ticks = Ticks(30);

/// The gauges lag a little behind the game, so that changes are seen to happen.
#[derive(Default)]
pub(crate) struct Hud {
    title: String,
    /// Where each ghost's energy stood before it last dropped, from 0 to 1.
    trails: [f32; Seat::COUNT],
    meter: f32,
    score: u64,
    /// From 1, just after the combo grew, to 0.
    thump: f32,
    stung: Option<Ticks>,
    hints: Hints,
    signpost: Signpost,
    bulletin: Bulletin,
}

impl Hud {
    pub(crate) fn new(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    pub(crate) fn observe(&mut self, game: &Game) {
        let state = game.state();
        for (trail, monster) in self.trails.iter_mut().zip(&state.monsters) {
            *trail = (*trail - 0.004).max(game.energy_share(monster));
        }
        self.hints.observe(game);
        self.signpost.observe(game);
        self.bulletin.observe(game);
        self.meter += (game.progress() - self.meter) * 0.2;
        self.score += (state.tally.score - self.score).div_ceil(6);
        self.thump = (self.thump - 0.12).max(0.0);
        self.stung = self.stung.filter(|&since| state.now - since < STING);
        for event in game.events() {
            match event {
                Event::Scored { combo: Some(_), .. } => self.thump = 1.0,
                Event::MonsterHurt { .. } => self.stung = self.stung.or(Some(state.now)),
                _ => {}
            }
        }
    }

    pub(crate) fn draw(
        &self,
        game: &Game,
        view: View,
        access: Accessibility,
        text: &Text,
        keys: &[KeyNames],
        sprites: &mut Vec<Sprite>,
    ) {
        let area = view.hud;
        self.draw_alarm(game, access, sprites);
        let vitals = Vitals::of(game, view);
        let minimap = vitals.draw(sprites, |sprites| draw_minimap(game, view, access, sprites));
        let bottom = vitals.draw(sprites, |sprites| {
            let below =
                draw_wind(game, text, Pixel::new(minimap.left, minimap.bottom + 3), sprites);
            let below = draw_mutations(game, Pixel::new(minimap.left, below), sprites);
            draw_boosts(game, text, Pixel::new(minimap.left, below), sprites)
        });
        for seat in game.state().party().map(|monster| monster.seat) {
            vitals.draw(sprites, |sprites| {
                draw_energy(game, text, seat, self.trails[seat], area, sprites)
            });
        }
        vitals
            .draw(sprites, |sprites| draw_meter(game, text, self.meter, self.thump, area, sprites));
        let hint = Pixel::new(area.centre().x, area.bottom - 37);
        vitals.draw(sprites, |sprites| self.hints.draw(game, text, keys, hint, sprites));
        vitals.draw(sprites, |sprites| self.draw_score(game, text, area, sprites));
        let sign = Pixel::new(area.centre().x, if game.setup().assists.any() { 55 } else { 40 });
        vitals.draw(sprites, |sprites| self.signpost.draw(game, sign, sprites));
        draw_credit(game, area, sprites);
        self.bulletin.draw(game, text, hint.offset(0, -16), sprites);
        self.draw_banner(game, text, area, sprites);
        draw_boss_banner(game, text, area, sprites);
        let track = Rect { left: 14, top: 54, right: area.right - 46, bottom: area.bottom - 46 };
        draw_arrows(game, view, access, track, Rect { bottom, ..minimap }, sprites);
    }

    /// Low energy throbs about once a second, and a hit stings. When calm, it only deepens.
    fn draw_alarm(&self, game: &Game, access: Accessibility, sprites: &mut Vec<Sprite>) {
        let state = game.state();
        let most =
            state.monsters.iter().map(|monster| game.energy_share(monster)).fold(0.0, f32::max);
        let lack = (1.0 - most / LOW_ENERGY).max(0.0);
        let pulse = f32::from(!access.is_calm);
        let sting =
            self.stung.map_or(0.0, |since| 1.0 - (state.now - since).seconds() / STING.seconds());
        if state.outcome.is_none() {
            let strength =
                (lack.sqrt() * (0.4 + 0.12 * throb(game) * pulse)).max(sting * 0.55 * pulse);
            sprites.push(Sprite::vignette(Color::DANGER, strength));
        }
    }

    fn draw_score(&self, game: &Game, text: &Text, area: Rect, sprites: &mut Vec<Sprite>) {
        let state = game.state();
        let rules = &game.setup().rules().combo;
        let score = grouped(self.score);
        let label = Label::large(&score).centred();
        let rect = Rect::around(Pixel::new(area.centre().x, 15), label.width().max(60) + 16, 22);
        plate(rect, 1.0, sprites);
        label.draw(Pixel::new(area.centre().x, 22), sprites);

        if game.setup().assists.any() {
            let mark = Label::small(text.get("hud.assisted")).color(Color::DIM);
            caption(mark, Pixel::new(area.centre().x, rect.bottom + 11), 1.0, sprites);
        }

        let multiplier = rules.multiplier(state.tally.combo);
        if state.tally.combo >= 3 && state.outcome.is_none() {
            let factor = format!("×{multiplier}");
            let count = say!(text, "hud.combo", count = state.tally.combo);
            let factor = Label::large(&factor).color(Color::GOLD.towards(Color::WHITE, self.thump));
            let width = factor.width() + Label::small(&count).width() + 17;
            // In a narrow picture the meter's heading has the room on the right.
            let side = if area.width() < 600 { rect.left - 3 - width } else { rect.right + 3 };
            let rect = Rect::new(side, rect.top, width, 22);
            let windows = state.party().map(|it| game.setup().combo_window(it.seat).0);
            let left =
                (state.tally.combo_until - state.now).seconds() / windows.fold(0.0, f32::max);
            let length = ((rect.width() - factor.width() - 16) as f32 * left) as i32;
            let fuse = Rect::new(rect.left + factor.width() + 10, rect.bottom - 6, length, 2);
            plate(rect, 1.0, sprites);
            factor.draw(rect.corner().offset(5, 18 - (self.thump * 3.0) as i32), sprites);
            Label::small(&count).draw(Pixel::new(fuse.left, rect.top + 12), sprites);
            sprites.push(Sprite::block(fuse, Color::GOLD));
        }
    }

    /// The name and the goal, and under them any story, which stays until it can have been read.
    fn draw_banner(&self, game: &Game, text: &Text, area: Rect, sprites: &mut Vec<Sprite>) {
        let story = game.setup().mission.story.as_deref();
        let time = story.map_or(BANNER, |story| reading_time(story).0.max(BANNER));
        let opacity = ((time - game.state().now.seconds()) * 3.0).min(1.0);
        if opacity <= 0.0 {
            return;
        }
        let name = Paragraph::title(&self.title, (area.width() - 220).max(100), 3).faded(opacity);
        let more = name.height() - name.leading();
        let briefing = game.setup().briefing(text);
        let goal = Label::small(&briefing);
        let story = story.map(|story| {
            Paragraph::new(story, (area.width() - 220).clamp(100, 340), 6).faded(opacity)
        });
        let width = name.width().max(goal.width()).max(story.as_ref().map_or(0, Paragraph::width));
        let rect = Rect::around(Pixel::new(area.centre().x, 68), width + 24, 42);
        let below = story.as_ref().map_or(0, |story| story.height() + 3) + more;
        plate(Rect { bottom: rect.bottom + below, ..rect }, opacity, sprites);
        name.draw(rect.centre(), Color::MINT, sprites);
        goal.centred().faded(opacity).draw(rect.centre().offset(0, more + 14), sprites);
        if let Some(story) = story {
            story.draw(rect.centre().offset(0, more + 29), Color::DIM, sprites);
        }
    }
}
