//! Small piles that show what a slap rule means. They are the same every time.

use super::card::{Card, Rank, Suit};
use super::condition::{Condition, Feature, REACH};
use super::{SlapRule, pack};
use crate::games::Rng;

/// Attempts for each pile asked for. A narrow rule may have fewer piles than that.
const TRIES: usize = 4;

impl SlapRule {
    /// A small pile, in the order laid, for which the rule holds. Empty for an invalid rule.
    pub fn example(&self) -> Vec<Card> {
        self.examples(1).pop().unwrap_or_default()
    }

    /// Up to `count` different piles for which the rule holds, showing each way that it can.
    pub fn examples(&self, count: usize) -> Vec<Vec<Card>> {
        let mut rng = Rng::from_number(0);
        distinct(count, |attempt| self.some_pile(attempt, &mut rng))
    }

    /// Up to `count` different piles that are one card away from the rule holding.
    pub fn near_misses(&self, count: usize) -> Vec<Vec<Card>> {
        let mut rng = Rng::from_number(0);
        distinct(count, |attempt| {
            let pile = self.some_pile(attempt, &mut rng)?;
            self.spoil(&pile, &mut rng)
        })
    }

    fn some_pile(&self, attempt: usize, rng: &mut Rng) -> Option<Vec<Card>> {
        if self.needs_bottom() {
            let ends = Condition::Same {
                card: 0,
                other: REACH as u8 - 1,
                feature: Feature::Rank,
            };
            return find_pile(&[ends], rng);
        }
        find_pile(&self.ways()[attempt % self.ways().len()], rng)
    }

    /// Swaps one card for the most similar one that stops the rule holding.
    fn spoil(&self, pile: &[Card], rng: &mut Rng) -> Option<Vec<Card>> {
        let spare = pack(1, false)
            .into_iter()
            .filter(|card| !pile.contains(card));
        let mut swaps: Vec<_> = spare
            .flat_map(|card| (0..pile.len()).map(move |at| (at, card)))
            .collect();
        rng.shuffle(&mut swaps);
        swaps.sort_by_key(|&(at, card)| distance(pile[at], card));
        let mut spoiled = swaps.into_iter().map(|(at, card)| {
            let mut pile = pile.to_vec();
            pile[at] = card;
            pile
        });
        spoiled.find(|pile| !self.holds_for(pile))
    }
}

fn distinct(count: usize, mut make: impl FnMut(usize) -> Option<Vec<Card>>) -> Vec<Vec<Card>> {
    let mut piles = Vec::new();
    for attempt in 0..count * TRIES {
        if piles.len() == count {
            break;
        }
        let Some(pile) = make(attempt) else { break };
        if !piles.contains(&pile) {
            piles.push(pile);
        }
    }
    piles
}

fn distance(one: Card, other: Card) -> u8 {
    let value = |card: Card| card.rank().map_or(0, Rank::value);
    value(one).abs_diff(value(other)) + u8::from(one.suit() != other.suit())
}

/// A shortest pile that meets every condition, if there is one. Ranks and suits are found one
/// after the other, which keeps the search to 13^5 + 4^5 piles at most.
pub(super) fn find_pile(when: &[Condition], rng: &mut Rng) -> Option<Vec<Card>> {
    let deepest = when.iter().flat_map(Condition::cards).max()?;
    let size = REACH.min(usize::from(deepest) + 1);
    let mut pile = vec![Card::JOKER; size];
    for suits in [false, true] {
        let mut checks = vec![Vec::new(); size];
        let mut named = vec![false; size];
        for condition in when.iter().filter(|c| c.is_about_suits() == suits) {
            let cards = condition.cards();
            checks
                .get_mut(usize::from(*cards.iter().max()?))?
                .push(condition);
            cards
                .into_iter()
                .for_each(|card| named[usize::from(card)] = true);
        }
        let search = Search {
            when,
            suits,
            checks,
            named,
        };
        search.fill(&mut pile, 0, rng).then_some(())?;
    }
    Some(pile)
}

struct Search<'a> {
    when: &'a [Condition],
    /// Whether this pass sets suits, or ranks.
    suits: bool,
    /// For each depth, the conditions that can be judged once it is filled.
    checks: Vec<Vec<&'a Condition>>,
    /// For each depth, whether a condition of this pass looks at it.
    named: Vec<bool>,
}

impl Search<'_> {
    fn fill(&self, pile: &mut [Card], depth: usize, rng: &mut Rng) -> bool {
        let Some(at) = pile.len().checked_sub(depth + 1) else {
            return true;
        };
        let mut choices = self.choices(depth, pile[at]);
        rng.shuffle(&mut choices);
        // Chance likenesses would suggest a rule that is not there, so they are tried last.
        let above = &pile[at + 1..];
        choices.sort_by_key(|card| {
            let alike = |other: &Card| match self.suits {
                true => other.suit() == card.suit(),
                false => other.rank() == card.rank(),
            };
            (above.contains(card), above.iter().any(alike))
        });
        if !self.named[depth] {
            choices.truncate(1);
        }
        choices.into_iter().any(|card| {
            pile[at] = card;
            self.checks[depth].iter().all(|check| check.holds(pile))
                && self.fill(pile, depth + 1, rng)
        })
    }

    fn choices(&self, depth: usize, current: Card) -> Vec<Card> {
        if self.when.contains(&Condition::Joker { card: depth as u8 }) {
            return vec![Card::JOKER];
        }
        match current.rank().filter(|_| self.suits) {
            Some(rank) => Suit::ALL.map(|suit| Card::new(rank, suit)).into(),
            None => Rank::ALL.map(|rank| Card::new(rank, Suit::Clubs)).into(),
        }
    }
}
