//! Rooms driven through their text, in virtual time.

mod lessons;
mod links;
mod lobby;
mod playing;
mod properties;
mod restoring;
pub mod venue;
