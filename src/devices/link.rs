//! One connection's frames: numbering, pings, and holding back.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::protocol::{Problem, frame};
use crate::table::Ms;

/// The first pings come quickly, so that the round trip is known before the first race.
const QUICK_PINGS: u32 = 5;
const QUICK_PING_EVERY: Ms = 150;
/// A ping rides on another frame when it can, and is sent alone only when it must.
const PING_RIDES_AFTER: Ms = 1_400;
const PING_ALONE_AFTER: Ms = 2_000;
const TIMED_PINGS: usize = 9;
const SILENCE: Ms = 10_000;
/// An acknowledgement waits this long for a frame to ride on.
const ACK_WITHIN: Ms = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u128);

#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    Frame { to: ConnectionId, text: String },
    Close { to: ConnectionId, problem: Problem },
}

#[derive(Debug)]
pub struct Link {
    pub id: ConnectionId,
    pub heard: Ms,
    seq: u32,
    /// Each with the time it may go, once a flush has set it.
    queue: VecDeque<(Option<Ms>, Arc<str>)>,
    ack_by: Option<Ms>,
    pings: u32,
    pinged: Ms,
    /// Nonces, with the time each was sent.
    unanswered: VecDeque<(u32, Ms)>,
    round_trips: VecDeque<Ms>,
}

impl Link {
    pub fn new(id: ConnectionId, now: Ms) -> Self {
        Self {
            id,
            heard: now,
            seq: 0,
            queue: VecDeque::new(),
            ack_by: None,
            pings: 0,
            pinged: 0,
            unanswered: VecDeque::new(),
            round_trips: VecDeque::new(),
        }
    }

    pub fn send(&mut self, message: Arc<str>) {
        self.queue.push_back((None, message));
    }

    pub fn owe_ack(&mut self, now: Ms) {
        self.ack_by.get_or_insert(now + ACK_WITHIN);
    }

    /// The usual round trip, if this answers a ping.
    pub fn pong(&mut self, arrived: Ms, nonce: u32) -> Option<Ms> {
        let index = self.unanswered.iter().position(|ping| ping.0 == nonce)?;
        let (_, sent) = self.unanswered.remove(index)?;
        if self.round_trips.len() == TIMED_PINGS {
            self.round_trips.pop_front();
        }
        self.round_trips.push_back(arrived.saturating_sub(sent));
        let mut sorted: Vec<_> = self.round_trips.iter().copied().collect();
        sorted.sort_unstable();
        Some(sorted[(sorted.len() - 1) / 2])
    }

    pub fn dead_at(&self) -> Ms {
        self.heard + SILENCE
    }

    pub fn deadline(&self) -> Ms {
        let held = self.queue.front().and_then(|(ready, _)| *ready);
        let due = [held, self.ack_by].into_iter().flatten();
        due.fold(self.ping_at(PING_ALONE_AFTER).min(self.dead_at()), Ms::min)
    }

    fn ping_at(&self, usually_after: Ms) -> Ms {
        match self.pings {
            0 => 0,
            1..QUICK_PINGS => self.pinged + QUICK_PING_EVERY,
            _ => self.pinged + usually_after,
        }
    }

    /// The frame that is due, if any. New messages wait for `hold`, and keep their order.
    pub fn flush(
        &mut self,
        now: Ms,
        hold: Ms,
        ack: u32,
        nonce: impl FnOnce() -> u32,
    ) -> Option<String> {
        for (ready, _) in &mut self.queue {
            ready.get_or_insert(now + hold);
        }
        let ready = (self.queue.iter())
            .take_while(|(ready, _)| *ready <= Some(now))
            .count();
        let ack_due = self.ack_by.is_some_and(|by| by <= now);
        if ready == 0 && !ack_due && now < self.ping_at(PING_ALONE_AFTER) {
            return None;
        }
        let ping = (self.ping_at(PING_RIDES_AFTER) <= now).then(|| self.ping(now, nonce()));
        self.seq = self.seq.wrapping_add(1);
        self.ack_by = None;
        let messages = self.queue.iter().take(ready).map(|(_, text)| &**text);
        let text = frame(self.seq, ack, ping, messages);
        self.queue.drain(..ready);
        Some(text)
    }

    fn ping(&mut self, now: Ms, nonce: u32) -> u32 {
        if self.unanswered.len() == TIMED_PINGS {
            self.unanswered.pop_front();
        }
        self.unanswered.push_back((nonce, now));
        self.pings = self.pings.saturating_add(1);
        self.pinged = now;
        nonce
    }
}
