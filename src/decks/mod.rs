//! Decks of word pairs: the built-in ones, reading word lists, and printing.

mod builtin;
mod clash;
mod deck;
mod details;
mod draw;
mod export;
mod lexicon;
pub mod limits;
mod pair;
mod practice;
mod print;
mod read;

#[cfg(test)]
pub use details::DeckFitness;
pub use {
    builtin::{DeckSummary, builtin, catalogue},
    clash::{Clash, ClashKind},
    deck::{Deck, DeckFault, Side},
    details::{CreatedDeck, DeckDetails},
    export::text_csv,
    pair::Pair,
    practice::{Practice, Recall},
    print::{Paper, PrintError, PrintOptions, print},
    read::{DeckReading, ReadDoubt, ReadOptions, read},
};
