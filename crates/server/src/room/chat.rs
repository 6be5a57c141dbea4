use std::time::Instant;

use realms_protocol::{Chat, Line, PHRASES, Reason, Reply, limits};

use super::{Clerk, Failure, Room, require};
use crate::text;

impl Room {
    /// The setting binds the players. The host can always speak.
    pub(super) fn say(&mut self, seat: u32, text: &str, clerk: &mut Clerk) -> Result<(), Failure> {
        let text = text::tidy(text, limits::CHAT_CHARS).ok_or(Reason::BadText)?;
        if let Some(player) = self.seats.get_mut(&seat) {
            require(self.chat != Chat::Off, Reason::ChatOff)?;
            require(!player.is_muted, Reason::Muted)?;
            require(self.chat == Chat::Free || PHRASES.contains(&&*text), Reason::PhrasesOnly)?;
            require(player.saying.spend(Instant::now()), Reason::ChatTooFast)?;
        }
        self.lines_said += 1;
        let line = Line { line: self.lines_said, seat, name: self.name_of(seat).into(), text };
        clerk.store.put_room(self)?;
        clerk.store.add_line(&self.code, &line)?;
        if self.lines.len() == limits::CHAT_LINES {
            clerk.store.delete_line(&self.code, self.lines.remove(0).line)?;
        }
        self.lines.push(line.clone());
        clerk.post.send(self.everyone(), &Reply::Said(line));
        Ok(())
    }

    pub(super) fn erase(&mut self, line: u32, clerk: &mut Clerk) -> Result<(), Failure> {
        let at = self.lines.iter().position(|said| said.line == line).ok_or(Reason::NotFound)?;
        self.lines.remove(at);
        clerk.store.erase_line(&self.code, line)?;
        clerk.post.send(self.everyone(), &Reply::Erased { line });
        Ok(())
    }

    pub(super) fn mute(
        &mut self,
        seat: u32,
        muted: bool,
        clerk: &mut Clerk,
    ) -> Result<(), Failure> {
        let player = self.seats.get_mut(&seat).ok_or(Reason::NotFound)?;
        player.is_muted = muted;
        clerk.store.put_seat(&self.code, seat, player)?;
        self.news.insert(seat);
        clerk.post.send(self.at(seat), &Reply::Muted { muted });
        Ok(())
    }
}
