//! The real binary, tested from outside. One test program, so that it is linked once.

mod command;
mod deck;
mod pages;
mod replay;
mod support;
