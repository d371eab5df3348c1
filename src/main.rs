//! The game.

fn main() -> std::process::ExitCode {
    polterex::internal::play()
}
