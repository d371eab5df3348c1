//! `polterex-mapgen`. Its code is in the library, since the generator's page runs it too.

fn main() -> std::process::ExitCode {
    polterex::internal::preview()
}
