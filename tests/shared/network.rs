//! A host and its guests, joined by simulated links that delay, drop, repeat and reorder.

#![allow(dead_code, reason = "the tests and the benchmarks each use a part")]

use std::sync::Arc;

use glam::Vec2;
use polterex::internal::bot::BotKind;
use polterex::internal::content::{Content, Level};
use polterex::internal::dice::Dice;
use polterex::internal::online::{Guest, Host, Letter, Name, Occupant, Peer, Sitter, Status};
use polterex::internal::replay::{Recorder, Replay};
use polterex::internal::sim::{Command, Game, Seat, Setup};

/// In bytes, of each message on its way through a relay: the seal, MQTT with its topic, and WebSocket.
pub const WRAPPING: usize = 20 + 32 + 8;

/// One way.
#[derive(Clone, Copy)]
pub struct Weather {
    /// In ticks: the least and the most.
    pub delay: [i32; 2],
    pub loss: f32,
    pub repeats: f32,
}

impl Weather {
    /// A round trip of 150 ms on average, with 5% lost each way.
    pub const POOR: Self = Self { delay: [4, 5], loss: 0.05, repeats: 0.0 };
    pub const CLEAR: Self = Self { delay: [1, 1], loss: 0.0, repeats: 0.0 };
    pub const DOWN: Self = Self { loss: 1.0, ..Self::CLEAR };
}

#[derive(Default)]
pub struct Wire {
    under_way: Vec<(u32, Vec<u8>)>,
    pub bytes: usize,
}

impl Wire {
    fn send(&mut self, message: &[u8], now: u32, weather: Weather, dice: &mut Dice) {
        self.bytes += message.len() + WRAPPING;
        for _ in
            0..u8::from(!dice.chance(weather.loss)) * (1 + u8::from(dice.chance(weather.repeats)))
        {
            let delay = dice.between(weather.delay[0], weather.delay[1]);
            self.under_way.push((now + delay as u32, message.to_vec()));
        }
    }

    fn arrivals(&mut self, now: u32) -> Vec<Vec<u8>> {
        self.under_way.extract_if(.., |it| it.0 <= now).map(|it| it.1).collect()
    }
}

pub struct Visitor {
    pub guest: Guest,
    pub weather: Weather,
    pub up: Wire,
    pub down: Wire,
    /// What it presses.
    pub command: Command,
    /// What it was shown in the last tick.
    pub shown: Option<Game>,
    /// The most ticks that it catches up by in one.
    pub pace: u32,
}

pub struct Network {
    pub host: Host,
    pub visitors: Vec<Visitor>,
    /// What the host presses.
    pub command: Command,
    pub blank: Arc<Replay>,
    pub parcel: Arc<[u8]>,
    pub dice: Dice,
    pub now: u32,
    /// What the host has asked of the link, but for its messages.
    pub requests: Vec<Letter>,
    /// Every message so far, if it is set.
    pub overheard: Option<Vec<Vec<u8>>>,
}

pub fn blank_of(content: &Content, level: &Level, setup: Setup) -> Arc<Replay> {
    let game = Game::new(setup.levelled().into());
    Recorder::new(content, level, &game).finish(&game).into()
}

/// Someone at the keys: the last command, or now and then another.
pub fn fidget(last: Command, dice: &mut Dice) -> Command {
    let way = if dice.chance(0.06) {
        Vec2::new(dice.between(-1, 1) as f32, dice.between(-1, 1) as f32)
    } else {
        last.direction()
    };
    Command::new(way, dice.chance(0.01))
        .phasing(dice.chance(0.01))
        .picking(dice.chance(0.02).then_some(1))
}

impl Network {
    pub fn new(blank: Arc<Replay>) -> Self {
        let mut host = Host::default();
        host.lobby.seats[0] = Some(Sitter::new(Occupant::Local, Name::default(), 0));
        let parcel = blank.to_bytes().unwrap().into();
        let dice = Dice::new(blank.setup.seed, "network");
        Self {
            host,
            visitors: Vec::new(),
            command: Command::default(),
            blank,
            parcel,
            dice,
            now: 0,
            requests: Vec::new(),
            overheard: None,
        }
    }

    /// With so many guests in, and the round begun.
    pub fn playing(blank: Arc<Replay>, guests: usize, weather: Weather) -> Self {
        let mut this = Self::new(blank);
        for count in 1..=guests {
            this.invite(weather);
            this.until(600, |it| it.host.lobby.taken().count() > count);
        }
        this.start();
        this.until(1500, |it| it.visitors.iter().all(|it| it.guest.status() == Status::Playing));
        this
    }

    pub fn start(&mut self) {
        self.host.start(&self.blank, self.parcel.clone(), BotKind::Casual);
    }

    pub fn invite(&mut self, weather: Weather) {
        let guest = Guest::new(Sitter::new(
            Occupant::Guest,
            format!("guest {}", self.visitors.len()).into(),
            0,
        ));
        let [up, down] = Default::default();
        self.visitors.push(Visitor {
            guest,
            weather,
            up,
            down,
            command: Command::default(),
            shown: None,
            pace: 100,
        });
    }

    /// The host's.
    pub fn game(&self) -> &Game {
        self.host.tape().unwrap().game()
    }

    pub fn seat_of(&self, visitor: usize) -> Seat {
        self.visitors[visitor].guest.lobby().unwrap().1
    }

    pub fn tick(&mut self) {
        self.now += 1;
        for (index, visitor) in self.visitors.iter_mut().enumerate() {
            for message in visitor.up.arrivals(self.now) {
                self.host.hear(Peer(index as u64), &message);
                self.overheard.iter_mut().for_each(|all| all.push(message.clone()));
            }
        }
        self.host.tick(&[self.command; 4]);
        for letter in self.host.take_letters() {
            let Letter::To(Peer(index), message) = letter else {
                self.requests.push(letter);
                continue;
            };
            if let Some(visitor) = self.visitors.get_mut(index as usize) {
                visitor.down.send(&message, self.now, visitor.weather, &mut self.dice);
            }
            self.overheard.iter_mut().for_each(|all| all.push(message.clone()));
        }
        for visitor in &mut self.visitors {
            let guest = &mut visitor.guest;
            if let Some(parcel) = guest.parcel() {
                assert!(parcel == *self.parcel);
                guest.begin(self.blank.clone());
            }
            visitor.down.arrivals(self.now).iter().for_each(|message| guest.hear(message));
            let mut steps = 0..visitor.pace;
            visitor.shown =
                guest.tick(visitor.command, visitor.weather.loss < 1.0, || steps.next().is_some());
            for message in guest.take_letters() {
                visitor.up.send(&message, self.now, visitor.weather, &mut self.dice);
            }
        }
    }

    /// A tick in which everyone fidgets.
    pub fn play(&mut self) {
        self.command = fidget(self.command, &mut self.dice);
        self.visitors.iter_mut().for_each(|it| it.command = fidget(it.command, &mut self.dice));
        self.tick();
    }

    /// Gives how many ticks it took.
    #[track_caller]
    pub fn until(&mut self, most: u32, is_done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..most {
            if is_done(self) {
                return ticks;
            }
            self.tick();
        }
        let states: Vec<_> =
            self.visitors.iter().map(|it| (it.guest.status(), it.guest.parting())).collect();
        panic!("not within {most} ticks, on seed {}: {states:?}", self.blank.setup.seed);
    }

    /// Ends the round, and sees that each guest who is still there has the host's whole recording.
    #[track_caller]
    pub fn agree(&mut self) -> Replay {
        self.host.stop();
        let is_there = |it: &&Visitor| it.guest.parting().is_none();
        self.until(3000, |it| {
            it.visitors.iter().filter(is_there).all(|it| it.guest.status() == Status::Over)
        });
        let replay = self.host.tape().unwrap().replay();
        for Visitor { guest, .. } in self.visitors.iter().filter(is_there) {
            assert_eq!(guest.tape().unwrap().game().checksum(), self.game().checksum());
            assert!(guest.tape().unwrap().replay() == replay);
        }
        replay
    }
}
