//! The scores that the game has.

use super::song::Song;
use crate::files::load::Musician;

/// Each song's name and text.
pub(crate) const SCORES: [(&str, &str); 9] = [
    ("title", include_str!("../../../../resources/music/title.score")),
    ("map", include_str!("../../../../resources/music/map.score")),
    ("suburb", include_str!("../../../../resources/music/suburb.score")),
    ("harbour", include_str!("../../../../resources/music/harbour.score")),
    ("desert", include_str!("../../../../resources/music/desert.score")),
    ("snow", include_str!("../../../../resources/music/snow.score")),
    ("neon", include_str!("../../../../resources/music/neon.score")),
    ("boss", include_str!("../../../../resources/music/boss.score")),
    ("ending", include_str!("../../../../resources/music/ending.score")),
];

/// How loading judges a pack's scores.
pub(crate) const MUSICIAN: Musician = Musician {
    built_in: || SCORES.iter().map(|&(name, _)| name).collect(),
    read: |text| Song::parse(text).map(drop).map_err(|slip| (slip.line, slip.cause)),
};
