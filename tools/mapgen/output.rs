//! The file that `-o` asks for, which its extension decides.

use std::path::Path;

use polterex::internal::cli::{self, Failure};
use polterex::internal::content::Content;
use polterex::internal::mapgen::{START_COLOR, Terrain};
use polterex::internal::{disk, tmx};

use crate::args::Args;
use crate::subject::Series;
use crate::{isometric, pictures, text};

#[derive(Clone, Copy)]
pub struct Output<'a> {
    path: &'a Path,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Picture,
    TiledMap,
    Palette,
}

impl<'a> Output<'a> {
    pub fn of(args: &'a Args) -> Result<Option<Self>, Failure> {
        let usual = match (args.as_level, args.json) {
            // A real town's level is nothing without its map.
            (true, _) => args.osm.as_ref().map(|_| "town.tmx"),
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
        let kind = match path.extension().map(|end| end.to_string_lossy().to_lowercase()).as_deref() {
            // Such as /dev/stdout.
            None | Some("png") => Kind::Picture,
            Some("tmx") if has_view => return refused("a Tiled map is of one city as it is, so it takes no --iso, --stages, --seeds, --sweep or --scale".into()),
            Some("tmx") => Kind::TiledMap,
            Some("gpl") => Kind::Palette,
            Some(other) => return refused(format!("the extension must be .png, .tmx or .gpl, not .{other}")),
        };
        Ok(Some(Self { path, kind }))
    }

    /// What a level's `map` would call it, if it is one.
    pub fn map_name(self) -> Option<String> {
        let name = self.path.file_name().filter(|_| self.kind == Kind::TiledMap)?;
        Some(name.to_string_lossy().into_owned())
    }

    pub fn write(self, args: &Args, series: &Series, content: &Content) -> Result<(), Failure> {
        let (Self { path, kind }, tuning) = (self, &content.tuning);
        match kind {
            Kind::Picture if args.iso => isometric::save(series, content, path)?,
            Kind::Picture => cli::save_picture(
                &pictures::draw(args, series, content)?,
                &text::notes(series),
                path,
            )?,
            Kind::TiledMap => {
                tmx::save(path, &series.subject(0).city(), tuning, &tmx::swatches(tuning))?
            }
            Kind::Palette => disk::write(path, palette().as_bytes())?,
        }
        cli::note(format!("wrote {}", path.display()));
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
