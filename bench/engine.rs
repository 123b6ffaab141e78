//! The engine's time for a card of Beggar-My-Neighbour, beside a bare two-hand loop.
//!
//! Usage: engine SLAPTION [--quick]. It needs only the standard library, so `bench/run` builds it
//! with rustc and spares a release build of the test dependencies.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

const GAMES: u64 = 200_000;
/// The loop cannot notice an endless deal, so it stops at this.
const MOST_CARDS: u64 = 1_000_000;

/// A ring of cards, each just the chances that it is worth.
struct Hand {
    cards: [u8; 64],
    top: usize,
    end: usize,
}

impl Hand {
    fn new(dealt: &[u8]) -> Self {
        let mut cards = [0; 64];
        cards[..dealt.len()].copy_from_slice(dealt);
        Self {
            cards,
            top: 0,
            end: dealt.len(),
        }
    }
}

/// Plays one deal, and returns the cards laid.
fn bare_loop(pack: &[u8; 52]) -> u64 {
    let (mut player, mut other) = (&mut Hand::new(&pack[..26]), &mut Hand::new(&pack[26..]));
    let (mut pile, mut size) = ([0; 64], 0);
    let (mut owed, mut laid) = (0, 0);
    while player.top != player.end && laid < MOST_CARDS {
        let card = player.cards[player.top % 64];
        player.top += 1;
        pile[size % 64] = card;
        size += 1;
        laid += 1;
        if card != 0 || owed == 0 {
            owed = card;
        } else {
            owed -= 1;
            if owed > 0 {
                continue;
            }
            for &card in &pile[..size] {
                other.cards[other.end % 64] = card;
                other.end += 1;
            }
            size = 0;
            if player.top == player.end {
                break;
            }
        }
        (player, other) = (other, player);
    }
    laid
}

/// Shuffles with a linear congruential generator, which is as cheap as they come.
fn bare_games(seed: u64) -> f64 {
    let mut pack = std::array::from_fn(|index| if index < 16 { index as u8 % 4 + 1 } else { 0 });
    let (mut state, mut cards) = (seed, 0);
    for _ in 0..GAMES {
        for last in (1..52).rev() {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            pack.swap(last, ((state >> 32) as usize * (last + 1)) >> 32);
        }
        cards += bare_loop(black_box(&pack));
    }
    cards as f64
}

/// The real command on one thread, with its start-up, shuffles and statistics.
fn engine_games(slaption: &str, seed: u64) -> f64 {
    let flags = format!("lab --preset beggar --threads 1 --json --games {GAMES} --seed {seed}");
    let output = Command::new(slaption)
        .args(flags.split(' '))
        .output()
        .expect("slaption starts");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let json = String::from_utf8_lossy(&output.stdout);
    let number = |key: &str| -> Option<f64> {
        json.split(&format!("\"{key}\":"))
            .nth(1)?
            .split(',')
            .next()?
            .parse()
            .ok()
    };
    number("mean_cards")
        .zip(number("finished"))
        .map(|(mean, games)| mean * games)
        .expect("the lab prints its figures")
}

#[derive(Default)]
struct Rounds {
    nanoseconds_a_card: Vec<f64>,
    cards: f64,
}

impl Rounds {
    fn time(&mut self, games: impl FnOnce() -> f64) {
        let (start, used) = (Instant::now(), processor_time());
        let cards = games();
        let spent = processor_time()
            .zip(used)
            .map_or(start.elapsed(), |(now, before)| now - before);
        self.nanoseconds_a_card
            .push(spent.as_nanos() as f64 / cards);
        self.cards += cards;
    }

    fn median(&self) -> f64 {
        let mut times = self.nanoseconds_a_card.clone();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    }
}

/// Used by this process and its finished children. Only Linux says; elsewhere the clock must do.
fn processor_time() -> Option<Duration> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let hundredths = stat.rsplit(") ").next()?.split(' ').skip(11).take(4);
    let hundredths: Option<u64> = hundredths.map(|field| field.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(10 * hundredths?))
}

fn main() {
    let args: Vec<_> = std::env::args().collect();
    let slaption = args.get(1).expect("usage: engine SLAPTION [--quick]");
    let rounds = if args.iter().any(|arg| arg == "--quick") {
        5
    } else {
        25
    };

    let (mut bare, mut engine) = (Rounds::default(), Rounds::default());
    for seed in 0..rounds {
        bare.time(|| bare_games(seed));
        engine.time(|| engine_games(slaption, seed));
    }

    let games = rounds * GAMES;
    println!("{:12}{:>12}{:>16}", "", "ns a card", "cards a game");
    for (name, side) in [("bare loop", &bare), ("engine", &engine)] {
        println!(
            "{name:12}{:>12.2}{:>16.2}",
            side.median(),
            side.cards / games as f64
        );
    }
    assert!(
        (bare.cards / engine.cards - 1.0).abs() < 0.01,
        "the two sides play different games"
    );
    let (engine, bare) = (engine.median(), bare.median());
    println!(
        r#"{{"games":{games},"engine_ns_per_card":{engine:.2},"loop_ns_per_card":{bare:.2},"time_ratio":{:.2}}}"#,
        engine / bare
    );
}
