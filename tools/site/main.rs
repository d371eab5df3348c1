//! Puts the page together as static files, and serves them. `tools/web` runs it from the project's root.

mod art;
mod assemble;
mod serve;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Make the site in a folder, from the folder of WebAssembly that cargo has built
    Build { built: PathBuf, site: PathBuf },
    /// Serve a folder on loopback, at this port or else any
    Serve { site: PathBuf, port: u16 },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Build { built, site } => assemble::build(&built, &site),
        Command::Serve { site, port } => serve::serve(&site, port),
    }
}
