//! Slap card games in the browser. Each module below uses only those after it in
//! `docs/architecture.md`; none is public, because users rely on the command line,
//! the protocol and the stored data instead.

mod cli;
mod cluster;
mod decks;
mod devices;
mod games;
mod lab;
mod lesson;
mod party;
mod protocol;
mod room;
mod server;
mod store;
mod table;

fn main() -> std::process::ExitCode {
    cli::run()
}
