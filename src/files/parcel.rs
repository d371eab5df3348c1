//! What a guest is sent to start a round: the game, as a replay of no ticks, and the host's packs for their art and music.
//!
//! A guest opens it with the readers of any replay and any pack, and stores none of it.

use std::path::Path;
use std::sync::Arc;

use super::bundle::{Bundle, Bytes, zip};
use super::export::zip_of;
use super::load::{self, Media, Musician};
use crate::rules::matchplay::Replay;
use crate::rules::netplay::MOST_PARCEL_BYTES;

const GAME: &str = "game.replay";
const MOST_PACKS: usize = 64;
const DAMAGED: &str = "it is damaged";

/// Each with only what it uses. There are none if they have no art or music, since the game holds all else.
pub(crate) fn packs_to_send(
    bundles: Vec<Bundle>,
    musician: Musician,
) -> Result<Vec<Bytes>, String> {
    let loaded = load::load(bundles.clone(), musician).map_err(|report| report.to_string())?;
    if loaded.media == Media::default() {
        return Ok(Vec::new());
    }
    let zips = loaded
        .packs
        .iter()
        .filter_map(|pack| Some(zip_of(bundles.iter().find(|it| it.path() == pack.path)?, pack)));
    let zips: Vec<Bytes> = zips.collect::<Result<_, _>>().map_err(|cause| cause.to_string())?;
    if zips.len() > MOST_PACKS {
        return Err(format!("there are over {MOST_PACKS}"));
    } else if zips.iter().map(|zip| zip.len()).sum::<usize>() > MOST_PARCEL_BYTES / 8 * 7 {
        return Err(format!("together they are over {} MiB", (MOST_PARCEL_BYTES / 8 * 7) >> 20));
    }
    media_of(&zips.iter().map(|zip| &zip[..]).collect::<Vec<_>>(), musician)?;
    Ok(zips)
}

pub(crate) fn wrap(blank: &Replay, packs: &[Bytes]) -> Result<Arc<[u8]>, String> {
    let file = blank.to_bytes().map_err(|cause| cause.to_string())?;
    let game = zip::pack_marked([(GAME, &file[..])], GAME).map_err(|cause| cause.to_string())?;
    // They come first, since a guest keeps whatever a parcel starts with that the last did.
    let packs: Vec<&[u8]> = packs.iter().map(|zip| &zip[..]).collect();
    postcard::to_allocvec(&(packs, &game[..])).map(Arc::from).map_err(|cause| cause.to_string())
}

pub(crate) fn unwrap(bytes: &[u8], musician: Musician) -> Result<(Replay, Media), String> {
    let (count, mut rest): (usize, _) = postcard::take_from_bytes(bytes).or(Err(DAMAGED))?;
    if count > MOST_PACKS {
        return Err(format!("there are over {MOST_PACKS} packs"));
    }
    let mut packs = vec![&[][..]; count];
    for pack in &mut packs {
        (*pack, rest) = postcard::take_from_bytes(rest).or(Err(DAMAGED))?;
    }
    let game: &[u8] = postcard::from_bytes(rest).or(Err(DAMAGED))?;
    let file = zip::Zip::marked_by(game.into(), GAME).and_then(|zip| zip.read(GAME));
    let blank = Replay::from_bytes(&file.map_err(|cause| cause.to_string())?)
        .map_err(|cause| cause.to_string())?;
    if blank.setup.goal().is_job() {
        return Err("it is a demolition job, which is for one".into());
    }
    Ok((blank, media_of(&packs, musician)?))
}

fn media_of(packs: &[&[u8]], musician: Musician) -> Result<Media, String> {
    if packs.is_empty() {
        return Ok(Media::default());
    }
    let open = |(index, &zip): (usize, &&[u8])| {
        Bundle::of_zip(Path::new(&format!("pack-{index}.zip")), zip.into())
    };
    let bundles = packs
        .iter()
        .enumerate()
        .map(open)
        .collect::<Result<_, _>>()
        .map_err(|cause| cause.to_string())?;
    load::load(bundles, musician).map(|loaded| loaded.media).map_err(|report| report.to_string())
}
