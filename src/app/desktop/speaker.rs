//! The sound device, if there is one. The mixer runs on its thread and is sent messages.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{BufferSize, Device, StreamError, default_host};
use rodio::{
    ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source,
};

use super::faults::{FATAL, Retry, weight};
use crate::files::save::Settings;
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
    Mood { music: Option<String>, layers: u8, is_muffled: bool, volumes: [u8; 2] },
}

pub(crate) enum Speaker {
    Playing(Box<Line>),
    Lost(Retry),
}

impl Speaker {
    pub(crate) fn open() -> Option<Self> {
        let line = Line::open()
            .inspect_err(|error| log::warn!("no sound device, so playing in silence ({error})"));
        line.ok().map(Self::Playing)
    }

    pub(crate) fn play(&mut self, cues: Vec<Cue>, screens: &ScreenStack) {
        match self {
            Self::Playing(line) if line.faults.load(Relaxed) < FATAL => line.play(cues, screens),
            Self::Playing(_) => {
                log::warn!("the sound device has gone, so playing in silence until one is found");
                *self = Self::Lost(Retry::after_a_loss(Instant::now()));
            }
            Self::Lost(retry) => {
                if retry.is_due(Instant::now())
                    && let Ok(line) = Line::open()
                {
                    *self = Self::Playing(line);
                }
            }
        }
    }
}

/// To one device, for as long as it works.
pub(crate) struct Line {
    messages: SyncSender<Message>,
    /// The packs' scores, as the mixer was last sent them.
    scores: BTreeMap<String, String>,
    /// The weight of its errors since it last took any sound.
    faults: Arc<AtomicU32>,
    _device: MixerDeviceSink,
}

impl Line {
    fn open() -> Result<Box<Self>, DeviceSinkError> {
        let faults = Arc::default();
        let mut device = open_device(&faults)?;
        device.log_on_drop(false);
        let (messages, inbox) = sync_channel(BACKLOG);
        device.mixer().add(Stream {
            mixer: Mixer::new(),
            inbox,
            faults: Arc::clone(&faults),
            is_mono: device.config().channel_count().get() == 1,
            block: [0.0; BLOCK],
            played: BLOCK,
        });
        Ok(Box::new(Self { messages, scores: BTreeMap::new(), faults, _device: device }))
    }

    fn play(&mut self, cues: Vec<Cue>, screens: &ScreenStack) {
        let scores = &screens.session().media.scores;
        if *scores != self.scores && self.messages.try_send(Message::Scores(scores.clone())).is_ok()
        {
            self.scores.clone_from(scores);
        }
        let (music, is_muffled) = screens.music();
        let mood = Message::Mood {
            music: music.map(str::to_owned),
            layers: screens.music_layers(),
            is_muffled,
            volumes: [screens.settings().music, screens.settings().effects],
        };
        for message in [mood].into_iter().chain(cues.into_iter().map(Message::Play)) {
            self.messages.try_send(message).ok();
        }
    }
}

/// The default device, with a short delay if it allows one; failing that, any that works.
fn open_device(faults: &Arc<AtomicU32>) -> Result<MixerDeviceSink, DeviceSinkError> {
    // ALSA would print lines about each device that it fails to find. This gathers them unseen.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    let open = |device: DeviceSinkBuilder| {
        let faults = Arc::clone(faults);
        let on_error = move |error: StreamError| {
            log::debug!("sound: {error}");
            faults.fetch_add(weight(&error), Relaxed);
        };
        device
            .with_buffer_size(BufferSize::Fixed(PERIOD))
            .with_error_callback(on_error)
            .open_sink_or_fallback()
    };
    // Not rodio's own search, whose devices would print their errors and tell nobody.
    DeviceSinkBuilder::from_default_device().and_then(open).or_else(|error| {
        let others = default_host().output_devices().into_iter().flatten();
        let is_real = |it: &Device| {
            it.description().is_ok_and(|it| it.driver().is_some_and(|it| it != "null"))
        };
        let mut others = others.filter(is_real).flat_map(DeviceSinkBuilder::from_device);
        others.find_map(|device| open(device).ok()).ok_or(error)
    })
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
                Message::Mood { music, layers, is_muffled, volumes } => {
                    // Squared, so that the steps sound about even.
                    let gain =
                        |volume: u8| (f32::from(volume) / f32::from(Settings::LOUDEST)).powi(2);
                    self.mixer.set_volumes(gain(volumes[0]), gain(volumes[1]));
                    self.mixer.set_music(music.as_deref());
                    self.mixer.set_layers(layers);
                    self.mixer.set_muffled(is_muffled);
                }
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
