//! Energy along the bottom, the Destruct-O-Meter up the right, the score and combo at the top.

use super::minimap::draw_minimap;
use super::threats::draw_threats;
use super::widgets::{Icon, bar, caption, grouped, icon, panel, plate};
use crate::art::{Align, Color, Label, Pixel, Rect, Sprite};
use crate::iso::View;
use crate::sim::{Event, Game};
use crate::units::Ticks;

/// Below this share of its energy, the monster is warned.
pub const LOW_ENERGY: f32 = 0.3;
/// Seconds for which the level's name and goal stay up.
const BANNER: f32 = 3.0;
/// The red at the edges of the picture lasts this long and cannot start again sooner, which keeps
/// large flashes to two a second, whatever the tuning.
const STING: Ticks = Ticks(30);

/// The gauges lag a little behind the game, so that changes are seen to happen.
pub struct Hud {
    title: String,
    /// Where the energy stood before it last dropped, from 0 to 1.
    trail: f32,
    meter: f32,
    score: u64,
    /// From 1, just after the combo grew, to 0.
    thump: f32,
    stung: Option<Ticks>,
    has_roared: bool,
}

impl Hud {
    pub fn new(title: String) -> Self {
        Self { title, trail: 1.0, meter: 0.0, score: 0, thump: 0.0, stung: None, has_roared: false }
    }

    pub fn observe(&mut self, game: &Game) {
        let state = game.state();
        self.trail = (self.trail - 0.004).max(game.vigour(&state.monsters[0]));
        self.meter += (game.progress() - self.meter) * 0.2;
        self.score += (state.tally.score - self.score).div_ceil(6);
        self.thump = (self.thump - 0.12).max(0.0);
        self.stung = self.stung.filter(|&since| state.now - since < STING);
        for event in game.events() {
            match event {
                Event::Scored { combo: Some(_), .. } => self.thump = 1.0,
                Event::MonsterHurt { .. } => self.stung = self.stung.or(Some(state.now)),
                Event::Roared { .. } => self.has_roared = true,
                _ => {}
            }
        }
    }

    pub fn draw(&self, game: &Game, view: View, sprites: &mut Vec<Sprite>) {
        let area = view.area;
        self.draw_alarm(game, sprites);
        let minimap = draw_minimap(game.state(), view, sprites);
        self.draw_energy(game, area, sprites);
        self.draw_meter(game, area, sprites);
        self.draw_score(game, area, sprites);
        self.draw_banner(game, area, sprites);
        let track = Rect { left: 14, top: 38, right: area.right - 46, bottom: area.bottom - 46 };
        draw_threats(game.state(), view, track, minimap, sprites);
    }

    /// Low energy throbs about once a second, and a hit stings.
    fn draw_alarm(&self, game: &Game, sprites: &mut Vec<Sprite>) {
        let state = game.state();
        let lack = (1.0 - game.vigour(&state.monsters[0]) / LOW_ENERGY).max(0.0);
        let sting =
            self.stung.map_or(0.0, |since| 1.0 - (state.now - since).seconds() / STING.seconds());
        if state.outcome.is_none() {
            sprites.push(Sprite::vignette(
                Color::DANGER,
                (lack.sqrt() * (0.4 + 0.12 * throb(game))).max(sting * 0.55),
            ));
        }
    }

    fn draw_energy(&self, game: &Game, area: Rect, sprites: &mut Vec<Sprite>) {
        let (monster, roar) = (&game.state().monsters[0], &game.setup().rules().roar);
        let (vigour, pips) = (game.vigour(monster), roar.charges as i32 * 14);
        let rect = Rect::around(Pixel::new(area.centre().x, area.bottom - 17), 300 + pips, 26);
        let well = Rect::new(rect.left + 64, rect.top + 7, 222, 12);
        let filled = |share: f32| Rect {
            right: well.left + (well.width() as f32 * share).ceil() as i32,
            ..well
        };
        let is_low = vigour < LOW_ENERGY && game.state().outcome.is_none();
        let color = if is_low {
            Color::DANGER.towards(Color::GOLD, 0.25 + 0.25 * throb(game))
        } else {
            Color(0x4f_e0_b4)
        };
        panel(rect, sprites);
        sprites.push(icon(Icon::Energy, rect.corner().offset(14, 13)));
        Label::small("ENERGY").color(Color::MINT).draw(rect.corner().offset(22, 17), sprites);
        sprites.extend([
            Sprite::block(well.grown(1), Color::INK),
            Sprite::block(filled(self.trail), Color::CREAM),
        ]);
        sprites.extend(bar(filled(vigour), color));
        let notches = (1..10).map(|tenth| {
            Rect::new(well.left + well.width() * tenth / 10, well.top, 1, well.height())
        });
        sprites.extend(notches.map(|notch| Sprite::block(notch, Color::INK).faded(0.35)));

        for charge in 0..roar.charges {
            let at = Pixel::new(well.right + 12 + charge as i32 * 14, rect.top + 13);
            let filling = if charge == monster.charges {
                13 * monster.squashed / roar.people_per_charge
            } else {
                0
            };
            let risen = Rect { top: at.y + 7 - filling as i32, ..Rect::EVERYWHERE };
            let full = icon(Icon::RoarFull, at);
            sprites.extend([
                icon(Icon::RoarEmpty, at),
                if charge < monster.charges { full } else { full.clipped(risen).faded(0.6) },
            ]);
        }
        let above = Pixel::new(area.centre().x, rect.top - 7);
        let is_threatened = game
            .state()
            .army
            .enemies
            .iter()
            .any(|enemy| enemy.at.distance(monster.at) < roar.radius);
        if is_low {
            caption(Label::small("FADING! SMASH SOMETHING!").color(color), above, 1.0, sprites);
        } else if is_threatened
            && monster.charges > 0
            && !self.has_roared
            && game.state().outcome.is_none()
        {
            caption(Label::small("SPACE: ROAR").color(Color::GOLD), above, 1.0, sprites);
        }
    }

    fn draw_meter(&self, game: &Game, area: Rect, sprites: &mut Vec<Sprite>) {
        const CELL: i32 = 5;
        let rect =
            Rect { left: area.right - 32, top: 22, right: area.right - 4, bottom: area.bottom - 4 };
        let cells = (rect.height() - 28) / CELL;
        let well = Rect::new(rect.left + 8, rect.bottom - 20 - cells * CELL, 12, cells * CELL);
        panel(rect, sprites);
        sprites.push(Sprite::block(well.grown(1), Color::INK));
        let lit = (self.meter * cells as f32 + 0.05) as i32;
        for cell in 0..cells {
            let color = Color(0xc0_6c_f0).towards(Color::GOLD, cell as f32 / cells as f32);
            let color =
                if cell + 1 == lit { color.towards(Color::WHITE, self.thump) } else { color };
            let block = Sprite::block(
                Rect::new(well.left, well.bottom - (cell + 1) * CELL + 1, well.width(), CELL - 1),
                color,
            );
            sprites.push(block.faded(if cell < lit { 1.0 } else { 0.13 }));
        }
        sprites.push(icon(Icon::Building, Pixel::new(rect.centre().x, rect.bottom - 12)));

        let text = format!("DESTRUCT-O-METER {}%", (game.progress() * 100.0) as u32);
        let label = Label::small(&text).color(Color::GOLD).align(Align::Right);
        plate(Rect::new(rect.right - label.width() - 11, 4, label.width() + 11, 15), 1.0, sprites);
        label.draw(Pixel::new(rect.right - 6, 15), sprites);
    }

    fn draw_score(&self, game: &Game, area: Rect, sprites: &mut Vec<Sprite>) {
        let (state, rules) = (game.state(), &game.setup().rules().combo);
        let score = grouped(self.score);
        let label = Label::large(&score).centred();
        let rect = Rect::around(Pixel::new(area.centre().x, 15), label.width().max(60) + 16, 22);
        plate(rect, 1.0, sprites);
        label.draw(Pixel::new(area.centre().x, 22), sprites);

        let multiplier = rules.multiplier(state.tally.combo);
        if state.tally.combo >= 3 && state.outcome.is_none() {
            let (factor, count) =
                (format!("×{multiplier}"), format!("{} combo", state.tally.combo));
            let factor = Label::large(&factor).color(Color::GOLD.towards(Color::WHITE, self.thump));
            let rect = Rect::new(
                rect.right + 3,
                rect.top,
                factor.width() + Label::small(&count).width() + 17,
                22,
            );
            let left = (state.tally.combo_until - state.now).seconds() / rules.window.0;
            let fuse = Rect::new(
                rect.left + factor.width() + 10,
                rect.bottom - 6,
                ((rect.width() - factor.width() - 16) as f32 * left) as i32,
                2,
            );
            plate(rect, 1.0, sprites);
            factor.draw(rect.corner().offset(5, 18 - (self.thump * 3.0) as i32), sprites);
            Label::small(&count).draw(Pixel::new(fuse.left, rect.top + 12), sprites);
            sprites.push(Sprite::block(fuse, Color::GOLD));
        }
    }

    fn draw_banner(&self, game: &Game, area: Rect, sprites: &mut Vec<Sprite>) {
        let opacity = ((BANNER - game.state().now.seconds()) * 3.0).min(1.0);
        if opacity > 0.0 {
            let name = Label::large(&self.title).color(Color::MINT).within(area.width() - 260);
            let goal = Label::small("Walk into buildings. Fill the Destruct-O-Meter!");
            let rect = Rect::around(
                Pixel::new(area.centre().x, 56),
                name.width().max(goal.width()) + 24,
                42,
            );
            plate(rect, opacity, sprites);
            name.centred().faded(opacity).draw(rect.centre().offset(0, 0), sprites);
            goal.centred().faded(opacity).draw(rect.centre().offset(0, 14), sprites);
        }
    }
}

/// From -1 to 1, a little over once a second.
fn throb(game: &Game) -> f32 {
    (game.state().now.seconds() * 7.5).sin()
}
