//! Names for pupils who do not type their own.

use crate::devices::name_for;
use crate::games::Rng;

/// None that could be turned into a taunt about speed or cleverness.
const ADJECTIVES: [&str; 24] = [
    "Amber", "Bold", "Bouncy", "Brave", "Breezy", "Calm", "Cheery", "Cosmic", "Daring", "Fancy",
    "Friendly", "Golden", "Happy", "Jazzy", "Jolly", "Kind", "Lucky", "Magic", "Merry", "Mighty",
    "Noble", "Royal", "Silver", "Sunny",
];

/// Such as "Brave Fox", and not `taken` unless every such name for the avatar is.
pub fn generated(avatar: u8, taken: impl Fn(&str) -> bool, rng: &mut Rng) -> String {
    let mut names = ADJECTIVES.map(|adjective| format!("{adjective} {}", name_for(avatar)));
    rng.shuffle(&mut names);
    let free = names.iter().position(|name| !taken(name));
    std::mem::take(&mut names[free.unwrap_or(0)])
}
