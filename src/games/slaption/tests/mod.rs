mod amending;
mod dealing;
mod properties;
mod slap_rules;
mod slapping;
mod turns;

use super::*;
use crate::games::{Refusal, Rng, Seat, Waiting};

const FOREHEAD: Option<u8> = Some(0);
const LEG: Option<u8> = Some(1);

fn cards(written: &str) -> Vec<Card> {
    written
        .split_whitespace()
        .map(|card| card.parse().unwrap())
        .collect()
}

fn rule(name: &str) -> SlapRule {
    name.parse().unwrap()
}

/// A game, and the events of its latest move.
struct Play {
    game: Game,
    events: Vec<Event>,
}

/// Seat 0 starts.
fn play(rules: Rules, hands: &[&str]) -> Play {
    Play::of(Game::from_hands(
        rules,
        hands.iter().map(|hand| cards(hand)).collect(),
        0,
    ))
}

fn slaption(hands: &[&str]) -> Play {
    play(Preset::Slaption.rules(), hands)
}

/// Slaption without the offers, which would interrupt tests that are about something else.
fn plain(hands: &[&str]) -> Play {
    play(
        Rules {
            amend: false,
            ..Rules::default()
        },
        hands,
    )
}

fn ratscrew(hands: &[&str]) -> Play {
    play(Preset::Ratscrew.rules(), hands)
}

fn amend(seat: Seat, change: Change) -> Move {
    Move::Amend {
        seat,
        change: Box::new(change),
    }
}

impl Play {
    fn of(game: Game) -> Self {
        Self {
            game,
            events: Vec::new(),
        }
    }

    #[track_caller]
    fn then(&mut self, step: Move) -> &mut Self {
        self.events.clear();
        self.game
            .apply(step, &mut |event| self.events.push(event))
            .unwrap();
        self
    }

    #[track_caller]
    fn flips(&mut self, seats: &[Seat]) -> &mut Self {
        for &seat in seats {
            self.then(Move::Flip { seat });
        }
        self
    }

    #[track_caller]
    fn slap(&mut self, seat: Seat, pad: Option<u8>) -> &mut Self {
        self.then(Move::Slap { seat, pad })
    }

    #[track_caller]
    fn refuses(&mut self, step: Move, why: Refusal) -> &mut Self {
        let before = self.game.clone();
        let outcome = self
            .game
            .apply(step, &mut |event| panic!("a refused move sent {event:?}"));
        assert_eq!((outcome, &self.game), (Err(why), &before));
        self
    }

    #[track_caller]
    fn waits(&mut self, waiting: Waiting) -> &mut Self {
        assert_eq!(self.game.waiting(), waiting);
        self
    }

    #[track_caller]
    fn holds(&mut self, hands: &[&str]) -> &mut Self {
        assert_eq!(
            self.game.reveal().hands,
            hands.iter().map(|hand| cards(hand)).collect::<Vec<_>>()
        );
        self
    }

    /// Checks the last events of the latest move.
    #[track_caller]
    fn says(&mut self, events: &[Event]) -> &mut Self {
        assert!(self.events.ends_with(events), "{:?}", self.events);
        self
    }
}
