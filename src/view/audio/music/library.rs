//! The scores that the game has.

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
