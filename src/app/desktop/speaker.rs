//! The sound device, if there is one. The mixer runs on its thread and is sent messages.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use rodio::cpal::BufferSize;
use rodio::{
    ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source,
};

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

pub(crate) struct Speaker {
    messages: SyncSender<Message>,
    /// The packs' scores, as the mixer was last sent them.
    scores: BTreeMap<String, String>,
    _device: MixerDeviceSink,
}

impl Speaker {
    pub(crate) fn open() -> Option<Self> {
        let mut device = open_device()
            .inspect_err(|error| log::warn!("no sound device, so playing in silence ({error})"))
            .ok()?;
        device.log_on_drop(false);
        let (messages, inbox) = sync_channel(BACKLOG);
        device.mixer().add(Stream {
            mixer: Mixer::new(),
            inbox,
            block: [0.0; BLOCK],
            played: BLOCK,
        });
        Some(Self { messages, scores: BTreeMap::new(), _device: device })
    }

    pub(crate) fn play(&mut self, cues: Vec<Cue>, screens: &ScreenStack) {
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
fn open_device() -> Result<MixerDeviceSink, DeviceSinkError> {
    // ALSA would print lines about each device that it fails to find. This gathers them unseen.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    let prompt = DeviceSinkBuilder::from_default_device().and_then(|device| {
        device
            .with_buffer_size(BufferSize::Fixed(PERIOD))
            .with_error_callback(|error| log::debug!("sound: {error}"))
            .open_sink_or_fallback()
    });
    prompt.or_else(|_| DeviceSinkBuilder::open_default_sink())
}

struct Stream {
    mixer: Mixer,
    inbox: Receiver<Message>,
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
