//! The choice of monster. Behind it, the expert bot shows how the one under the cursor plays.

use super::live::LiveGame;
use crate::game::career::Career;
use crate::game::input::{Button, Input, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::bot::BotKind;
use crate::rules::content::{Direction, MoveKind, Plan, Species, WorldId, say};
use crate::rules::matchplay::Match;
use crate::rules::modes::{CustomCity, Mode};
use crate::rules::sim::{Assists, Player, Seat, Setup};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;
use crate::view::iso::{decode_figures, likeness};
use crate::view::ui::{Paragraph, widgets};

const PANEL: i32 = 224;
/// The ticks that are skipped, in which the camera comes down and the bot walks into town.
const LEAD_IN: u32 = 200;
/// It grows this soon, so that the titan's move is shown too.
const GROWTH: [u32; 2] = [120, 400];

pub(crate) struct Monsters {
    /// A place in the tuning.
    cursor: usize,
    live: LiveGame,
}

impl Monsters {
    pub(crate) fn new(ui: &Ui, career: &Career) -> Self {
        Self::showing(career, career.monster(ui, Seat::FIRST, false))
    }

    fn showing(career: &Career, cursor: usize) -> Self {
        let content = &career.content;
        let seed = career.launch.any_seed();
        let mut level = Mode::Custom(CustomCity::usual(content).planned(content, Plan::Town))
            .level(content, seed);
        level.mission.mutations = Some(Vec::new());
        level.mission.growth = GROWTH.to_vec();
        let players = Seat::ALL.map(|_| Player { monster: cursor, ..Player::default() });
        let usual = Setup::for_level(content, &level, seed);
        let setup = Setup { players, assists: Assists::INVINCIBLE, ..usual };
        decode_figures(&setup, 1);
        let played = Match::of_bots(setup, BotKind::Expert, 1);
        let mut live =
            LiveGame::new(played, content.style_of(&level), &content.text, String::new());
        (0..LEAD_IN).for_each(|_| live.step(&content.text, &mut Vec::new()));
        Self { cursor, live }
    }

    fn species<'a>(&self, career: &'a Career) -> &'a Species {
        &career.content.tuning.monsters[self.cursor].species
    }
}

/// The key of the line that says what a titan's move is.
fn deed_of(does: MoveKind) -> &'static str {
    match does {
        MoveKind::Hurl => "monsters.hurl",
        MoveKind::Bulldoze => "monsters.bulldoze",
        MoveKind::Cyclone => "monsters.cyclone",
        MoveKind::Knock => "monsters.knock",
    }
}

impl Screen for Monsters {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        if input.turn() != 0 || self.live.game().state().outcome.is_some() {
            let count = career.content.tuning.monsters.len();
            *self = Self::showing(career, input.turned(self.cursor, count));
            ui.sound(SoundEffect::MenuMove);
        } else if !self.live.holds() {
            self.live.step(&ui.text, &mut ui.cues);
        }
        if input.confirms() && !career.is_open(ui, self.species(career)) {
            ui.sound(SoundEffect::Denied);
            return None;
        } else if input.confirms() {
            ui.settings.monsters[input.seat.index()] = self.species(career).id;
            ui.save_settings();
            ui.sound(SoundEffect::MenuConfirm);
        }
        (input.confirms() || input.backs()).then_some(Go::To(Route::Title))
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        self.live.draw_city(ui, PANEL / 2, page);
        let Page { area, age, ref mut sprites, ref mut spots, .. } = *page;
        let text = &ui.text;
        let species = self.species(career);
        let centre = Pixel::new(8 + PANEL / 2, area.centre().y);
        let rect = Rect::around(centre, PANEL, (area.height() - 12).min(320));
        let top = Pixel::new(rect.centre().x, rect.top);
        let foot = Pixel::new(rect.centre().x, rect.bottom);
        widgets::panel(rect, sprites);
        let name = Label::large(&species.name).color(Color::MINT).centred().within(PANEL - 60);
        name.draw(top.offset(0, 27), sprites);
        for (side, arrow, key) in [(-1, "←", Direction::Left), (1, "→", Direction::Right)] {
            let at = top.offset(side * (PANEL / 2 - 18), 24);
            Label::small(arrow).color(Color::GOLD).centred().draw(at, sprites);
            spots.push(Spot::button(Rect::around(at, 36, 40), Button::Move(key)));
        }
        let stage = Rect { top: rect.top + 34, bottom: rect.bottom - 124, ..rect.grown(-6) };
        let frame = likeness(species).frame((age * 8.0) as u32, 0);
        let middle = likeness(species).frame(0, 0).bounds.centre();
        sprites
            .push(Sprite::new(frame, stage.centre().offset(-middle.x, -middle.y)).clipped(stage));
        let about = Paragraph::new(&species.text, PANEL - 24, 4);
        about.draw(foot.offset(0, -112), Color::CREAM, sprites);
        let own_move = species.titan_move.map(|it| (Button::Phase, text.get(deed_of(it.does))));
        let deeds = species.buttons.iter().map(String::as_str);
        let usual = [Button::Roar, Button::Phase].into_iter().zip(deeds);
        for ((button, deed), rise) in usual.chain(own_move).zip([-60, -48, -36]) {
            let line =
                say!(text, "monsters.button", key = ui.key_for(Seat::FIRST, button), deed = deed);
            widgets::line(&line, Color::DIM, foot.offset(0, rise), PANEL - 16, sprites);
        }
        let lock = species.unlocked_by.and_then(|id| career.content.worlds.get(&WorldId(id)));
        let (words, color) = match lock {
            Some(world) if !career.is_open(ui, species) => {
                (say!(text, "monsters.locked", world = world.name), widgets::SORRY)
            }
            _ => (ui.prompt(Button::Confirm, text.get("deed.choose")), Color::GOLD),
        };
        widgets::line(&words, color, foot.offset(0, -14), PANEL - 16, sprites);
        spots.push(Spot::button(Rect { top: stage.top + 14, ..rect }, Button::Confirm));
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Career, event: ScreenEvent) -> Option<Go> {
        matches!(event, ScreenEvent::Reloaded(_)).then(|| Go::To(Route::Monsters))
    }
}
