//! Frontier's simple players, for its depth table.

use itertools::iproduct;
use realms_rules::frontier::{Building, Frontier, Kind, Move, Request, SIDE, Weather};
use realms_rules::{Game, Tile};

use crate::depth::Depth;

/// The right buildings, wherever they come in a fixed order of the tiles.
#[derive(Debug)]
pub struct Habit {
    order: Order,
    /// One of each is built for this many igloos.
    igloos_per_rink: u32,
    igloos_per_jacket_factory: u32,
    igloos_per_station: u32,
}

#[derive(Clone, Copy, Debug)]
enum Order {
    Rows,
    FromTheMiddle,
    Scattered,
}

const NEVER: u32 = 1000;
/// The sensible player wants the map to show at least this much for a site.
const WORTH_SERVING: i32 = 2;

/// The first letter in the post, or else the first of these that is legal, or else the month's end.
fn first_legal(frontier: &Frontier, builds: impl Iterator<Item = Move>) -> Move {
    let letter = frontier.town().post.map(|[first, _]| Move::Take(first.letter));
    letter.into_iter().chain(builds).find(|&mv| frontier.check(mv).is_ok()).unwrap_or(Move::Month)
}

fn built(turn: &[Move], kind: Kind) -> usize {
    turn.iter().filter(|mv| matches!(mv, Move::Build(it) if it.kind == kind)).count()
}

/// The kind of building whose best site does most for this request, if any does.
fn for_the_letter(frontier: &Frontier, request: Request) -> Option<Kind> {
    let short = |frontier: &Frontier| request.short(&frontier.town().survey());
    let after = |kind| {
        let &(site, _) = frontier.town().best_sites(kind).first()?;
        Some((short(&frontier.forecast(Move::Build(site)).ok()?), kind))
    };
    let best = Kind::ALL.into_iter().filter_map(after).min_by_key(|&(short, _)| short);
    best.filter(|&(after, _)| after < short(frontier)).map(|(_, kind)| kind)
}

impl Depth for Frontier {
    type Habit = Habit;

    fn habits() -> Vec<Habit> {
        let orders = [Order::Rows, Order::FromTheMiddle, Order::Scattered];
        iproduct!(orders, [2, 3, 4, 6, NEVER], [3, 5, 8, NEVER], [2, 4, 7, NEVER])
            .map(|(order, igloos_per_rink, igloos_per_jacket_factory, igloos_per_station)| Habit {
                order,
                igloos_per_rink,
                igloos_per_jacket_factory,
                igloos_per_station,
            })
            .collect()
    }

    fn habitual_move(&self, habit: &Habit) -> Move {
        let town = self.town();
        let count = |kind| town.land.corners(kind).count();
        let shares = [
            (Kind::SkatingRink, habit.igloos_per_rink),
            (Kind::JacketFactory, habit.igloos_per_jacket_factory),
            (Kind::RangerStation, habit.igloos_per_station),
        ];
        let due = shares.into_iter().filter(|&(kind, per)| count(Kind::Igloo) / per > count(kind));
        let scarcest = town.survey().figures(Weather::Clear).scarcest().given_by();
        let site = |kind| {
            let at =
                town.land.sites(kind).iter().min_by_key(|&Tile { x, y }| match habit.order {
                    Order::Rows => y * SIDE + x,
                    Order::FromTheMiddle => {
                        Tile { x, y }.steps_to(Tile { x: SIDE / 2, y: SIDE / 2 })
                    }
                    Order::Scattered => (y * SIDE + x) * 47 % (SIDE * SIDE),
                })?;
            Some(Move::Build(Building { kind, at }))
        };
        let builds = due.map(|(kind, _)| kind).chain([scarcest, Kind::Igloo]).filter_map(site);
        first_legal(self, builds)
    }

    /// Meets the bear, the cold, the letter and then the shortage, each on the site that the map marks as best.
    fn sensible_move(&self) -> Move {
        let (town, outlook) = (self.town(), self.town().outlook());
        let best = |kind| town.best_sites(kind).first().copied();
        let serves_some = |kind| best(kind).is_some_and(|(_, it)| it.gives >= WORTH_SERVING);
        let stops_bear = |(site, _)| town.survey().reach(site).meets(town.open_track());
        let scarcest = town.survey().figures(Weather::Clear).scarcest();
        let unanswered = town.request.filter(|it| it.short(&town.survey()) > 0);
        let wishes = [
            best(Kind::RangerStation).is_some_and(stops_bear).then_some(Kind::RangerStation),
            Some(Kind::JacketFactory).filter(|&it| outlook.figures.cold > 0 && serves_some(it)),
            Some(Kind::SkatingRink).filter(|&it| serves_some(it)),
            unanswered.and_then(|request| for_the_letter(self, request)),
            Some(scarcest.given_by()).filter(|&it| serves_some(it)),
            Some(Kind::SkatingRink),
        ];
        let builds = wishes.into_iter().filter_map(|kind| Some(Move::Build(best(kind?)?.0)));
        first_legal(self, builds)
    }

    fn options(&self, turn: &[Move]) -> Vec<(String, bool)> {
        let town = self.town();
        let is_open = |kind: &Kind| kind.cost() <= town.money && !town.land.sites(*kind).is_empty();
        let builds = Kind::ALL.into_iter().filter(is_open);
        let letters = town.post.into_iter().flatten().map(|request| Move::Take(request.letter));
        (builds.map(|kind| (format!("build {}", kind.id()), built(turn, kind) > 0)))
            .chain(letters.map(|mv| (mv.to_string(), turn.contains(&mv))))
            .chain([("clear".into(), turn.iter().any(|mv| matches!(mv, Move::Clear(_))))])
            .collect()
    }

    /// A month repeats another if it builds the same kinds, wherever they stand.
    fn is_idle(turn: &[Move], last_turn: &[Move]) -> bool {
        let counts = |moves: &[Move]| Kind::ALL.map(|kind| built(moves, kind));
        counts(turn) == [0; 6] || counts(turn) == counts(last_turn)
    }
}
