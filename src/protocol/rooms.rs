//! Making a room and looking one up.

use serde::{Deserialize, Serialize};

use super::CreateParty;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CreateRoom {
    Party(CreateParty),
}

impl CreateRoom {
    /// The deck that must be looked up first.
    pub fn deck_id(&self) -> Option<&str> {
        match self {
            Self::Party(party) => Some(&party.settings.words.deck),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RoomKind {
    Party,
    Lesson,
}

/// What anybody with the code may know before joining.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomSummary {
    pub code: String,
    pub room: RoomKind,
    pub locked: bool,
}
