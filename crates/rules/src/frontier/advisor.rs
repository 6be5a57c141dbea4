//! The elf's advice. It tries the few best sites for each building, and takes the town with the best
//! prospects. It reads only what the player can see.

use super::land::footprint;
use super::outpost::rating;
use super::projecting::Projector;
use super::{Building, Frontier, Ground, Kind, Move, Outpost, Request, Supply, Tiles, dealing};
use crate::bots::played_out;
use crate::{Deal, Game, Session};

/// For each kind of building.
const SITES_TRIED: usize = 3;

pub fn advised_move(town: &Outpost) -> Move {
    match town.post {
        Some(post) => Move::Take(best_letter(town, post).letter),
        None => best_work(town).unwrap_or(Move::Month),
    }
}

/// The elf's moves to the end of this month.
pub fn advised_month(town: &Outpost) -> Vec<Move> {
    let (mut town, mut moves) = (*town, Vec::new());
    while !town.is_over() && moves.last() != Some(&Move::Month) {
        let mv = advised_move(&town);
        town.make(mv);
        moves.push(mv);
    }
    moves
}

/// The same deal, played by the elf.
pub fn elfs_year(session: &Session<Frontier>) -> Session<Frontier> {
    played_out(session.restarted(), &mut Frontier::advised_move)
}

/// Plays out the year with each letter, in weather and with bears that the elf makes up.
fn best_letter(town: &Outpost, post: [Request; 2]) -> Request {
    let deal = Deal::new("the elf's guess").expect("a short text");
    let result = |request: &Request| {
        let mut town = *town;
        town.make(Move::Take(request.letter));
        loop {
            while let Some(mv) = best_work(&town) {
                town.make(mv);
            }
            town.pass_month();
            if town.is_over() {
                return town.toys;
            }
            dealing::begin_month(&mut town, &deal);
            town.post = None;
        }
    };
    post.into_iter().max_by_key(result).unwrap_or(post[0])
}

/// The best few of these sites, with what they give. They are ranked as the screen ranks them, and
/// also by the ground that they would use up or make good.
fn shortlist(
    town: &Outpost,
    kind: Kind,
    sites: Tiles,
    track: Tiles,
    count: usize,
) -> Vec<(Building, i32)> {
    let survey = town.survey();
    let room = town.land.open_to(Kind::Igloo) - survey.noisy;
    let fine = room & (survey.by_rinks | survey.by_springs);
    let rate = |at| {
        let site = Building { kind, at };
        let prospect = survey.prospect(site);
        let near = footprint(site).within(1);
        let count = |tiles: Tiles| (near & tiles).count() as i32;
        let foresight = match kind {
            Kind::Igloo => {
                count(survey.igloos()) + count(room) / 2 + 4 * count(survey.jacketed) / 9
            }
            Kind::SkatingRink => count(room - survey.by_rinks) * 2,
            Kind::ToyFactory => -count(fine) * 8,
            Kind::JacketFactory => -count(fine) * 2,
            Kind::RangerStation => 8 * count(town.land.tiles_of(Ground::Den)) - count(fine),
            Kind::FishingHole => {
                -(prospect.hurts.count() as i32) - count(town.land.tiles_of(Ground::ThinIce))
            }
        };
        (4 * rating(&survey, track, site, prospect) + foresight, (site, prospect.gives))
    };
    let mut rated: Vec<_> = sites.iter().map(rate).collect();
    let take_best = |_| {
        let best = (0..rated.len()).max_by_key(|&at| rated[at].0)?;
        Some(rated.swap_remove(best).1)
    };
    (0..count).map_while(take_best).collect()
}

/// What a crew should do, unless nothing would help.
fn best_work(town: &Outpost) -> Option<Move> {
    let idle = Outpost { crews: town.crews.checked_sub(1)?, ..*town };
    let track = town.open_track();
    let sites =
        Kind::ALL.map(|kind| shortlist(town, kind, town.land.sites(kind), track, SITES_TRIED));
    let yields = Supply::ALL.map(|supply| match supply {
        Supply::Beds => town.rewards.beds_per_igloo() as i32,
        _ => sites[supply.given_by() as usize].first().map_or(0, |&(_, gives)| gives),
    });
    let projector = Projector::new(town, yields);
    let builds = sites.iter().flatten().map(|&(site, _)| vec![Move::Build(site)]);
    let plans = builds.chain(clearings(town)).filter_map(|plan| {
        let mut after = *town;
        for &mv in &plan {
            after.check(mv).ok()?;
            after.make(mv);
        }
        Some((projector.toys(&after), plan[0]))
    });
    let (toys, mv) = plans.max_by_key(|&(toys, _)| toys)?;
    (toys > projector.toys(&idle)).then_some(mv)
}

/// Clearing one tile and then building there, for the best site of each kind that it would open.
fn clearings(town: &Outpost) -> impl Iterator<Item = Vec<Move>> {
    let clearable = town.land.clearable();
    let mut cleared = *town;
    cleared.land.lay(Ground::Snow, clearable);
    [Kind::ToyFactory, Kind::JacketFactory, Kind::SkatingRink].into_iter().filter_map(move |kind| {
        let blocking = |at| footprint(Building { kind, at }) & clearable;
        let sites =
            cleared.land.sites(kind).iter().filter(|&at| blocking(at).count() == 1).collect();
        let (site, _) = *shortlist(town, kind, sites, Tiles::NONE, 1).first()?;
        Some(vec![Move::Clear(blocking(site.at).iter().next()?), Move::Build(site)])
    })
}
