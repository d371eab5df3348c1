//! The rows that shape a generated city, which the F1 panel and the City page share.

use super::command::{Command, Row};
use super::form::Form;
use crate::files::draft::Address;
use crate::game::menus::menu::RowLook;
use crate::game::workshop::Edit;
use crate::rules::content::{LevelId, say};

const DIALS: [&str; 6] = ["plan", "size", "length", "density", "level", "connections"];

/// `seed` is that of the city on the screen.
pub(super) fn dial_rows(form: &Form, id: LevelId, seed: u64) -> Vec<Row> {
    let level = Address::level(id);
    let text = form.text;
    let mut rows = form.fields(&level, &DIALS);
    rows.iter_mut().for_each(|row| row.clear = None);
    if !form.value(&level.key("map")).is_null() {
        rows = DIALS
            .map(|key| Row { look: RowLook::Unset, ..Row::new(key, text.get("panel.painted")) })
            .into();
    }
    let is_pinned = !form.value(&level.key("seed")).is_null();
    let pin = Command::Set(vec![(level.key("seed"), (!is_pinned).then(|| seed.into()))]);
    let seeds = Row::new("seed", seed.to_string())
        .turning(|steps| Some(Command::Seed(seed.wrapping_add_signed(steps.into()))));
    rows.extend([
        goal_row(form, id),
        Row { confirm: Some(Command::Reroll), ..seeds.helped(text.get("panel.reroll")) },
        Row::new(text.get("panel.pin"), text.get(if is_pinned { "panel.yes" } else { "panel.no" }))
            .helped(text.get("panel.pin.help"))
            .turning(|_| Some(pin.clone())),
    ]);
    rows
}

pub(super) fn goal_row(form: &Form, id: LevelId) -> Row {
    let row = form.row(&Address::level(id).key("destructGoal"));
    let help = advice(form, id).unwrap_or(row.help.clone());
    Row { clear: None, ..row.helped(help) }
}

/// How the goal compares with the city.
pub(super) fn advice(form: &Form, id: LevelId) -> Option<String> {
    let workshop = form.choices.workshop;
    let holds = workshop.held(id)?;
    Some(match workshop.seen.levels.get(&id)?.mission.goal.amount() {
        Some(amount) if holds > 0 => say!(
            form.text,
            "panel.share",
            percent = u64::from(amount) * 100 / u64::from(holds),
            holds = holds
        ),
        _ => say!(form.text, "panel.holds", holds = holds),
    })
}

/// A level that keeps its seed keeps the new one.
pub(super) fn reseeding(form: &Form, id: LevelId, seed: u64) -> Vec<Edit> {
    let at = Address::level(id).key("seed");
    Vec::from_iter((!form.value(&at).is_null()).then(|| (at, Some(seed.into()))))
}
