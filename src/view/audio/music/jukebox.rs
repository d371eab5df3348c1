//! Holds every song ready, and cross-fades between them.

use std::collections::BTreeMap;

use super::player::SongPlayer;
use super::song::Song;
use crate::files::load::Musician;
use crate::view::audio::synth::{Block, Ramp, SILENCE};
use crate::view::audio::theory::Key;

/// Each song's name and text.
pub(crate) const SCORES: [(&str, &str); 9] = [
    ("title", include_str!("../../../../resources/music/title.score")),
    ("map", include_str!("../../../../resources/music/map.score")),
    ("suburb", include_str!("../../../../resources/music/suburb.score")),
    ("harbour", include_str!("../../../../resources/music/harbour.score")),
    ("desert", include_str!("../../../../resources/music/desert.score")),
    ("snow", include_str!("../../../../resources/music/snow.score")),
    ("neon", include_str!("../../../../resources/music/neon.score")),
    ("boss", include_str!("../../../../resources/music/boss.score")),
    ("ending", include_str!("../../../../resources/music/ending.score")),
];

/// How loading judges a pack's scores.
pub(crate) const MUSICIAN: Musician = Musician {
    built_in: || SCORES.iter().map(|&(name, _)| name).collect(),
    read: |text| Song::parse(text).map(drop).map_err(|slip| (slip.line, slip.cause)),
};

const FADE_SECONDS: f32 = 0.7;

struct Record {
    name: String,
    player: SongPlayer,
    fade: Ramp,
}

pub(crate) struct Jukebox {
    records: Vec<Record>,
    pub layers: u8,
}

impl Jukebox {
    /// With the packs' scores over the built-in ones. Loading has read those, and a test these.
    pub(crate) fn new(own: &BTreeMap<String, String>) -> Self {
        let mut scores = BTreeMap::from(SCORES);
        scores.extend(own.iter().map(|(name, text)| (name.as_str(), text.as_str())));
        let records = scores.into_iter().filter_map(|(name, text)| {
            let player = SongPlayer::new(Song::parse(text).ok()?);
            Some(Record { name: name.into(), player, fade: Ramp::new(0.0, FADE_SECONDS) })
        });
        Self { records: records.collect(), layers: 0 }
    }

    /// A song starts from its top, unless it can still be heard.
    pub(crate) fn select(&mut self, name: Option<&str>) {
        for record in &mut self.records {
            let chosen = name == Some(&record.name);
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
