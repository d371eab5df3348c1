//! Plays one song round and round. Notes and echoes ring on across the join.

use super::song::Song;
use crate::view::audio::synth::{BLOCK_SECONDS, Block, Bus, Placement, Random, Sound};
use crate::view::audio::theory::Key;

/// No two notes are struck quite alike, which keeps a drum pattern from sounding like a machine.
const GAIN_SPREAD: f32 = 0.08;
/// A pack's score may ask for more notes at once than could be mixed in time.
const MOST_SOUNDS: usize = 128;

pub(crate) struct SongPlayer {
    song: Song,
    /// Seconds into the loop. An `f32` would drift off the beat.
    time: f64,
    next_note: usize,
    sounds: Vec<Sound>,
    bus: Bus,
    random: Random,
}

impl SongPlayer {
    pub(crate) fn new(song: Song) -> Self {
        let bus = Bus::new(song.echo_seconds);
        Self { song, time: 0.0, next_note: 0, sounds: Vec::new(), bus, random: Random::default() }
    }

    pub(crate) fn key(&self) -> Key {
        self.song.key
    }

    pub(crate) fn rewind(&mut self) {
        self.time = 0.0;
        self.next_note = 0;
        self.sounds.clear();
        self.bus.clear_echo();
    }

    pub(crate) fn render(&mut self, layers: u8) -> Block {
        self.start_due_notes(layers);
        self.sounds.retain_mut(|sound| sound.add_to(&mut self.bus));
        self.time += f64::from(BLOCK_SECONDS);
        if self.time >= f64::from(self.song.seconds) {
            self.time -= f64::from(self.song.seconds);
            self.next_note = 0;
        }
        self.bus.take()
    }

    fn start_due_notes(&mut self, layers: u8) {
        let is_due = |start: f32| f64::from(start) <= self.time;
        while let Some(note) = self.song.notes.get(self.next_note).filter(|n| is_due(n.start)) {
            let part = &self.song.parts[note.part];
            self.next_note += 1;
            if part.layer > layers || self.sounds.len() >= MOST_SOUNDS {
                continue;
            }
            let gain = part.level * note.accent * (1.0 + GAIN_SPREAD * self.random.signed());
            let placement = Placement { gain, pan: part.pan, echo: part.instrument.echo };
            let tones = part.instrument.play(note.pitch, note.length);
            self.sounds.push(Sound::new(tones, placement, &mut self.random));
        }
    }
}
