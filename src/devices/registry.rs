//! All of a room's devices.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::inbox::{Inbox, Sent};
use super::key::{KeyHash, new_key};
use super::link::Link;
use super::{Activity, ConnectionId, Outgoing};
use crate::games::Rng;
use crate::protocol::{Code, Hello, Problem, Role, ServerMessage, VERSION};
use crate::table::{Clear, DeviceId, Lines, Ms, Senses};

/// Devices that have left and hold nothing are remembered up to this many, so that a spectator
/// can get back into a locked room.
const MOST_FORMER_GUESTS: usize = 16;
const LONGEST_LINK: usize = 64;
/// Waiting for one very slow screen would spoil the game for the rest.
const LONGEST_HOLD: Ms = 250;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Devices {
    /// In the order of their ids.
    known: Vec<Device>,
    last_id: u32,
    #[serde(skip)]
    connected: BTreeMap<ConnectionId, DeviceId>,
    #[serde(skip)]
    lines: Lines,
    #[serde(skip)]
    lines_changed: bool,
    #[serde(skip)]
    closing: Vec<Outgoing>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Device {
    id: DeviceId,
    key: KeyHash,
    #[serde(skip)]
    role: Role,
    #[serde(skip)]
    inbox: Option<Inbox>,
    #[serde(skip)]
    link: Option<Link>,
}

/// Something from a device whose turn has come.
#[derive(Debug)]
pub enum Input {
    Clear(Clear),
    Command { n: u32, arrived: Ms, command: Sent },
}

/// Who is here.
impl Devices {
    /// A new device, and its key.
    pub fn add(&mut self, now: Ms, rng: &mut Rng) -> (DeviceId, String) {
        self.last_id += 1;
        let (id, key) = (DeviceId(self.last_id), new_key(rng));
        self.known.push(Device {
            id,
            key: KeyHash::of(&key),
            role: Role::Player,
            inbox: None,
            link: None,
        });
        self.lines.entry(id).absent_since = Some(now);
        (id, key)
    }

    /// After a restore, everybody has only just left.
    pub fn restored(&mut self, now: Ms) {
        for device in &self.known {
            self.lines.entry(device.id).absent_since = Some(now);
        }
    }

    pub fn with_key(&self, key: &str) -> Option<DeviceId> {
        let hash = KeyHash::of(key);
        let found = self.known.iter().find(|device| device.key == hash);
        found.map(|device| device.id)
    }

    pub fn on(&self, connection: ConnectionId) -> Option<DeviceId> {
        self.connected.get(&connection).copied()
    }

    pub fn connected(&self) -> impl Iterator<Item = (DeviceId, Role)> {
        let linked = self.known.iter().filter(|device| device.link.is_some());
        linked.map(|device| (device.id, device.role))
    }

    pub fn is_connected(&self, id: DeviceId) -> bool {
        self.get(id).is_some_and(|device| device.link.is_some())
    }

    pub fn is_screen(&self, id: DeviceId) -> bool {
        self.get(id).is_some_and(|d| d.role == Role::Screen)
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    pub fn lines_mut(&mut self) -> &mut Lines {
        &mut self.lines
    }

    pub fn take_lines_changed(&mut self) -> bool {
        std::mem::take(&mut self.lines_changed)
    }

    fn index(&self, id: DeviceId) -> Option<usize> {
        self.known.binary_search_by_key(&id, |d| d.id).ok()
    }

    fn get(&self, id: DeviceId) -> Option<&Device> {
        self.index(id).map(|index| &self.known[index])
    }

    fn get_mut(&mut self, id: DeviceId) -> Option<&mut Device> {
        self.index(id).map(|index| &mut self.known[index])
    }

    fn link(&mut self, id: DeviceId) -> Option<&mut Link> {
        self.get_mut(id)?.link.as_mut()
    }
}

/// Coming and going.
impl Devices {
    pub fn greet(
        &mut self,
        now: Ms,
        connection: ConnectionId,
        hello: Hello,
        activity: &dyn Activity,
        rng: &mut Rng,
    ) -> Result<DeviceId, Problem> {
        if hello.protocol != VERSION {
            return Err(Code::UnsupportedProtocol.limit(VERSION as usize));
        }
        if hello.link.len() > LONGEST_LINK {
            return Err(Code::Malformed.because("link is longer than 64 bytes"));
        }
        let (id, key) = match hello.key.as_deref().and_then(|key| self.with_key(key)) {
            Some(id) => (id, None),
            None => self.admit(now, activity, rng)?,
        };
        let same_link = |device: &Device| {
            let inbox = device.inbox.as_ref();
            inbox.is_some_and(|inbox| inbox.link == hello.link)
        };
        let resumed = self.get(id).is_some_and(same_link);
        if !resumed && !hello.take_over && self.is_connected(id) {
            return Err(Code::Moved.into());
        }
        self.close(now, id, if resumed { Code::TimedOut } else { Code::Moved });
        if let Some(device) = self.get_mut(id) {
            device.role = hello.role;
            device.link = Some(Link::new(connection, now));
            if !resumed {
                device.inbox = Some(Inbox::new(hello.link, hello.sent));
            }
        }
        self.connected.insert(connection, id);
        self.set_hidden(now, id, hello.hidden);
        let welcome = ServerMessage::Welcome {
            protocol: VERSION,
            room: activity.kind(),
            device: id,
            key,
        };
        self.send(id, &welcome);
        Ok(id)
    }

    fn admit(
        &mut self,
        now: Ms,
        activity: &dyn Activity,
        rng: &mut Rng,
    ) -> Result<(DeviceId, Option<String>), Problem> {
        if activity.is_locked() {
            return Err(Code::Locked.into());
        }
        if self.connected.len() >= activity.most_devices() {
            return Err(Code::TooManyDevices.limit(activity.most_devices()));
        }
        let is_former_guest = |d: &&Device| d.link.is_none() && !activity.holds(d.id);
        let former = self.known.iter().rev().filter(is_former_guest);
        let oldest: Vec<_> = former.skip(MOST_FORMER_GUESTS).map(|d| d.id).collect();
        for id in oldest {
            self.remove(now, id);
        }
        let (id, key) = self.add(now, rng);
        Ok((id, Some(key)))
    }

    /// The connection has ended.
    pub fn disconnect(&mut self, now: Ms, id: DeviceId) -> Option<ConnectionId> {
        let link = self.get_mut(id)?.link.take()?;
        self.connected.remove(&link.id);
        self.set_hidden(now, id, true);
        Some(link.id)
    }

    pub fn close(&mut self, now: Ms, id: DeviceId, why: Code) {
        if let Some(connection) = self.disconnect(now, id) {
            self.turn_away(connection, why.into());
        }
    }

    pub fn turn_away(&mut self, to: ConnectionId, problem: Problem) {
        self.closing.push(Outgoing::Close { to, problem });
    }

    /// Closes the device with `removed`, and forgets its key.
    pub fn remove(&mut self, now: Ms, id: DeviceId) {
        self.close(now, id, Code::Removed);
        self.known.retain(|device| device.id != id);
        self.lines.remove(id);
    }

    pub fn close_all(&mut self, now: Ms, why: Code) {
        let connected: Vec<_> = self.connected.values().copied().collect();
        connected
            .into_iter()
            .for_each(|id| self.close(now, id, why));
    }

    pub fn close_silent(&mut self, now: Ms) {
        let is_dead = |d: &&Device| d.link.as_ref().is_some_and(|link| link.dead_at() <= now);
        let dead: Vec<_> = self.known.iter().filter(is_dead).map(|d| d.id).collect();
        for id in dead {
            self.close(now, id, Code::TimedOut);
        }
    }
}

/// What they say.
impl Devices {
    pub fn heard(&mut self, arrived: Ms, id: DeviceId) {
        if let Some(link) = self.link(id) {
            link.heard = link.heard.max(arrived);
        }
    }

    pub fn pong(&mut self, arrived: Ms, id: DeviceId, nonce: u32) {
        if let Some(usual) = self.link(id).and_then(|link| link.pong(arrived, nonce)) {
            let before = self.lines.entry(id).round_trip.replace(usual);
            // A wobble of a few milliseconds changes nothing that anybody is shown.
            self.lines_changed |= before.map(|before| before / 8) != Some(usual / 8);
        }
    }

    pub fn set_hidden(&mut self, now: Ms, id: DeviceId, hidden: bool) {
        let line = self.lines.entry(id);
        line.absent_since = hidden.then(|| line.absent_since.unwrap_or(now));
        line.answered();
        self.lines_changed = true;
    }

    pub fn set_senses(&mut self, id: DeviceId, senses: Senses) {
        self.lines.entry(id).senses = senses;
        self.lines_changed = true;
    }

    /// The device is following the game, even if it has missed roll calls.
    pub fn answered(&mut self, id: DeviceId) {
        let line = self.lines.entry(id);
        let was_away = line.is_away();
        line.answered();
        self.lines_changed |= was_away != line.is_away();
    }

    pub fn add_command(&mut self, arrived: Ms, id: DeviceId, n: u32, command: Sent) {
        if let Some(device) = self.get_mut(id)
            && let (Some(inbox), Some(link)) = (&mut device.inbox, &mut device.link)
        {
            inbox.add_command(arrived, n, command);
            link.owe_ack(arrived);
        }
    }

    pub fn add_clear(&mut self, id: DeviceId, last: u32, clear: Clear) {
        if let Some(inbox) = self.get_mut(id).and_then(|device| device.inbox.as_mut()) {
            inbox.add_clear(last, clear);
        }
    }

    pub fn next_input(&mut self, id: DeviceId) -> Option<Input> {
        let inbox = self.get_mut(id)?.inbox.as_mut()?;
        inbox.next_clear().map(Input::Clear).or_else(|| {
            let (n, arrived, command) = inbox.next_command()?;
            Some(Input::Command {
                n,
                arrived,
                command,
            })
        })
    }
}

/// What they are sent. Devices that are not connected are skipped: they get fresh views later.
impl Devices {
    pub fn send(&mut self, to: DeviceId, message: &ServerMessage) {
        self.send_to([to], message);
    }

    pub fn send_to(&mut self, to: impl IntoIterator<Item = DeviceId>, message: &ServerMessage) {
        let mut text: Option<Arc<str>> = None;
        for id in to {
            if let Some(link) = self.link(id) {
                link.send((text.get_or_insert_with(|| message.to_json().into())).clone());
            }
        }
    }

    pub fn send_all(&mut self, message: &ServerMessage) {
        let text: Arc<str> = message.to_json().into();
        let links = self.known.iter_mut().filter_map(|d| d.link.as_mut());
        links.for_each(|link| link.send(text.clone()));
    }

    /// Holds each of `screens` back by half the difference between its round trip and the
    /// slowest's, so that all show a card together. Every other device is held back by nothing.
    pub fn show_together(&mut self, screens: &[DeviceId]) {
        let timed = |id: &DeviceId| self.lines.get(*id).filter(|l| !l.is_away())?.round_trip;
        let slowest = screens.iter().filter_map(timed).max().unwrap_or(0);
        for device in &self.known {
            let line = self.lines.entry(device.id);
            let own = line.round_trip.filter(|_| screens.contains(&device.id));
            line.hold = own.map_or(0, |own| (slowest.saturating_sub(own) / 2).min(LONGEST_HOLD));
        }
    }

    pub fn flush(&mut self, now: Ms, rng: &mut Rng, out: &mut Vec<Outgoing>) {
        out.append(&mut self.closing);
        for device in &mut self.known {
            let (Some(link), Some(inbox)) = (&mut device.link, &device.inbox) else {
                continue;
            };
            let hold = self.lines.get(device.id).map_or(0, |line| line.hold);
            let nonce = || u32::from_le_bytes(rng.bytes());
            if let Some(text) = link.flush(now, hold, inbox.ack, nonce) {
                out.push(Outgoing::Frame { to: link.id, text });
            }
        }
    }

    pub fn deadline(&self) -> Option<Ms> {
        let links = self.known.iter().filter_map(|device| device.link.as_ref());
        links.map(Link::deadline).min()
    }
}
