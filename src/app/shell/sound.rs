//! What the screens ask of the mixer, besides their effects.

use crate::files::save::Settings;
use crate::game::ScreenStack;
use crate::view::audio::Mixer;

pub(crate) struct Mood {
    music: Option<String>,
    layers: u8,
    is_muffled: bool,
    /// The music's, and the effects'.
    volumes: [u8; 2],
}

impl Mood {
    pub(crate) fn of(screens: &ScreenStack) -> Self {
        let (music, is_muffled) = screens.music();
        Self {
            music: music.map(str::to_owned),
            layers: screens.music_layers(),
            is_muffled,
            volumes: [screens.settings().music, screens.settings().effects],
        }
    }

    pub(crate) fn set(&self, mixer: &mut Mixer) {
        // Squared, so that the steps sound about even.
        let gain = |volume: u8| (f32::from(volume) / f32::from(Settings::LOUDEST)).powi(2);
        mixer.set_volumes(gain(self.volumes[0]), gain(self.volumes[1]));
        mixer.set_music(self.music.as_deref());
        mixer.set_layers(self.layers);
        mixer.set_muffled(self.is_muffled);
    }
}
