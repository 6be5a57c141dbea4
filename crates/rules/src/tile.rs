use realms_text::{Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A square of a map. X is the column and Y the row, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub x: u16,
    pub y: u16,
}

impl Tile {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    /// Counted from 1, as people count.
    pub fn describe(self) -> Message {
        msg!("tile-place", column = u32::from(self.x) + 1, row = u32::from(self.y) + 1)
    }

    pub(crate) fn to_json(self) -> Value {
        json!({ "x": self.x, "y": self.y })
    }

    pub fn steps_to(self, other: Self) -> u16 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The rectangle with this tile at its top left, row by row.
    pub fn block(self, width: u16, height: u16) -> impl Iterator<Item = Self> + Clone {
        (0..width * height)
            .map(move |index| Self { x: self.x + index % width, y: self.y + index / width })
    }

    /// A step away, stopping at 0.
    #[must_use]
    pub fn moved(self, (dx, dy): (i16, i16)) -> Self {
        Self { x: self.x.saturating_add_signed(dx), y: self.y.saturating_add_signed(dy) }
    }
}
