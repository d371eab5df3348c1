//! The tuner's panel: turn a level's dials, watch its city regenerate, and save what changed.

use std::error::Error;

use crate::files::load::LevelsFile;
use crate::game::input::{Button, Input};
use crate::game::menus::{Menu, lists};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::game::visit::Visit;
use crate::rules::content::{CitySource, Dial, Level, LevelId};
use crate::rules::dice::fresh_seed;
use crate::rules::mapgen;
use crate::rules::sim::state::Ground;
use crate::view::art::{Color, Label, Pixel, Rect, wrap};
use crate::view::audio::SoundEffect;
use crate::view::ui::{draw_flat_city, widgets};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Dial(Dial),
    Goal,
    Seed,
    /// Whether the level keeps this seed, or has a new city on every visit.
    Pin,
    Overlay,
    Save,
}

const ROWS: [Row; 9] = [
    Row::Dial(Dial::Size),
    Row::Dial(Dial::Density),
    Row::Dial(Dial::Level),
    Row::Dial(Dial::Connections),
    Row::Goal,
    Row::Seed,
    Row::Pin,
    Row::Overlay,
    Row::Save,
];

pub struct TunerPanel {
    level: LevelId,
    visit: Visit,
    menu: Menu,
    ground: Ground,
    /// The destruction that the level is sure to hold.
    holds: u32,
    status: String,
}

impl TunerPanel {
    pub fn new(session: &Session, id: LevelId, visit: Visit) -> Self {
        let (level, tuning) = (&session.content.levels[&id], &session.content.tuning);
        let city = mapgen::generate(&level.city, visit.seed);
        let holds = match level.city {
            CitySource::Generated(dials, features) => {
                mapgen::least_destruction(dials, features, tuning)
            }
            CitySource::Painted(_) => city.destruction(tuning),
        };
        Self {
            level: id,
            visit,
            menu: Menu::default(),
            ground: Ground::new(&city, tuning),
            holds,
            status: String::new(),
        }
    }

    /// Applies a key to a row. Returns whether the city must be made again.
    fn adjust(&mut self, session: &mut Session, row: Row, input: &Input) -> bool {
        let Some(level) = session.content.levels.get_mut(&self.level) else { return false };
        let (turn, toggles) = (input.turn(), input.turn() != 0 || input.fires());
        match (row, &mut level.city, level.mission.goal.amount_mut()) {
            (Row::Dial(dial), CitySource::Generated(dials, _), _) if turn != 0 => {
                let stride =
                    if dial == Dial::Size && input.is_repeat { 1 + dials.size() / 32 } else { 1 };
                let range = dial.range(dials.get(Dial::Size));
                let value = dials
                    .get(dial)
                    .saturating_add_signed(turn * stride)
                    .clamp(*range.start(), *range.end());
                match dials.with(dial, value) {
                    Ok(turned) => return std::mem::replace(dials, turned) != turned,
                    Err(error) => self.status = format!("Then {error}."),
                }
            }
            (Row::Goal, _, Some(goal)) if turn != 0 => {
                let stride = (10_i32.pow(goal.ilog10()) / 10).max(10);
                *goal = goal.saturating_add_signed(turn * stride).max(1);
                return true;
            }
            (Row::Seed, ..) if toggles => {
                self.visit.seed = if input.fires() {
                    fresh_seed()
                } else {
                    self.visit.seed.wrapping_add_signed(turn.into())
                };
                level.seed = level.seed.and(Some(self.visit.seed));
                return true;
            }
            (Row::Pin, ..) if toggles => level.seed = level.seed.xor(Some(self.visit.seed)),
            (Row::Overlay, ..) if toggles => session.shows_overlay ^= true,
            _ => {}
        }
        false
    }

    fn save(&self, session: &mut Session) -> Result<String, Box<dyn Error>> {
        let level = &session.content.levels[&self.level];
        let values = values(level);
        let file: &mut LevelsFile = session.levels_file.as_mut().map_err(|why| why.clone())?;
        file.save_values(level.id, &values)?;
        Ok("Saved to levels.json.".to_owned())
    }

    fn value(&self, session: &Session, row: Row) -> (&'static str, String) {
        let level = &session.content.levels[&self.level];
        let yes_or_no = |is_on: bool| if is_on { "yes" } else { "no" }.to_owned();
        match (row, &level.city, level.mission.goal.amount()) {
            (Row::Dial(dial), CitySource::Generated(dials, _), _) => {
                (dial.name(), dials.get(dial).to_string())
            }
            (Row::Dial(dial), CitySource::Painted(_), _) => (dial.name(), "painted".to_owned()),
            (Row::Goal, _, goal) => {
                ("destructGoal", goal.map_or("unused".to_owned(), |goal| goal.to_string()))
            }
            (Row::Seed, ..) => ("seed", self.visit.seed.to_string()),
            (Row::Pin, ..) => ("keep this seed", yes_or_no(level.seed.is_some())),
            (Row::Overlay, ..) => ("bodies, routes", yes_or_no(session.shows_overlay)),
            (Row::Save, ..) => ("Save", String::new()),
        }
    }
}

/// The keys that the panel can change, as the level has them now.
fn values(level: &Level) -> Vec<(&'static str, Option<u64>)> {
    let mut values = vec![("seed", level.seed)];
    values.extend(level.mission.goal.amount().map(|goal| ("destructGoal", Some(goal.into()))));
    if let CitySource::Generated(dials, _) = level.city {
        values.extend(Dial::ALL.map(|dial| (dial.name(), Some(dials.get(dial).into()))));
    }
    values
}

impl Screen for TunerPanel {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        let fired = self.menu.choose(&ROWS, input, session);
        if input.backs() || input.pressed == Some(Button::TunerPanel) {
            return Some(Go::Back);
        } else if input.pressed.is_some() {
            self.status.clear();
        }
        if fired == Some(Row::Save) {
            self.status = self.save(session).unwrap_or_else(|error| {
                session.sound(SoundEffect::Denied);
                session.tell(format!("Not saved: {error}"));
                "Not saved.".to_owned()
            });
        }
        self.adjust(session, ROWS[self.menu.cursor], input).then(|| {
            session.sound(SoundEffect::MenuMove);
            self.revisit(session, self.visit);
            Go::Under(Route::Play(self.visit))
        })
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let rect = Rect::new(4, 4, 188, area.height() - 8);
        let room = Rect { top: rect.top + 26, ..rect.grown(-10) };
        widgets::panel(rect, sprites);
        let heading = format!("Level {}   (F1 closes)", self.level);
        Label::small(&heading).color(Color::MINT).draw(rect.corner().offset(12, 18), sprites);
        spots.extend(lists::table(
            room,
            &ROWS.map(|row| self.value(session, row)),
            self.menu.cursor,
            age,
            sprites,
        ));

        let goal = session.content.levels[&self.level].mission.goal.amount().unwrap_or(0);
        let share = u64::from(goal) * 100 / u64::from(self.holds.max(1));
        let (advice, color) = match ROWS[self.menu.cursor] {
            _ if !self.status.is_empty() => (self.status.clone(), Color::GOLD),
            Row::Seed => ("Enter rerolls the seed.".to_owned(), Color::CREAM),
            _ => {
                let color = if goal > self.holds {
                    Color::DANGER
                } else if share > 80 {
                    Color::GOLD
                } else {
                    Color::CREAM
                };
                (
                    format!("The goal is {share}% of the {} that it is sure to hold.", self.holds),
                    color,
                )
            }
        };
        let below = room.top + ROWS.len() as i32 * widgets::LINE;
        for (line, text) in (1..).zip(wrap(&advice, 32).take(2)) {
            Label::small(text)
                .color(color)
                .draw(Pixel::new(room.left + 2, below + line * 11), sprites);
        }
        let side = (room.bottom - below - 30).min(room.width());
        if side > 0 {
            draw_flat_city(
                &self.ground,
                Rect::new(room.centre().x - side / 2, below + 30, side, side),
                sprites,
            );
        }
    }

    fn revisit(&mut self, session: &mut Session, visit: Visit) {
        let (menu, status) = (std::mem::take(&mut self.menu), std::mem::take(&mut self.status));
        *self = Self { menu, status, ..Self::new(session, self.level, visit) };
    }
}
