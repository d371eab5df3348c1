//! The rows that shape a generated city, which the F1 panel and the City page share.

use super::command::{Command, Row};
use super::form::Form;
use super::labels::{help, label};
use crate::files::draft::Address;
use crate::game::launch::fresh_seed;
use crate::game::menus::menu::RowLook;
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
            .map(|key| Row {
                look: RowLook::Unset,
                ..Row::new(label(text, &level.key(key)), text.get("panel.painted"))
            })
            .into();
    }
    let is_pinned = !form.value(&level.key("seed")).is_null();
    let pin = Command::Set(vec![(level.key("seed"), (!is_pinned).then(|| seed.into()))]);
    let reseed = |seed: u64| {
        let kept = is_pinned.then(|| (level.key("seed"), Some(seed.into())));
        Command::Seed(seed, kept.into_iter().collect())
    };
    let seeds = Row::new(label(text, &level.key("seed")), seed.to_string())
        .turning(|steps| Some(reseed(seed.wrapping_add_signed(steps.into()))));
    rows.extend([
        goal_row(form, id),
        seeds.helped(text.get("panel.reroll")).confirming(reseed(fresh_seed())),
        form.setting("panel.pin", form.yes_or_no(is_pinned)).turning(|_| Some(pin.clone())),
    ]);
    rows
}

pub(super) fn goal_row(form: &Form, id: LevelId) -> Row {
    let at = Address::level(id).key("destructGoal");
    let row = form.row(&at);
    let help = advice(form, id).map_or(row.help.clone(), |advice| help(form.text, &at, &advice));
    Row { clear: None, ..row.helped(help) }
}

/// How the goal compares with the city.
pub(super) fn advice(form: &Form, id: LevelId) -> Option<String> {
    let workshop = form.workshop;
    let holds = workshop.held(id)?;
    Some(match workshop.seen.levels.get(&id)?.mission.goal.amount() {
        Some(amount) if holds > 0 => {
            let percent = u64::from(amount) * 100 / u64::from(holds);
            say!(form.text, "panel.share", percent = percent, holds = holds)
        }
        _ => say!(form.text, "panel.holds", holds = holds),
    })
}
