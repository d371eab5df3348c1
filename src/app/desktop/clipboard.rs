//! The system's clipboard.

use crate::game::{ScreenStack, Signal};

/// It is opened when it is first needed, and then kept: on X11, what was copied goes with it.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Once a frame.
    pub(super) fn update(&mut self, screens: &mut ScreenStack) {
        let Some(words) = screens.take_copy_request() else { return };
        let outcome = self.copy(words);
        match &outcome {
            Ok(()) => log::info!("copied"),
            Err(error) => log::warn!("nothing was copied: {error}"),
        }
        screens.feed(Signal::Copied(outcome.is_ok()));
    }

    fn copy(&mut self, words: String) -> Result<(), arboard::Error> {
        let clipboard = match &mut self.0 {
            Some(open) => open,
            closed => closed.insert(arboard::Clipboard::new()?),
        };
        clipboard.set_text(words)
    }
}
