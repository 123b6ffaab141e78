//! Stand-ins for the protocol and room layers, so that routes can be built before those land.
#![allow(unused_variables)]
pub mod pending_protocol {
    // Why something was refused, as a stable code that the client turns into a sentence.

    use serde::{Deserialize, Serialize};

    #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Problem {
        pub code: Code,
        /// The limit that was passed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub limit: Option<u32>,
        /// More on the cause, in English, for whoever is writing a client. Its wording may change.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub detail: Option<String>,
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
                detail: None,
            }
        }
    }

    pub const VERSION: u32 = 1;
    #[derive(Clone, Deserialize)]
    pub struct CreateRoom {}
    impl CreateRoom {
        pub fn deck_id(&self) -> Option<&str> {
            None
        }
    }
    #[derive(Serialize)]
    pub struct RoomSummary {}
    #[derive(Serialize)]
    pub struct CreatedRoom {
        pub code: String,
        pub key: String,
    }
    #[derive(Serialize)]
    pub struct ServerInfo {
        pub version: String,
        pub protocol: u32,
        pub url: String,
    }
    pub fn closing_frame(problem: &Problem) -> String {
        serde_json::json!({"seq":0,"ack":0,"messages":[{"type":"closing","problem":problem}]})
            .to_string()
    }
}
pub mod pending_table {
    pub type Ms = u64;
}
pub mod pending_devices {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct ConnectionId(pub u128);
    pub enum Outgoing {
        Frame {
            to: ConnectionId,
            text: String,
        },
        Close {
            to: ConnectionId,
            problem: super::pending_protocol::Problem,
        },
    }
}
pub mod pending_room {
    use super::{pending_devices::*, pending_protocol::*, pending_table::Ms};
    use crate::decks::Deck;
    pub struct Document {
        pub content_type: String,
        pub file_name: String,
        pub bytes: Vec<u8>,
    }
    pub struct Writes {
        pub snapshot: Option<String>,
        pub entry: Option<String>,
        pub replays: Vec<(String, Vec<u8>)>,
        pub delete: bool,
    }
    pub struct Room;
    impl Room {
        pub fn create(
            code: String,
            request: CreateRoom,
            deck: Option<Deck>,
            seed: [u8; 32],
            now: Ms,
        ) -> Result<(Room, String), Problem> {
            Err(Code::Internal.into())
        }
        pub fn restore(
            snapshot: &str,
            journal: &[String],
            seed: [u8; 32],
            now: Ms,
        ) -> Result<Room, String> {
            Ok(Room)
        }
        pub fn opened(&mut self, now: Ms, c: ConnectionId) {}
        pub fn received(&mut self, arrived: Ms, c: ConnectionId, text: &str) {}
        pub fn closed(&mut self, now: Ms, c: ConnectionId) {}
        pub fn tick(&mut self, now: Ms) {}
        pub fn deadline(&self) -> Option<Ms> {
            None
        }
        pub fn wanted_deck(&self) -> Option<&str> {
            None
        }
        pub fn supply_deck(&mut self, now: Ms, id: &str, deck: Option<Deck>) {}
        pub fn take_writes(&mut self) -> Option<Writes> {
            None
        }
        pub fn checkpoint(&mut self) {}
        pub fn flush(&mut self, now: Ms, out: &mut Vec<Outgoing>) {}
        pub fn is_idle(&self) -> bool {
            true
        }
        pub fn lifetime_days(&self) -> u32 {
            1
        }
        pub fn summary(&self) -> RoomSummary {
            RoomSummary {}
        }
        pub fn document(&self, key: &str, name: &str) -> Result<Document, Problem> {
            Err(Code::NoSuchDocument.into())
        }
    }
}
