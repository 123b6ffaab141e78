//! Decks of word pairs: the built-in ones, reading word lists, and printing.

mod builtin;
mod deck;
mod draw;
pub mod limits;
mod pair;
mod practice;

#[allow(unused_imports)]
pub use {
    builtin::{DeckSummary, builtin, catalogue},
    deck::{Deck, DeckFault, Side},
    pair::Pair,
    practice::{Practice, Recall},
};
