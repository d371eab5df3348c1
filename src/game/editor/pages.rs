//! The rows of each tab.

use super::command::{Command, Question, Row, Tab, next_to};
use super::dials::{dial_rows, goal_row};
use super::form::Form;
use super::state::EditorState;
use crate::files::draft::{Address, Side};
use crate::files::load::DataFile;
use crate::game::career::Career;
use crate::game::menus::proof_mark;
use crate::game::ui::Ui;
use crate::game::workshop::Beginning;
use crate::rules::content::{Features, GoalType, LevelId, Plan};
use crate::rules::units::Extent;

/// The files that the Pack page leads to.
const OTHER_FILES: [DataFile; 8] = [
    DataFile::Enemies,
    DataFile::Monsters,
    DataFile::Monuments,
    DataFile::Mutations,
    DataFile::Styles,
    DataFile::Upgrades,
    DataFile::Rules,
    DataFile::Modes,
];
/// Rows and columns that a map grows or shrinks by at a press.
const STRIDE: i32 = 4;

pub(super) fn rows(state: &EditorState, ui: &Ui, career: &Career) -> Vec<Row> {
    let text = &ui.text;
    let level = Address::level(state.level);
    let form = &state.form(text);
    if let Some((at, _)) = state.forms.last() {
        let back = Row::action(format!("← {}", title(form, at)), Command::Close);
        return [vec![back.helped(text.get("editor.back"))], form.page(at)].concat();
    }
    let inline = |key: &str| [vec![Row::heading(key)], form.entries(&level.key(key))].concat();
    let page = match state.tab {
        Tab::Pack => return pack(state, form, career),
        Tab::World => return world(state, form),
        Tab::Map => state.map_view.palette.rows(
            state.map_view.is_flat,
            state.map_view.zoom(),
            &state.workshop.tuning,
            text,
        ),
        Tab::City => city(state, form),
        Tab::Goal => [
            goal(state, form),
            inline("growth"),
            form.fields(&level, &["mutations", "challenge", "rules"]),
        ]
        .concat(),
        Tab::Army => {
            [form.fields(&level, &["spawnRate", "maxEnemies", "garrison"]), inline("enemies")]
                .concat()
        }
        Tab::Story => form.fields(&level, &["name", "story", "style", "sky"]),
        Tab::Events => inline("events"),
    };
    [vec![level_row(state, form)], page].concat()
}

fn title(form: &Form, at: &Address) -> String {
    let name = form.value(&at.key("name")).as_str();
    name.map_or_else(
        || if at.steps.is_empty() { at.document.name() } else { at.name().into() },
        str::to_owned,
    )
}

fn level_row(state: &EditorState, form: &Form) -> Row {
    let ids = state.workshop.ids(DataFile::Levels);
    let row = Row::new(
        form.text.get("editor.level"),
        form.choices.name_of(DataFile::Levels, state.level.0),
    );
    row.lit_if(true)
        .helped(form.text.get("editor.level.help"))
        .turning(|by| next_to(&ids, &state.level.0, by).map(|id| Command::Level(LevelId(id))))
}

fn city(state: &EditorState, form: &Form) -> Vec<Row> {
    let level = Address::level(state.level);
    let shape = if form.value(&level.key("map")).is_null() {
        let features = [&["monuments"][..], &Features::NAMES].concat();
        [dial_rows(form, state.level, state.seed()), form.fields(&level, &features)].concat()
    } else {
        let extent @ Extent { columns, rows } = state.map_view.extent();
        let side = |key: &str, tiles: i32, question: Question, with: &dyn Fn(i32) -> Extent| {
            let sides = Plan::Grid.sides();
            let turned = |by: i32| {
                with((tiles + STRIDE * by).clamp(*sides.start() as i32, *sides.end() as i32))
            };
            let row =
                Row::new(key, tiles.to_string()).turning(|by| Some(Command::Resize(turned(by))));
            Row {
                confirm: Some(Command::Ask(question)),
                ..row.helped(form.text.get("editor.resize"))
            }
        };
        vec![
            side("size", columns, Question::Columns, &|columns| Extent { columns, ..extent }),
            side("length", rows, Question::Rows, &|rows| Extent { rows, ..extent }),
            goal_row(form, state.level),
        ]
    };
    [shape, form.fields(&level, &["people", "cars", "fire", "pickups", "renew"])].concat()
}

fn goal(state: &EditorState, form: &Form) -> Vec<Row> {
    let level = Address::level(state.level);
    let r#type: Option<GoalType> =
        serde_json::from_value(form.value(&level.key("type")).clone()).ok();
    let mut rows = form.fields(&level, &["type"]);
    for &key in r#type.map_or(&[][..], |it| it.keys) {
        rows.push(if key == "destructGoal" {
            goal_row(form, state.level)
        } else {
            form.row(&level.key(key))
        });
    }
    let fit = state
        .workshop
        .fitting_goal(state.level)
        .map(|edits| Row::action(form.text.get("editor.fit"), Command::Set(edits)));
    rows.extend(fit.map(|row| row.helped(form.text.get("editor.fit.help"))));
    rows
}

fn world(state: &EditorState, form: &Form) -> Vec<Row> {
    let text = form.text;
    let record = Address::record(DataFile::Worlds, &[state.world.0]);
    let ids: Vec<_> = state.workshop.seen.maps.iter().map(|world| world.id).collect();
    let chooser =
        Row::new(text.get("editor.world"), form.choices.name_of(DataFile::Worlds, state.world.0));
    let mut rows = vec![
        chooser.lit_if(true).turning(|by| next_to(&ids, &state.world, by).map(Command::World)),
    ];
    rows.extend(form.fields(&record, &["name", "style"]));
    rows.push(action(form, "editor.newLevel", Command::AddLevel(Beginning::Generated)));
    rows.push(action(form, "editor.newWorld", Command::AddWorld));
    let stop = state.chart.chosen.map(|node| Address::node(state.world, node));
    if let Some(stop) = stop.filter(|stop| !form.value(stop).is_null()) {
        rows.push(Row::heading(text.get("editor.stop")));
        rows.extend(form.fields(
            &stop,
            &[
                "level", "boss", "hard", "secret", "bonus", "tunnel", "gate", "bridge", "patrol",
                "route",
            ],
        ));
    }
    rows
}

fn action(form: &Form, key: &str, command: Command) -> Row {
    Row::action(form.text.get(key), command).helped(form.text.get(&format!("{key}.help")))
}

fn pack(state: &EditorState, form: &Form, career: &Career) -> Vec<Row> {
    let text = form.text;
    let mut rows = vec![action(form, "editor.export", Command::Export)];
    if !state.workshop.draft.clashes().is_empty() {
        rows.push(action(form, "editor.yield", Command::Resolve(Side::Theirs)));
        rows.push(action(form, "editor.insist", Command::Resolve(Side::Mine)));
    }
    if state.workshop.draft.has_other_work() {
        rows.push(action(form, "editor.switch", Command::SwitchWork));
    }
    rows.extend(form.fields(&Address::MANIFEST, &["name", "author", "about", "version"]));
    rows.push(Row::heading(text.get("editor.levels")));
    rows.extend([
        action(form, "editor.newLevel", Command::AddLevel(Beginning::Generated)),
        action(form, "editor.newBlank", Command::AddLevel(Beginning::Nothing)),
        action(form, "editor.chooseTown", Command::ChooseTown),
    ]);
    rows.extend(career.content.hometowns.iter().map(|(id, city)| {
        let name = format!("+ {}", city.names().town.clone().unwrap_or_else(|| id.to_string()));
        Row::action(name, Command::AddLevel(Beginning::Town(city.clone())))
            .helped(text.get("editor.newTown"))
    }));
    let ids = state.workshop.ids(DataFile::Levels);
    rows.extend(ids.iter().map(|&id| LevelId(id)).map(|id| {
        let mark = state.provers.get(&id).map_or(String::new(), |&prover| proof_mark(text, prover));
        let row =
            Row::new(form.choices.name_of(DataFile::Levels, id.0), mark).lit_if(id == state.level);
        let clear = (ids.len() > 1).then_some(Command::RemoveLevel(id));
        Row {
            confirm: Some(Command::Level(id)),
            clear,
            ..row.helped(text.get("editor.levels.help"))
        }
    }));
    rows.push(Row::heading(text.get("editor.files")));
    rows.extend(OTHER_FILES.map(|file| {
        let row = Row::new(file.name(), "").helped(text.get("editor.files.help"));
        Row { confirm: Some(Command::Open(Address::file(file), Vec::new())), ..row }
    }));
    rows.extend(
        [
            ("editor.bots", Command::Bots),
            ("editor.save", Command::Save),
            ("editor.leave", Command::Leave),
        ]
        .map(|(key, it)| action(form, key, it)),
    );
    rows
}
