//! Not on offer: what this package's own programs and tests need. It may change in any release.

#[cfg(feature = "game")]
pub use crate::app::main as play;

macro_rules! expose {
    ($($layer:ident),*) => {
        $(pub mod $layer {
            pub use crate::$layer::*;
        })*
    };
}

expose!(
    art, audio, bonus, bot, campaign, cli, content, dice, input, iso, load, mapgen, modes, replay,
    save, screens, sim, units
);
