//! Every player's game in a round, behind a trait so that a room need not know which game it is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use realms_protocol::{Plan, Standing, UNDO};
use realms_rules::packs::is_hash;
use realms_rules::{Attempt, Deal, Details, Fields, Game, GameId, RulesId, Session, Setup};
use realms_rules::{MAX_PROMPT_CHARS, MAX_PROMPTS, ReadError, SetupError, SetupProblem, with_game};
use realms_text::{Message, list, msg};

use crate::secrets::random_bytes;

pub trait Boards: Send {
    /// Returns the operation as it is stored, or why it is illegal.
    fn perform(&mut self, seat: u32, operation: &str) -> Result<String, Message>;
    /// An operation as it would be stored, however it was spelled.
    fn spell(&self, operation: &str) -> String;
    fn moves(&self, seat: u32) -> Vec<String>;
    fn is_over(&self, seat: u32) -> bool;
    fn code(&self, seat: u32, details: Details) -> String;
    /// Best first, with every finished game above every unfinished one.
    fn standings(&self, players: Vec<(u32, String)>) -> Vec<Standing>;
    fn remove(&mut self, seat: u32);
}

/// A plan as it will be played.
pub struct Dealt {
    pub plan: Plan,
    pub boards: Box<dyn Boards>,
    pub pack: RoundPack,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoundPack {
    /// The mode has none, or it is built in.
    Known,
    /// The host has still to send it, and the boards are only stand-ins.
    Awaited,
    Sent(String),
}

/// `pack` is the latest that the host has sent. The error is what is wrong with the plan.
pub fn for_plan(plan: Plan, pack: Option<String>) -> Result<Dealt, Message> {
    let is_long = |prompt: &String| prompt.chars().count() > MAX_PROMPT_CHARS;
    if plan.prompts.len() > MAX_PROMPTS || plan.prompts.iter().any(is_long) {
        return Err(ReadError::PromptsTooLong.describe());
    }
    let game = GameId::from_id(&plan.game)
        .ok_or_else(|| msg!("server-unknown-game", games = list(GameId::ALL.map(GameId::id))))?;
    let deal = match plan.deal.trim() {
        "" => Deal::readable(random_bytes()),
        deal => Deal::new(deal).map_err(|error| error.describe())?,
    };
    let fields = Fields::from_query(&plan.setup).with_pack_from(|_| pack);
    with_game!(RulesId::of(game, &fields), G => deal_for::<G>(plan, deal, &fields))
}

fn deal_for<G: Game>(plan: Plan, deal: Deal, fields: &Fields) -> Result<Dealt, Message> {
    let (setup, query, pack) = match G::Setup::from_fields(fields) {
        Ok(setup) => {
            let pack = setup.packed().map_or(RoundPack::Known, |it| RoundPack::Sent(it.into()));
            (setup.clone(), setup.to_query(), pack)
        }
        Err(SetupError { problem: SetupProblem::UnknownPack(id), .. }) if is_hash(&id) => {
            let usual = G::Setup::default();
            (usual.clone(), format!("{}&pack={id}", usual.to_query()), RoundPack::Awaited)
        }
        Err(error) => return Err(error.describe()),
    };
    let plan = Plan { game: G::ID.id().into(), deal: deal.to_string(), setup: query, ..plan };
    let opening = Session::<G>::new(deal, setup);
    Ok(Dealt { plan, boards: Box::new(Sessions { opening, begun: BTreeMap::new() }), pack })
}

struct Sessions<G: Game> {
    /// The game of each player who has not moved yet.
    opening: Session<G>,
    begun: BTreeMap<u32, Session<G>>,
}

impl<G: Game> Sessions<G> {
    fn of(&self, seat: u32) -> &Session<G> {
        self.begun.get(&seat).unwrap_or(&self.opening)
    }
}

impl<G: Game> Boards for Sessions<G> {
    fn perform(&mut self, seat: u32, operation: &str) -> Result<String, Message> {
        let session = self.begun.entry(seat).or_insert_with(|| self.opening.clone());
        if operation == UNDO {
            session.undo().map_err(|_| msg!("server-nothing-to-undo"))?;
            return Ok(UNDO.into());
        }
        let mv: G::Move = operation.parse().map_err(|_| msg!("server-unknown-move"))?;
        session.apply(mv).map_err(G::describe_refusal)?;
        Ok(mv.to_string())
    }

    fn spell(&self, operation: &str) -> String {
        operation.parse::<G::Move>().map_or_else(|_| operation.to_owned(), |mv| mv.to_string())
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
        let merit = |seat| (self.is_over(seat), score(seat));
        players.sort_by_key(|&(seat, _)| Reverse(merit(seat)));
        let mut standings: Vec<Standing> = Vec::new();
        for (place, (seat, name)) in (1..).zip(players) {
            let tied = standings.last().filter(|above| merit(above.seat) == merit(seat));
            let (rank, session) = (tied.map_or(place, |above| above.rank), self.of(seat));
            let (over, result) = (session.is_over(), session.describe_standing());
            standings.push(Standing {
                seat,
                name,
                rank,
                over,
                result: result.to_string(),
                result_words: Some(result),
            });
        }
        standings
    }

    fn remove(&mut self, seat: u32) {
        self.begun.remove(&seat);
    }
}
