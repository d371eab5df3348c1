//! The tuner's panel: turn a level's dials, watch its city regenerate, and save what changed.
//!
//! The dials turn a *draft*. While loading would take the draft, it is the session's experiment
//! and is played under the panel. While it would not, the panel says why, and the last good one
//! plays on.

use serde_json::Value;
use std::error::Error;

use crate::files::load::{Objection, objections_to};
use crate::game::input::{Button, Input};
use crate::game::menus::{Menu, lists};
use crate::game::route::{Go, Route};
use crate::game::screen::{Page, Screen};
use crate::game::seed::fresh_seed;
use crate::game::session::Session;
use crate::game::visit::Visit;
use crate::rules::content::{
    Blueprint, CitySource, Dial, DialError, Dials, Level, LevelId, Plan, Text, say,
};
use crate::rules::mapgen;
use crate::rules::sim::state::Ground;
use crate::view::art::{Color, Label, Pixel, Rect, wrap};
use crate::view::audio::SoundEffect;
use crate::view::ui::{draw_flat_city, widgets};

const WIDEST_VIEW: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Plan,
    Length,
    Dial(Dial),
    Goal,
    Seed,
    /// Whether the level keeps this seed, or has a new city on every visit.
    Pin,
    Overlay,
    Zoom,
    Save,
}

const ROWS: [Row; 12] = [
    Row::Plan,
    Row::Dial(Dial::Size),
    Row::Length,
    Row::Dial(Dial::Density),
    Row::Dial(Dial::Level),
    Row::Dial(Dial::Connections),
    Row::Goal,
    Row::Seed,
    Row::Pin,
    Row::Overlay,
    Row::Zoom,
    Row::Save,
];

pub(crate) struct TunerPanel {
    draft: Level,
    visit: Visit,
    preview: Preview,
    menu: Menu,
    status: String,
}

/// What follows from a draft and a seed.
struct Preview {
    ground: Ground,
    /// The destruction that the level is sure to hold.
    holds: u32,
    /// The first error that loading would give.
    error: Option<Objection>,
    has_warning: bool,
}

impl Preview {
    fn of(session: &Session, draft: &Level, seed: u64) -> Self {
        let tuning = &session.content.tuning;
        let objections = objections_to(draft, tuning);
        Self {
            ground: Ground::new(&mapgen::generate(&draft.city, seed), tuning),
            holds: mapgen::facts(&draft.city, tuning).destruction.unwrap_or(0),
            has_warning: objections.iter().any(|it| it.is_warning),
            error: objections.into_iter().find(|it| !it.is_warning),
        }
    }
}

impl TunerPanel {
    pub(crate) fn new(session: &Session, id: LevelId, visit: Visit) -> Self {
        let draft = session.experiment(visit).unwrap_or(&session.content.levels[&id]).clone();
        let preview = Preview::of(session, &draft, visit.seed);
        Self { draft, visit, preview, menu: Menu::default(), status: String::new() }
    }

    /// Applies a key to a row.
    fn adjust(&mut self, session: &mut Session, row: Row, input: &Input) {
        let (turn, toggles) = (input.turn(), input.turn() != 0 || input.fires());
        let (draft, tuner) = (&mut self.draft, &mut session.tuner);
        match (row, &mut draft.city, draft.mission.goal.amount()) {
            (Row::Plan | Row::Length | Row::Dial(_), CitySource::Generated(blueprint), _)
                if turn != 0 =>
            {
                match turned(blueprint.dials, row, turn, input.is_repeat) {
                    Ok(dials) => blueprint.dials = dials,
                    Err(error) => {
                        self.status =
                            say!(session.text(), "panel.refused", cause = error).replace('`', "")
                    }
                }
            }
            (Row::Goal, _, Some(amount)) if turn != 0 => {
                let stride = (10_i32.pow(amount.ilog10()) / 10).max(10);
                let amount = amount.saturating_add_signed(turn * stride).max(1);
                draft.mission.goal = draft.mission.goal.with_amount(amount);
            }
            (Row::Seed, ..) if toggles => {
                let next = self.visit.seed.wrapping_add_signed(turn.into());
                self.visit.seed = if input.fires() { fresh_seed() } else { next };
                draft.seed = draft.seed.and(Some(self.visit.seed));
            }
            (Row::Pin, ..) if toggles => draft.seed = draft.seed.xor(Some(self.visit.seed)),
            (Row::Overlay, ..) if toggles => tuner.shows_overlay ^= true,
            (Row::Zoom, ..) => {
                tuner.zoom = (tuner.zoom + 0.5 * turn as f32).clamp(1.0, WIDEST_VIEW)
            }
            _ => {}
        }
    }

    /// Makes the draft the level that is played, if loading would take it.
    fn try_out(&self, session: &mut Session) -> Option<Go> {
        if self.preview.error.is_some() {
            session.sound(SoundEffect::Denied);
            return None;
        }
        session.sound(SoundEffect::MenuMove);
        let is_unsaved = self.draft != session.content.levels[&self.draft.id];
        session.tuner.experiment = is_unsaved.then(|| self.draft.clone());
        Some(Go::Under(Route::Play(self.visit)))
    }

    /// What is saved is the real level at once, and no longer an experiment.
    fn save(&self, session: &mut Session) -> Result<(), Box<dyn Error>> {
        let file = session.tuner.levels_file.as_mut().map_err(|why| why.clone())?;
        let saved = values(&session.content.levels[&self.draft.id]);
        let changed = values(&self.draft).into_iter().filter(|value| !saved.contains(value));
        file.save_values(self.draft.id, &Vec::from_iter(changed))?;
        session.content.levels.insert(self.draft.id, self.draft.clone());
        Ok(())
    }

    /// A row's name and its value. Those that are keys of `levels.json` go by those.
    fn describe<'a>(&self, session: &'a Session, row: Row) -> (&'a str, String) {
        let (text, draft) = (session.text(), &self.draft);
        let yes_or_no = |is_on: bool| say!(text, if is_on { "panel.yes" } else { "panel.no" });
        let shape = |show: fn(Dials) -> String| match &draft.city {
            CitySource::Generated(blueprint) => show(blueprint.dials),
            CitySource::Drawn(_) => say!(text, "panel.painted"),
        };
        match (row, &draft.city, draft.mission.goal.amount()) {
            (Row::Plan, ..) => ("plan", shape(|dials| dials.plan().name().to_owned())),
            (Row::Length, ..) => ("length", shape(|dials| dials.extent().rows.to_string())),
            (Row::Dial(dial), CitySource::Generated(blueprint), _) => {
                (dial.name(), blueprint.dials.get(dial).to_string())
            }
            (Row::Dial(dial), CitySource::Drawn(_), _) => {
                (dial.name(), say!(text, "panel.painted"))
            }
            (Row::Goal, _, Some(amount)) => ("destructGoal", amount.to_string()),
            (Row::Goal, _, None) => ("destructGoal", say!(text, "panel.unused")),
            (Row::Seed, ..) => ("seed", self.visit.seed.to_string()),
            (Row::Pin, ..) => (text.get("panel.pin"), yes_or_no(draft.seed.is_some())),
            (Row::Overlay, ..) => {
                (text.get("panel.overlay"), yes_or_no(session.tuner.shows_overlay))
            }
            (Row::Zoom, ..) => (text.get("panel.zoom"), format!("{}×", session.tuner.zoom)),
            (Row::Save, ..) => (text.get("panel.save"), String::new()),
        }
    }

    fn advice(&self, text: &Text) -> (String, Color) {
        let Preview { holds, error, has_warning, .. } = &self.preview;
        match (error, self.draft.mission.goal.amount()) {
            _ if !self.status.is_empty() => (self.status.clone(), Color::GOLD),
            (Some(Objection { message, help, .. }), _) => {
                let words = say!(text, "panel.unplayable", cause = message, help = help);
                (words.replace('`', ""), widgets::SORRY)
            }
            _ if ROWS[self.menu.cursor] == Row::Seed => (say!(text, "panel.reroll"), Color::CREAM),
            (None, Some(amount)) => {
                let percent = u64::from(amount) * 100 / u64::from(*holds).max(1);
                (
                    say!(text, "panel.share", percent = percent, holds = holds),
                    if *has_warning { Color::GOLD } else { Color::CREAM },
                )
            }
            (None, None) => (say!(text, "panel.holds", holds = holds), Color::CREAM),
        }
    }
}

/// A held key turns a side faster, the longer that side is.
fn turned(dials: Dials, row: Row, turn: i32, is_held: bool) -> Result<Dials, DialError> {
    let size = dials.get(Dial::Size);
    let moved = |value: u32, dial: Dial| {
        let stride = if dial == Dial::Size && is_held { 1 + value as i32 / 32 } else { 1 };
        let range = dial.range(size);
        value.saturating_add_signed(turn * stride).clamp(*range.start(), *range.end())
    };
    match row {
        Row::Dial(dial) => dials.with(dial, moved(dials.get(dial), dial)),
        Row::Length => {
            let length = moved(dials.extent().rows as u32, Dial::Size);
            dials.with_length(Some(length).filter(|&length| length != size))
        }
        _ => Ok(dials.with_plan(dials.plan().turned(turn))),
    }
}

/// The keys that the panel can change, as the level has them now.
fn values(level: &Level) -> Vec<(&'static str, Option<Value>)> {
    let mut values = vec![("seed", level.seed.map(Value::from))];
    values.extend(level.mission.goal.amount().map(|goal| ("destructGoal", Some(goal.into()))));
    if let CitySource::Generated(Blueprint { dials, .. }) = level.city {
        values.extend(Dial::ALL.map(|dial| (dial.name(), Some(dials.get(dial).into()))));
        values.push(("plan", (dials.plan() != Plan::Grid).then(|| dials.plan().name().into())));
        values.push(("length", dials.length().map(Value::from)));
    }
    values
}

impl Screen for TunerPanel {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        let fired = self.menu.choose(&ROWS, input, session);
        if input.backs() || input.pressed? == Button::TunerPanel {
            return Some(Go::Back);
        }
        self.status.clear();
        if fired == Some(Row::Save) {
            if let Err(error) = self.save(session) {
                session.sound(SoundEffect::Denied);
                session.not_saved(error);
                self.status = say!(session.text(), "panel.notSaved");
                return None;
            }
            self.status = say!(session.text(), "panel.saved");
            return self.try_out(session);
        }
        let before = (self.draft.clone(), self.visit.seed);
        self.adjust(session, ROWS[self.menu.cursor], input);
        if (&before.0, before.1) == (&self.draft, self.visit.seed) {
            return None;
        }
        self.preview = Preview::of(session, &self.draft, self.visit.seed);
        self.try_out(session)
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let rect = Rect::new(4, 4, 188, area.height() - 8);
        let room = Rect { top: rect.top + 26, ..rect.grown(-10) };
        widgets::panel(rect, sprites);
        let heading = say!(session.text(), "panel.heading", level = self.draft.id);
        Label::small(&heading).color(Color::MINT).draw(rect.corner().offset(12, 18), sprites);
        let rows = ROWS.map(|row| self.describe(session, row));
        spots.extend(lists::table(room, &rows, self.menu.cursor, age, sprites));

        let (advice, color) = self.advice(session.text());
        let mut baseline = room.top + ROWS.len() as i32 * widgets::LINE;
        let top_of_map = baseline + 30;
        for line in wrap(&advice, 32).take(6) {
            baseline += 11;
            Label::small(line).color(color).draw(Pixel::new(room.left + 2, baseline), sprites);
        }
        let top = top_of_map.max(baseline + 8);
        let side = (room.bottom - top).min(room.width());
        if side > 0 {
            let map = Rect::new(room.centre().x - side / 2, top, side, side);
            draw_flat_city(&self.preview.ground, map, sprites);
        }
    }

    fn outlives_reload(&self) -> bool {
        true
    }

    fn revisit(&mut self, session: &mut Session, visit: Visit) {
        let (menu, status) = (std::mem::take(&mut self.menu), std::mem::take(&mut self.status));
        *self = Self { menu, status, ..Self::new(session, self.draft.id, visit) };
    }
}
