//! The title screen.

use strum::VariantArray;

use super::cursor::Menu;
use super::lists;
use super::works::Works;
use crate::files::save::Set;
use crate::game::input::{Button, Device, Input, Spot};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::game::visit::{Venue, Visit};
use crate::platform::clock;
use crate::rules::content::say;
use crate::rules::modes::{Day, Mode, Run};
use crate::rules::sim::Seat;
use crate::rules::units::Ticks;
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite, sheet};
use crate::view::audio::SoundEffect;
use crate::view::ui::draw_skyline;
use crate::view::ui::widgets::{self, LINE};

/// Seconds without a key before the demo starts.
const PATIENCE: f32 = 15.0;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Choice {
    Play,
    Endless,
    Daily,
    Custom,
    Towns,
    Monster,
    Book,
    Handicaps,
    Packs,
    Editor,
    Coop,
    Options,
    Quit,
}

impl Choice {
    fn offered(session: &Session) -> Vec<Self> {
        let is_finished = session.progress.campaign_finished(&session.content);
        Self::VARIANTS.iter().copied().filter(|&it| it != Self::Handicaps || is_finished).collect()
    }

    fn label(self, session: &Session) -> String {
        let key = match self {
            Self::Play if session.progress.wins().next().is_some() => "title.continue",
            Self::Play => "title.play",
            Self::Endless => "title.endless",
            Self::Daily => "title.daily",
            Self::Custom => "title.custom",
            Self::Towns => "towns.heading",
            Self::Monster => "title.monster",
            Self::Book => "title.book",
            Self::Handicaps => "handicaps.heading",
            Self::Packs => "packs.heading",
            Self::Editor => "title.editor",
            Self::Coop => "join.heading",
            Self::Options => "options.heading",
            Self::Quit => "title.quit",
        };
        let monster = &session.content.tuning.monsters[session.monster(Seat::FIRST, false)];
        say!(session.text(), key, name = monster.species.name)
    }
}

pub(crate) struct Title {
    menu: Menu,
    idle: f32,
    today: Day,
    /// Whether another screen lies over it, in place of its menu.
    is_covered: bool,
}

impl Title {
    pub(crate) fn new() -> Self {
        Self { menu: Menu::default(), idle: 0.0, today: Day(clock::today()), is_covered: false }
    }

    /// What the choice under the cursor is, or else what the keys do.
    fn hint(&self, session: &Session) -> String {
        let text = session.text();
        let best = |mode: Mode| {
            let best = mode.record_key().and_then(|key| {
                session.progress.mode_best(&session.class(Venue::Mode(mode)).key(&key))
            });
            best.map_or(String::new(), |best| {
                format!("   ★ {}", say!(text, "score.best", score = widgets::score(text, best)))
            })
        };
        match Choice::offered(session).get(self.menu.cursor).unwrap_or(&Choice::Play) {
            Choice::Endless => {
                say!(text, "title.endless.help") + &best(Mode::Endless(Run::default()))
            }
            Choice::Daily => {
                let content = &session.content;
                let monster = &content.tuning.monsters[self.today.monster(content)].species.name;
                self.today.hazard(content).map_or_else(
                    || say!(text, "title.daily.help", date = self.today),
                    |twist| {
                        say!(
                            text,
                            "title.daily.twist",
                            date = self.today,
                            monster = monster,
                            twist = twist.name
                        )
                    },
                ) + &best(Mode::Daily(self.today))
            }
            Choice::Custom => say!(text, "title.custom.help"),
            Choice::Towns => say!(text, "title.towns.help"),
            Choice::Monster => say!(text, "title.monster.help"),
            Choice::Book => say!(text, "title.book.help"),
            Choice::Handicaps => say!(text, "handicaps.help"),
            Choice::Packs => say!(text, "title.packs.help"),
            Choice::Editor => say!(text, "title.editor.help"),
            Choice::Coop => say!(text, "title.coop.help"),
            Choice::Play | Choice::Options | Choice::Quit => keys(session),
        }
    }
}

fn keys(session: &Session) -> String {
    let text = session.text();
    let moves = match session.devices.latest[0] {
        Device::Keyboard if session.players() > 1 => session.moving_keys(Set::First),
        Device::Keyboard => {
            [Set::Second, Set::First].map(|set| session.moving_keys(set)).join(text.get("title.or"))
        }
        Device::Pad(_) => say!(text, "title.stick"),
    };
    let deeds = [
        (Button::Roar, text.get("deed.roar")),
        (Button::Phase, text.get("deed.phase")),
        (Button::Confirm, text.get("deed.choose")),
        (Button::Back, text.get("deed.pause")),
    ];
    let moves = say!(text, "menu.prompt", key = moves, deed = text.get("deed.move"));
    format!("{moves}   {}", deeds.map(|(button, deed)| session.prompt(button, deed)).join("   "))
}

impl Screen for Title {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        self.is_covered = false;
        self.idle = if input.pressed.is_some() || input.pointed.is_some() {
            0.0
        } else {
            self.idle + Ticks::STEP
        };
        let choices = Choice::offered(session);
        if input.turn() != 0 {
            let rows = choices.len().div_ceil(2);
            self.menu.cursor = ((self.menu.cursor + rows) % (2 * rows)).min(choices.len() - 1);
            session.sound(SoundEffect::MenuMove);
        }
        let Some(choice) = self.menu.choose(&choices, input, session) else {
            return (self.idle > PATIENCE).then_some(Go::To(Route::Demo));
        };
        let play = |mode, seed| Go::To(Route::Play(Visit::of_mode(mode, seed)));
        Some(match choice {
            Choice::Play => Go::To(Route::World { world: None, just_beaten: None }),
            Choice::Endless => play(Mode::Endless(Run::default()), session.launch.any_seed()),
            Choice::Daily => play(Mode::Daily(self.today), self.today.number().into()),
            Choice::Custom => Go::To(Route::Custom(None)),
            Choice::Towns => Go::To(Route::Towns(None)),
            Choice::Monster => Go::To(Route::Monsters),
            Choice::Book => Go::Over(Route::Book),
            Choice::Handicaps => Go::Over(Route::Handicaps),
            Choice::Packs => Go::To(Route::Packs),
            Choice::Editor => Works::entrance(session),
            Choice::Coop => Go::Over(Route::Join),
            Choice::Options => Go::Over(Route::Options),
            Choice::Quit => Go::Quit,
        })
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let text = session.text();
        draw_skyline(area, age, sprites);
        let x = (area.centre().x - area.width().min(720) / 6).max(176.min(area.centre().x));
        let logo = Pixel::new(x, area.height() / 3 - 37);
        let bob = ((age * 1.3).sin() * 2.5) as i32;
        sprites.push(Sprite::new(sheet("ui/logo").frame(0, 0), logo.offset(0, bob)));
        if self.is_covered {
            return;
        }
        Label::small(text.get("title.motto")).centred().draw(logo.offset(0, 62), sprites);

        let labels =
            Vec::from_iter(Choice::offered(session).into_iter().map(|it| it.label(session)));
        let labels = Vec::from_iter(labels.iter().map(String::as_str));
        let rows = labels.len().div_ceil(2);
        let height = rows as i32 * LINE + 19;
        let top =
            (logo.y + 70 + (area.height() - 270).clamp(0, 120) / 6).min(area.bottom - 21 - height);
        let column =
            labels.iter().map(|it| Label::small(it).width() + 24).fold(110, i32::max).min(x - 10);
        widgets::panel(Rect::new(x - column - 8, top, 2 * column + 16, height), sprites);
        for (first, labels) in (0..).step_by(rows).zip(labels.chunks(rows)) {
            let at = Pixel::new(x + if first == 0 { -column / 2 } else { column / 2 }, top + 20);
            let own = lists::list(labels, self.menu.cursor.wrapping_sub(first), at, age, sprites);
            spots.extend(
                own.into_iter().map(|it| Spot { choice: it.choice.map(|row| first + row), ..it }),
            );
        }
        let hint = self.hint(session);
        let hint = Label::small(&hint).within(area.width() - 60);
        widgets::caption(hint, Pixel::new(area.centre().x, area.bottom - 9), 1.0, sprites);
        let version = Label::small(env!("CARGO_PKG_VERSION")).color(Color::DIM).align(Align::Right);
        version.faded(0.6).draw(Pixel::new(area.right - 5, area.bottom - 6), sprites);
    }

    fn wait(&mut self, _session: &mut Session) {
        self.is_covered = true;
    }

    fn music(&self) -> Option<&str> {
        Some("title")
    }
}
