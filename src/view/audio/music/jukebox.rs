//! Holds every song ready, and cross-fades between them.

use super::library::SCORES;
use super::player::SongPlayer;
use super::song::Song;
use crate::view::audio::synth::{Block, Ramp, SILENCE};
use crate::view::audio::theory::Key;

const FADE_SECONDS: f32 = 0.7;

struct Record {
    name: &'static str,
    player: SongPlayer,
    fade: Ramp,
}

pub(crate) struct Jukebox {
    records: Vec<Record>,
    pub layers: u8,
}

impl Jukebox {
    pub(crate) fn new() -> Self {
        let record = |(name, text)| {
            // The scores are embedded and a test reads each, so a player never meets this panic.
            let song = Song::parse(text).unwrap_or_else(|error| panic!("{name}.song: {error}"));
            Record { name, player: SongPlayer::new(song), fade: Ramp::new(0.0, FADE_SECONDS) }
        };
        Self { records: SCORES.map(record).into(), layers: 0 }
    }

    /// A song starts from its top, unless it can still be heard.
    pub(crate) fn select(&mut self, name: Option<&str>) {
        for record in &mut self.records {
            let chosen = name == Some(record.name);
            if chosen && record.fade.is_shut() {
                record.player.rewind();
            }
            record.fade.target = f32::from(chosen);
        }
    }

    pub(crate) fn key(&self) -> Key {
        let chosen = self.records.iter().find(|record| record.fade.target > 0.0);
        chosen.map_or(Key::C_MAJOR, |record| record.player.key())
    }

    pub(crate) fn render(&mut self) -> Block {
        let mut mix = SILENCE;
        for record in self.records.iter_mut().filter(|record| !record.fade.is_shut()) {
            record.fade.add(&record.player.render(self.layers), &mut mix);
        }
        mix
    }
}
