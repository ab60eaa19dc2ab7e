//! The help, in the forms that shells and `man` read.

use std::io::{self, Write};
use std::path::Path;

use clap::{Arg, Command};
use clap_complete::Shell;

use super::error::{CliError, Result};

pub fn print_completions(mut program: Command, shell: Shell) -> Result<()> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "minofall", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn write_man_pages(program: Command, folder: &Path) -> Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    std::fs::create_dir_all(folder)
        .and_then(|()| write_with_subcommands(&program, folder))
        .map_err(|cause| CliError::CannotWrite(folder.to_owned(), (&cause).into()).into())
}

fn write_with_subcommands(command: &Command, folder: &Path) -> io::Result<()> {
    let source = concat!("minofall ", env!("CARGO_PKG_VERSION"));
    clap_mangen::Man::new(command.clone().override_usage(synopsis(command)))
        .source(source)
        .generate_to(folder)?;
    command.get_subcommands().try_for_each(|inner| write_with_subcommands(inner, folder))
}

/// The generator's own leaves out the options' values.
fn synopsis(command: &Command) -> String {
    let written = |argument: &Arg| {
        let bare = argument.to_string().replace(['<', '>'], "");
        if argument.is_positional() || argument.is_required_set() {
            bare
        } else {
            format!("[{bare}]")
        }
    };
    let mut arguments: Vec<_> =
        command.get_arguments().filter(|argument| !argument.is_hide_set()).collect();
    arguments.sort_by_key(|argument| (argument.is_positional(), argument.is_global_set()));
    let inner = if command.is_subcommand_required_set() { "COMMAND" } else { "[COMMAND]" };
    let mut words = vec![command.get_bin_name().unwrap_or(command.get_name()).to_owned()];
    words.extend(arguments.into_iter().map(written));
    words.extend(command.has_subcommands().then(|| inner.to_owned()));
    words.join(" ")
}
