//! Every player's game in a round, behind a trait so that a room need not know which game it is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use realms_protocol::{Plan, Standing, UNDO};
use realms_rules::{Attempt, Deal, Details, GameId, Session, Setup, with_game};
use realms_wording::{Worded, errors};

use crate::secrets::random_bytes;

pub trait Boards: Send {
    /// Gives the operation as it is stored, or why it is illegal.
    fn perform(&mut self, seat: u32, operation: &str) -> Result<String, String>;
    fn moves(&self, seat: u32) -> Vec<String>;
    fn is_over(&self, seat: u32) -> bool;
    fn code(&self, seat: u32, details: Details) -> String;
    /// Best first.
    fn standings(&self, players: Vec<(u32, String)>) -> Vec<Standing>;
    fn remove(&mut self, seat: u32);
}

/// The plan as it will be played, with its boards; or what is wrong with it.
pub fn lay_out(plan: Plan) -> Result<(Plan, Box<dyn Boards>), String> {
    let game = GameId::from_id(&plan.game).ok_or("The games are budget, hamerabi and santa.")?;
    let deal = match plan.deal.trim() {
        "" => Deal::readable(random_bytes()),
        deal => Deal::new(deal).map_err(errors::deal_too_long)?,
    };
    let fields = form_urlencoded::parse(plan.setup.as_bytes()).collect();
    with_game!(game, G => {
        let setup = Setup::from_fields(&fields).map_err(|error| errors::bad_setup(&error))?;
        let opening = Session::<G>::new(deal, setup);
        let (deal, setup) = (opening.deal().to_string(), opening.setup().to_query());
        let plan = Plan { game: game.id().into(), deal, setup, ..plan };
        Ok((plan, Box::new(Sessions { opening, begun: BTreeMap::new() })))
    })
}

struct Sessions<G: Worded> {
    opening: Session<G>,
    begun: BTreeMap<u32, Session<G>>,
}

impl<G: Worded> Sessions<G> {
    fn of(&self, seat: u32) -> &Session<G> {
        self.begun.get(&seat).unwrap_or(&self.opening)
    }
}

impl<G: Worded> Boards for Sessions<G> {
    fn perform(&mut self, seat: u32, operation: &str) -> Result<String, String> {
        let session = self.begun.entry(seat).or_insert_with(|| self.opening.clone());
        if operation == UNDO {
            session.undo().map_err(|_| "there is nothing that can be taken back")?;
            return Ok(UNDO.into());
        }
        let mv: G::Move = operation.parse().map_err(|_| "it is not a move in this game")?;
        session.apply(mv).map_err(G::why_not)?;
        Ok(mv.to_string())
    }

    fn moves(&self, seat: u32) -> Vec<String> {
        self.of(seat).moves().map(|mv| mv.to_string()).collect()
    }

    fn is_over(&self, seat: u32) -> bool {
        self.of(seat).is_over()
    }

    fn code(&self, seat: u32, details: Details) -> String {
        Attempt { details, session: self.of(seat).clone() }.to_code()
    }

    fn standings(&self, mut players: Vec<(u32, String)>) -> Vec<Standing> {
        let score = |seat| self.of(seat).state().score();
        players.sort_by_key(|&(seat, _)| Reverse(score(seat)));
        let mut standings: Vec<Standing> = Vec::new();
        for (place, (seat, name)) in (1..).zip(players) {
            let tied = standings.last().filter(|above| score(above.seat) == score(seat));
            let (rank, session) = (tied.map_or(place, |above| above.rank), self.of(seat));
            let over = session.is_over();
            let result = if over { G::score_text(score(seat)) } else { session.state().progress() };
            standings.push(Standing { seat, name, rank, over, result });
        }
        standings
    }

    fn remove(&mut self, seat: u32) {
        self.begun.remove(&seat);
    }
}
