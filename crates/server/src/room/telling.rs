//! What a room tells those in it about how things stand.

use realms_protocol::{self as protocol, HOST, Phase, Player, Reply};

use super::{Room, Round, Seat};
use crate::post::Post;

impl Room {
    pub(super) fn announce(&self, post: &mut Post) {
        post.send(self.everyone(), &self.view());
        self.send_standings(post);
    }

    pub(super) fn send_standings(&self, post: &mut Post) {
        let readers = self.present.iter().filter(|&&(_, seat)| self.sees_standings(seat));
        post.send(readers.map(|&(id, _)| id), &self.standings());
    }

    /// Tells the host what has changed. Doing so for each move would swamp a projector.
    pub fn report(&mut self, post: &mut Post) {
        let news = std::mem::take(&mut self.news);
        if !news.is_empty() && self.at(HOST).next().is_some() {
            post.send(self.at(HOST), &self.players(&news));
            post.send(self.at(HOST), &self.standings());
        }
    }

    pub(super) fn view(&self) -> Reply {
        let Round { number, phase, plan, .. } = &self.round;
        let revealed = |secret: &String| self.round.has_started().then(|| secret.clone());
        Reply::Room(protocol::Room {
            round: *number,
            phase: *phase,
            game: plan.game.clone(),
            deal: revealed(&plan.deal),
            setup: revealed(&plan.setup),
            advice: plan.advice,
            locked: self.is_locked,
            chat: self.chat,
            ranks: self.shares_ranks,
        })
    }

    pub(super) fn players<'a>(&self, seats: impl IntoIterator<Item = &'a u32>) -> Reply {
        let player = |&seat: &u32| {
            let Seat { name, is_muted, .. } = self.seats.get(&seat)?;
            Some(Player {
                seat,
                name: name.clone(),
                online: self.at(seat).next().is_some(),
                muted: *is_muted,
                code: self.round.has_started().then(|| self.round.code(&self.code, seat, name)),
            })
        };
        let players = seats.into_iter().filter_map(player).collect();
        Reply::Players { round: self.round.number, players }
    }

    pub(super) fn sees_standings(&self, seat: u32) -> bool {
        seat == HOST || self.shares_ranks && self.round.phase == Phase::Ended
    }

    pub(super) fn standings(&self) -> Reply {
        Reply::Standings { round: self.round.number, standings: self.round.standings(&self.seats) }
    }
}
