//! The record that a flag means, by its id or its name.

use super::failure::Failure;
use crate::files::load::json::{nearest, same_name};
use crate::rules::content::{Content, Level, Monument, MutationId, Style, World};

/// Records that are listed when none is meant.
const SHOWN: usize = 40;

pub fn find_level<'a>(content: &'a Content, typed: &str) -> Result<&'a Level, Failure> {
    let levels = content.levels.values().map(|it| (it.id.0, it.name.as_deref().unwrap_or(""), it));
    find("level", typed, levels).map_err(Failure::Run)
}

/// Its place in the tuning.
pub fn find_monster(content: &Content, typed: &str) -> Result<usize, Failure> {
    let species = content.tuning.monsters.iter().map(|kind| &kind.species).enumerate();
    find("monster", typed, species.map(|(place, it)| (it.id.0, &*it.name, place)))
        .map_err(Failure::Run)
}

pub fn find_mutation(content: &Content, typed: &str) -> Result<MutationId, Failure> {
    let mutations = content.tuning.mutations.iter().map(|it| (it.id.0, &*it.name, it.id));
    find("mutation", typed, mutations).map_err(Failure::Run)
}

pub(crate) fn find_style<'a>(content: &'a Content, typed: &str) -> Result<&'a Style, Failure> {
    find("style", typed, content.styles.values().map(|it| (it.id.0, &*it.name, it)))
        .map_err(Failure::Usage)
}

pub(crate) fn find_monument<'a>(
    content: &'a Content,
    typed: &str,
) -> Result<&'a Monument, Failure> {
    let monuments = content.tuning.monuments.iter().map(|it| (it.id.0, &*it.name, it));
    find("monument", typed, monuments).map_err(Failure::Usage)
}

/// With nothing typed, the lowest.
pub fn find_world<'a>(content: &'a Content, typed: Option<&str>) -> Result<&'a World, Failure> {
    let lowest = content.worlds.keys().next().map_or(0, |id| id.0).to_string();
    let worlds = content.worlds.values().map(|it| (it.id.0, &*it.name, it));
    find("world", typed.unwrap_or(&lowest), worlds).map_err(Failure::Run)
}

fn find<'a, T: Copy>(
    noun: &str,
    typed: &str,
    records: impl Iterator<Item = (u32, &'a str, T)>,
) -> Result<T, String> {
    let records: Vec<_> = records.collect();
    let number: Option<u32> = typed.trim().parse().ok();
    let is_meant = |&&(id, name, _): &&(u32, &str, T)| match number {
        Some(number) => id == number,
        None => !name.is_empty() && same_name(name, typed),
    };
    let listed = |records: Vec<&(u32, &str, T)>| {
        let more = if records.len() > SHOWN { ", ..." } else { "" };
        let entries = records.iter().take(SHOWN).map(|(id, name, _)| match name {
            &"" => id.to_string(),
            _ => format!("{id} ({:.40})", name.replace(char::is_control, " ")),
        });
        entries.collect::<Vec<_>>().join(", ") + more
    };
    let meant: Vec<_> = records.iter().filter(is_meant).collect();
    let all = || listed(records.iter().collect());
    match (&meant[..], number, nearest(typed, records.iter().map(|it| it.1))) {
        ([only], ..) => Ok(only.2),
        ([], Some(id), _) => Err(format!("there is no {noun} {id}; the data has {}", all())),
        ([], _, Some(near)) => {
            Err(format!("there is no {noun} called {typed:?}; did you mean {near:?}?"))
        }
        ([], ..) => Err(format!("there is no {noun} called {typed:?}; the data has {}", all())),
        _ => {
            Err(format!("more than one {noun} is called {typed:?}; give its id: {}", listed(meant)))
        }
    }
}
