//! `--screenshot`: one frame or a series, each with its labels if they are wanted.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use image::RgbImage;

use super::args::Args;
use super::display;
use crate::app::cli::{self, Failure};
use crate::files::output::{Destination, Outputs};
use crate::game::ScreenStack;

/// The frames that are still to be saved.
pub(super) struct Screenshots {
    files: VecDeque<Files>,
    /// Ticks from one to the next.
    every: u32,
}

struct Files {
    picture: Destination,
    labels: Option<Destination>,
}

impl Screenshots {
    /// Fails unless every file may be written.
    pub(super) fn of(args: &Args) -> Result<Option<Self>, Failure> {
        let Some(path) = &args.screenshot else { return Ok(None) };
        let is_one_file = args.count.is_none() && !args.labels;
        let storage = args.launch().storage;
        if !is_one_file && storage.is_stream(path) && path.extension().is_none() {
            let fault = "--count and --labels write several files, so name a .png";
            return Err(Failure::Usage(format!("cannot write {}: {fault}", path.display())));
        }
        cli::check_picture_name(path)?;
        let mut outputs = args.force.outputs();
        if !is_one_file || storage.exists(path) {
            spare_inputs(args, &mut outputs);
        }
        let files = |number: Option<u32>| {
            let tag = number.map(|number| format!("-{number:03}")).unwrap_or_default();
            let beside = |end: &str| cli::picture_beside(&renamed(path, &tag, end), &outputs);
            let picture = match number {
                Some(_) => beside(".png")?,
                None => cli::picture_file(path, &outputs)?,
            };
            let labels = args.labels.then(|| beside(".labels.png")).transpose()?;
            Ok(Files { picture, labels })
        };
        let numbers = (0..args.count.unwrap_or(1)).map(|number| args.count.and(Some(number)));
        let files = numbers.map(files).collect::<Result<_, Failure>>()?;
        Ok(Some(Self { files, every: args.every.unwrap_or(1) }))
    }

    pub(super) fn is_done(&self) -> bool {
        self.files.is_empty()
    }

    /// Saves this picture of the screens, and plays on to the next.
    pub(super) fn save(
        &mut self,
        picture: &RgbImage,
        screens: &mut ScreenStack,
    ) -> Result<(), Failure> {
        let Some(files) = self.files.pop_front() else { return Ok(()) };
        cli::save_picture(picture, &[], &files.picture)?;
        if let Some(file) = &files.labels {
            cli::save_grays(&display::labels(screens, picture.dimensions().into()), file)?;
        }
        if !self.is_done() {
            for _ in 0..self.every {
                screens.tick();
            }
        }
        Ok(())
    }
}

fn renamed(path: &Path, tag: &str, end: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(tag);
    name.push(end);
    path.with_file_name(name)
}

fn spare_inputs(args: &Args, outputs: &mut Outputs) {
    let launch = args.launch();
    outputs.spare(args.replay.iter().chain(&args.town.osm));
    let mut data = launch.source().paths();
    data.extend(args.edit.iter().filter(|dir| launch.storage.has_folder(dir)).cloned());
    // What is wrong with the data is reported by the load that the game plays with.
    if cli::spare_data(&data, outputs).is_err() {
        // A pack that cannot be opened is left out, and the others are still read.
        for pack in data.chunks(1) {
            cli::spare_data(pack, outputs).ok();
        }
    }
}
