//! Why a server says no.

use serde::{Deserialize, Serialize};

use crate::{VERSION, limits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub reason: Reason,
    /// Fit to show to a pupil.
    pub message: String,
    /// Whether the server now closes the connection.
    pub closing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Version,
    Origin,
    Malformed,
    TooLarge,
    TooFast,
    Silent,
    Busy,
    Storage,
    Stopping,

    NoRoom,
    BadToken,
    BadName,
    NameTaken,
    Locked,
    RoomFull,
    TooManyRooms,
    TooManyTries,
    Replaced,
    Removed,
    Deleted,
    Expired,

    Forbidden,
    BadPlan,
    WrongPhase,
    WrongRound,
    TooManyRounds,
    NotFound,
    OutOfOrder,
    Illegal,
    TooManyMoves,

    ChatOff,
    PhrasesOnly,
    Muted,
    BadText,
    ChatTooFast,

    /// A later release's addition.
    #[serde(other)]
    Unknown,
}

impl Reason {
    /// Whether it is worth connecting again after being closed for this.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::TooFast | Self::Silent | Self::Busy | Self::Storage | Self::Stopping)
    }

    /// Whether the seat, or the whole room, is gone for good.
    pub fn is_farewell(self) -> bool {
        matches!(
            self,
            Self::NoRoom | Self::BadToken | Self::Removed | Self::Deleted | Self::Expired
        )
    }

    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { reason: self, message: message.into(), closing: false }
    }

    fn message(self) -> String {
        let words = match self {
            Self::Version => &format!(
                "This page and the room server are different versions: the server speaks protocol {VERSION}. Reload the page, or tell your teacher."
            ),
            Self::Origin => {
                "The room server does not accept this site. Whoever runs it can add the site with --allow-origin."
            }
            Self::Malformed | Self::Unknown => "That message could not be read.",
            Self::TooLarge => &format!(
                "A message can hold at most {} bytes and {} operations.",
                limits::MESSAGE_BYTES,
                limits::OPERATIONS_IN_A_MESSAGE
            ),
            Self::TooFast => "Messages came faster than 20 a second.",
            Self::Silent => "Nothing was heard for too long.",
            Self::Busy => "The room server is full. Try again in a minute.",
            Self::Storage => "The room server could not save. Its disk may be full.",
            Self::Stopping => "The room server is stopping.",
            Self::NoRoom => "No room has that code. Check it, or ask whether the room has closed.",
            Self::BadToken => "You no longer have a seat in this room.",
            Self::BadName => &format!("A nickname has 1 to {} characters.", limits::NAME_CHARS),
            Self::NameTaken => "That nickname is taken here. Add a letter or a number.",
            Self::Locked => "This room is locked. Ask your teacher to unlock it.",
            Self::RoomFull => &format!("This room is full: it holds {} players.", limits::PLAYERS),
            Self::TooManyRooms => &format!("The server is full: it holds {} rooms.", limits::ROOMS),
            Self::TooManyTries => "There were too many tries from this network. Wait a minute.",
            Self::Replaced => "This seat is now open in another tab.",
            Self::Removed => "The host has removed you from the room.",
            Self::Deleted => "The host has closed the room.",
            Self::Expired => "The room has expired.",
            Self::Forbidden => "Only the host can do that.",
            Self::BadPlan => "That is not a game that can be played.",
            Self::WrongPhase => "The round is not being played.",
            Self::WrongRound => "That is not this room's round.",
            Self::TooManyRounds => {
                &format!("A room holds {} rounds. Open another.", limits::ROUNDS)
            }
            Self::NotFound => "That is no longer in the room.",
            Self::OutOfOrder => "Some earlier moves are missing.",
            Self::Illegal => "That move is not allowed.",
            Self::TooManyMoves => &format!(
                "A room takes {} moves from each player in a round. Hand in your code instead.",
                limits::OPERATIONS
            ),
            Self::ChatOff => "Chat is off.",
            Self::PhrasesOnly => "Only the set phrases can be sent.",
            Self::Muted => "The host has muted you.",
            Self::BadText => &format!("A message has 1 to {} characters.", limits::CHAT_CHARS),
            Self::ChatTooFast => "Wait a few seconds before you send another.",
        };
        words.to_owned()
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        reason.because(reason.message())
    }
}

impl Refusal {
    #[must_use]
    pub fn closing(self) -> Self {
        Self { closing: true, ..self }
    }
}
