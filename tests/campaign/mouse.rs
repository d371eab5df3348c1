//! The mouse, in menus and on the world map.

use polterex::internal::art::Rect;
use polterex::internal::content::{NodeId, WorldId};
use polterex::internal::game::{Route, Signal};
use polterex::internal::input::{Button, Grip, Pointer, Spot};
use polterex::internal::load::builtin;

use crate::campaign::player::{FIRE, LEFT, Player, RIGHT};
use crate::campaign::rewards::rich_player;

const AREA: Rect = Rect::new(0, 0, 640, 360);

impl Player {
    fn mouse(&mut self, choice: Option<usize>, button: Button, clicks: bool) -> &'static str {
        let is_wanted = |spot: &Spot| (spot.choice, spot.button) == (choice, Some(button));
        let at = self
            .screens
            .spots(AREA)
            .into_iter()
            .find(is_wanted)
            .expect("it is on the screen")
            .rect
            .centre();
        self.screens.feed(Signal::Mouse(Pointer { area: AREA, at, clicks, grip: Grip::None }));
        self.wait(20);
        self.screen()
    }

    fn click(&mut self, choice: usize) -> &'static str {
        self.mouse(Some(choice), FIRE, true)
    }

    /// Clicks a stop, and returns where the marker is after its walk.
    fn go_to(&mut self, stop: usize) -> Option<NodeId> {
        self.click(stop);
        self.wait(300);
        self.progress().place_in(WorldId(0))
    }
}

#[test]
fn pointing_moves_the_cursor_and_clicking_chooses_and_turns() {
    let mut player = Player::new(builtin());
    assert_eq!((player.mouse(Some(11), FIRE, false), player.press(&[FIRE])), ("title", "options"));
    player.click(102);
    player.mouse(Some(1), LEFT, true);
    player.mouse(Some(2), RIGHT, true);
    assert_eq!((player.screens.settings().music, player.screens.settings().effects), (6, 9));
    assert_eq!([player.click(3), player.click(3)], ["title", "custom"]);
}

#[test]
fn a_click_walks_to_an_open_stop_round_corners_and_a_second_enters_it() {
    let mut player = rich_player();
    assert_eq!([player.go_to(3), player.go_to(1)], [0, 1].map(|stop| Some(NodeId(stop))));
    player.restart_at(Route::map_of(WorldId(0)), |launch| launch.touring = true);
    assert_eq!(player.go_to(3), Some(NodeId(3)));
    assert_eq!(player.click(3), "play");
}

#[test]
fn a_click_on_the_land_in_line_with_the_marker_walks_that_way() {
    let mut player = rich_player();
    player.mouse(None, RIGHT, true);
    assert_eq!(player.progress().place_in(WorldId(0)), Some(NodeId(1)));
}

#[test]
fn an_upgrade_is_bought_with_the_mouse() {
    let mut player = rich_player();
    assert_eq!(player.mouse(None, Button::Upgrades, true), "upgrades");
    player.click(0);
    assert!(player.progress().owns(*player.content().upgrades.keys().next().unwrap()));
    assert_eq!(player.mouse(None, Button::Back, true), "world");
}
