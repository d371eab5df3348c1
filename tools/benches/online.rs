//! What playing online costs a guest, over a simulated link with a round trip of 150 ms that loses 5% each way.

use std::sync::Arc;

use glam::Vec2;
use polterex::internal::bot::{Bot, BotKind};
use polterex::internal::content::{Contest, ContestKind, Form};
use polterex::internal::load::builtin;
use polterex::internal::online::Status;
use polterex::internal::replay::Replay;
use polterex::internal::sim::{Command, Seat, Setup};
use polterex::internal::units::Seconds;

use crate::network::{Network, Weather, blank_of};
use crate::report::{millis, percentile, row};

const MINUTE: u32 = 3600;
const FRAME: f64 = 1000.0 / 60.0;

pub fn run() {
    let mut net = Network::playing(long_feast(), 2, Weather::POOR);
    let mut bots = Seat::ALL.map(|seat| Bot::seated(seat, BotKind::Expert, 1));
    let mut replays = Vec::new();
    let mut on_keys = 0;
    for tick in 0..5 * MINUTE {
        if tick == MINUTE {
            on_keys = bytes_a_second(&mut net);
        }
        // After the first minute all have sticks, which never give one command twice.
        let mut wobbled = |command: Command| {
            if tick < MINUTE { command } else { wobble(command, net.dice.offset(0.1)) }
        };
        let host = wobbled(bots[0].command(net.host.tape().expect("it is on").game()));
        for (visitor, bot) in net.visitors.iter_mut().zip(&mut bots[1..]) {
            visitor.command = wobbled(bot.command(visitor.guest.forecast().expect("it is on")));
        }
        net.command = host;
        net.tick();
        if net.game().state().forms[..3] == [Form::Titan; 3] && tick % 30 == 0 {
            replays.push(ten_ticks_again(&net));
        }
    }
    let on_sticks = bytes_a_second(&mut net) / 4;
    row("ten ticks again, with three titans: median", percentile(&mut replays, 50), FRAME, 0.5);
    row("the same, 99th percentile", percentile(&mut replays, 99), FRAME, 0.5);
    row("joining after five minutes", join(&mut net), 6000.0, 1.0);
    println!(
        "a guest's bytes a second, both ways together: {on_keys} on keys, {on_sticks} on sticks"
    );
}

fn long_feast() -> Arc<Replay> {
    let content = builtin();
    let mut rules = content.contests;
    rules.feast.time = Seconds(600.0);
    let level = Contest { kind: ContestKind::Feast, rivals: [true; 3], titan: 0, rules }
        .level(&content, None, 1);
    blank_of(&content, &level, Setup::for_level(&content, &level, 1))
}

fn wobble(command: Command, by: Vec2) -> Command {
    Command::new(command.direction() + by, command.roars())
}

/// For each minute since it was last asked.
fn bytes_a_second(net: &mut Network) -> usize {
    let visitor = &mut net.visitors[0];
    (std::mem::take(&mut visitor.up.bytes) + std::mem::take(&mut visitor.down.bytes)) / 60
}

fn ten_ticks_again(net: &Network) -> f64 {
    let commands = [net.command, net.visitors[0].command, net.visitors[1].command];
    millis(|| {
        let mut game = net.game().clone();
        (0..10).for_each(|_| game.step(&commands));
    })
}

/// In milliseconds, from its greeting to its first picture. A tick takes a frame, or as long as its work does.
fn join(net: &mut Network) -> f64 {
    net.invite(Weather::POOR);
    let mut time = 0.0;
    while net.visitors[2].guest.status() != Status::Playing {
        net.visitors[2].pace = 400;
        time += millis(|| net.tick()).max(FRAME);
    }
    time
}
