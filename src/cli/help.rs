//! The help, in the forms that shells and `man` read.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use super::Arguments;

pub fn print_completions(shell: Shell) -> Result<()> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "minofall", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn write_man_pages(folder: &Path) -> Result<()> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    std::fs::create_dir_all(folder)
        .and_then(|()| write_with_subcommands(&program, folder))
        .with_context(|| format!("cannot write in {}", folder.display()))
}

fn write_with_subcommands(command: &clap::Command, folder: &Path) -> io::Result<()> {
    let source = concat!("minofall ", env!("CARGO_PKG_VERSION"));
    clap_mangen::Man::new(command.clone()).source(source).generate_to(folder)?;
    command.get_subcommands().try_for_each(|inner| write_with_subcommands(inner, folder))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help() {
        let mut waiting = vec![Arguments::command()];
        while let Some(command) = waiting.pop() {
            assert!(
                command.get_about().is_some()
                    && command.get_arguments().all(|argument| argument.get_help().is_some()),
                "{command}"
            );
            waiting.extend(command.get_subcommands().cloned());
        }
    }
}
