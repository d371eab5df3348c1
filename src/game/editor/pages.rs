//! The rows of each tab.

use strum::VariantArray;

use super::command::{ChartTool, Choice, Command, Question, Row, Tab, next_to};
use super::dials::{dial_rows, goal_row};
use super::form::Form;
use super::labels::label;
use super::report::defeat_words;
use super::state::EditorState;
use crate::files::draft::{Address, Side};
use crate::files::load::DataFile;
use crate::game::career::Career;
use crate::game::menus::proof_mark;
use crate::game::ui::Ui;
use crate::game::workshop::{Aim, Beginning, Recipe};
use crate::rules::content::{Features, GoalType, Node, Plan, Site, Text, say};
use crate::rules::sim::Unsolved;
use crate::rules::units::Extent;

/// The files that the Pack page leads to.
const OTHER_FILES: [DataFile; 11] = [
    DataFile::Enemies,
    DataFile::Monsters,
    DataFile::Monuments,
    DataFile::Mutations,
    DataFile::Tricks,
    DataFile::Styles,
    DataFile::Upgrades,
    DataFile::Rules,
    DataFile::Modes,
    DataFile::Contests,
    DataFile::Puzzles,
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
    let inline = |key: &str| {
        [vec![Row::heading(label(text, &level.key(key)))], form.entries(&level.key(key))].concat()
    };
    let view = &state.map_view;
    let page = match state.tab {
        Tab::Pack => return pack(state, form, career),
        Tab::World => return world(state, form),
        Tab::Map => view.hands.palette.rows(view.is_flat, view.zoom(), &view.hands.verbs(), form),
        Tab::City => city(state, form),
        Tab::Goal => {
            let rest = form.fields(&level, &["par", "mutations", "challenge", "rules"]);
            [goal(state, form), inline("growth"), rest, bot_rows(state, form)].concat()
        }
        Tab::Army => {
            [form.fields(&level, &["spawnRate", "maxEnemies", "garrison"]), inline("enemies")]
                .concat()
        }
        Tab::Story => form.fields(&level, &["name", "story", "style", "sky"]),
        Tab::Events => form.events(state.level),
    };
    [vec![level_row(state, form)], page].concat()
}

fn title(form: &Form, at: &Address) -> String {
    match form.value(&at.key("name")).as_str() {
        Some(name) => name.into(),
        None if let Some((_, index)) = at.as_event() => {
            say!(form.text, "event.number", number = index + 1)
        }
        None if at.steps.is_empty() => at.document.name().replace(".json", ""),
        None => label(form.text, at),
    }
}

fn level_row(state: &EditorState, form: &Form) -> Row {
    let ids = state.workshop.levels_in_order();
    form.setting("editor.level", form.name_of(DataFile::Levels, state.level.0))
        .lit_if(true)
        .turning(|by| next_to(&ids, &state.level, by).map(Command::Level))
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
            Row::new(label(form.text, &level.key(key)), tiles.to_string())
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
    // Turning these would furnish the level for each that it passed.
    let chooser = |key: &str, choice: Choice| Row {
        turns: [None, None],
        ..form.row(&level.key(key)).confirming(Command::Choose(choice))
    };
    let mut rows = vec![chooser("type", Choice::Type(Some(state.level)))];
    for &key in r#type.map_or(&[][..], |it| it.keys) {
        rows.push(match key {
            "destructGoal" => goal_row(form, state.level),
            "target" if r#type == Some(GoalType::BOSS) => {
                chooser(key, Choice::Boss(Some(state.level)))
            }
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

/// What the bots' panel offers, for those who have no mouse.
fn bot_rows(state: &EditorState, form: &Form) -> Vec<Row> {
    let mut rows = vec![Row::heading(form.text.get("editor.bots"))];
    if state.job_par.is_none() {
        rows.extend(
            Aim::VARIANTS
                .iter()
                .map(|&aim| form.action(&format!("aim.{}", <&str>::from(aim)), Command::Aim(aim))),
        );
    }
    let defeats = state.survey.iter().flat_map(|it| &it.trials);
    rows.extend(defeats.filter_map(|trial| {
        Some(Row::action(defeat_words(form.text, trial), Command::Watch(trial.replay.clone()?)))
    }));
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
    rows.push(form.action("editor.newLevel", Command::Choose(Choice::Type(None))));
    rows.push(form.action("editor.newWorld", Command::AddWorld));
    let tool = state.chart.tool;
    let tools =
        form.setting("editor.chartTool", say!(text, format!("chart.{}", <&str>::from(tool))));
    rows.push(tools.turning(|by| next_to(ChartTool::VARIANTS, &tool, by).map(Command::ChartTool)));
    let chosen = state
        .chart
        .world
        .as_ref()
        .zip(state.chart.chosen)
        .and_then(|(world, id)| world.nodes.get(&id));
    if let Some(node) = chosen {
        rows.push(Row::heading(form.stop_name(node)));
        rows.extend(form.fields(&Address::node(state.world, node.id), keys_of(node)));
    }
    rows
}

/// Those that its kind of node can have.
fn keys_of(node: &Node) -> &'static [&'static str] {
    match node.site {
        _ if node.level.is_some() => &["level", "boss", "hard", "secret", "patrol", "route"],
        Some(Site::Bonus(_)) => &["bonus", "secret"],
        Some(Site::Tunnel(_)) => &["secret"],
        Some(Site::Gate(_)) => &["gate"],
        Some(Site::Bridge) | None => &["bridge"],
    }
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
        form.action("editor.newLevel", Command::Choose(Choice::Type(None))),
        form.action("editor.newBlank", Command::AddLevel(Beginning::Nothing)),
        form.action("editor.findTown", Command::FindTown),
        form.action("editor.chooseTown", Command::ChooseTown),
        form.action(
            "editor.newJob",
            Command::AddLevel(Beginning::Generated(Recipe::of(GoalType::JOB))),
        ),
    ]);
    rows.extend(career.content.hometowns.iter().map(|(id, city)| {
        let name = format!("+ {}", city.names().town.clone().unwrap_or_else(|| id.to_string()));
        Row::action(name, Command::AddTown(city.clone())).helped(text.get("editor.newTown"))
    }));
    let ids = state.workshop.levels_in_order();
    rows.extend(ids.iter().map(|&id| {
        let mark = match state.provers.get(&id) {
            _ if !state.workshop.is_finished(id) => say!(text, "editor.unfinished").to_lowercase(),
            prover => prover.map_or(String::new(), |&prover| proof_mark(text, prover)),
        };
        let row = Row::new(form.name_of(DataFile::Levels, id.0), mark).lit_if(id == state.level);
        let clear = (ids.len() > 1).then_some(Command::RemoveLevel(id));
        let row = row.helped(text.get("editor.levels.help")).confirming(Command::Level(id));
        Row { clear, ..row }
    }));
    rows.push(form.action("editor.copyLevel", Command::CopyLevel(state.level)));
    let place = ids.iter().position(|&id| id == state.level).unwrap_or(0);
    let swap = |by: i32| {
        Some(Command::SwapLevels(state.level, *ids.get(place.checked_add_signed(by as isize)?)?))
    };
    rows.push(form.setting("editor.order", (place + 1).to_string()).turning(swap));
    rows.push(Row::heading(text.get("editor.files")));
    rows.extend(OTHER_FILES.map(|file| {
        let row = Row::new(say!(text, format!("packs.what.{}", file.stem())), "").helped(format!(
            "{}  [{}]",
            text.get("editor.files.help"),
            file.name()
        ));
        row.confirming(Command::open(Address::file(file)))
    }));
    rows.extend(
        state.problems.fix.iter().map(|fix| Row::action(text.get(fix.name()), Command::Fix)),
    );
    rows.push(form.action("editor.bots", Command::Bots));
    rows.push(form.action("editor.save", Command::Save));
    rows.push(form.action("editor.leave", Command::Leave));
    rows
}
