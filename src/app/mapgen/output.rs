//! The file that `-o` asks for, which its extension decides.

use std::path::Path;

use crate::app::cli::{self, Failure};
use crate::files::output::{Destination, Kind, Outputs};
use crate::files::tmx;
use crate::rules::content::Content;
use crate::rules::content::city::{START_COLOR, Terrain};
use crate::view::ui::swatches;

use super::args::Args;
use super::subject::{Series, Varies};
use super::{isometric, pictures, text};

/// What the flags ask for.
pub(super) struct Request<'a> {
    path: &'a Path,
    is_named: bool,
    format: Format,
}

/// A file that may be written.
pub(super) struct Output {
    file: Destination,
    format: Format,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Picture,
    TiledMap,
    Palette,
}

impl<'a> Request<'a> {
    pub(super) fn of(args: &'a Args) -> Result<Option<Self>, Failure> {
        let usual = match (args.as_level, args.json) {
            // A real town's level is nothing without its map.
            (true, _) => args.town.is_given().then_some("town.tmx"),
            (_, is_json) => (!is_json).then_some("city.png"),
        };
        let Some(path) = args.output.as_deref().or(usual.map(Path::new)) else { return Ok(None) };
        let refused = |cause: String| {
            Err(Failure::Usage(format!("cannot write {}: {cause}", path.display())))
        };
        let has_view = args.iso
            || args.stages
            || args.seeds.is_some()
            || args.sweep.is_some()
            || args.scale.is_some();
        let format = match path.extension().map(|end| end.to_string_lossy().to_lowercase()).as_deref() {
            // Such as /dev/stdout.
            None | Some("png") => Format::Picture,
            Some("tmx") if has_view => return refused("a Tiled map is of one city as it is, so it takes no --iso, --stages, --seeds, --sweep or --scale".into()),
            Some("tmx") => Format::TiledMap,
            Some("gpl") => Format::Palette,
            Some(other) => return refused(format!("the extension must be .png, .tmx or .gpl, not .{other}")),
        };
        Ok(Some(Self { path, is_named: args.output.is_some(), format }))
    }

    pub(super) fn claim(self, outputs: &Outputs) -> Result<Output, Failure> {
        let kind = match self.format {
            Format::Picture => Kind::Preview,
            Format::TiledMap => Kind::TiledMap,
            Format::Palette => Kind::Palette,
        };
        let file = if self.is_named {
            outputs.named(self.path, kind)?
        } else {
            outputs.unnamed(self.path, kind)
        };
        cli::note_other_name(self.path, file.path());
        Ok(Output { file, format: self.format })
    }
}

impl Output {
    /// What a level's `map` would call it, if it is one.
    pub(super) fn map_name(&self) -> Option<String> {
        match self.format {
            Format::TiledMap => Some(self.file.path().file_name()?.to_string_lossy().into_owned()),
            Format::Picture | Format::Palette => None,
        }
    }

    pub(super) fn write(
        &self,
        args: &Args,
        series: &Series,
        content: &Content,
        outputs: &Outputs,
    ) -> Result<(), Failure> {
        let file = &self.file;
        match self.format {
            Format::Picture if args.iso && matches!(series.varies, Varies::Nothing) => {
                isometric::save(series, content, file)?
            }
            Format::Picture => {
                let picture = pictures::draw(args, series, content)?;
                cli::save_picture(&picture, &text::notes(series), file)?;
            }
            Format::TiledMap => {
                let city = series.subject(0).city();
                let swatches = swatches(&content.tuning);
                let tileset = tmx::save_to(file, outputs, &city, &content.tuning, &swatches)?;
                cli::note_other_name(&file.path().with_extension("tsx"), &tileset);
            }
            Format::Palette => file.write(palette().as_bytes())?,
        }
        cli::note(format!("wrote {}", file.path().display()));
        Ok(())
    }
}

/// In GIMP's format, which Krita and Aseprite also read.
fn palette() -> String {
    let colors = Terrain::ALL
        .map(|it| (it.color(), it.name()))
        .into_iter()
        .chain([(START_COLOR, "start".into())]);
    let lines = colors
        .map(|(color, name)| format!("{:3} {:3} {:3}\t{name}\n", color[0], color[1], color[2]));
    format!("GIMP Palette\nName: Polterex map\nColumns: 8\n#\n{}", String::from_iter(lines))
}
