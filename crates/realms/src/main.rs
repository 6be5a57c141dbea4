//! The `realms` command: replays and solves saved games, lets programs play, and serves live rooms.

mod bot;
mod input;
mod pack;
mod report;
mod serve;
mod welcome;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{Args, Parser, Subcommand};
use realms_rules::{Game, UncheckedAttempt, with_game};
use realms_text::{msg, t};

#[derive(Parser)]
#[command(version, about = t!("command-about"))]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Attempt(AttemptCommand),
    #[command(subcommand, about = t!("command-pack-about"))]
    Pack(pack::Command),
    #[command(about = t!("command-serve-about"))]
    Serve(serve::Options),
}

#[derive(Subcommand)]
enum AttemptCommand {
    #[command(about = t!("command-replay-about"), long_about = t!("command-replay-long-about"))]
    Replay(Source),
    #[command(about = t!("command-solve-about"), long_about = t!("command-solve-long-about"))]
    Solve {
        #[command(flatten)]
        source: Source,
        #[arg(long, help = t!("command-ruthless-help"))]
        ruthless: bool,
    },
    #[command(about = t!("command-bot-about"), long_about = t!("command-bot-long-about"))]
    Bot {
        #[arg(value_name = t!("command-file-value"), help = t!("command-bot-file-help"))]
        file: PathBuf,
        #[arg(long, value_name = t!("command-file-value"), help = t!("command-pack-help"))]
        pack: Option<PathBuf>,
    },
}

#[derive(Args)]
struct Source {
    #[arg(value_name = t!("command-file-value"), help = t!("command-file-help"))]
    file: PathBuf,
    #[arg(long, help = t!("command-json-help"))]
    json: bool,
    #[arg(long, value_name = t!("command-file-value"), help = t!("command-pack-help"))]
    pack: Option<PathBuf>,
}

impl AttemptCommand {
    fn run(&self, out: &mut impl Write) -> Result<()> {
        let (file, pack) = match self {
            Self::Replay(source) | Self::Solve { source, .. } => (&source.file, &source.pack),
            Self::Bot { file, .. } if file.as_os_str() == "-" => {
                bail!(msg!("command-bot-needs-file"))
            }
            Self::Bot { file, pack } => (file, pack),
        };
        let unchecked = pack::supply(input::read(file)?, pack.as_deref())?;
        with_game!(unchecked.rules(), G => self.run_for::<G>(&unchecked, out))
    }

    fn run_for<G: Game>(&self, unchecked: &UncheckedAttempt, out: &mut impl Write) -> Result<()> {
        let attempt = unchecked.open::<G>().map_err(|error| error.describe())?;
        match self {
            Self::Replay(Source { json: true, .. }) => report::states(&attempt.session, out)?,
            Self::Replay(_) => report::story(&attempt, out)?,
            Self::Solve { source, ruthless } => {
                let best = attempt.session.state().best_play(*ruthless)?;
                report::solution::<G>(best, source.json, out)?;
            }
            Self::Bot { .. } => bot::play(attempt, io::stdin().lock(), out)?,
        }
        Ok(out.flush()?)
    }
}

fn main() -> ExitCode {
    let is_welcome = welcome::is_wanted();
    match if is_welcome { welcome::run() } else { run(Cli::parse().command) } {
        Err(error) if !is_broken_pipe(&error) => {
            eprintln!("{}", t!("command-error", error = format!("{error:#}")));
            if is_welcome {
                welcome::hold_window_open();
            }
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Attempt(command) => command.run(&mut BufWriter::new(io::stdout().lock())),
        Command::Pack(command) => command.run(&mut io::stdout().lock()),
        Command::Serve(options) => serve::serve(&options),
    }
}

/// A reader such as `head` has seen enough, which is no failure.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
