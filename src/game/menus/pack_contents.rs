//! What a pack brings, which takes a load and a game of each level to find out.

use std::path::{Path, PathBuf};

use super::menu::PITCH;
use crate::files::load::{self, PackChange};
use crate::files::proof::{self, Prover};
use crate::files::storage::Storage;
use crate::game::data;
use crate::rules::content::{Text, say};
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};

#[derive(Default)]
pub(super) struct Contents {
    pub levels: Vec<PackLevel>,
    changes: Vec<PackChange>,
}

pub(super) struct PackLevel {
    name: String,
    pub prover: Option<Prover>,
}

impl Contents {
    /// By itself, or if it needs others, over those that are in use below it.
    pub(super) fn of(storage: &Storage, path: &Path, in_use: &[PathBuf]) -> Option<Self> {
        let below = in_use.iter().map(PathBuf::as_path).take_while(|&other| other != path);
        let loaded = data::load(storage, [path])
            .or_else(|_| data::load(storage, below.chain([path])))
            .ok()?;
        let content = &loaded.content;
        let bundle = load::open_all(storage, [path]).ok()?.pop()?;
        let pack = loaded.packs.iter().find(|pack| pack.path == path)?;
        let levels =
            pack.levels.iter().filter_map(|id| content.levels.get(id)).map(|level| PackLevel {
                name: level.title(&content.text),
                prover: proof::prover(&bundle, content, level.id),
            });
        Some(Self { levels: levels.collect(), changes: pack.changes.clone() })
    }

    /// A line for each kind of thing that it adds, changes, removes or replaces.
    pub(super) fn summary(&self, text: &Text) -> Vec<String> {
        let mut groups: Vec<([&str; 2], Vec<&str>)> = Vec::new();
        for change in &self.changes {
            let what = change.file.split(['.', '/']).next().unwrap_or_default();
            let verb =
                change.line.split(' ').next().filter(|&it| it != "repaints").unwrap_or("changes");
            let what = if what == "nodes" { "worlds" } else { what };
            let place = groups.iter().position(|it| it.0 == [verb, what]).unwrap_or_else(|| {
                groups.push(([verb, what], Vec::new()));
                groups.len() - 1
            });
            groups[place].1.extend(change.name.as_deref());
        }
        let line = |([verb, what], names): ([&str; 2], Vec<&str>)| {
            let line = say!(
                text,
                format!("packs.does.{verb}"),
                what = say!(text, format!("packs.what.{what}"))
            );
            if names.is_empty() { line } else { format!("{line}: {}", names.join(", ")) }
        };
        let lines: Vec<String> = groups.into_iter().map(line).collect();
        if lines.is_empty() { vec![say!(text, "packs.nothing")] } else { lines }
    }

    /// From the baseline at the room's top. The unproven levels come first, if not all fit.
    pub(super) fn draw(&self, text: &Text, room: Rect, sprites: &mut Vec<Sprite>) {
        let lines = ((room.height() + PITCH) / PITCH).max(0) as usize;
        let mut baselines = (0..lines as i32).map(|line| room.top + line * PITCH);
        let summary = self.summary(text);
        let shown = summary.len().min(lines.saturating_sub(self.levels.len()).max(lines / 2));
        for (line, baseline) in summary[..shown].iter().zip(&mut baselines) {
            Label::small(line)
                .color(Color::MINT)
                .within(room.width())
                .draw(Pixel::new(room.left, baseline), sprites);
        }
        let mut levels: Vec<_> = self.levels.iter().collect();
        if levels.len() > lines - shown {
            levels.sort_by_key(|level| level.prover.is_some());
            let rest = levels.split_off((lines - shown).saturating_sub(1)).len();
            let at = Pixel::new(room.left, baselines.next_back().unwrap_or(room.top));
            Label::small(&say!(text, "packs.more", count = rest))
                .color(Color::DIM)
                .draw(at, sprites);
        }
        for (PackLevel { name, prover }, baseline) in levels.into_iter().zip(baselines) {
            let mark = proof_mark(text, *prover);
            let mark =
                Label::small(&mark).color(if prover.is_some() { Color::GOLD } else { Color::DIM });
            mark.align(Align::Right).draw(Pixel::new(room.right, baseline), sprites);
            let name = Label::small(name).within(room.width() - mark.width() - 6);
            name.draw(Pixel::new(room.left, baseline), sprites);
        }
    }
}

pub(crate) fn proof_mark(text: &Text, prover: Option<Prover>) -> String {
    match prover {
        Some(Prover::Maker) => format!("★ {}", text.get("packs.byMaker")),
        Some(Prover::Bot) => format!("★ {}", text.get("packs.byBot")),
        None => say!(text, "packs.unproven"),
    }
}
