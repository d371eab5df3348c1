//! What a guest sees and hears over a poor link.

use std::collections::BTreeSet;

use glam::Vec2;
use polterex::internal::content::ContestKind;
use polterex::internal::online::{Gesture, Occupant, Parting, Refusal, Status};
use polterex::internal::sim::{Command, Event};

use super::{blank, contest, together};
use crate::network::{Network, Weather};

#[test]
fn a_guests_own_monster_turns_within_two_ticks() {
    let mut net = Network::playing(together(3, 1), 3, Weather::POOR);
    net.until(200, |it| it.game().state().party().count() == 4 && it.game().state().now.0 > 60);
    let seat = net.seat_of(0);
    for way in [Vec2::X, Vec2::NEG_X].repeat(60) {
        net.visitors[0].command = Command::new(way, false);
        net.tick();
        let has_turned = |it: &Network| {
            it.visitors[0].shown.as_ref().is_some_and(|it| it.state().monsters[seat].facing == way)
        };
        net.until(2, has_turned);
        (0..net.dice.between(3, 20)).for_each(|_| net.tick());
    }
}

#[test]
fn corrections_are_eased_and_nothing_falls_or_roars_twice() {
    let mut net = Network::playing(blank(contest(ContestKind::Feast, 4), 4), 3, Weather::POOR);
    let mut fallen = BTreeSet::new();
    let mut roars = [0; 2];
    let [mut longest_step, mut longest_correction] = [0.0_f32; 2];
    let mut collapses = 0;
    let count =
        |events: &[Event]| events.iter().filter(|it| matches!(it, Event::Roared { .. })).count();
    for tick in 0..4000 {
        let before = net.visitors[0].guest.forecast().unwrap().state().monsters[0];
        if tick < 3800 {
            net.play();
        } else {
            net.command = Command::default();
            net.visitors.iter_mut().for_each(|it| it.command = Command::default());
            net.tick();
        }
        roars[0] += count(net.game().events());
        let Some(shown) = &net.visitors[0].shown else { continue };
        roars[1] += count(shown.events());
        for event in shown.events() {
            match *event {
                Event::Collapsed { building, .. } => {
                    assert!(fallen.insert(building.id), "at tick {tick}");
                    collapses += 1;
                }
                Event::Regrew { building } => _ = fallen.remove(&building.id),
                _ => {}
            }
        }
        let host = shown.state().monsters[0];
        longest_step = longest_step.max(host.at.distance(host.was));
        longest_correction = longest_correction.max(
            before.at.distance(net.visitors[0].guest.forecast().unwrap().state().monsters[0].at),
        );
    }
    assert!(collapses > 100 && roars[0] > 3);
    assert_eq!(roars[1], roars[0]);
    assert!(
        longest_correction > 1.5 && longest_step < longest_correction / 3.0,
        "{longest_step} of {longest_correction}"
    );
    let ground = &net.visitors[0].guest.forecast().unwrap().state().ground;
    let down = ground.buildings().iter().filter(|it| ground.standing(it.lot.corner).is_none());
    assert_eq!(
        fallen,
        down.map(|it| it.id).collect(),
        "what was shown to fall and did not stands again"
    );
}

#[test]
fn a_silent_guest_holds_up_nobody_and_comes_back_to_its_seat() {
    let mut net = Network::playing(together(3, 2), 2, Weather::POOR);
    (0..100).for_each(|_| net.play());
    let seat = net.seat_of(0);
    let before = net.game().state().now.0;
    net.visitors[0].weather = Weather::DOWN;
    for _ in 0..2400 {
        net.tick();
        assert_eq!(net.visitors[1].guest.status(), Status::Playing);
    }
    assert_eq!(net.game().state().now.0, before + 2400);
    assert_eq!(net.host.lobby.seats[seat].as_ref().unwrap().occupant, Occupant::Away);
    assert_eq!(net.game().state().party().count(), 2);
    net.visitors[0].weather = Weather::POOR;
    net.until(120, |it| it.game().state().party().count() == 3);
    assert_eq!((net.seat_of(0), net.visitors[0].guest.status()), (seat, Status::Playing));
    net.agree();
}

#[test]
fn a_guest_whose_seat_went_to_a_newcomer_is_told_so_when_it_is_back() {
    let mut net = Network::playing(together(3, 2), 3, Weather::CLEAR);
    let seat = net.seat_of(0);
    net.visitors[0].weather = Weather::DOWN;
    (0..1260).for_each(|_| net.tick());
    net.invite(Weather::CLEAR);
    net.until(200, |it| it.visitors[3].guest.status() == Status::Playing);
    assert_eq!(net.seat_of(3), seat);
    net.visitors[0].weather = Weather::CLEAR;
    net.until(60, |it| it.visitors[0].guest.parting().is_some());
    assert_eq!(net.visitors[0].guest.parting(), Some(&Parting::Refused(Refusal::Forfeited)));
}

#[test]
fn a_press_that_comes_late_still_counts_once() {
    let mut net = Network::playing(together(3, 2), 1, Weather::CLEAR);
    (0..200).for_each(|_| net.tick());
    net.visitors[0].weather = Weather { delay: [20, 20], ..Weather::CLEAR };
    net.visitors[0].command = Command::new(Vec2::ZERO, true);
    net.tick();
    net.visitors[0].command = Command::default();
    (0..100).for_each(|_| net.tick());
    let presses = net.agree().commands.into_iter().filter(|(_, all)| all[1].roars());
    assert_eq!(presses.count(), 1);
}

#[test]
fn guests_are_told_when_the_host_leaves_or_falls_silent_and_keep_what_was_played() {
    let mut net = Network::playing(together(3, 3), 1, Weather::CLEAR);
    (0..300).for_each(|_| net.play());
    net.host.close();
    net.until(10, |it| it.visitors[0].guest.parting() == Some(&Parting::Refused(Refusal::Closed)));
    assert!(net.visitors[0].guest.tape().unwrap().replay().verdict.ticks.0 >= 300);

    let mut net = Network::playing(together(3, 3), 1, Weather::CLEAR);
    let guest = &mut net.visitors[0].guest;
    (0..1200).for_each(|_| _ = guest.tick(Command::default(), true, || true));
    assert_eq!(guest.parting(), Some(&Parting::HostGone));
}

#[test]
fn a_latecomer_takes_an_empty_seat_and_the_fifth_is_told_that_it_is_full() {
    let mut net = Network::playing(together(3, 4), 2, Weather::POOR);
    (0..600).for_each(|_| net.play());
    net.invite(Weather::POOR);
    net.until(200, |it| it.game().state().party().count() == 4);
    net.invite(Weather::CLEAR);
    net.until(10, |it| it.visitors[3].guest.parting() == Some(&Parting::Refused(Refusal::Full)));
    net.visitors[2].guest.own.make(Gesture::Nice);
    net.until(60, |it| {
        it.visitors[0].guest.lobby().unwrap().0.seats[3].as_ref().unwrap().gesture
            == Some((0, Gesture::Nice))
    });
    net.agree();
}

#[test]
fn a_guest_that_misses_the_end_of_a_round_finishes_it_before_the_next_and_fetches_only_what_is_new()
{
    let mut net = Network::new(together(3, 5));
    net.parcel = vec![1; 1 << 20].into();
    net.invite(Weather::CLEAR);
    net.until(60, |it| it.host.lobby.taken().count() == 2);
    net.start();
    (0..200).for_each(|_| net.play());
    net.visitors[0].weather = Weather::DOWN;
    (0..100).for_each(|_| net.play());
    let first = net.host.tape().unwrap().replay();
    net.parcel = [&net.parcel[..], b"another city"].concat().into();
    net.start();
    net.visitors[0].weather = Weather::CLEAR;
    net.visitors[0].down.bytes = 0;
    net.until(100, |it| it.visitors[0].guest.is_over());
    assert!(net.visitors[0].guest.tape().unwrap().replay() == first);
    net.until(100, |it| it.visitors[0].guest.status() == Status::Playing);
    assert!(net.visitors[0].down.bytes < 20_000);
    net.agree();
}

#[test]
fn a_guest_whose_host_leaves_while_it_catches_up_plays_out_what_it_has() {
    let mut net = Network::playing(together(3, 5), 0, Weather::CLEAR);
    (0..1000).for_each(|_| net.play());
    net.invite(Weather::CLEAR);
    net.visitors[0].pace = 5;
    (0..50).for_each(|_| net.play());
    net.host.close();
    net.until(300, |it| it.visitors[0].guest.parting().is_some());
    assert!(net.visitors[0].guest.tape().unwrap().replay().verdict.ticks.0 > 1040);
}

#[test]
fn a_latecomer_to_a_contest_watches_and_a_bot_plays_on_for_a_rival_who_leaves() {
    let mut net = Network::playing(blank(contest(ContestKind::Feast, 2), 1), 1, Weather::CLEAR);
    net.invite(Weather::CLEAR);
    net.until(100, |it| it.visitors[1].guest.status() == Status::Playing);
    net.visitors[0].guest.leave();
    net.until(1000, |it| it.game().contest().unwrap().1.scores[1] > 50);
    assert_eq!(net.game().state().party().count(), 2);
    net.agree();
}
