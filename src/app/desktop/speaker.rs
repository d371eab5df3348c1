//! The sound device, if there is one. The mixer runs on its thread and is sent messages.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{BufferSize, Device, StreamError, default_host};
use rodio::{
    ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source,
};

use super::faults::{FATAL, weight};
use super::output::{Devices, Output};
use crate::app::shell::sound::Mood;
use crate::game::ScreenStack;
use crate::view::audio::{Cue, Mixer, SAMPLE_RATE};

/// Stereo samples mixed at a time: about 6 ms.
const BLOCK: usize = 512;
/// Samples of each channel that the device takes at a time: about 23 ms, half of the usual.
const PERIOD: u32 = 1024;
/// If the device stops taking messages, newer ones are dropped past this many.
const BACKLOG: usize = 1024;

enum Message {
    Play(Cue),
    Scores(BTreeMap<String, String>),
    Mood(Mood),
}

pub(super) type Speaker = Output<System>;

/// The machine's real devices.
pub(super) struct System;

impl Devices for System {
    type Line = Line;

    fn default_id(&self) -> Option<String> {
        Some(default_host().default_output_device()?.id().ok()?.to_string())
    }

    fn open_default(&self) -> Result<Line, String> {
        quieten_alsa();
        DeviceSinkBuilder::from_default_device()
            .and_then(Line::open)
            .map_err(|cause| cause.to_string())
    }

    /// Not by rodio's own search, whose devices would print their errors and tell nobody.
    fn open_any(&self) -> Option<Line> {
        quieten_alsa();
        let is_real = |it: &Device| {
            it.description().is_ok_and(|it| it.driver().is_some_and(|it| it != "null"))
        };
        let mut devices = default_host().output_devices().ok()?.filter(is_real);
        devices.find_map(|device| DeviceSinkBuilder::from_device(device).and_then(Line::open).ok())
    }

    fn has_failed(&self, line: &Line) -> bool {
        line.faults.load(Relaxed) >= FATAL
    }
}

/// ALSA would print lines about each device that it fails to find. This gathers them unseen.
fn quieten_alsa() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}

/// To one device, for as long as it works.
pub(super) struct Line {
    messages: SyncSender<Message>,
    /// The packs' scores, as the mixer was last sent them.
    scores: BTreeMap<String, String>,
    /// The weight of its errors since it last took any sound.
    faults: Arc<AtomicU32>,
    _device: MixerDeviceSink,
}

impl Line {
    /// With a short delay, if the device allows one.
    fn open(device: DeviceSinkBuilder) -> Result<Self, DeviceSinkError> {
        let faults = Arc::new(AtomicU32::new(0));
        let counted = Arc::clone(&faults);
        let on_error = move |error: StreamError| {
            log::debug!("sound: {error}");
            counted.fetch_add(weight(&error), Relaxed);
        };
        let mut device = device
            .with_buffer_size(BufferSize::Fixed(PERIOD))
            .with_error_callback(on_error)
            .open_sink_or_fallback()?;
        device.log_on_drop(false);
        let (messages, inbox) = sync_channel(BACKLOG);
        device.mixer().add(Stream {
            mixer: Mixer::default(),
            inbox,
            faults: Arc::clone(&faults),
            is_mono: device.config().channel_count().get() == 1,
            block: [0.0; BLOCK],
            played: BLOCK,
        });
        Ok(Self { messages, scores: BTreeMap::new(), faults, _device: device })
    }

    pub(super) fn play(&mut self, cues: Vec<Cue>, screens: &ScreenStack) {
        let scores = &screens.session().library.media.scores;
        if *scores != self.scores && self.messages.try_send(Message::Scores(scores.clone())).is_ok()
        {
            self.scores.clone_from(scores);
        }
        let mood = Message::Mood(Mood::of(screens));
        for message in [mood].into_iter().chain(cues.into_iter().map(Message::Play)) {
            self.messages.try_send(message).ok();
        }
    }
}

/// For a device with one channel, rodio keeps the left and drops the right.
fn fold(stereo: &mut [f32]) {
    stereo.chunks_exact_mut(2).for_each(|pair| pair.fill(pair[0].midpoint(pair[1])));
}

struct Stream {
    mixer: Mixer,
    inbox: Receiver<Message>,
    faults: Arc<AtomicU32>,
    is_mono: bool,
    block: [f32; BLOCK],
    played: usize,
}

impl Stream {
    fn refill(&mut self) {
        for message in self.inbox.try_iter() {
            match message {
                Message::Play(cue) => self.mixer.play(cue),
                Message::Scores(scores) => self.mixer.set_scores(&scores),
                Message::Mood(mood) => mood.set(&mut self.mixer),
            }
        }
        self.mixer.fill(&mut self.block);
        if self.is_mono {
            fold(&mut self.block);
        }
        _ = self.faults.fetch_update(Relaxed, Relaxed, |faults| (faults < FATAL).then_some(0));
        self.played = 0;
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == BLOCK {
            self.refill();
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[test]
fn one_channel_carries_both_sides() {
    let mut samples = [0.0, 1.0, 0.5, -0.5];
    fold(&mut samples);
    assert_eq!(samples, [0.5, 0.5, 0.0, 0.0]);
}
