//! What is malformed, huge or endless drops its sender, and harms nobody else.

use glam::Vec2;
use polterex::internal::content::ContestKind;
use polterex::internal::dice::Dice;
use polterex::internal::online::{Letter, Name, Parting, Peer, Refusal, Status};
use polterex::internal::sim::{Command, Seat};

use super::{blank, contest, is_soaking, together};
use crate::network::{Network, Weather};

fn in_play() -> Network {
    let mut net = Network::playing(together(3, 1), 2, Weather::CLEAR);
    net.overheard = Some(Vec::new());
    (0..30).for_each(|_| net.play());
    net
}

/// The last that the first guest or its host has said, by its kind and the way that it went.
fn last_said(net: &Network, kind: u8, is_long: bool) -> Vec<u8> {
    net.overheard
        .iter()
        .flatten()
        .rfind(|it| it[0] == kind && (it.len() > 25) == is_long)
        .unwrap()
        .clone()
}

#[test]
fn a_guest_that_sends_nonsense_or_too_much_is_dropped_and_the_invitation_changes() {
    let flood = vec![last_said(&in_play(), 1, false); 2000];
    for messages in [vec![vec![]], vec![vec![200, 1, 2]], vec![vec![0; 5000]], flood] {
        let mut net = in_play();
        messages.iter().for_each(|message| net.host.hear(Peer(0), message));
        (0..100).for_each(|_| net.play());
        assert_eq!(net.visitors[0].guest.parting(), Some(&Parting::Refused(Refusal::Rude)));
        assert_eq!(net.requests[..2], [Letter::NewInvitation, Letter::HangUp(Peer(0))]);
        assert_eq!(net.visitors[1].guest.status(), Status::Playing);
        net.agree();
    }
}

#[test]
fn a_host_that_does_is_left() {
    let flood = vec![last_said(&in_play(), 1, true); 2000];
    for messages in [vec![vec![]], vec![vec![200, 1, 2]], vec![vec![2; 50_000]], flood] {
        let mut net = in_play();
        messages.iter().for_each(|message| net.visitors[0].guest.hear(message));
        (0..10).for_each(|_| net.play());
        assert_eq!(net.visitors[0].guest.parting(), Some(&Parting::HostRude));
        assert_eq!(net.host.lobby.taken().count(), 2);
        net.agree();
    }
}

#[test]
fn one_who_is_removed_is_told_so() {
    let mut net = in_play();
    net.host.remove(net.seat_of(1));
    net.until(5, |it| it.visitors[1].guest.parting() == Some(&Parting::Refused(Refusal::Removed)));
    assert!(net.requests.contains(&Letter::NewInvitation));
}

#[test]
fn a_name_is_one_short_line() {
    let name: Name = " <b>{x}\n\u{1b}[2J\u{202e}abcdefghij".to_owned().into();
    assert_eq!(name.as_str(), "<b>{x}[2Jabcde");
}

fn mutated(message: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = message.to_vec();
    for _ in 0..dice.between(1, 3) {
        let at = dice.below(bytes.len().min(40));
        match dice.below(5) {
            0 => bytes.truncate(at + 1),
            1 => drop(bytes.splice(at..=at, [255, 255, 255, 255, 15])),
            2 => bytes[at] = dice.below(6) as u8,
            _ => bytes[at] = dice.bits() as u8,
        }
    }
    bytes
}

/// Each side is sent real messages with a few bytes changed, for as long as it listens.
#[test]
fn random_damage_to_messages_makes_nobody_panic_and_steers_no_other_seat() {
    let mut small = contest(ContestKind::Feast, 3);
    small.rules.feast.arena.size = 16;
    let blank = blank(small, 1);
    let steady = Command::new(Vec2::X, false);
    let [mut sent, mut survived] = [0; 2];
    for seed in 0..if is_soaking() { 20_000 } else { 600 } {
        let mut net = Network::new(blank.clone());
        net.parcel = vec![7; 40_000].into();
        net.dice = Dice::new(seed, "damage");
        net.overheard = Some(Vec::new());
        net.command = steady;
        (0..2).for_each(|_| net.invite(Weather::CLEAR));
        net.until(60, |it| it.host.has_heard_all() && it.host.lobby.taken().count() == 3);
        net.start();
        net.until(60, |it| it.visitors.iter().all(|it| it.guest.status() == Status::Playing));
        let is_at_the_host = seed % 2 == 0;
        while net.visitors[0].guest.parting().is_none() && net.now < 200 {
            let model = net.dice.pick(net.overheard.as_ref().unwrap()).unwrap();
            let message = mutated(model, &mut net.dice);
            if is_at_the_host {
                net.host.hear(Peer(0), &message)
            } else {
                net.visitors[0].guest.hear(&message)
            }
            (0..3).for_each(|_| net.tick());
            sent += 1;
            survived += u32::from(net.visitors[0].guest.parting().is_none());
        }
        net.visitors[0].guest.leave();
        let others = [Seat::FIRST, net.seat_of(1)];
        assert!(
            net.agree()
                .commands
                .iter()
                .all(|(_, all)| others.map(|seat| all[seat]) == [steady, Command::default()])
        );
        assert_eq!(net.visitors[1].guest.parting(), None);
    }
    assert!(survived > 30, "{survived} of {sent}");
}
