//! Reads a map that is dropped on the window, while the game goes on.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use crate::files::osm;
use crate::game::Signal;
use crate::rules::content::Tuning;
use crate::rules::hometown::Part;

pub(crate) struct Importer(Receiver<Signal>);

impl Importer {
    pub(crate) fn start(path: PathBuf, tuning: Tuning) -> Self {
        let (sender, receiver) = channel();
        std::thread::spawn(move || {
            // Nobody is listening if another file has been dropped since.
            let town = osm::import(&path, Part::default(), &tuning, &|share| {
                _ = sender.send(Signal::Importing(share))
            });
            let name = path.file_name().unwrap_or_default().display();
            _ = sender
                .send(Signal::Imported(Box::new(town.map_err(|cause| format!("{name}: {cause}")))));
        });
        Self(receiver)
    }

    pub(crate) fn news(&self) -> Option<Signal> {
        self.0.try_iter().last()
    }
}
