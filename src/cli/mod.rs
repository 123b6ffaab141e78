//! The command line: one file for each subcommand.

mod deck;
mod replay;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a scripted game and print the state it ends in
    Replay(replay::Args),

    /// Show, read and print Word Slap decks
    Deck(deck::Args),
}

pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Replay(args) => replay::run(args),
        Command::Deck(args) => deck::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("slaption: {error:#}");
            ExitCode::FAILURE
        }
    }
}
