//! `--clip`.

use std::path::Path;
use std::sync::Arc;

use super::args::Args;
use crate::app::cli::{self, Failure};
use crate::files::output::Kind;
use crate::game::{ClipMaker, Ui};
use crate::rules::matchplay::Replay;
use crate::rules::units::Ticks;

pub(super) fn save(replay: &Arc<Replay>, path: &Path, args: &Args, ui: &Ui) -> Result<(), Failure> {
    let length = replay.verdict.ticks.0;
    if let Some(end) = path.extension().filter(|end| !end.eq_ignore_ascii_case("gif")) {
        let fault = format!("a clip is a .gif, not a .{}", end.display());
        return Err(Failure::Usage(format!("cannot write {}: {fault}", path.display())));
    } else if let Some(after) = args.after.filter(|&after| after >= length) {
        return Err(Failure::Usage(format!(
            "--after is {after}, but the replay has {length} ticks"
        )));
    }
    let mut outputs = args.force.outputs();
    outputs.spare(&args.replay);
    let file = outputs.named(path, Kind::Clip)?;
    let mut maker = ClipMaker::new(replay.clone(), args.after.map(Ticks));
    let bar = cli::percent_bar("filming");
    loop {
        bar.set_position((100.0 * maker.progress()) as u64);
        if let Some(gif) = maker.step(ui).map_err(|error| Failure::Run(error.to_string()))? {
            bar.finish_and_clear();
            return Ok(file.write(&gif)?);
        }
    }
}
