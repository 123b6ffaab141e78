//! Who was faster, whatever their connection. `docs/fairness.md` gives the method and its limits.

mod line;
mod race;

pub use line::{Line, Lines};
pub use race::{Cover, Hand, Next, Race, Watcher};
