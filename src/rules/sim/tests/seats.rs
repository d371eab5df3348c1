//! Each seat has its own monster and perks, and events say whose they are.

use glam::Vec2;

use super::sketch::{Sketch, TANK, east, go, is, roar, wait};
use crate::rules::sim::{Command, Event, Seat, Setup};

const STREET: &str = "M#######################";

/// The second seat plays a monster that is twice as quick, and holds less.
fn with_a_sprinter(setup: &mut Setup) {
    let mut sprinter = setup.tuning.monsters[0].clone();
    sprinter.stats.speed *= 2.0;
    sprinter.stats.energy = 40.0;
    sprinter.roar.start_charges = 0;
    setup.tuning.monsters[1] = sprinter;
    setup.players[Seat::SECOND].monster = 1;
}

#[test]
fn a_seat_moves_and_starts_by_its_own_monsters_numbers() {
    let mut game = Sketch::with(&[STREET], with_a_sprinter);
    let party = &game.run_all(60, &[east(); 2]).state().monsters;
    let walked: Vec<_> = party.iter().map(|it| ((it.at.0.x - 0.5) * 10.0).round()).collect();
    assert_eq!((walked, party[0].energy, party[1].energy), (vec![35.0, 70.0], 100.0, 40.0));
}

#[test]
fn a_late_joiner_is_given_no_more_than_it_can_hold() {
    let mut game = Sketch::with(&[STREET], with_a_sprinter);
    let party = &game.run(5, wait()).run_all(1, &[wait(); 2]).state().monsters;
    assert_eq!([party[0].energy, party[1].energy], [60.0, 40.0]);
}

#[test]
fn a_perk_serves_only_its_own_seat() {
    let mut game = Sketch::with(&["7M7"], |setup| setup.players[Seat::SECOND].perks.tower_hits = 2);
    assert_eq!(game.run_all(3, &[go(Vec2::NEG_X), east()]).row(0, 3), "6_4");
}

#[test]
fn events_name_the_seat_even_when_two_stand_together() {
    let mut game = Sketch::with(&["M1"], with_a_sprinter);
    game.run_all(1, &[roar(); 2]).run_all(20, &[wait(), east()]);
    assert_eq!(game.count(is!(Roared { seat: Seat::FIRST, .. })), 1);
    assert_eq!(game.count(is!(RoarRefused { seat: Seat::SECOND })), 1);
    assert_eq!(game.count(is!(Collapsed { by: Some(Seat::SECOND), .. })), 1);

    let mut game = Sketch::new(&["M###"]).enemy_at(TANK, 3, 0);
    let hurt = |event: &Event| {
        if let Event::MonsterHurt { seat, .. } = *event { Some(seat) } else { None }
    };
    assert!(game.run_all(90, &[wait(); 2]).events.iter().filter_map(hurt).eq([Seat::FIRST]));
}

#[test]
fn four_come_and_go_and_no_energy_is_made_or_lost() {
    let mut game = Sketch::new(&[STREET]);
    let mut energies = |players: usize| {
        let party = game.run_all(2, &vec![wait(); players]).state().party();
        Vec::from_iter(party.map(|monster| monster.energy))
    };
    assert_eq!(
        [1, 4, 2, 1].map(&mut energies),
        [vec![100.0], vec![25.0; 4], vec![75.0, 25.0], vec![100.0]]
    );
}

#[test]
fn the_leash_runs_to_every_partner() {
    let mut game = Sketch::new(&[STREET]);
    let party = &game.run_all(400, &[east(), east(), wait()]).state().monsters;
    assert!(party[..2].iter().all(|it| (8.9..=9.0).contains(&it.at.distance(party[2].at))));
}

#[test]
fn four_start_side_by_side_unless_the_rules_are_older() {
    let columns = |apart: bool| {
        let mut game = Sketch::with(&["M#########"], |setup| setup.tuning.rules.coop.apart = apart);
        let party = &game.run_all(1, &[wait(); 4]).state().monsters;
        party.iter().map(|it| it.at.tile().x).collect::<Vec<_>>()
    };
    assert_eq!([true, false].map(columns), [[0, 2, 4, 6], [0; 4]]);
}

/// The number and the energy of each seat that is in the game after these commands.
fn party_after(game: &mut Sketch, commands: &[Command]) -> Vec<(u8, f32)> {
    let party = game.run_all(2, commands).state().party();
    party.map(|monster| (monster.seat.number(), monster.energy)).collect()
}

#[test]
fn any_seat_can_leave_and_come_back_while_the_others_keep_theirs() {
    let mut game = Sketch::new(&[STREET]);
    let absent = Command::ABSENT;
    assert_eq!(party_after(&mut game, &[wait()]), [(1, 100.0)]);
    assert_eq!(party_after(&mut game, &[wait(), absent, wait()]), [(1, 50.0), (3, 50.0)]);
    assert_eq!(party_after(&mut game, &[absent, absent, wait()]), [(3, 100.0)]);
    assert_eq!(party_after(&mut game, &[absent, wait(), wait()]), [(2, 50.0), (3, 50.0)]);
    assert_eq!(party_after(&mut game, &[wait()]), [(1, 100.0)]);
}

#[test]
fn the_last_monster_never_leaves() {
    let mut game = Sketch::new(&[STREET]);
    assert_eq!(party_after(&mut game, &[Command::ABSENT, wait()]), [(2, 100.0)]);
    assert_eq!(party_after(&mut game, &[Command::ABSENT; 4]), [(2, 100.0)]);
    assert_eq!(party_after(&mut game, &[]), [(2, 100.0)]);
    assert!(!game.state().has_stirred);
}
