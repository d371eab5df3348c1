//! From a new profile to the ending.

use pathfinding::directed::bfs::bfs;
use polterex::internal::campaign::{Reach, end_of, start, walk, ways};
use polterex::internal::content::{Direction, NodeId, World};
use polterex::internal::game::Button;
use polterex::internal::load::builtin;

use crate::campaign::player::{BACK, FIRE, Player};

/// Losses in a row after which a level counts as beyond the bot.
const PATIENCE: u32 = 12;
/// Long enough for the marker and the patrol to finish any move.
const SETTLING: u32 = 300;

/// The next key on the shortest way to a world's boss, by no hard or secret level.
fn next_key(player: &Player, world: &World) -> Button {
    let progress = player.progress();
    let here = progress.place_in(world.id).unwrap_or_else(|| start(world));
    let is_standing = |id: &NodeId| {
        let node = &world.nodes[id];
        node.level.is_some() && !progress.has_beaten(world, node)
    };
    if is_standing(&here) {
        return FIRE;
    }
    let reach = Reach::new(progress, world);
    let onward = |&from: &NodeId| {
        let ungated = ways(world, from).filter(|path| !path.iter().any(|&id| reach.is_shut(id)));
        let ends = ungated.map(|path| &world.nodes[&end_of(&path)]);
        Vec::from_iter(ends.filter(|node| !node.hard && !node.secret).map(|node| node.id))
    };
    let route = bfs(&here, onward, |id| world.nodes[id].boss).expect("the main path has a boss");
    let leads_on =
        |&key: &Direction| walk(world, here, key).is_some_and(|it| end_of(&it) == route[1]);
    // Where no key leads there, a tunnel does.
    Direction::ALL.into_iter().find(leads_on).map_or(FIRE, Button::Move)
}

/// Buys the next upgrade if it can be afforded, or else makes one move on the map.
fn take_a_turn(player: &mut Player) {
    let (content, progress) = (player.content(), player.progress());
    let wanted = content.upgrades.values().find(|upgrade| !progress.owns(upgrade.id));
    if let Some(upgrade) = wanted.filter(|it| progress.can_buy(content, it.id)).cloned() {
        player.trade(&upgrade);
        return assert!(player.progress().owns(upgrade.id));
    }
    let world = content.worlds.values().find(|world| !progress.world_finished(world)).unwrap();
    let key = next_key(player, world);
    player.press(&[key]);
}

#[test]
fn a_new_profile_plays_to_the_ending() {
    let mut player = Player::new(builtin());
    let (mut losses, mut seeds) = (0, 2..);
    for _ in 0..2000 {
        if player.screen() == "world" {
            player.wait(SETTLING);
        }
        match player.screen() {
            "title" => _ = player.press(&[FIRE]),
            "world" => take_a_turn(&mut player),
            "play" => _ = player.play_out(),
            "clear" => {
                losses = 0;
                player.press(&[FIRE]);
            }
            "keep" => {
                player.wait(SETTLING);
                player.press(&[FIRE]);
            }
            // The bot would lose the same city in the same way, so it comes back for another.
            "gameover" => {
                losses += 1;
                assert!(losses < PATIENCE, "stuck on {:?}", player.last_game().0.mission);
                player.restart(|launch| launch.seed = seeds.next());
            }
            _ => break,
        }
    }
    assert_eq!(player.screen(), "ending");
    let (content, progress) = (player.content(), player.progress().clone());
    assert!(content.worlds.values().all(|world| progress.world_finished(world)));
    let owned = content.upgrades.keys().filter(|&&upgrade| progress.owns(upgrade)).count();
    assert!(owned * 2 > content.upgrades.len(), "the main path paid for only {owned} upgrades");

    assert_eq!(player.press(&[BACK]), "ending", "skipping the story shows the totals");
    assert_eq!(player.press(&[FIRE]), "title");
    player.restart(|_| {});
    assert!(player.progress().campaign_finished(player.content()));
}
