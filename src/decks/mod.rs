//! Decks of word pairs: the built-in ones, reading word lists, and printing.
