//! Reads a song's text, one statement to a line. `docs/sound.md` describes the format.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::instruments::Instrument;
use super::section::{Meter, Note, Part, Section};
use crate::view::audio::theory::Key;

/// Limits that keep any score quick to read and to play.
const MOST_BYTES: usize = 64 << 10;
const MOST_PARTS: usize = 24;
const MOST_SECTIONS: usize = 64;
const MOST_NOTES: usize = 100_000;
const LONGEST_SECONDS: usize = 1200;

/// What is wrong with a score.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub(crate) struct Slip {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

pub(crate) struct Song {
    pub key: Key,
    pub parts: Vec<Part>,
    /// In order of starting.
    pub notes: Vec<Note>,
    /// The length of the loop.
    pub seconds: f32,
    pub echo_seconds: f32,
}

impl Song {
    pub(crate) fn parse(text: &str) -> Result<Self, Slip> {
        within(text.len(), MOST_BYTES, "bytes").map_err(|cause| Slip { line: None, cause })?;
        let mut builder = SongBuilder::new();
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.starts_with('#')) {
            let words: Vec<_> = line.split_whitespace().collect();
            builder.read(&words).map_err(|cause| Slip { line: Some(number), cause })?;
        }
        builder.finish().map_err(|cause| Slip { line: None, cause })
    }
}

struct SongBuilder<'a> {
    key: Key,
    meter: Meter,
    echo_beats: f32,
    parts: Vec<Part>,
    sections: Vec<(&'a str, Section)>,
    /// The part that the statement before gave bars to. More bars for it continue its line.
    open_line: Option<usize>,
    order: Vec<&'a str>,
}

impl<'a> SongBuilder<'a> {
    fn new() -> Self {
        Self {
            key: Key::C_MAJOR,
            meter: Meter { beat_seconds: 0.5, beats_per_bar: 4, swing: 0.5 },
            echo_beats: 0.75,
            parts: Vec::new(),
            sections: Vec::new(),
            open_line: None,
            order: Vec::new(),
        }
    }

    fn read(&mut self, words: &[&'a str]) -> Result<(), String> {
        let open_line = self.open_line.take();
        match *words {
            [] => {}
            ["key", tonic, mode] => self.key = Key::parse(tonic, mode).ok_or("unknown key")?,
            ["tempo", tempo] => self.meter.beat_seconds = 60.0 / number(tempo, 30.0..=300.0)?,
            ["beats", beats] => self.meter.beats_per_bar = number(beats, 1..=12)?,
            ["swing", swing] => self.meter.swing = number(swing, 0.5..=0.75)?,
            ["echo", beats] => self.echo_beats = number(beats, 0.1..=4.0)?,
            ["part", name, level, pan] => self.add_part(name, level, pan)?,
            ["layer", layer, name, level, ref bars @ ..] => {
                self.add_part(name, level, "0")?;
                self.make_layer(number(layer, 1..=2)?, bars)?;
            }
            ["section", name] => self.sections.push((name, Section::default())),
            ["section", name, "like", model] => {
                self.sections.push((name, self.section(model)?.clone()));
            }
            ["chords", ref bars @ ..] => self.current()?.set_chords(bars)?,
            ["play", ref names @ ..] => self.order.extend(names),
            [name, "off"] => {
                let part = self.part(name)?;
                self.current()?.lines.remove(&part);
            }
            [name, "takes", giver] => self.hand_over(giver, name)?,
            [name, ref bars @ ..] => self.add_bars(name, bars, open_line)?,
        }
        within(self.parts.len(), MOST_PARTS, "parts")?;
        within(self.sections.len(), MOST_SECTIONS, "sections")
    }

    fn add_part(&mut self, name: &str, level: &str, pan: &str) -> Result<(), String> {
        let instrument = Instrument::named(name).ok_or(format!("`{name}` is not an instrument"))?;
        let level = number(level, 0.0..=2.0)?;
        let pan = number(pan, -1.0..=1.0)?;
        self.parts.push(Part { instrument, level, pan, layer: 0 });
        Ok(())
    }

    /// Gives the newest part the same line in every section so far.
    fn make_layer(&mut self, layer: u8, bars: &[&str]) -> Result<(), String> {
        let part = self.parts.len() - 1;
        self.parts[part].layer = layer;
        for (_, section) in &mut self.sections {
            section.lines.entry(part).or_default().extend(bars)?;
        }
        Ok(())
    }

    fn add_bars(&mut self, name: &str, bars: &[&str], open: Option<usize>) -> Result<(), String> {
        let part = self.part(name)?;
        self.open_line = Some(part);
        let lines = &mut self.current()?.lines;
        if open != Some(part) {
            lines.remove(&part);
        }
        lines.entry(part).or_default().extend(bars)
    }

    fn hand_over(&mut self, giver: &str, taker: &str) -> Result<(), String> {
        let from = self.part(giver)?;
        let to = self.part(taker)?;
        let lines = &mut self.current()?.lines;
        let line = lines.remove(&from).ok_or(format!("`{giver}` has no line here"))?;
        lines.insert(to, line);
        Ok(())
    }

    fn part(&self, name: &str) -> Result<usize, String> {
        let found = self.parts.iter().position(|part| part.instrument.name == name);
        found.ok_or_else(|| format!("`{name}` is not a part"))
    }

    fn section(&self, name: &str) -> Result<&Section, String> {
        let found = self.sections.iter().find(|(known, _)| *known == name);
        found.map(|(_, section)| section).ok_or_else(|| format!("`{name}` is not a section"))
    }

    fn current(&mut self) -> Result<&mut Section, &'static str> {
        self.sections.last_mut().map(|(_, section)| section).ok_or("no `section` has begun")
    }

    fn finish(self) -> Result<Song, String> {
        if self.order.is_empty() {
            return Err("there is no `play`".to_owned());
        }
        let mut notes = Vec::new();
        let mut seconds = 0.0;
        for name in &self.order {
            let end = self.section(name)?.perform(seconds, self.meter, &self.parts, &mut notes);
            seconds = end.map_err(|error| format!("section {name}: {error}"))?;
            within(notes.len(), MOST_NOTES, "notes")?;
            within(seconds as usize, LONGEST_SECONDS, "seconds")?;
        }
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        let echo_seconds = self.echo_beats * self.meter.beat_seconds;
        Ok(Song { key: self.key, parts: self.parts, notes, seconds, echo_seconds })
    }
}

fn within(count: usize, most: usize, things: &str) -> Result<(), String> {
    if count <= most { Ok(()) } else { Err(format!("it passes the limit of {most} {things}")) }
}

fn number<T>(word: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Debug,
{
    let parsed = word.parse().ok().filter(|value| range.contains(value));
    parsed.ok_or_else(|| format!("`{word}` is not a number in {range:?}"))
}
