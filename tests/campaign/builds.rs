//! A mutation is chosen from cards, and carried through a world.

use polterex::internal::art::{Compositor, Layers, Rect};
use polterex::internal::content::{Content, LevelId, MutationId};
use polterex::internal::game::Signal;
use polterex::internal::input::{Device, Grip, Pointer};
use polterex::internal::replay::Replay;
use serde_json::json;

use crate::campaign::player::*;

const AREA: Rect = Rect::new(0, 0, 640, 360);
/// Ticks until the cards can be chosen.
const GUARD: u32 = 30;

/// Its first level gives two picks, and is won by waiting.
fn two_picks() -> Content {
    let mut content = with_a_plain_first_level();
    let mission = &mut content.levels.get_mut(&LevelId(0)).unwrap().mission;
    mission.goal = serde_json::from_value(json!({"type": 3, "timeLimit": 3})).unwrap();
    mission.growth = vec![u32::MAX];
    mission.picks = Some(2);
    content
}

fn only(ids: &[u32]) -> Content {
    let mut content = two_picks();
    let ids = ids.iter().map(|&id| MutationId(id)).collect();
    content.levels.get_mut(&LevelId(0)).unwrap().mission.mutations = Some(ids);
    content
}

impl Player {
    /// Starts the game again, and goes into the first level by hand.
    fn enter_by_hand(&mut self) {
        self.restart(|launch| launch.autoplay = false);
        self.enter();
    }

    fn enter(&mut self) {
        assert!((0..3).any(|_| self.press(&[FIRE]) == "play"));
    }

    /// Takes the first card of every offer, and returns the screen that the level ends on.
    fn take_first_cards(&mut self) -> &'static str {
        while self.play_out() == "pick" {
            self.wait(GUARD);
            self.press(&[FIRE]);
        }
        self.screen()
    }

    /// What the first seat starts with, as the replay of the next game has it.
    fn next_start(&mut self) -> Vec<u32> {
        self.enter_by_hand();
        self.take_first_cards();
        let replay = Replay::open(&self.replay("level-0-last")).unwrap();
        replay.setup.players[0].mutations.iter().map(|id| id.0).collect()
    }

    fn click_on(&mut self, spot: usize) -> &'static str {
        let at = self.screens.spots(AREA)[spot].rect.centre();
        let pointer = Pointer { area: AREA, at, clicks: true, grip: Grip::None };
        self.screens.feed(Signal::Mouse(pointer));
        self.wait(1);
        self.screen()
    }

    fn picture(&self, area: Rect) -> image::RgbImage {
        let mut layers = Layers::new(area);
        self.screens.draw(&mut layers, 1.0);
        Compositor::default().compose(&layers, 1).to_image(1)
    }
}

#[test]
fn a_rank_is_carried_past_quitting_and_a_loss_and_rises_to_the_third() {
    let mut player = Player::new(only(&[4]));
    assert_eq!(player.next_start(), [0; 0]);

    let mut deadly = only(&[]);
    deadly.tuning.monsters[0].stats.drain = 1000.0;
    deadly.tuning.monsters[0].stats.drain_waits = false;
    let mut player = player.with_content(deadly);
    assert_eq!((player.next_start(), player.screen()), (vec![], "gameover"));

    let mut player = player.with_content(only(&[4]));
    assert_eq!(player.next_start(), [4, 4]);
    assert_eq!(player.next_start(), [4, 4, 4]);
}

#[test]
fn a_player_who_holds_two_chooses_which_to_carry() {
    let mut content = only(&[4, 9]);
    content.tuning.mutations.iter_mut().take(10).for_each(|mutation| mutation.ranks.clear());
    let carried_by_card = [0, 1].map(|card| {
        let mut player = Player::new(content.clone());
        player.enter_by_hand();
        assert_eq!((player.take_first_cards(), player.press(&[FIRE])), ("clear", "keep"));
        player.wait(GUARD);
        player.picture(Rect::new(0, 0, 2, 3));
        assert_eq!(player.click_on(card), "world");
        player.next_start()
    });
    assert!(carried_by_card == [[4], [9]] || carried_by_card == [[9], [4]]);
}

#[test]
fn nothing_is_carried_under_rules_that_do_not_say_so() {
    let mut content = only(&[4]);
    content.tuning.rules.builds = None;
    let mut player = Player::new(content);
    assert_eq!([player.next_start(), player.next_start()], [[0; 0]; 2]);
}

#[test]
fn one_player_redraws_by_gamepad_while_another_chooses_by_mouse() {
    let mut player = Player::new(two_picks());
    player.restart(|launch| launch.autoplay = false);
    player.press(&[UP, UP, UP, FIRE]);
    player.tap(Device::Pad(0), "South");
    assert_eq!(player.tap(KEYS, "Enter"), "title");
    player.press(&[DOWN, DOWN, DOWN]);
    player.enter();
    assert_eq!(player.play_out(), "pick");
    player.wait(GUARD);
    assert_eq!(player.tap(Device::Pad(0), "DPadDown South"), "pick");
    assert_eq!(player.click_on(2), "play");
    while player.play_out() == "pick" {
        player.wait(GUARD);
        player.tap(Device::Pad(0), "South");
        if player.screen() == "pick" {
            player.press(&[FIRE]);
        }
    }
    let replay = Replay::open(&player.replay("level-0-last")).unwrap();
    let (_, first) = replay.commands.iter().find(|(_, all)| all[0].pick().is_some()).unwrap();
    assert_eq!((first[0].pick(), first[1].pick(), first[1].redraws()), (Some(2), None, true));
}

#[test]
fn every_card_is_in_motion() {
    let mut player = Player::new(two_picks());
    player.enter_by_hand();
    assert_eq!(player.play_out(), "pick");
    let [before, after] = [GUARD; 2].map(|ticks| {
        player.wait(ticks);
        player.picture(AREA)
    });
    for card in &player.screens.spots(AREA)[..3] {
        let rect = card.rect;
        let moves = |x: i32, y: i32| before[(x as u32, y as u32)] != after[(x as u32, y as u32)];
        assert!((rect.left..rect.right).any(|x| (rect.top..rect.bottom).any(|y| moves(x, y))));
    }
}

#[test]
fn the_pause_menu_has_a_spot_for_each_mutation_that_is_held() {
    let spots = [vec![], vec![4, 4, 9]].map(|ids| {
        let mut player = Player::new(two_picks());
        player.restart(|launch| launch.mutations = ids.into_iter().map(MutationId).collect());
        player.enter();
        assert_eq!(player.press(&[BACK, RIGHT]), "pause");
        player.screens.spots(AREA).len()
    });
    assert_eq!(spots[1], spots[0] + 2);
}
