//! What gates, tunnels, bonuses, secrets and patrols let the marker do.

use polterex::internal::campaign::NodeState::{Beaten, Locked, Open};
use polterex::internal::campaign::{Progress, Reach, walk};
use polterex::internal::content::{Direction, LevelId, NodeId};

use super::{FIRST, first_world, sampler, sampler_with};
use crate::files::progress::having_won;

#[test]
fn a_tunnel_or_a_bonus_leads_past_no_unbeaten_level() {
    let content = sampler().content();
    let world = first_world(&content);
    let states =
        |progress: &Progress| [1, 2, 3, 8, 9, 6].map(|id| progress.state(world, NodeId(id)));
    let mut early = having_won(world, &[0]);
    early.record_bonus(FIRST, NodeId(2));
    assert_eq!(states(&early), [Open, Locked, Locked, Locked, Locked, Locked]);
    assert!(!early.can_walk(world, &[1, 2].map(NodeId)));
    assert_eq!(states(&having_won(world, &[0, 1])), [Beaten, Open, Open, Open, Open, Open]);
    assert_eq!(having_won(world, &[0, 1]).state(world, NodeId(4)), Locked);
}

#[test]
fn a_gate_is_shut_until_its_fort_falls() {
    let content = sampler().content();
    let world = first_world(&content);
    let shortcut = walk(world, NodeId(0), Direction::Down).unwrap();
    let is_open = |won: &[u32]| having_won(world, won).can_walk(world, &shortcut);
    assert_eq!([is_open(&[0, 1]), is_open(&[0, 4]), is_open(&[0, 1, 3])], [false, false, true]);
}

#[test]
fn nothing_lies_open_beyond_a_secret_until_it_is_found() {
    let content = sampler_with(r#""tunnel":9"#, r#""tunnel":9, "secret":true"#).content();
    let world = first_world(&content);
    let mut progress = having_won(world, &[0, 1]);
    let look = |progress: &Progress| {
        let (reach, path) = (Reach::new(progress, world), [1, 8].map(NodeId));
        (reach.allows(&path), reach.hides(&path), reach.state(NodeId(6)))
    };
    assert_eq!(look(&progress), (true, true, Locked));
    progress.record_secret(FIRST, NodeId(8));
    assert_eq!(look(&progress), (true, false, Open));
}

#[test]
fn a_world_with_no_boss_needs_no_optional_level() {
    let content = sampler_with(r#", "boss":true"#, "").content();
    let is_finished = |won| having_won(first_world(&content), won).campaign_finished(&content);
    assert_eq!([is_finished(&[0, 1, 3, 6, 7]), is_finished(&[0, 1, 3, 4])], [false, true]);
}

#[test]
fn a_patrol_goes_there_and_back_a_stop_for_each_level_until_it_is_beaten() {
    let content = sampler().content();
    let (world, mut progress) = (first_world(&content), Progress::default());
    let moves = [(); 5].map(|()| {
        assert_eq!(progress.move_patrol(world), None);
        progress.set_patrol_due(FIRST, true);
        progress.move_patrol(world).unwrap()
    });
    assert_eq!(moves, [[3, 2], [2, 1], [1, 2], [2, 3], [3, 2]].map(|path| path.map(NodeId)));
    assert!(progress.record_patrol(FIRST, LevelId(8), 50));
    assert_eq!(
        (progress.patrol_place(world), progress.best_score(LevelId(8))),
        (None, Some(50.into()))
    );
}

#[test]
fn medals_add_up_and_each_mode_keeps_its_best() {
    let mut progress = Progress::default();
    progress.record_medals(LevelId(1), [true, true, false]);
    progress.record_medals(LevelId(1), [true, false, true]);
    assert_eq!([0, 1].map(|id| progress.medals(LevelId(id))), [[false; 3], [true; 3]]);
    assert_eq!(
        [5, 5, 9, 2].map(|score| progress.record_mode("a", score)),
        [true, false, true, false]
    );
    assert_eq!(["a", "b"].map(|key| progress.mode_best(key)), [Some(9.into()), None]);
}
