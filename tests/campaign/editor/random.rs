//! Two editors, the F1 panel and a text editor do random things in one folder, and are killed.
//!
//! Every change makes a *mark* that no other does. A mark may go only when someone who sees it
//! writes over it. All the rest must be within reach of whoever opens the folder next.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use polterex::internal::content::{Content, LevelId};
use polterex::internal::load::load;
use polterex::internal::packs::Workshop;
use polterex::internal::units::Tile;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tempfile::TempDir;

use super::{Maker, city, is_wet};

const LEVELS: u32 = 3;
/// The level that is a map.
const PAINTED: u32 = 2;
const MAP: &str = "maps/level-2.tmx";
const PICTURE: &str = "maps/level-2.tiles.png";
const STEPS: u32 = 40;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Name(String),
    /// Of the first level.
    Goal(u32),
    Pond(Tile),
}

fn name_in(content: &Content, level: u32) -> String {
    content.levels[&LevelId(level)].name.clone().unwrap()
}

fn goal_in(content: &Content) -> u32 {
    content.levels[&LevelId(0)].mission.goal.amount().unwrap()
}

fn marks_in(content: &Content) -> Vec<Mark> {
    let map = city(content, PAINTED);
    let ponds = map.terrain().tiles().filter(|&tile| is_wet(&map, tile)).map(Mark::Pond);
    let names = (0..LEVELS).map(|level| Mark::Name(name_in(content, level)));
    names.chain([Mark::Goal(goal_in(content))]).chain(ponds).collect()
}

fn is_set_aside(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    ending.starts_with("mine") || ending.starts_with("theirs")
}

/// What is saved, what the editor brings back or switches to, and the versions that it set aside.
fn marks_within_reach(maker: &Maker) -> BTreeSet<Mark> {
    let copy = TempDir::new().unwrap();
    let dir = copy.path();
    fs::create_dir(dir.join("maps")).unwrap();
    let mut names = Vec::new();
    for (path, bytes) in maker.files() {
        let name = path.strip_prefix(maker.dir()).unwrap().to_string_lossy().into_owned();
        fs::write(dir.join(&name), bytes).unwrap();
        names.push(name);
    }
    let saved_in = |dir: &Path| marks_in(&load([dir]).unwrap().content);
    let mut marks: BTreeSet<Mark> = saved_in(dir).into_iter().collect();

    let mut workshop = Workshop::over(&[dir.into()]).unwrap();
    workshop.draft.recover().unwrap();
    for _ in names.iter().filter(|name| name.starts_with(".unsaved") && name.ends_with(".zip")) {
        workshop.apply(&[]);
        marks.extend(marks_in(&workshop.loaded().unwrap().content));
        if workshop.draft.has_other_work() {
            workshop.draft.switch_work().unwrap();
        }
    }
    for name in names.iter().filter(|name| is_set_aside(Path::new(name))) {
        let original = if name.starts_with(".levels") { "levels.json" } else { MAP };
        fs::copy(dir.join(name), dir.join(original)).unwrap();
        marks.extend(saved_in(dir));
    }
    marks
}

struct Folder {
    editors: [Maker; 2],
    /// The level that each has open.
    places: [u32; 2],
    marks: BTreeSet<Mark>,
    picture: Vec<u8>,
}

impl Folder {
    fn new() -> Self {
        let mut first = Maker::of_levels(&vec![json!({}); LEVELS as usize]);
        first.keys("ArrowLeft");
        first.dig_a_canal();
        first.types("s");
        let second = first.second();
        Self {
            marks: marks_in(&first.saved()).into_iter().collect(),
            picture: first.read(PICTURE),
            editors: [first, second],
            places: [PAINTED, 0],
        }
    }

    fn replace(&mut self, seen: Mark, new: Mark) {
        self.marks.remove(&seen);
        self.marks.insert(new);
    }

    fn go_to(&mut self, who: usize, level: u32) -> &mut Maker {
        let editor = &mut self.editors[who];
        editor.types("7");
        while self.places[who] != level {
            editor.keys("ArrowRight");
            self.places[who] = (self.places[who] + 1) % LEVELS;
        }
        editor
    }

    /// `step` makes the marks unlike any before. Says what it did.
    fn act(&mut self, dice: &mut Xoshiro256PlusPlus, step: u32) -> String {
        let who = dice.random_range(0..2);
        let level = dice.random_range(0..LEVELS);
        let name = format!("Name {step}");
        let goal = 100 + step;
        let deed = match dice.random_range(0..17) {
            0..4 => {
                let editor = self.go_to(who, level);
                let seen = name_in(editor.0.content(), level);
                editor.rename(&name);
                self.replace(Mark::Name(seen), Mark::Name(name));
                "renames"
            }
            4 => {
                let editor = self.go_to(who, 0);
                let seen = goal_in(editor.0.content());
                editor.types("5");
                editor.click_row(2);
                editor.types(&goal.to_string());
                editor.keys("Enter");
                self.replace(Mark::Goal(seen), Mark::Goal(goal));
                "sets the goal"
            }
            5..7 => {
                let tile = Tile::new(6 + step as i32 % 20, 7 + 2 * (step as i32 / 20));
                self.go_to(who, PAINTED).dig_a_pond(tile);
                self.marks.insert(Mark::Pond(tile));
                "paints"
            }
            7..9 => {
                self.editors[who].types("s");
                "saves"
            }
            9..11 => {
                self.editors[who].reopen();
                self.places[who] = 0;
                "is killed and reopens"
            }
            11 => {
                self.editors.iter_mut().for_each(Maker::kill);
                self.editors.iter_mut().for_each(Maker::reopen);
                self.places = [0; 2];
                "and the other are killed and reopen"
            }
            12..14 => {
                let editor = &mut self.editors[who];
                editor.types("1");
                editor.click_row(1 + level as i32);
                // With nothing to choose, those rows are the pack's fields.
                if editor.is_typing() {
                    editor.keys("Escape");
                }
                "chooses on the Pack page"
            }
            14 => {
                self.set_goal_in_the_panel(goal);
                "waits while the panel saves"
            }
            15 => {
                let maker = &self.editors[0];
                let seen = name_in(&maker.saved(), level);
                let new = format!("\"{name}\" /* by hand */");
                maker.edit_by_hand("levels.json", &format!("\"{seen}\""), &new);
                self.replace(Mark::Name(seen), Mark::Name(name));
                "waits while a name is changed by hand"
            }
            _ => {
                self.picture.push(0);
                self.editors[0].write(PICTURE, &self.picture);
                "waits while the tileset is repainted"
            }
        };
        format!("{step}: editor {who} {deed} ({level})")
    }

    fn set_goal_in_the_panel(&mut self, goal: u32) {
        let mut tuner = self.editors[0].panel();
        let seen = goal_in(tuner.0.content());
        tuner.keys(&format!("{}Enter", "ArrowDown ".repeat(6)));
        tuner.types(&goal.to_string());
        tuner.keys(&format!("Enter {}Enter", "ArrowDown ".repeat(5)));
        self.replace(Mark::Goal(seen), Mark::Goal(goal));
    }
}

#[test]
fn nothing_that_was_saved_or_left_unsaved_is_ever_out_of_reach() {
    let seeds = if std::env::var_os("POLTEREX_SOAK").is_some() { 60 } else { 4 };
    let mut has_set_aside = false;
    let mut has_two_works = false;
    for seed in 0..seeds {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut folder = Folder::new();
        let mut story = Vec::new();
        for step in 0..STEPS {
            story.push(folder.act(&mut dice, step));
            let reached = marks_within_reach(&folder.editors[0]);
            let lost: Vec<_> = folder.marks.difference(&reached).collect();
            assert!(lost.is_empty(), "seed {seed} lost {lost:?}: {story:#?}");
            assert!(folder.editors[0].read(PICTURE) == folder.picture, "seed {seed}: {story:#?}");
            has_two_works |= folder.editors[0].dir().join(".unsaved-2.zip").exists();
        }
        let mut files = folder.editors[0].files().into_keys();
        has_set_aside |= files.any(|path| is_set_aside(&path));
    }
    assert!(has_two_works && has_set_aside, "the editors never got in each other's way");
}
