//! The decks that come with the game. Their words are in `data/`.

use std::sync::LazyLock;

use serde::Serialize;

use super::{Deck, Pair, Side};

/// A line of the catalogue.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeckSummary {
    pub id: String,
    pub title: String,
    pub topic: DeckTopic,
    pub pair_count: usize,
    /// The first few pairs, to show what the deck is like.
    pub examples: Vec<Pair>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DeckTopic {
    IrregularVerbs,
}

impl DeckTopic {
    fn labels(self) -> [&'static str; 2] {
        match self {
            Self::IrregularVerbs => ["Present", "Past"],
        }
    }
}

struct Builtin {
    name: &'static str,
    topic: DeckTopic,
    deck: Deck,
}

macro_rules! builtins {
    ($($name:literal $topic:ident $title:literal,)*) => {
        vec![$(parse($name, DeckTopic::$topic, $title, include_str!(concat!("data/", $name, ".tsv")))),*]
    };
}

static BUILTINS: LazyLock<Vec<Builtin>> = LazyLock::new(|| {
    builtins![
        "verbs-a" IrregularVerbs "Deck A",
        "verbs-b" IrregularVerbs "Deck B",
    ]
});

pub fn builtin(name: &str) -> Option<&'static Deck> {
    let found = BUILTINS.iter().find(|builtin| builtin.name == name);
    found.map(|builtin| &builtin.deck)
}

/// Every built-in deck, easiest first within each topic.
pub fn catalogue() -> Vec<DeckSummary> {
    let summary = |Builtin { name, topic, deck }: &Builtin| DeckSummary {
        id: (*name).to_owned(),
        title: deck.title.clone(),
        topic: *topic,
        pair_count: deck.pairs.len(),
        examples: deck.pairs.iter().take(3).cloned().collect(),
    };
    BUILTINS.iter().map(summary).collect()
}

/// The pictures that exist are those of the built-in decks.
pub(super) fn has_picture(id: &str) -> bool {
    let mut pairs = BUILTINS.iter().flat_map(|builtin| &builtin.deck.pairs);
    pairs.any(|pair| pair.picture.as_deref() == Some(id))
}

/// After a header, each line is a prompt, its answers, and optionally a picture and spoken forms.
fn parse(name: &'static str, topic: DeckTopic, title: &str, table: &str) -> Builtin {
    let pair = |line: &str| {
        let mut cells = line.split('\t');
        let mut next = || cells.next().filter(|c| !c.is_empty()).map(str::to_owned);
        Pair {
            prompt: next().unwrap_or_default(),
            answers: (next().unwrap_or_default().split('/').map(str::to_owned)).collect(),
            picture: next(),
            spoken_prompt: next(),
            spoken: next(),
            meaning: None,
        }
    };
    let [prompt, answer] = topic.labels().map(|label| Side {
        label: label.to_owned(),
        language: "en".to_owned(),
    });
    let deck = Deck {
        title: title.to_owned(),
        prompt,
        answer,
        pairs: table.lines().skip(1).map(pair).collect(),
    };
    Builtin { name, topic, deck }
}
