//! Scripts that teach a shell a program's flags.

use clap::CommandFactory;
pub use clap_complete::Shell;

use super::failure::Failure;
use super::output::print;

/// For the program whose command line is `Args`.
pub fn print_completions<Args: CommandFactory>(shell: Shell) -> Result<(), Failure> {
    let mut command = Args::command();
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    // Not straight to standard output, where a closed pipe would make it panic.
    clap_complete::generate(shell, &mut command, &name, &mut script);
    // For bash, clap_complete 4.6 spells a hyphen in the program's name in two ways, and so never
    // finds the flags of a subcommand.
    let [odd, usual] = ["__subcmd__", "__"].map(|hyphen| name.replace('-', hyphen));
    print(String::from_utf8_lossy(&script).replace(&odd, &usual).trim_end())
}
