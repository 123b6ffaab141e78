//! Who sits at a table.

use serde::{Deserialize, Serialize};

use super::{DeviceId, Level, Lines, Ms, PlayerId, SeatInfo, SeatStatus, timing};
use crate::games::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seating {
    pub info: SeatInfo,
    pub handicap: Handicap,
}

impl Seating {
    pub fn person(player: PlayerId, name: String, avatar: u8, device: DeviceId) -> Self {
        Self::new(player, name, avatar, None, Some(device))
    }

    pub fn bot(player: PlayerId, name: String, avatar: u8, level: Level) -> Self {
        Self::new(player, name, avatar, Some(level), None)
    }

    fn new(
        player: PlayerId,
        name: String,
        avatar: u8,
        bot: Option<Level>,
        device: Option<DeviceId>,
    ) -> Self {
        let info = SeatInfo {
            player,
            name,
            avatar,
            bot,
            device,
        };
        let handicap = Handicap::default();
        Self { info, handicap }
    }

    /// The device that plays this seat, unless a bot does.
    pub fn driver(&self) -> Option<DeviceId> {
        self.info.device.filter(|_| self.info.bot.is_none())
    }

    pub fn status(&self, lines: &Lines) -> SeatStatus {
        let line = self.driver().and_then(|device| lines.get(device));
        SeatStatus {
            ping_ms: line.and_then(|line| line.round_trip).map(timing::short),
            away: self.driver().is_some_and(|device| lines.is_away(device)),
            handicap_ms: timing::short(self.handicap.total()),
        }
    }
}

impl SeatStatus {
    /// Pings wobble, and a wobble is not worth a message.
    pub fn is_like(&self, other: &Self) -> bool {
        let same_ping = match (self.ping_ms, other.ping_ms) {
            (Some(a), Some(b)) => a.abs_diff(b) <= 15 + a / 5,
            (a, b) => a == b,
        };
        same_ping && self.away == other.away && self.handicap_ms == other.handicap_ms
    }
}

/// Added to a seat's slaps, only to compare them with other slaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    /// By a host.
    pub set: Ms,
    /// By winning races, when handicaps adjust themselves.
    pub earned: Ms,
}

impl Handicap {
    pub const MOST: Ms = 2_000;

    pub fn total(self) -> Ms {
        (self.set + self.earned).min(Self::MOST)
    }
}

/// Some of a table's seats, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeatSet(u16);

impl SeatSet {
    pub fn has(self, seat: Seat) -> bool {
        seat < 16 && self.0 >> seat & 1 == 1
    }

    /// Whether the seat is new to the set.
    pub fn add(&mut self, seat: Seat) -> bool {
        let new = !self.has(seat);
        self.0 |= 1 << seat;
        new
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        (0..16).filter(move |&seat| self.has(seat))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat))
    }
}
