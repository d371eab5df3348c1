//! x
#[cfg(feature = "game")]
pub use crate::app::desktop::main as play;
pub mod bot {
    pub use crate::rules::bot::*;
}
pub mod campaign {
    pub use crate::rules::campaign::*;
}
pub mod content {
    pub use crate::rules::content::*;
}
pub mod dice {
    pub use crate::rules::dice::*;
}
pub mod mapgen {
    pub use crate::rules::mapgen::*;
}
pub mod modes {
    pub use crate::rules::modes::*;
}
pub mod sim {
    pub use crate::rules::sim::*;
}
pub mod units {
    pub use crate::rules::units::*;
}
pub mod disk {
    pub use crate::files::disk::*;
}
pub mod load {
    pub use crate::files::load::*;
}
pub mod replay {
    pub use crate::files::replay::*;
}
pub mod save {
    pub use crate::files::save::*;
}
pub mod art {
    pub use crate::view::art::*;
}
pub mod audio {
    pub use crate::view::audio::*;
}
pub mod iso {
    pub use crate::view::iso::*;
}
pub mod bonus {
    pub use crate::game::bonus::*;
}
pub mod input {
    pub use crate::game::input::*;
}
pub mod cli {
    pub use crate::app::cli::*;
}
pub mod game {
    pub use crate::game::*;
}
