//! `polterex-tune completions`: which shell to teach.

use polterex::internal::cli::Shell;

/// Print a script that completes these commands in a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(polterex-tune completions bash)    for this shell
  polterex-tune completions fish > ~/.config/fish/completions/polterex-tune.fish")]
pub struct Args {
    /// The shell to write it for
    pub shell: Shell,
}
