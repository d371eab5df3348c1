//! What is left to do with every upgrade owned, and with the campaign finished.

use polterex::internal::content::{Content, Goal, LevelId, MutationId, WorldId};
use polterex::internal::game::Button;
use polterex::internal::sim::Seat;

use crate::campaign::player::{BACK, DOWN, FIRE, Player, with_a_short_first_level};

/// Its first level gives the first mutation and 40 fossils, and finishes the campaign.
fn one_level_campaign() -> Content {
    let mut content = with_a_short_first_level();
    content.worlds.retain(|&id, _| id == WorldId(0));
    let nodes = content.worlds.values_mut().flat_map(|world| world.nodes.values_mut());
    nodes.for_each(|node| node.boss = node.level == Some(LevelId(0)));
    content.tuning.rules.fossils.boss = 40;
    let first = content.levels.get_mut(&LevelId(0)).unwrap();
    first.mission.goal = Goal::destruction(300);
    first.mission.growth = vec![1];
    first.mission.mutations = Some(vec![MutationId(0)]);
    content
}

fn play_again(player: &mut Player) {
    player.restart(|launch| launch.autoplay = true);
    assert_eq!(player.press(&[FIRE, FIRE, FIRE]), "play");
    assert_eq!(player.play_out(), "clear");
}

#[test]
fn with_every_upgrade_owned_fossils_buy_a_mutation_to_start_with() {
    let mut player = Player::new(one_level_campaign());
    player.win_first_level();
    player.restart(|_| {});
    player.press(&[FIRE]);
    assert_eq!(player.press(&[Button::Phase, Button::NextWorld]), "upgrades");
    player.press(&[BACK]);
    player.content().upgrades.clone().values().for_each(|upgrade| player.trade(upgrade));
    let spare = player.fossils();
    assert_eq!(player.press(&[Button::Phase, Button::NextWorld, FIRE]), "book");
    assert_eq!(player.fossils(), spare - 8);

    play_again(&mut player);
    assert_eq!(player.last_game().0.players[Seat::FIRST].mutations, [MutationId(0)]);
}

#[test]
fn a_finished_campaign_opens_handicaps_which_leave_the_best_run_alone() {
    let mut player = Player::new(one_level_campaign());
    assert_eq!(player.press(&[[DOWN; 8].as_slice(), &[FIRE]].concat()), "packs");
    player.restart(|_| {});
    player.win_first_level();
    let best = std::fs::read(player.replay("level-0-best")).unwrap();
    player.restart(|_| {});
    assert_eq!(player.press(&[[DOWN; 8].as_slice(), &[FIRE]].concat()), "handicaps");
    player.press(&[FIRE, DOWN, FIRE, DOWN, FIRE, DOWN, FIRE, DOWN, FIRE]);

    play_again(&mut player);
    let mission = &player.last_game().0.mission;
    assert!(mission.sky.unwrap().fog.is_some() && mission.garrison == 10);
    assert_eq!((mission.cars, mission.mutations.as_deref()), (Some(0), Some([].as_slice())));
    assert_eq!(std::fs::read(player.replay("level-0-best")).unwrap(), best);
    assert!(
        player.replay("handicapped/curfew-evacuation-meteors-night-purebred/level-0-best").exists()
    );
    let progress = player.files().into_iter().find(|(path, _)| path.ends_with("progress.json"));
    let saved: serde_json::Value = serde_json::from_slice(&progress.unwrap().1).unwrap();
    assert_eq!(saved["handicaps"], serde_json::json!([{"level": 0, "count": 5}]));
}
