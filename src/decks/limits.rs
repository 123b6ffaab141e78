//! How large a deck and the files it comes from may be. `docs/decks.md` lists these.

pub const PAIRS: usize = 10_000;
/// Characters in a prompt, an answer, a meaning or a spoken form.
pub const TEXT_CHARS: usize = 500;
/// Characters in a title or the label of a side.
pub const NAME_CHARS: usize = 120;
/// Right forms of one answer.
pub const ANSWERS: usize = 12;
