//! Scripts that teach a shell a program's flags.

use clap::CommandFactory;
pub use clap_complete::Shell;

use super::failure::Failure;
use super::output::print;

/// For the program whose command line is `Args`.
pub fn print_completions<Args: CommandFactory>(shell: Shell) -> Result<(), Failure> {
    let (mut command, mut script) = (Args::command(), Vec::new());
    let name = command.get_name().to_owned();
    // Not straight to standard output, where a closed pipe would make it panic.
    clap_complete::generate(shell, &mut command, name, &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}
