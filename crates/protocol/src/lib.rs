//! What a room server and its clients say to each other. `docs/protocol.md` is the reference.

mod code;
mod courier;
pub mod limits;
mod refusal;
mod reply;
mod request;

pub use code::{CODE_CHARS, CODE_LETTERS, read_code};
pub use courier::Courier;
pub use refusal::{Reason, Refusal};
pub use reply::{Board, Line, Phase, Player, Reply, Room, Standing};
pub use request::{Chat, Greeting, Hello, Note, Plan, Request};

pub const VERSION: u32 = 1;
/// The host's seat. Players' are numbered from 1.
pub const HOST: u32 = 0;
/// The one operation that is not a move.
pub const UNDO: &str = "undo";

/// All that a player can say while chat is [`Chat::Phrases`].
pub const PHRASES: [&str; 10] = [
    "Hello!",
    "I'm ready.",
    "Good luck!",
    "Yes.",
    "No.",
    "This is tricky!",
    "I need help, please.",
    "I've finished!",
    "Well played!",
    "Thank you!",
];

/// The id of the attempt that a seat plays in a round.
pub fn attempt_id(room: &str, round: u32, seat: u32) -> String {
    format!("{room}-{round}-{seat}")
}
