//! What only the host can ask.

use realms_protocol::{HOST, Phase, Plan, Reason, Reply, Request, limits};

use super::{Clerk, Failure, Room, Round, require};
use crate::post::ConnectionId;

impl Room {
    pub(super) fn obey(
        &mut self,
        id: ConnectionId,
        request: Request,
        clerk: &mut Clerk,
    ) -> Result<(), Failure> {
        use Phase::{Ended, Paused, Playing, Waiting};
        match (request, self.round.phase) {
            (Request::Start, Waiting) => self.begin(clerk),
            (Request::Start, Playing | Paused) => self.move_to(Playing, clerk),
            (Request::Pause, Playing | Paused) => self.move_to(Paused, clerk),
            (Request::End, Playing | Paused | Ended) => self.move_to(Ended, clerk),
            (Request::Next { plan }, Ended) => self.next(plan, clerk),
            (Request::Next { .. }, _) => {
                Err(Reason::WrongPhase.because("End this round first.").into())
            }
            (Request::Set { locked, chat, ranks }, _) => {
                self.is_locked = locked.unwrap_or(self.is_locked);
                self.chat = chat.unwrap_or(self.chat);
                self.shares_ranks = ranks.unwrap_or(self.shares_ranks);
                clerk.store.put_room(self)?;
                self.announce(&mut clerk.post);
                Ok(())
            }
            (Request::Remove { seat }, _) => self.remove(seat, clerk),
            (Request::Mute { seat, muted }, _) => self.mute(seat, muted, clerk),
            (Request::Erase { line }, _) => self.erase(line, clerk),
            (Request::Results { round }, _) => self.send_results(id, round, clerk),
            _ => Err(Reason::WrongPhase.into()),
        }
    }

    fn move_to(&mut self, phase: Phase, clerk: &mut Clerk) -> Result<(), Failure> {
        self.round.phase = phase;
        clerk.store.put_round(&self.code, &self.round)?;
        // The last moves reach the host before the word that the round is over.
        self.report(&mut clerk.post);
        self.announce(&mut clerk.post);
        tracing::info!(?phase, game = self.round.plan.game, players = self.seats.len(), "a round");
        Ok(())
    }

    fn begin(&mut self, clerk: &mut Clerk) -> Result<(), Failure> {
        self.news.clear();
        self.round.renew();
        self.move_to(Phase::Playing, clerk)?;
        self.seats.keys().for_each(|&seat| self.send_board(seat, &mut clerk.post));
        clerk.post.send(self.at(HOST), &self.players(self.seats.keys()));
        Ok(())
    }

    fn next(&mut self, plan: Plan, clerk: &mut Clerk) -> Result<(), Failure> {
        require(self.round.number < limits::ROUNDS, Reason::TooManyRounds)?;
        let next = Round::new(self.round.number + 1, Phase::Waiting, plan)?;
        let past = std::mem::replace(&mut self.round, next);
        clerk.store.archive(&self.code, past.number, &past.codes(&self.code, &self.seats))?;
        self.begin(clerk)
    }

    /// Their games and their words go with them.
    fn remove(&mut self, seat: u32, clerk: &mut Clerk) -> Result<(), Failure> {
        self.seats.remove(&seat).ok_or(Reason::NotFound)?;
        self.at(seat).for_each(|id| clerk.post.close(id, Reason::Removed));
        self.present.retain(|&(_, other)| other != seat);
        self.round.remove(seat);
        let said = self.lines.iter().filter(|line| line.seat == seat).map(|line| line.line);
        said.collect::<Vec<_>>().into_iter().try_for_each(|line| self.erase(line, clerk))?;
        clerk.store.delete_seat(&self.code, seat)?;
        clerk.post.send(self.at(HOST), &Reply::Left { seat });
        self.send_standings(&mut clerk.post);
        Ok(())
    }

    fn send_results(&self, id: ConnectionId, round: u32, clerk: &mut Clerk) -> Result<(), Failure> {
        require((1..=self.round.number).contains(&round), Reason::WrongRound)?;
        let codes = if round < self.round.number {
            clerk.store.results(&self.code, round)?
        } else {
            self.round.codes(&self.code, &self.seats).into_iter().map(|(_, code)| code).collect()
        };
        clerk.post.send([id], &Reply::Results { round, codes });
        Ok(())
    }
}
