//! Joins to the rest the progress that lies in a folder which nothing reads.
//!
//! Earlier releases kept a folder for each *pile* of packs that changed levels, named after a digest
//! of their ids in order. A plain folder that becomes a pack leaves one behind too. The pile is found
//! by trying the packs that are at hand. Everything is copied, and the folder stays as it is.

use std::path::{Path, PathBuf};

use super::Profile;
use super::campaigns::{Joined, folder_name, mark_of};
use super::progress::SavedProgress;
use super::versioned::Format;
use crate::files::load::{self, Identity, Source};
use crate::files::replay::{ReplayStore, StoredRun};
use crate::files::storage::{SaveError, Storage};
use crate::rules::campaign::{Progress, Subject};
use crate::rules::content::{LevelId, WorldId};
use crate::rules::matchplay::Replay;

/// How many piles are tried for one folder: all the orders of any seven packs.
const MOST_TRIES: usize = 14_000;

/// The built-in levels, by id, as they were called while such folders were made. It never changes.
const RELEASED_TITLES: &str = "\
    Elm Street|School Run|Fill 'Er Up|Lucky Acres|Home Guard|Checkpoint Sprout|The Country Club|\
    Gasoline Alley|Neighbourhood Watch|Demolition Day|Herring Wharf|The Herring Parade|\
    Lighthouse Point|The Boat Train|Crane Row|Smugglers' Steps|The Admiralty|Ferry Queue|\
    Coast Guard|Leviathan Rising|Last Chance|The Bazaar|Fort Dust|Valley of Kings|Caravan Road|\
    Oil Boom|Sunstroke|Mirage|Dune Raiders|Something Below|Mitten Lane|Black Ice|Listening Post|\
    Ice Road|Winter Palace|Avalanche Alley|Black Run|Winter Fair|Scramble|Eye of the Storm|\
    Who Called Them?|Grid Failure|The Quiet Quarter|Rush Hour|The Capitol|Midnight Getaway|\
    No Exit|Glass Canyon|Night Shift|Mirror Match";

/// One way in which a source may have been named in a pile.
struct Member<'a> {
    source: &'a Source,
    path: &'a Path,
    /// None if it was a plain folder then.
    id: Option<&'a str>,
    mark: Vec<u8>,
}

impl Profile {
    /// Takes in what was saved where nothing would now find it. Of several `sources` with one id,
    /// the first is taken to be the one that was played. `identify` loads a pile, given its paths.
    pub(crate) fn join_stranded(
        &self,
        sources: &[Source],
        identify: &dyn Fn(&[PathBuf]) -> Option<Identity>,
    ) -> Result<(), SaveError> {
        let campaigns = self.campaigns();
        let paths = self.storage.list(&campaigns.dir());
        let mut folders: Vec<String> =
            paths.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
        if folders.is_empty() {
            return Ok(());
        }
        folders.sort();
        for source in sources {
            campaigns.folder_of(source);
        }
        let members: Vec<_> = sources.iter().flat_map(|it| members_of(&self.storage, it)).collect();
        let (index, _) = campaigns.file().load();
        for folder in folders {
            let from = campaigns.dir().join(&folder);
            let pile = pile_named(&folder, &members);
            let packs = pile.iter().flatten().filter_map(|member| match member.source {
                Source::Pack(pack, _) => Some(pack.id.clone()),
                _ => None,
            });
            let joined = Joined { packs: packs.collect(), folder };
            let is_done = match pile {
                Some(_) => index.joined.contains(&joined),
                None => index.joined.iter().any(|it| it.folder == joined.folder),
            };
            if is_done {
                continue;
            }
            let paths: Vec<_> = pile.iter().flatten().map(|it| it.path.to_owned()).collect();
            if pile.is_some()
                && let Some(identity) = identify(&paths)
            {
                self.for_data(identity).join(&from, |_, _| true)?;
            } else if joined.packs.is_empty() && joined.folder.contains('-') {
                // Its packs are gone, but its built-in levels are not.
                self.join_built_in(&from)?;
            } else {
                continue;
            }
            campaigns.update(|index| index.joined.push(joined.clone()));
        }
        Ok(())
    }

    /// It was the built-in campaign if one of its replays is of a built-in level.
    fn join_built_in(&self, from: &Path) -> Result<(), SaveError> {
        let is_built_in = |run: &StoredRun| {
            let title = RELEASED_TITLES.split('|').nth(run.level.0 as usize);
            Replay::read(&self.storage, &run.path).is_ok_and(|it| Some(&*it.title) == title)
        };
        if !ReplayStore::new(&self.storage, from).runs().iter().any(is_built_in) {
            return Ok(());
        }
        let content = load::builtin();
        self.for_data(Identity::default()).join(from, |subject, id| match subject {
            Subject::Level => content.levels.contains_key(&LevelId(id)),
            Subject::World => content.worlds.contains_key(&WorldId(id)),
            Subject::Upgrade | Subject::Mutation => true,
        })
    }

    fn join(&self, from: &Path, is_wanted: impl Fn(Subject, u32) -> bool) -> Result<(), SaveError> {
        if self.dir() == from {
            return Ok(());
        }
        for run in ReplayStore::new(&self.storage, from).runs() {
            if run.is_of_a_mode() {
                self.runs_of_modes().all.take_copy(&run, run.level, self.identity.mods(None))?;
            } else if is_wanted(Subject::Level, run.level.0) {
                let (runs, id) = self.runs_of(run.level);
                runs.all.take_copy(&run, id, self.identity.mods(Some(run.level)))?;
            }
        }
        let (saved, _) = SavedProgress::file(&self.storage, from).load();
        let wanted = Progress::from(saved).renumbered(|it, id| is_wanted(it, id).then_some(id));
        self.save_progress(&wanted.under_mods(|level| self.identity.mods(level)))
    }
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
