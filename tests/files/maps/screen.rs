//! The map's screen, played with its buttons.

use polterex::internal::art::{Layers, Rect};
use polterex::internal::campaign::Progress;
use polterex::internal::content::Direction::{Down, Left, Right, Up};
use polterex::internal::content::{Content, NodeId, WorldId};
use polterex::internal::game::Button::{self, Back, Confirm, Move, NextWorld, Phase};
use polterex::internal::game::{Launch, Route, ScreenStack, Session};
use polterex::internal::load::builtin;
use polterex::internal::save::Profile;

use super::{FIRST, first_world, sampler, sampler_with};
use crate::files::folder::Folder;
use crate::files::progress::having_won;

const MAP: Route = Route::World { world: None, just_beaten: None };

struct Player {
    shell: ScreenStack,
    folder: Folder,
}

impl Player {
    /// Standing on the last of the nodes that have been won in the first world.
    fn after(content: Content, won: &[u32], route: Route) -> Self {
        let (folder, mut progress) = (Folder::empty(), having_won(first_world(&content), won));
        won.iter().for_each(|&node| progress.set_place(FIRST, NodeId(node)));
        Profile::at(folder.path().to_owned()).save_progress(&progress).unwrap();
        Self::starting(content, folder, route)
    }

    fn starting(content: Content, folder: Folder, route: Route) -> Self {
        let launch = Launch { profile: Some(folder.path().to_owned()), ..Launch::default() };
        Self { shell: ScreenStack::new(Session::new(content, launch), route), folder }
    }

    /// Closes the game, and opens it again on the map.
    fn restart(self) -> Self {
        Self::starting(self.shell.career().content.clone(), self.folder, MAP)
    }

    /// Waits after each for as long as anything on the map takes. Returns the screen.
    fn press(&mut self, buttons: &[Button]) -> &'static str {
        for &button in buttons {
            self.shell.controls.press(0, button);
            self.shell.controls.release(0);
            self.shell.tick();
            self.wait();
        }
        self.shell.screen()
    }

    fn wait(&mut self) -> &'static str {
        for _ in 0..150 {
            if self.shell.screen() == "world" {
                self.shell.tick();
            }
        }
        self.shell.draw(&mut Layers::new(Rect::new(0, 0, 640, 360)), 0.0);
        self.shell.screen()
    }

    fn progress(&self) -> &Progress {
        &self.shell.career().progress
    }

    fn node(&self) -> u32 {
        self.progress().place().unwrap().1.0
    }

    fn patrol(&self) -> Option<NodeId> {
        self.progress().patrol_place(first_world(&self.shell.career().content))
    }
}

fn unpatrolled() -> Content {
    sampler_with(r#", "patrol":8, "route":[2,1]"#, "").content()
}

#[test]
fn enter_alone_leads_from_the_title_into_the_first_level() {
    assert_eq!(Player::after(builtin(), &[], Route::Title).press(&[Confirm, Confirm]), "play");
}

#[test]
fn fire_takes_a_tunnel_both_ways_and_starts_a_bonus() {
    let mut player = Player::after(unpatrolled(), &[0, 1], MAP);
    let nodes = [Move(Up), Confirm, Move(Right), Move(Left), Confirm, Move(Down)].map(|button| {
        player.press(&[button]);
        player.node()
    });
    assert_eq!(nodes, [8, 9, 6, 9, 8, 1]);
    assert_eq!(player.press(&[Move(Right), Confirm]), "bonus");
}

#[test]
fn a_shut_gate_holds_the_marker_and_x_opens_the_upgrades() {
    let mut player = Player::after(unpatrolled(), &[1, 0], MAP);
    assert_eq!((player.press(&[Move(Down), Phase]), player.node()), ("upgrades", 0));
}

#[test]
fn a_secret_is_found_from_a_beaten_level_and_remembered() {
    let is_hidden = |won: &[u32], keys: &[Button]| {
        let mut player = Player::after(unpatrolled(), won, MAP);
        player.press(keys);
        let content = unpatrolled();
        let world = first_world(&content);
        player.restart().progress().is_hidden(world, &world.nodes[&NodeId(7)])
    };
    assert!(is_hidden(&[0, 1], &[Move(Right), Move(Right), Move(Up)]));
    assert!(!is_hidden(&[0, 1, 3], &[Move(Up)]));
}

#[test]
fn meeting_the_patrol_starts_its_fight_and_leaving_that_frees_the_marker() {
    let mut player = Player::after(sampler().content(), &[0, 1], MAP);
    assert_eq!(player.press(&[Move(Right), Move(Right)]), "play");
    let mut player = player.restart();
    assert_eq!((player.wait(), player.node(), player.patrol()), ("world", 3, Some(NodeId(2))));
    assert_eq!(player.restart().patrol(), Some(NodeId(2)));
}

#[test]
fn the_patrol_moves_after_a_level_and_may_come_upon_the_marker() {
    let content = sampler_with(r#""id":1,"#, r#""id":1, "patrol":8, "route":[0],"#);
    let content = content.editing("nodes.json", r#", "patrol":8, "route":[2,1]"#, "").content();
    let mut player = Player::after(content, &[], MAP);
    assert_eq!(player.press(&[Confirm]), "play");
    // The last choice of the pause menu gives the level up.
    assert_eq!(player.press(&[Back, Move(Up), Confirm]), "play");
    assert_eq!((player.node(), player.patrol()), (0, Some(NodeId(0))));
    assert_eq!(player.press(&[Back, Move(Up), Confirm]), "world");
    assert_eq!(player.patrol(), Some(NodeId(1)));
}

#[test]
fn a_choice_that_is_called_off_does_not_move_the_patrol() {
    let mut player = Player::after(sampler().content(), &[0], MAP);
    assert_eq!(player.press(&[Confirm, Back, Back, Confirm]), "world");
    assert_eq!(player.patrol(), Some(NodeId(3)));
}

#[test]
fn tab_returns_to_where_the_marker_stood_in_each_open_world() {
    let content = builtin();
    let boss = first_world(&content).nodes.values().find(|node| node.boss).unwrap().id;
    let mut player = Player::after(content, &[boss.0], MAP);
    let places = [(); 2].map(|()| {
        player.press(&[NextWorld]);
        player.progress().place().unwrap()
    });
    assert_eq!(places, [(WorldId(1), NodeId(0)), (FIRST, boss)]);
}
