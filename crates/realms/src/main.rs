//! The `realms` command: replays and solves saved games, and serves live rooms.

mod games;
mod input;
mod report;
mod serve;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use realms_rules::{Parcel, with_game};

use crate::games::Reported;

/// Replay, solve and serve Small Realms games.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Study(Study),
    /// Serve the games, with live rooms
    Serve(serve::Options),
}

#[derive(Subcommand)]
enum Study {
    /// Tell a game's story and its score
    ///
    /// With --json, print JSON Lines: the opening state, then the state after each move.
    Replay(Source),
    /// Find the best result that can still be reached, and the moves that reach it
    ///
    /// The result is NWP for Budget Blueprint, and for classic Hamerabi the finishing year with
    /// nobody starved. With --json, print {"best": N, "moves": [...]}; N is null if there is no way.
    Solve {
        #[command(flatten)]
        source: Source,
        /// In Hamerabi, allow people to starve
        #[arg(long)]
        ruthless: bool,
    },
}

#[derive(Args)]
struct Source {
    /// A file that holds a record or a code, or - for standard input
    file: PathBuf,
    /// Print JSON instead of sentences
    #[arg(long)]
    json: bool,
}

impl Study {
    fn run(&self, out: &mut impl Write) -> Result<()> {
        let (Self::Replay(source) | Self::Solve { source, .. }) = self;
        let parcel = input::read(&source.file)?;
        with_game!(parcel.game(), G => self.run_for::<G>(&parcel, out))
    }

    fn run_for<G: Reported>(&self, parcel: &Parcel, out: &mut impl Write) -> Result<()> {
        let attempt = input::open::<G>(parcel)?;
        match self {
            Self::Replay(Source { json: true, .. }) => report::states(&attempt.session, out)?,
            Self::Replay(_) => report::story(&attempt, out)?,
            Self::Solve { source, ruthless } => {
                report::solution(attempt.session.state().best(*ruthless)?, source.json, out)?;
            }
        }
        Ok(out.flush()?)
    }
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Study(study) => study.run(&mut BufWriter::new(io::stdout().lock())),
        Command::Serve(options) => serve::serve(&options),
    };
    match outcome {
        Err(error) if !is_broken_pipe(&error) => {
            eprintln!("realms: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` has seen enough, which is no failure.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
