//! The proofs that bots make for an export are kept in the pack's folder too, so that its levels are
//! still proven when it is next opened.

use std::io::ErrorKind;
use std::path::Path;

use crate::files::bundle::Bundle;
use crate::files::proof;
use crate::files::storage::SaveError;
use crate::rules::content::LevelId;
use crate::rules::matchplay::Replay;

/// Copies the proofs of these levels from the exported zip. A person's win that no longer proves
/// its level is kept beside the bot's, since it would again if the level were changed back.
pub(crate) fn keep_bot_proofs(
    zip: &Path,
    pack: &Bundle,
    levels: impl Iterator<Item = LevelId>,
) -> Result<(), SaveError> {
    let storage = pack.storage();
    let unreadable = |cause| SaveError::Read { path: zip.to_owned(), cause };
    let exported = Bundle::open(storage, zip).map_err(unreadable)?;
    for level in levels {
        let name = proof::file_of(level);
        let new = exported.read(&name).map_err(unreadable)?;
        let path = pack.locate(&name).map_err(SaveError::writing(pack.path()))?;
        match pack.read(&name) {
            Ok(old) if old == new => continue,
            Ok(old) if !is_a_bots(&old) => {
                let dir = path.parent().unwrap_or(pack.path());
                let stem = format!("level-{level}-earlier");
                storage.write(&storage.unused_path(dir, &stem, ".replay"), &old)?;
            }
            Err(cause) if cause.kind() != ErrorKind::NotFound => {
                return Err(SaveError::Read { path, cause });
            }
            _ => {}
        }
        storage.write_within(&path, &new)?;
    }
    Ok(())
}

fn is_a_bots(replay: &[u8]) -> bool {
    Replay::from_bytes(replay).is_ok_and(|it| it.setup.assists.bot)
}
