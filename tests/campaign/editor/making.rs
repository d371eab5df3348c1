//! The walk-through in docs/editor.md: from the title to a campaign in a friend's hands, with its actions counted.
//!
//! An action is a click, a drag, a key, a dropped file, or the typing of one name.

use std::fs;

use polterex::internal::game::Signal;
use polterex::internal::load::load;

use super::{Maker, on_map};

const MOST_ACTIONS: usize = 50;

struct Newcomer {
    maker: Maker,
    actions: usize,
    /// Every row, card, button and problem that has been on the screen.
    seen: Vec<String>,
}

impl Newcomer {
    fn act(&mut self, action: impl FnOnce(&mut Maker)) {
        action(&mut self.maker);
        self.actions += 1;
        self.seen.extend(self.maker.captions());
    }

    #[track_caller]
    fn click(&mut self, captions: &str) {
        captions.split(" > ").for_each(|caption| self.act(|maker| _ = maker.click(caption)));
    }

    fn name_it(&mut self, page: &str, name: &str) {
        self.click(&format!("{page} > name"));
        self.act(|maker| maker.types(name));
        self.act(|maker| _ = maker.keys("Enter"));
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.act(|maker| maker.drag(from, to));
    }
}

#[test]
fn three_levels_with_a_boss_are_made_tested_and_given_to_a_friend_in_fifty_actions() {
    let mut me = Newcomer { maker: Maker::before_opening(), actions: 0, seen: Vec::new() };
    me.maker.0.wait(60);
    me.click("Editor");

    me.click("monuments > the Big Wheel");
    me.drag(on_map(27, 27), on_map(27, 27));
    me.name_it("Story", "Fairground");
    me.click("Events > + Event > Ambush > where > Draw it on the map");
    me.drag(on_map(22, 22), on_map(30, 30));

    me.click("+ Level > Convoy > Army > + Add > helicopter");
    me.name_it("Story", "Getaway");
    me.click("style");
    me.maker.pose("styles");
    me.click("Desert");

    me.click("+ Level > Boss > the Demolisher > Bots > easy");
    me.maker.wait_for("Turn the dials");
    me.click("Turn the dials");

    me.click("World > bonus stop");
    me.drag((416, 120), (416, 120));
    me.name_it("Pack", "Day Trip");
    me.click("Export");
    let workshop = me.maker.0.profile().join("workshop");
    let zip = || {
        fs::read_dir(&workshop)
            .unwrap()
            .flatten()
            .map(|it| it.path())
            .find(|it| it.extension().is_some_and(|it| it == "zip"))
    };
    me.maker.wait_until(|_| zip().is_some());
    let zip = zip().unwrap();
    assert_eq!(load([&zip]).unwrap().warnings.to_string(), "");

    let mut friend =
        Newcomer { maker: Maker::before_opening(), actions: me.actions, seen: me.seen };
    friend.act(|it| it.0.screens.feed(Signal::DroppedZip(zip.clone())));
    friend.maker.wait_for("Has its own levels");
    friend.maker.pose("installed");
    friend.click("Play it");
    assert_eq!(friend.maker.0.screen(), "world");
    let levels = friend.maker.0.content().levels.values();
    assert_eq!(
        levels.map(|it| it.name.clone().unwrap()).collect::<Vec<_>>(),
        ["Fairground", "Getaway", "The Demolisher"]
    );
    assert_eq!((friend.maker.keys("Enter"), friend.maker.0.play_out()), ("play", "clear"));

    assert!(friend.actions <= MOST_ACTIONS);
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/editor.md")).unwrap();
    assert!(manual.contains(&format!("{} actions", friend.actions)), "it takes {}", friend.actions);
    let is_a_key = |word: &str| {
        word.starts_with(char::is_lowercase) && word.contains(char::is_uppercase) || word == "id"
    };
    let technical: Vec<_> = friend
        .seen
        .iter()
        .filter(|it| {
            it.contains(['`', '{', '[']) || it.contains(".json") || it.split(' ').any(is_a_key)
        })
        .collect();
    assert_eq!(technical, [""; 0]);
}
