//! Joins to the rest the progress that lies in a folder which nothing reads.
//!
//! Earlier releases kept a folder for each *pile* of packs that changed levels, named after a digest
//! of their ids in order. A plain folder that becomes a pack leaves one behind too. The pile is found
//! by trying the packs that are at hand. Everything is copied, and the folder stays as it is.

use std::path::{Path, PathBuf};

use super::achievements::Achievements;
use super::campaigns::{Campaigns, Joined, folder_name, mark_of};
use super::progress::SavedProgress;
use super::versioned::VersionedFile;
use crate::files::load::{self, Identity, Source};
use crate::files::replay::{ReplayStore, StoredRun};
use crate::files::storage::{SaveError, Storage};
use crate::rules::campaign::{Progress, Subject};
use crate::rules::content::{Content, LevelId, WorldId};
use crate::rules::matchplay::Replay;

/// How many piles are tried for one folder: all the orders of any seven packs.
const MOST_TRIES: usize = 14_000;

/// Loads a pile, given its paths.
pub(crate) type Identify<'a> = &'a dyn Fn(&[PathBuf]) -> Option<Identity>;

/// One way in which a source may have been named in a pile.
struct Member<'a> {
    source: &'a Source,
    path: &'a Path,
    /// None if it was a plain folder then.
    id: Option<&'a str>,
    mark: Vec<u8>,
}

/// Of several `sources` with one id, the first is taken to be the one that was played.
pub(super) fn join_all(
    campaigns: Campaigns,
    sources: &[Source],
    identify: Identify,
) -> Result<(), SaveError> {
    let storage = campaigns.storage;
    let paths = storage.list(&campaigns.dir());
    let mut folders: Vec<String> =
        paths.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
    if folders.is_empty() {
        return Ok(());
    }
    folders.sort();
    for source in sources {
        campaigns.folder_of(source);
    }
    let members: Vec<Member> = sources.iter().flat_map(|it| members_of(storage, it)).collect();
    let done = campaigns.joined();
    for folder in folders {
        let from = campaigns.dir().join(&folder);
        let pile = pile_named(&folder, &members);
        let packs = pile.iter().flatten().filter_map(|member| match member.source {
            Source::Pack(pack, _) => Some(pack.id.clone()),
            _ => None,
        });
        let joined = Joined { packs: packs.collect(), folder };
        let is_done = match pile {
            Some(_) => done.contains(&joined),
            None => done.iter().any(|it| it.folder == joined.folder),
        };
        if is_done {
            continue;
        }
        let identity = pile.and_then(|pile| {
            identify(&pile.iter().map(|member| member.path.to_owned()).collect::<Vec<_>>())
        });
        if let Some(identity) = identity {
            join(storage, &from, &Achievements::new(campaigns, identity), |_, _| true)?;
            campaigns.mark(&joined);
        } else if joined.packs.is_empty() && joined.folder.contains('-') {
            // Its packs are gone, but its built-in levels are not.
            join_built_in(campaigns, &from)?;
            campaigns.mark(&joined);
        }
    }
    Ok(())
}

fn members_of<'a>(storage: &Storage, source: &'a Source) -> Vec<Member<'a>> {
    let by_path = |path| Member { source, path, id: None, mark: mark_of(storage, path) };
    match source {
        Source::BuiltIn => Vec::new(),
        Source::Folder(path) => vec![by_path(path)],
        Source::Pack(pack, path) => {
            let by_id = Member { source, path, id: Some(&pack.id), mark: pack.id.clone().into() };
            [by_id].into_iter().chain(storage.has_folder(path).then(|| by_path(path))).collect()
        }
    }
}

/// Lowest first. The name shows which is on top, and the piles under that are tried by height.
fn pile_named<'a>(folder: &str, members: &'a [Member<'a>]) -> Option<Vec<&'a Member<'a>>> {
    let name_of = |pile: &[&Member]| {
        let marks: Vec<&[u8]> = pile.iter().map(|member| &member.mark[..]).collect();
        folder_name(pile.last().and_then(|top| top.id), &marks)
    };
    let stem = |name: &str| name.rsplit_once('-').map(|(stem, _)| stem.to_owned());
    let tops = members.iter().filter(|&top| stem(&name_of(&[top])) == stem(folder));
    let mut piles: Vec<Vec<&Member>> = tops.map(|top| vec![top]).collect();
    for next in 0..MOST_TRIES {
        let pile = piles.get(next)?.clone();
        if name_of(&pile) == folder {
            return Some(pile);
        }
        let unused = members.iter().filter(|it| pile.iter().all(|used| used.path != it.path));
        let taller = unused.map(|below| [&[below], &pile[..]].concat());
        piles.extend(taller.take(MOST_TRIES.saturating_sub(piles.len())));
    }
    None
}

/// It was the built-in campaign if one of its replays is of a built-in level.
fn join_built_in(campaigns: Campaigns, from: &Path) -> Result<(), SaveError> {
    let storage = campaigns.storage;
    let content = load::builtin();
    if !ReplayStore::new(storage, from).runs().iter().any(|run| is_built_in(storage, run, &content))
    {
        return Ok(());
    }
    join(storage, from, &Achievements::new(campaigns, Identity::default()), |subject, id| {
        match subject {
            Subject::Level => content.levels.contains_key(&LevelId(id)),
            Subject::World => content.worlds.contains_key(&WorldId(id)),
            Subject::Upgrade | Subject::Mutation => true,
        }
    })
}

fn is_built_in(storage: &Storage, run: &StoredRun, content: &Content) -> bool {
    let Some(level) = content.levels.get(&run.level) else { return false };
    Replay::read(storage, &run.path).is_ok_and(|replay| replay.title == level.title(&content.text))
}

fn join(
    storage: &Storage,
    from: &Path,
    into: &Achievements,
    is_wanted: impl Fn(Subject, u32) -> bool,
) -> Result<(), SaveError> {
    if into.campaign.dir == from {
        return Ok(());
    }
    for run in ReplayStore::new(storage, from).runs() {
        if run.is_of_a_mode() {
            let runs = into.runs_of_modes();
            runs.all.take_copy(&run, run.level, into.identity.mods(None))?;
        } else if is_wanted(Subject::Level, run.level.0) {
            let (runs, id) = into.runs_of(run.level);
            runs.all.take_copy(&run, id, into.identity.mods(Some(run.level)))?;
        }
    }
    let (saved, _) = VersionedFile::<SavedProgress>::in_folder(storage, from).load();
    let wanted = Progress::from(saved).renumbered(|it, id| is_wanted(it, id).then_some(id));
    into.save(&wanted.under_mods(|level| into.identity.mods(level)))
}
