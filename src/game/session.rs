//! All that outlives a screen. No screen is given the whole of it: see [`Part`](super::screen::Part).

use super::career::Career;
use super::launch::Launch;
use super::library::Library;
use super::tuner::Tuner;
use super::ui::Ui;
use crate::files::load::{Identity, Loaded, Media, Source};
use crate::files::save::Profile;
use crate::rules::campaign::Progress;
use crate::rules::content::Content;

pub struct Session {
    pub ui: Ui,
    pub library: Library,
}

impl Session {
    pub fn of(loaded: Loaded, launch: Launch) -> Self {
        Self::start(loaded.content, loaded.identity, loaded.media, launch)
    }

    /// With content that has no packs.
    pub fn new(content: Content, launch: Launch) -> Self {
        let source = launch.data.last().cloned().map_or(Source::BuiltIn, Source::Folder);
        Self::start(content, Identity::of_campaign(source), Media::default(), launch)
    }

    pub fn career(&self) -> &Career {
        &self.library.career
    }

    fn start(content: Content, identity: Identity, media: Media, launch: Launch) -> Self {
        let profile = launch.profile.clone().map(|root| Profile::new(launch.storage.clone(), root));
        let mut ui =
            Ui::new(content.text.clone(), profile.as_ref(), !launch.touring, launch.page.is_some());
        let mut career = Career {
            profile: if launch.touring { None } else { profile },
            launch,
            content,
            identity,
            progress: Progress::default(),
            wreck: None,
            challenge: None,
            carried: Default::default(),
            tuner: Tuner::default(),
            online: Default::default(),
        };
        career.open_progress(&mut ui);
        Self { ui, library: Library::new(career, media) }
    }
}
