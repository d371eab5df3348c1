//! The system's clipboard.

use crate::game::{ScreenStack, Signal};

/// It is opened when it is first needed, and then kept: on X11, what was copied goes with it.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Once a frame.
    pub(super) fn update(&mut self, screens: &mut ScreenStack) {
        if screens.take_paste_request() {
            match self.open().and_then(arboard::Clipboard::get_text) {
                Ok(text) => {
                    log::info!("pasted");
                    screens.feed(Signal::Pasted(text));
                }
                Err(error) => log::warn!("nothing was pasted: {error}"),
            }
        }
        let Some(words) = screens.take_copy_request() else { return };
        let outcome = self.open().and_then(|clipboard| clipboard.set_text(words));
        match &outcome {
            Ok(()) => log::info!("copied"),
            Err(error) => log::warn!("nothing was copied: {error}"),
        }
        screens.feed(Signal::Copied(outcome.is_ok()));
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        Ok(match &mut self.0 {
            Some(open) => open,
            closed => closed.insert(arboard::Clipboard::new()?),
        })
    }
}
