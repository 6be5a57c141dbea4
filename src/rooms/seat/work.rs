//! An attempt's JSON, as far as a room needs to understand it.

use realms_protocol::{Board, Note, Room, limits};
use realms_rules::{FORMAT, MAX_REFLECTION_CHARS};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Work {
    pub id: String,
    pub moves: Vec<String>,
    advised: bool,
    reflections: Vec<String>,
}

impl Work {
    pub fn read(attempt: &str) -> Option<Self> {
        serde_json::from_str(attempt).ok()
    }

    /// Whether the server has more than this copy, which was kept when it had `done` operations.
    pub fn lags(&self, board: &Board, done: u32) -> bool {
        let has_more_moves = board.done > done && board.moves.len() > self.moves.len();
        let has_more_words = self.reflections.is_empty() && !board.note.reflections.is_empty();
        board.moves.starts_with(&self.moves) && (has_more_moves || has_more_words)
    }

    /// Within the server's limits, and never taking back a mark that it holds.
    pub fn note(&self, held: &Note) -> Note {
        let cut = |text: &String| text.chars().take(MAX_REFLECTION_CHARS).collect();
        let reflections = self.reflections.iter().take(limits::REFLECTIONS).map(cut).collect();
        Note { advised: self.advised || held.advised, reflections }
    }
}

pub fn attempt(room: &Room, board: &Board, id: &str, name: &str) -> String {
    let setup = form_urlencoded::parse(room.setup.as_deref().unwrap_or_default().as_bytes());
    let attempt = json!({
        "format": FORMAT,
        "game": room.game,
        "deal": room.deal,
        "setup": setup.collect::<Value>(),
        "moves": board.moves,
        "id": id,
        "name": name,
        "advised": board.note.advised,
        "reflections": board.note.reflections,
    });
    attempt.to_string()
}
