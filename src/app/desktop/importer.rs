//! Opens the towns and packs that are dropped on the window or chosen in a dialog, while the game
//! goes on.

use std::path::PathBuf;
use std::task::Poll;

use ggez::winit::window::Window;

use super::chooser::Chooser;
use crate::files::osm;
use crate::files::storage::Storage;
use crate::game::{ScreenStack, Signal};
use crate::platform::jobs::Feed;
use crate::rules::content::Tuning;
use crate::rules::hometown::Part;

#[derive(Default)]
pub(crate) struct Importer {
    chooser: Option<Chooser>,
    /// News of the last town that was opened.
    town: Option<Feed<Signal>>,
}

impl Importer {
    /// A zip is a pack, and any other file is taken for a town.
    pub(crate) fn open(&mut self, path: PathBuf, screens: &mut ScreenStack) {
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) {
            screens.feed(Signal::DroppedZip(path));
        } else {
            let career = screens.career();
            let tuning = career.content.tuning.clone();
            self.town = Some(read_town(career.launch.storage.clone(), path, tuning));
        }
    }

    /// Once a frame.
    pub(crate) fn update(&mut self, screens: &mut ScreenStack, window: &Window) {
        if let Some(kind) = screens.take_file_request()
            && self.chooser.is_none()
        {
            self.chooser = Some(Chooser::open(kind, &screens.career().content.text, window));
        }
        if let Some(chooser) = &mut self.chooser
            && let Poll::Ready(answer) = chooser.answer()
        {
            let kind = chooser.kind;
            self.chooser = None;
            match answer {
                Some(path) => self.open(path, screens),
                None if Chooser::MAY_BE_MISSING => screens.feed(Signal::NothingChosen(kind)),
                None => {}
            }
        }
        if let Some(news) = self.town.as_ref().and_then(|town| town.news().last()) {
            if let Signal::Imported(town) = &news {
                log::info!("imported={}", if town.is_ok() { "ok" } else { "failed" });
            }
            screens.feed(news);
        }
    }
}

fn read_town(storage: Storage, path: PathBuf, tuning: Tuning) -> Feed<Signal> {
    Feed::start(move |report| {
        let progress = |share| _ = report(Signal::Importing(share));
        let town = osm::import(&storage, &path, Part::default(), &tuning, &progress);
        let name = path.file_name().unwrap_or_default().display();
        let town = town.map_err(|cause| format!("{name}: {cause}"));
        report(Signal::Imported(Box::new(town)));
    })
}
