//! A player's moves and notes.

use realms_protocol::{Note, Phase, Reason, Reply, limits};
use realms_rules::MAX_REFLECTION_CHARS;

use super::{Clerk, Failure, Room, require};
use crate::post::Post;

impl Room {
    pub(super) fn play(
        &mut self,
        seat: u32,
        round: u32,
        from: u32,
        operations: &[String],
        clerk: &mut Clerk,
    ) -> Result<(), Failure> {
        require(round == self.round.number, Reason::WrongRound)?;
        match self.perform_all(seat, from, operations, clerk) {
            Ok(()) => {
                clerk.post.send(self.at(seat), &Reply::Ack { round, done: self.round.done(seat) });
            }
            // Some of them may have been performed, so the player is told where that leaves them.
            Err(Failure::Refused(refusal)) => {
                clerk.post.send(self.at(seat), &Reply::Refused(refusal));
                self.send_board(seat, &mut clerk.post);
            }
            failure => return failure,
        }
        Ok(())
    }

    fn perform_all(
        &mut self,
        seat: u32,
        from: u32,
        operations: &[String],
        clerk: &Clerk,
    ) -> Result<(), Failure> {
        let (round, done) = (self.round.number, self.round.done(seat));
        require(operations.len() <= limits::OPERATIONS_IN_A_MESSAGE, Reason::TooLarge)?;
        require(from <= done, Reason::OutOfOrder)?;
        for (number, operation) in (from + 1..).zip(operations) {
            if number <= done {
                if clerk.store.operation(&self.code, round, seat, number)? != *operation {
                    let message =
                        format!("Operation {number} was already sent, and was different.");
                    return Err(Reason::OutOfOrder.because(message).into());
                }
                continue;
            }
            require(self.round.phase == Phase::Playing, Reason::WrongPhase)?;
            require(number <= limits::OPERATIONS, Reason::TooManyMoves)?;
            let stored = self.round.perform(seat, operation)?;
            clerk.store.add_operation(&self.code, round, seat, number, &stored)?;
            self.news.insert(seat);
        }
        Ok(())
    }

    /// Reflections are written after the game, so a note is taken even once the round has ended.
    pub(super) fn note(
        &mut self,
        seat: u32,
        round: u32,
        mut note: Note,
        clerk: &mut Clerk,
    ) -> Result<(), Failure> {
        require(round == self.round.number, Reason::WrongRound)?;
        require(self.round.has_started(), Reason::WrongPhase)?;
        let is_long = |text: &String| text.chars().count() > MAX_REFLECTION_CHARS;
        if note.reflections.len() > limits::REFLECTIONS || note.reflections.iter().any(is_long) {
            let message = format!(
                "A note holds {} reflections of {MAX_REFLECTION_CHARS} characters.",
                limits::REFLECTIONS
            );
            return Err(Reason::TooLarge.because(message).into());
        }
        // Advice on moves that do not count is no mark against those that do.
        note.advised &= !self.round.was_cut_short(seat);
        note.advised |= self.round.notes.get(&seat).is_some_and(|earlier| earlier.advised);
        clerk.store.put_note(&self.code, round, seat, &note)?;
        self.round.notes.insert(seat, note);
        self.news.insert(seat);
        clerk.post.send(self.at(seat), &Reply::Noted { round });
        Ok(())
    }

    pub(super) fn send_board(&self, seat: u32, post: &mut Post) {
        if self.round.has_started() {
            post.send(self.at(seat), &Reply::Board(self.round.board(seat)));
        }
    }
}
