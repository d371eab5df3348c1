//! The system's dialog for choosing a file. The game goes on while it is open.

use std::path::PathBuf;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use ggez::winit::window::Window;
use rfd::{AsyncFileDialog, FileHandle};

use crate::game::FileKind;
use crate::rules::content::Text;

pub(crate) struct Chooser {
    pub kind: FileKind,
    answer: Pin<Box<dyn Future<Output = Option<FileHandle>>>>,
}

impl Chooser {
    /// Windows and macOS always have a dialog. Elsewhere it takes a desktop portal or zenity, and
    /// rfd answers for the lack of both just as it does for Cancel.
    pub(crate) const MAY_BE_MISSING: bool = !cfg!(any(windows, target_os = "macos"));

    pub(crate) fn open(kind: FileKind, text: &Text, parent: &Window) -> Self {
        log::info!("chooser=open");
        let dialog = AsyncFileDialog::new()
            .set_parent(parent)
            .set_title(kind.heading(text))
            .add_filter(kind.name(text), kind.extensions())
            .add_filter(text.get("chooser.anyFile"), &["*"]);
        Self { kind, answer: Box::pin(dialog.pick_file()) }
    }

    /// Ready once the dialog has closed. It is asked every frame, so it need wake nobody.
    pub(crate) fn answer(&mut self) -> Poll<Option<PathBuf>> {
        let answer = self.answer.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        answer.map(|file| file.map(PathBuf::from))
    }
}
