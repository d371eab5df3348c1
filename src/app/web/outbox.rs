//! What is told to the page at once, without waiting for a frame.

use log::{Level, LevelFilter, Log, Metadata, Record};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./outbox.js")]
extern "C" {
    #[wasm_bindgen(js_name = writeLog)]
    fn write_log(is_warning: bool, line: &str);

    /// `share` is from 0 to 1.
    #[wasm_bindgen(js_name = showProgress)]
    pub(super) fn show_progress(words: &str, share: f32);
}

/// Only the game's own lines are written.
const OURS: &str = "polterex";

struct Console;

impl Log for Console {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with(OURS)
    }

    fn log(&self, record: &Record<'_>) {
        if record.target().starts_with(OURS) {
            write_log(record.level() <= Level::Warn, &record.args().to_string());
        }
    }

    fn flush(&self) {}
}

#[wasm_bindgen(start)]
fn open_console() {
    log::set_logger(&Console).ok();
    log::set_max_level(LevelFilter::Info);
    std::panic::set_hook(Box::new(|panic| write_log(true, &panic.to_string())));
}
