//! `numeron manual`.

use std::io::Write;

use crate::failure::Outcome;

#[derive(clap::Args)]
pub struct ManualArgs {
    #[arg(long)]
    shell: Option<clap_complete::Shell>,
}

pub fn run(mut command: clap::Command, args: &ManualArgs) -> Outcome {
    let mut text = Vec::new();
    if let Some(shell) = args.shell {
        clap_complete::generate(shell, &mut command, "numeron", &mut text);
    } else {
        clap_mangen::Man::new(command.clone()).render(&mut text)?;
        for command in command.get_subcommands() {
            let page = clap_mangen::Man::new(command.clone());
            writeln!(text, ".SH NUMERON {}", command.get_name().to_uppercase())?;
            let mut options = Vec::new();
            page.render_options_section(&mut options)?;
            text.extend(options.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default());
        }
    }
    Ok(std::io::stdout().write_all(&text)?)
}
