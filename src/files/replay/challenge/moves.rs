//! A run's commands as two streams of bytes that pack well: how long each is held, and *tokens*.
//!
//! Keys give few different commands, so a token may name one that has been seen. A stick or a bot
//! pushes fully and turns smoothly, so a token may be a step round the *rim* of all full pushes.

use std::sync::LazyLock;

use crate::rules::sim::{Command, Seat};
use crate::rules::units::{TICKS_PER_SECOND, Ticks};

const LONGEST: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;

/// The tokens below this name a command that has been seen.
const SEEN: usize = 150;
/// Those from there on are steps round the rim, of up to this many places either way.
const STEP: usize = 48;
/// And then places on the rim, each with the low byte of its number after it.
const PLACES: usize = SEEN + 2 * STEP + 1;
/// The numbers of a command follow it.
const WHOLE: u8 = 254;
/// The number of seats follows it.
const SEATS: u8 = 255;

/// In order of their angles.
static RIM: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let all = (-127..=127).flat_map(|x| (-127..=127).map(move |y| (x, y)));
    let mut rim: Vec<(i32, i32)> =
        all.filter(|(x, y)| i32::abs(x * x + y * y - 127 * 127) <= 180).collect();
    let half = |(x, y): (i32, i32)| y < 0 || y == 0 && x < 0;
    rim.sort_by(|&a, &b| half(a).cmp(&half(b)).then((a.1 * b.0).cmp(&(a.0 * b.1))));
    rim.into_iter().map(|(x, y)| Command::from_numbers((x as i8, y as i8, 0))).collect()
});

/// What both ends know of one seat so far.
#[derive(Default)]
struct Memory {
    seen: Vec<Command>,
    /// Once it is full, which of those goes next.
    oldest: usize,
    /// The last place on the rim.
    place: usize,
}

impl Memory {
    fn write(&mut self, command: Command, tokens: &mut Vec<u8>) {
        let place = RIM.iter().position(|&it| it == command);
        let step = place.map(|place| (place + RIM.len() + STEP - self.place) % RIM.len());
        let seen = self.seen.iter().position(|&it| it == command);
        match (step.filter(|&it| it <= 2 * STEP && it != STEP), seen, place) {
            (Some(step), ..) => tokens.push((SEEN + step) as u8),
            (_, Some(seen), _) => tokens.push(seen as u8),
            (_, _, Some(place)) => {
                tokens.extend([(PLACES + place / 256) as u8, place as u8]);
                self.remember(command);
            }
            _ => {
                let (x, y, buttons) = command.to_numbers();
                tokens.extend([WHOLE, x as u8, y as u8, buttons]);
                self.remember(command);
            }
        }
        self.place = place.unwrap_or(self.place);
    }

    fn read(&mut self, tokens: &mut impl Iterator<Item = u8>) -> Option<Command> {
        let command = match usize::from(tokens.next()?) {
            seen @ ..SEEN => *self.seen.get(seen)?,
            step @ ..PLACES => RIM[(self.place + RIM.len() + step - SEEN - STEP) % RIM.len()],
            token => {
                let command = if token == usize::from(WHOLE) {
                    let [x, y, buttons] = [tokens.next()?, tokens.next()?, tokens.next()?];
                    Command::from_numbers((x as i8, y as i8, buttons))
                } else {
                    *RIM.get(256 * (token - PLACES) + usize::from(tokens.next()?))?
                };
                self.remember(command);
                command
            }
        };
        self.place = RIM.iter().position(|&it| it == command).unwrap_or(self.place);
        Some(command)
    }

    fn remember(&mut self, command: Command) {
        if self.seen.len() < SEEN {
            self.seen.push(command);
        } else {
            self.seen[self.oldest] = command;
            self.oldest = (self.oldest + 1) % SEEN;
        }
    }
}

/// Nothing if the run is too long.
pub(super) fn write(commands: &[(Ticks, Vec<Command>)]) -> Option<[Vec<u8>; 2]> {
    if commands.iter().map(|(held, _)| u64::from(held.0)).sum::<u64>() > u64::from(LONGEST) {
        return None;
    }
    let [mut holds, mut tokens] = [Vec::new(), Vec::new()];
    let mut memories: [Memory; Seat::COUNT] = Default::default();
    let mut seats = 1;
    for (held, all) in commands {
        holds.extend(std::iter::repeat_n(u8::MAX, held.0 as usize / 255));
        holds.push((held.0 % 255) as u8);
        if std::mem::replace(&mut seats, all.len()) != all.len() {
            tokens.extend([SEATS, seats as u8]);
        }
        memories
            .iter_mut()
            .zip(all)
            .for_each(|(memory, &command)| memory.write(command, &mut tokens));
    }
    Some([holds, tokens])
}

pub(super) fn read(holds: &[u8], tokens: &[u8]) -> Option<Vec<(Ticks, Vec<Command>)>> {
    if holds.iter().map(|&it| u64::from(it)).sum::<u64>() > u64::from(LONGEST) {
        return None;
    }
    let mut tokens = tokens.iter().copied().peekable();
    let mut memories: [Memory; Seat::COUNT] = Default::default();
    let mut seats = 1;
    let mut commands = Vec::new();
    for hold in holds.split_inclusive(|&it| it < u8::MAX) {
        let held = Ticks(hold.iter().map(|&it| u32::from(it)).sum());
        if tokens.next_if_eq(&SEATS).is_some() {
            seats = tokens.next()?.into();
        }
        let all = memories.get_mut(..seats)?.iter_mut().map(|memory| memory.read(&mut tokens));
        let all: Vec<Command> = all.collect::<Option<_>>()?;
        if held == Ticks(0) || all.is_empty() {
            return None;
        }
        commands.push((held, all));
    }
    tokens.next().is_none().then_some(commands)
}

#[test]
fn any_commands_come_back_as_they_were() {
    use crate::rules::dice::scatter;

    assert!(PLACES + RIM.len() / 256 < usize::from(WHOLE));
    let command = |key: i32, seat: i32| match scatter(key, seat).to_le_bytes() {
        [0..100, ..] => RIM[(3 * key as usize) % RIM.len()],
        [100..200, low, high, _] => RIM[usize::from(u16::from_le_bytes([low, high])) % RIM.len()],
        [_, x, y, buttons] => Command::from_numbers((x as i8 >> 5, y as i8 >> 5, buttons & 0x93)),
    };
    let commands: Vec<_> = (0..1500)
        .map(|key| {
            let held = [1, 2, 254, 255, 256, 510][key as usize % 6];
            (Ticks(held), (0..=key / 40 % 4).map(|seat| command(key, seat)).collect::<Vec<_>>())
        })
        .collect();
    let [holds, tokens] = write(&commands).unwrap();
    assert_eq!(read(&holds, &tokens), Some(commands));
    assert_eq!(read(&holds, &tokens[..tokens.len() - 1]), None);
}
