//! Who was faster, whatever their connection. `docs/fairness.md` gives the method and its limits.

mod line;
mod race;

use line::Line;
pub use line::Lines;
pub use race::{Cover, Hand, Next, Race, Watcher};
