//! Opens the files that are dropped on the window or chosen in a dialog, while the game
//! goes on.

use std::path::PathBuf;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use ggez::winit::window::Window;
use rfd::{AsyncFileDialog, FileHandle};

use crate::files::osm;
use crate::files::storage::Storage;
use crate::game::{FileKind, ScreenStack, Signal};
use crate::platform::jobs::Feed;
use crate::rules::content::{Text, Tuning};
use crate::rules::hometown::Part;

/// Windows and macOS always have a dialog. Elsewhere it takes a desktop portal or zenity, and rfd
/// answers for the lack of both just as it does for Cancel.
const DIALOG_MAY_BE_MISSING: bool = !cfg!(any(windows, target_os = "macos"));

/// The system's dialog for choosing a file. It is asked every frame, so it need wake nobody.
type Dialog = Pin<Box<dyn Future<Output = Option<FileHandle>>>>;

#[derive(Default)]
pub(super) struct Importer {
    chooser: Option<(FileKind, Dialog)>,
    /// News of the last town that was opened.
    town: Option<Feed<Signal>>,
}

impl Importer {
    pub(super) fn open(&mut self, path: PathBuf, screens: &mut ScreenStack) {
        if let Some(signal) = Signal::of_file(&path) {
            screens.feed(signal);
        } else {
            let career = screens.career();
            let tuning = career.content.tuning.clone();
            self.town = Some(read_town(career.launch.storage.clone(), path, tuning));
        }
    }

    /// Once a frame.
    pub(super) fn update(&mut self, screens: &mut ScreenStack, window: &Window) {
        if let Some(kind) = screens.take_file_request()
            && self.chooser.is_none()
        {
            self.chooser = Some((kind, open_dialog(kind, &screens.career().content.text, window)));
        }
        if let Some((kind, dialog)) = &mut self.chooser
            && let Poll::Ready(answer) =
                dialog.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            let kind = *kind;
            self.chooser = None;
            match answer {
                Some(file) => self.open(file.into(), screens),
                None if DIALOG_MAY_BE_MISSING => screens.feed(Signal::NothingChosen(kind)),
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

fn open_dialog(kind: FileKind, text: &Text, parent: &Window) -> Dialog {
    log::info!("chooser=open");
    let dialog = AsyncFileDialog::new()
        .set_parent(parent)
        .set_title(kind.heading(text))
        .add_filter(kind.name(text), kind.extensions())
        .add_filter(text.get("chooser.anyFile"), &["*"]);
    Box::pin(dialog.pick_file())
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
