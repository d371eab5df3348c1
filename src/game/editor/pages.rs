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
use crate::rules::content::{Features, LevelId, Plan};
use crate::rules::content::{Text, say};
use crate::rules::sim::Unsolved;
use crate::rules::units::Extent;

/// The files that the Pack page leads to.
const OTHER_FILES: [DataFile; 9] = [
    DataFile::Enemies,
    DataFile::Monsters,
    DataFile::Monuments,
    DataFile::Mutations,
    DataFile::Tricks,
    DataFile::Styles,
    DataFile::Upgrades,
    DataFile::Rules,
    DataFile::Modes,
];
const STOP_KEYS: [&str; 10] =
    ["level", "boss", "hard", "secret", "bonus", "tunnel", "gate", "bridge", "patrol", "route"];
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
    let view = &state.map_view;
    let page = match state.tab {
        Tab::Pack => return pack(state, form, career),
        Tab::World => return world(state, form),
        Tab::Map => view.palette.rows(view.is_flat, view.zoom(), form),
        Tab::City => city(state, form),
        Tab::Goal => {
            let rest = form.fields(&level, &["par", "mutations", "challenge", "rules"]);
            [goal(state, form), inline("growth"), rest].concat()
        }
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
    match form.value(&at.key("name")).as_str() {
        Some(name) => name.into(),
        None if at.steps.is_empty() => at.document.name(),
        None => at.name().into(),
    }
}

fn level_row(state: &EditorState, form: &Form) -> Row {
    let ids = state.workshop.ids(DataFile::Levels);
    form.setting("editor.level", form.name_of(DataFile::Levels, state.level.0))
        .lit_if(true)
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
            Row::new(key, tiles.to_string())
                .helped(form.text.get("editor.resize"))
                .turning(|by| Some(Command::Resize(turned(by))))
                .confirming(Command::Ask(question))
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
    let r#type = form.type_beside(&level.key("type"));
    let mut rows = form.fields(&level, &["type"]);
    for &key in r#type.map_or(&[][..], |it| it.keys) {
        rows.push(match key {
            "destructGoal" => goal_row(form, state.level),
            _ => form.row(&level.key(key)),
        });
    }
    if let Some(par) = state.job_par {
        rows.push(form.setting("editor.solver", solver_words(form.text, par)));
        return rows;
    }
    let fit = state.workshop.fitting_goal(state.level);
    rows.extend(fit.map(|edits| form.action("editor.fit", Command::Set(edits))));
    rows
}

fn solver_words(text: &Text, par: Result<u32, Unsolved>) -> String {
    match par {
        Ok(par) => say!(text, "editor.solver.par", count = par),
        Err(Unsolved::Impossible { needs: Some(needs) }) => {
            say!(text, "editor.solver.needs", count = needs)
        }
        Err(Unsolved::Impossible { needs: None }) => say!(text, "editor.solver.impossible"),
        Err(Unsolved::TooLarge { .. } | Unsolved::TooDeep { .. }) => {
            say!(text, "editor.solver.tooLarge")
        }
    }
}

fn world(state: &EditorState, form: &Form) -> Vec<Row> {
    let text = form.text;
    let record = Address::record(DataFile::Worlds, &[state.world.0]);
    let ids: Vec<_> = state.workshop.seen.maps.iter().map(|world| world.id).collect();
    let chooser = Row::new(text.get("editor.world"), form.name_of(DataFile::Worlds, state.world.0));
    let mut rows = vec![
        chooser.lit_if(true).turning(|by| next_to(&ids, &state.world, by).map(Command::World)),
    ];
    rows.extend(form.fields(&record, &["name", "style"]));
    rows.push(form.action("editor.newLevel", Command::AddLevel(Beginning::Generated)));
    rows.push(form.action("editor.newWorld", Command::AddWorld));
    let stop = state.chart.chosen.map(|node| Address::node(state.world, node));
    if let Some(stop) = stop.filter(|stop| !form.value(stop).is_null()) {
        rows.push(Row::heading(text.get("editor.stop")));
        rows.extend(form.fields(&stop, &STOP_KEYS));
    }
    rows
}

fn pack(state: &EditorState, form: &Form, career: &Career) -> Vec<Row> {
    let text = form.text;
    let mut rows = vec![form.action("editor.export", Command::Export)];
    if !state.workshop.draft.clashes().is_empty() {
        rows.push(form.action("editor.yield", Command::Resolve(Side::Theirs)));
        rows.push(form.action("editor.insist", Command::Resolve(Side::Mine)));
    }
    if state.workshop.draft.has_other_work() {
        rows.push(form.action("editor.switch", Command::SwitchWork));
    }
    rows.extend(form.fields(&Address::MANIFEST, &["name", "author", "about", "version"]));
    rows.push(Row::heading(text.get("editor.levels")));
    rows.extend([
        form.action("editor.newLevel", Command::AddLevel(Beginning::Generated)),
        form.action("editor.newBlank", Command::AddLevel(Beginning::Nothing)),
        form.action("editor.findTown", Command::FindTown),
        form.action("editor.chooseTown", Command::ChooseTown),
        form.action("editor.newJob", Command::AddLevel(Beginning::Job)),
    ]);
    rows.extend(career.content.hometowns.iter().map(|(id, city)| {
        let name = format!("+ {}", city.names().town.clone().unwrap_or_else(|| id.to_string()));
        Row::action(name, Command::AddLevel(Beginning::Town(city.clone())))
            .helped(text.get("editor.newTown"))
    }));
    let ids = state.workshop.ids(DataFile::Levels);
    rows.extend(ids.iter().map(|&id| LevelId(id)).map(|id| {
        let mark = state.provers.get(&id).map_or(String::new(), |&prover| proof_mark(text, prover));
        let row = Row::new(form.name_of(DataFile::Levels, id.0), mark).lit_if(id == state.level);
        let clear = (ids.len() > 1).then_some(Command::RemoveLevel(id));
        let row = row.helped(text.get("editor.levels.help")).confirming(Command::Level(id));
        Row { clear, ..row }
    }));
    rows.push(Row::heading(text.get("editor.files")));
    rows.extend(OTHER_FILES.map(|file| {
        let row = Row::new(file.name(), "").helped(text.get("editor.files.help"));
        row.confirming(Command::open(Address::file(file)))
    }));
    rows.push(form.action("editor.bots", Command::Bots));
    rows.push(form.action("editor.save", Command::Save));
    rows.push(form.action("editor.leave", Command::Leave));
    rows
}
