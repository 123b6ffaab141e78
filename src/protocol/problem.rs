//! Why something was refused, as a stable code that the client turns into a sentence.

use serde::{Deserialize, Serialize};

use crate::games::Refusal;
use crate::table::{ActionFault, DealFault, SettingsFault};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Problem {
    pub code: Code,
    /// The limit that was passed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    /// What the game's rules had against it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Refusal>,
    /// More on the cause, in English, for whoever is writing a client. Its wording may change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ProblemCode"))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    // Messages and connections.
    Malformed,
    UnsupportedProtocol,
    HelloExpected,
    TimedOut,
    Moved,
    Removed,
    Locked,
    TooManyDevices,
    RoomDeleted,

    // Lobbies.
    NotHost,
    HostPresent,
    NoSuchPlayer,
    BadName,
    BadSettings,
    BadHandicap,
    NoSuchDeck,
    TooFewPlayers,
    TooManyPlayers,
    TooManySeats,
    TooFewPairs,
    GameInProgress,
    WrongRoomKind,
    NoSuchDocument,
    NoSuchTable,

    // Tables.
    NoSuchGame,
    NotYourSeat,
    NotNow,
    IllegalMove,

    // The server.
    NotFound,
    MethodNotAllowed,
    BadOrigin,
    KeyRequired,
    NoSuchRoom,
    NoSuchReplay,
    NoSuchConnection,
    BodyTooLarge,
    MessageTooLarge,
    TooManyMessages,
    TooManyGuesses,
    TooManyCreations,
    TooManyConnections,
    TooManyRooms,
    TooSlow,
    Restarting,
    StorageUnavailable,
    ClusterUnavailable,
    RoomFault,
    Internal,
}

impl Code {
    pub fn limit(self, limit: usize) -> Problem {
        Problem {
            limit: u32::try_from(limit).ok(),
            ..self.into()
        }
    }

    pub fn because(self, cause: impl ToString) -> Problem {
        // A cause can quote what was sent, which may be long.
        let detail = cause.to_string().chars().take(300).collect();
        Problem {
            detail: Some(detail),
            ..self.into()
        }
    }
}

impl From<Code> for Problem {
    fn from(code: Code) -> Self {
        Self {
            code,
            limit: None,
            refusal: None,
            detail: None,
        }
    }
}

impl From<ActionFault> for Problem {
    fn from(fault: ActionFault) -> Self {
        match fault {
            ActionFault::NotYourSeat => Code::NotYourSeat.into(),
            ActionFault::NotHost => Code::NotHost.into(),
            ActionFault::NotNow => Code::NotNow.into(),
            ActionFault::Illegal(refusal) => Problem {
                refusal: Some(refusal),
                ..Code::IllegalMove.because(refusal)
            },
        }
    }
}

impl From<DealFault> for Problem {
    fn from(fault: DealFault) -> Self {
        match fault {
            DealFault::TooFewPlayers => Code::TooFewPlayers.limit(2),
            DealFault::TooManyPlayers { most } => Code::TooManyPlayers.limit(most),
            DealFault::NoDeck => Code::NoSuchDeck.into(),
            DealFault::TooFewPairs { fewest } => Code::TooFewPairs.limit(fewest),
        }
    }
}

impl From<SettingsFault> for Problem {
    fn from(fault: SettingsFault) -> Self {
        Problem {
            refusal: match fault {
                SettingsFault::Rules(refusal) => Some(refusal),
                _ => None,
            },
            ..Code::BadSettings.because(fault)
        }
    }
}
