//! From nothing to a pack that someone else wins, with only the mouse and the keys.

use std::fs;

use polterex::internal::content::WorldId;
use polterex::internal::load::load;

use crate::window::desktop::Desktop;
use crate::window::game::Game;

impl Game<'_> {
    fn click_row(&self, row: i32) {
        self.on_window(&format!("mousemove --window %1 30 {} click 1", 25 + 12 * row));
    }

    fn drag(&self, from: &str, to: &str) {
        self.on_window(&format!(
            "mousemove --window %1 {from} mousedown 1 mousemove --window %1 {to} mouseup 1"
        ));
    }

    /// Types into a row of one of the pages.
    fn fill_in(&self, desktop: &Desktop, page: &str, row: i32, text: &str) {
        self.press(page);
        self.click_row(row);
        desktop.xdotool(&format!("type {text}"));
        self.press("Return");
    }

    /// A goal of a few houses, and no growth to stop for a pick.
    fn make_it_short(&self, desktop: &Desktop) {
        self.fill_in(desktop, "5", 2, "12");
        self.press("Down Down Delete");
    }

    fn win_by_holding(&mut self, desktop: &Desktop, key: &str) {
        desktop.xdotool(&format!("keydown {key}"));
        assert_eq!(self.wait_for("screen="), "clear", "{}", self.log);
        desktop.xdotool(&format!("keyup {key}"));
    }

    /// An empty map, with houses all over it.
    fn paint_a_level(&self, desktop: &Desktop, houses: &str) {
        self.press("1");
        self.click_row(7);
        self.press("3");
        self.press(houses);
        self.drag("336 135", "336 110");
        self.drag("336 135", "336 160");
        self.make_it_short(desktop);
    }

    fn leave_the_clear_screen(&mut self) -> String {
        self.press("Escape");
        self.wait_for("screen=")
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_pack_of_two_levels_is_made_played_exported_installed_and_won() {
    let desktop = Desktop::start();
    let mut game = Game::spawn(&desktop, &mut desktop.polterex_with_no_data("--profile maker"));
    game.press_for("Right Down Down Return", "editor");
    game.fill_in(&desktop, "1", 1, "Corner");
    // The tool becomes the fill, and the ink houses of size 1.
    game.paint_a_level(&desktop, "t t Down Down Down Down Down Right Down Down Return");
    game.paint_a_level(&desktop, "3");
    // The level that the pack began with goes, and the last stop is dragged off its row.
    game.press("1");
    game.on_window("mousemove --window %1 182 157 click 1");
    game.press("2");
    game.drag("381 135", "381 195");
    game.press_for("3 g", "play");
    game.win_by_holding(&desktop, "Up");
    game.press_for("F1", "editor");
    game.press("1 Return");
    let zip = desktop.path("").join(game.wait_for("exported="));
    drop(game);

    let content = load([&zip]).unwrap().content;
    let corners = content.worlds[&WorldId(0)].nodes.values().filter(|node| node.level.is_none());
    assert_eq!((content.levels.len(), corners.count()), (2, 1));

    fs::create_dir_all(desktop.path("friend/packs")).unwrap();
    let mut game = Game::spawn(&desktop, &mut desktop.polterex_with_no_data("--profile friend"));
    game.press_for("Right Down Return", "packs");
    fs::copy(&zip, desktop.path("friend/packs/corner.zip")).unwrap();
    assert_eq!(game.wait_for("proven="), "2/2");
    game.press_for("Escape", "title");
    game.press_for("Up Left Return", "world");
    game.press_for("Return", "play");
    game.win_by_holding(&desktop, "Up");
    assert_eq!(game.leave_the_clear_screen(), "world");
    game.press_for("Down Right Return", "play");
    game.win_by_holding(&desktop, "Up");
    assert_eq!(game.leave_the_clear_screen(), "ending");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_command_key_types_nothing_and_caps_lock_changes_no_shortcut() {
    let desktop = Desktop::start();
    let flags = "--profile maker --edit mine";
    let mut game = Game::spawn(&desktop, &mut desktop.polterex_with_no_data(flags));
    game.press("7");
    game.click_row(1);
    game.wait_for("ime=true");
    game.press("a ctrl+v b Return");
    game.wait_for("ime=false");
    game.fill_in(&desktop, "7", 1, "Undone");
    game.press("Caps_Lock z s Caps_Lock");
    game.wait_for("saved");
    assert!(desktop.read("mine/levels.json").contains(r#""name": "ab""#));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn the_example_installs_from_the_packs_screen_with_every_level_proven() {
    let desktop = Desktop::start();
    let mut game = Game::spawn(&desktop, &mut desktop.polterex_with_no_data("--profile profile"));
    game.press_for("Right Down Return", "packs");
    game.press("Return");
    assert_eq!(game.wait_for("installed="), "venice");
    assert!(game.wait_for("changes=").starts_with("Adds enemies: "));
    game.press("Escape");
    assert_eq!(game.wait_for("proven="), "4/4");
}
