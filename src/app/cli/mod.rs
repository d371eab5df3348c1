//! What the three programs share on the command line: exit statuses, output and common flags.

mod failure;
mod flags;
mod output;
mod picture;
mod records;
mod saving;
mod town;

pub use clap_complete::Shell;
pub use failure::Failure;
pub use flags::{DataFlag, Seeds, load_data, note_warnings, pick_seed, spare_data, usual_profile};
#[cfg(feature = "game")]
pub(crate) use output::percent_bar;
pub use output::{
    note, print, print_completions, print_json, print_json_tall, progress_bar, spinner,
};
pub use picture::{LONGEST_SIDE, picture_file, save_picture, save_strips};
#[cfg(feature = "game")]
pub(crate) use picture::{check_picture_name, picture_beside, save_grays};
pub use records::{find_level, find_monster, find_mutation, find_world};
pub(crate) use records::{find_monument, find_style};
pub use saving::{ForceFlag, export_pack, note_other_name};
use std::process::ExitCode;
pub(crate) use town::TownFlags;

/// Tells the user how a run ended, and gives its exit status.
pub fn finish(result: Result<(), Failure>) -> ExitCode {
    let (message, status) = match result {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Usage(cause)) => (format!("error: {cause}"), 2),
        Err(Failure::Run(cause)) => (format!("error: {cause}"), 1),
        Err(Failure::Report(report)) => (report, 1),
    };
    note(message);
    ExitCode::from(status)
}
