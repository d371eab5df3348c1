//! The choice of monster. Behind it, the expert bot shows how the one under the cursor plays.

use std::sync::Arc;

use super::live::LiveGame;
use crate::game::input::{Button, Input, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::{Content, Direction, Species, WorldId, say};
use crate::rules::modes::{CustomCity, Mode};
use crate::rules::sim::{Assists, Player, Seat, Setup};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;
use crate::view::iso::{decode_figures, likeness};
use crate::view::ui::{Paragraph, widgets};

const PANEL: i32 = 224;
/// The ticks that are skipped, in which the camera comes down and the bot walks into town.
const LEAD_IN: u32 = 200;

pub(crate) struct Monsters {
    /// A place in the tuning.
    cursor: usize,
    live: LiveGame,
    bot: Bot,
}

impl Monsters {
    pub(crate) fn new(session: &Session) -> Self {
        Self::showing(session, session.monster(Seat::FIRST, false))
    }

    fn showing(session: &Session, cursor: usize) -> Self {
        let (content, seed) = (&session.content, session.launch.any_seed());
        let mut level =
            Mode::Custom(CustomCity::usual(content).replanned(content, 1)).level(content, seed);
        level.mission.mutations = Some(Vec::new());
        let players = Seat::ALL.map(|_| Player { monster: cursor, ..Player::default() });
        let setup = Setup {
            players,
            assists: Assists::INVINCIBLE,
            ..Setup::for_level(content, &level, seed)
        };
        decode_figures(&setup, 1);
        let mut live = LiveGame::new(Arc::new(setup), content.style_of(&level), String::new());
        let mut bot = Bot::new(BotKind::Expert, seed);
        (0..LEAD_IN).for_each(|_| live.step(&[bot.command(live.game())], &mut Vec::new()));
        Self { cursor, live, bot }
    }

    fn species<'a>(&self, session: &'a Session) -> &'a Species {
        &session.content.tuning.monsters[self.cursor].species
    }
}

impl Screen for Monsters {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        if input.turn() != 0 || self.live.game().state().outcome.is_some() {
            let count = session.content.tuning.monsters.len() as i32;
            *self = Self::showing(
                session,
                (self.cursor as i32 + input.turn()).rem_euclid(count) as usize,
            );
            session.sound(SoundEffect::MenuMove);
        } else if !self.live.holds() {
            self.live.step(&[self.bot.command(self.live.game())], &mut session.cues);
        }
        if input.fires() && !session.is_open(self.species(session)) {
            session.sound(SoundEffect::Denied);
            return None;
        } else if input.fires() {
            session.settings.monsters[input.seat.index()] = self.species(session).id;
            session.save_settings();
            session.sound(SoundEffect::MenuConfirm);
        }
        (input.fires() || input.backs()).then_some(Go::To(Route::Title))
    }

    fn draw(&self, session: &Session, mut page: Page<'_>) {
        self.live.draw_city(session, PANEL / 2, &mut page);
        let Page { area, age, sprites, spots, .. } = page;
        let (text, species) = (session.text(), self.species(session));
        let rect = Rect::around(
            Pixel::new(8 + PANEL / 2, area.centre().y),
            PANEL,
            (area.height() - 12).min(320),
        );
        let (top, foot) =
            (Pixel::new(rect.centre().x, rect.top), Pixel::new(rect.centre().x, rect.bottom));
        widgets::panel(rect, sprites);
        Label::large(&species.name)
            .color(Color::MINT)
            .centred()
            .within(PANEL - 60)
            .draw(top.offset(0, 27), sprites);
        for (side, arrow, key) in [(-1, "←", Direction::Left), (1, "→", Direction::Right)] {
            let at = top.offset(side * (PANEL / 2 - 18), 24);
            Label::small(arrow).color(Color::GOLD).centred().draw(at, sprites);
            spots.push(Spot::button(Rect::around(at, 36, 40), Button::Move(key)));
        }
        let stage = Rect { top: rect.top + 34, bottom: rect.bottom - 112, ..rect.grown(-6) };
        let frame = likeness(species).frame((age * 8.0) as u32, 0);
        let middle = likeness(species).frame(0, 0).bounds.centre();
        sprites
            .push(Sprite::new(frame, stage.centre().offset(-middle.x, -middle.y)).clipped(stage));
        Paragraph::new(&species.text, PANEL - 24, 4).draw(
            foot.offset(0, -100),
            Color::CREAM,
            sprites,
        );
        for ((button, deed), rise) in
            [Button::Roar, Button::Phase].into_iter().zip(&species.buttons).zip([-48, -36])
        {
            let line = say!(
                text,
                "monsters.button",
                key = session.key_for(Seat::FIRST, button),
                deed = deed
            );
            Label::small(&line)
                .color(Color::DIM)
                .centred()
                .within(PANEL - 16)
                .draw(foot.offset(0, rise), sprites);
        }
        let lock = species
            .unlocked_by
            .filter(|_| !session.is_open(species))
            .and_then(|id| session.content.worlds.get(&WorldId(id)));
        let (words, color) = match lock {
            Some(world) => (say!(text, "monsters.locked", world = world.name), widgets::SORRY),
            None => (session.prompt(Button::Confirm, text.get("deed.choose")), Color::GOLD),
        };
        Label::small(&words)
            .color(color)
            .centred()
            .within(PANEL - 16)
            .draw(foot.offset(0, -14), sprites);
        spots.push(Spot::button(Rect { top: stage.top + 14, ..rect }, Button::Confirm));
    }

    fn music(&self) -> Option<&str> {
        Some("title")
    }

    fn on_reload(&self, _old: &Content, _session: &Session) -> Option<Route> {
        Some(Route::Monsters)
    }
}
