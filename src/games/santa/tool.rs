//! The chosen tool and where it points. This is interface state until it is used.

use leptos::prelude::*;
use realms_rules::santa::{Building, Kind, Move, Refusal, Town};
use realms_rules::{Game, Tile};
use realms_wording::santa::{dollars, kind_name, kinds, lesson};
use realms_wording::{Worded, place};

use crate::play::Table;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Inspect,
    Build(Kind),
    Demolish,
}

impl Tool {
    /// In the palette's order, which is also that of the keys 1 to 8.
    pub fn all() -> impl Iterator<Item = Self> {
        Kind::ALL.into_iter().map(Self::Build).chain([Self::Inspect, Self::Demolish])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Build(kind) => kind_name(kind),
            Self::Inspect => "Inspect",
            Self::Demolish => "Demolish",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Hand {
    table: Table<Town>,
    pub tool: RwSignal<Tool>,
    pub cursor: RwSignal<Option<Tile>>,
    /// Where a drag that lays a row began.
    pub anchor: RwSignal<Option<Tile>>,
    /// Whether the cursor was put there by a tap, which a second tap confirms.
    pub awaits_tap: RwSignal<bool>,
}

impl Hand {
    pub fn new(table: Table<Town>) -> Self {
        let first = table.state(|town| {
            if town.land().buildings().next().is_none() {
                Tool::Build(Kind::RangerStation)
            } else {
                Tool::Inspect
            }
        });
        let (cursor, anchor) = (RwSignal::new(None), RwSignal::new(None));
        Self { table, tool: RwSignal::new(first), cursor, anchor, awaits_tap: RwSignal::new(false) }
    }

    pub fn pick(self, tool: Tool) {
        self.tool.set(tool);
        if self.awaits_tap.get_untracked() {
            self.point_at(None);
        }
    }

    pub fn point_at(self, tile: Option<Tile>) {
        self.awaits_tap.set(false);
        self.cursor.maybe_update(|cursor| std::mem::replace(cursor, tile) != tile);
    }

    /// The tiles to act on: the cursor's, or the straight row that a drag has covered.
    pub fn targets(self) -> Vec<Tile> {
        let Some(to) = self.cursor.get() else { return Vec::new() };
        let from = self.anchor.get().unwrap_or(to);
        let (across, down) = (to.x as i16 - from.x as i16, to.y as i16 - from.y as i16);
        let (dx, dy) =
            if across.abs() >= down.abs() { (across.signum(), 0) } else { (0, down.signum()) };
        (0..=across.abs().max(down.abs())).map(|step| from.moved((dx * step, dy * step))).collect()
    }

    fn move_at(self, at: Tile) -> Option<Move> {
        match self.tool.get() {
            Tool::Inspect => None,
            Tool::Build(kind) => Some(Move::Build(Building { kind, at })),
            Tool::Demolish => Some(Move::Demolish(at)),
        }
    }

    /// What the rules would say to each target, taken in turn.
    pub fn verdicts(self) -> Vec<(Tile, Result<(), Refusal>)> {
        let mut town = self.table.state(Town::as_seen);
        let verdict = |at| (at, self.move_at(at).map_or(Ok(()), |mv| town.apply(mv).map(drop)));
        self.targets().into_iter().map(verdict).collect()
    }

    /// Uses the tool. A row skips what does not fit.
    pub fn act(self) {
        let moves: Vec<Move> =
            untrack(|| self.targets().into_iter().filter_map(|at| self.move_at(at)).collect());
        self.anchor.set(None);
        self.awaits_tap.set(false);
        if let [only] = moves[..] {
            return self.table.play(only);
        }
        let mut moves = moves.into_iter();
        self.table.play_run(|session| moves.find(|&mv| session.state().check(mv).is_ok()));
    }

    /// What using the tool would do, and whether it would be refused.
    pub fn outlook(self) -> (String, bool) {
        let (tool, verdicts) = (self.tool.get(), self.verdicts());
        let confirm = if self.awaits_tap.get() { " Tap again to confirm." } else { "" };
        self.table.state(|town| {
            let standing = verdicts.first().and_then(|&(at, _)| town.land().building_on(at));
            match (tool, &verdicts[..], standing) {
                (Tool::Build(kind), [], _) => (lesson::offer(kind), false),
                (Tool::Demolish, [], _) => {
                    ("Demolishing is free, but nothing is refunded.".into(), false)
                }
                (Tool::Inspect, [], _) => {
                    ("Point at a building to learn about it. Drag to look around.".into(), false)
                }
                (Tool::Build(kind), [_, _, ..], _) => {
                    let fit = verdicts.iter().filter(|(_, verdict)| verdict.is_ok()).count() as u32;
                    (
                        format!(
                            "{fit} {} for {}.",
                            kinds(kind, fit),
                            dollars(kind.cost() * i64::from(fit))
                        ),
                        fit == 0,
                    )
                }
                (Tool::Build(kind), _, Some(building)) if kind == building.kind => {
                    (lesson::inspection(town, building), false)
                }
                (_, &[(_, Err(refusal))], _) => {
                    (format!("Not here: {}.", Town::why_not(refusal)), true)
                }
                (Tool::Build(kind), &[(at, _)], _) => {
                    (lesson::prospect(town.land(), Building { kind, at }) + confirm, false)
                }
                (Tool::Demolish, _, Some(building)) => (
                    format!("Demolish this {}, with no refund?{confirm}", kinds(building.kind, 1)),
                    false,
                ),
                (_, _, Some(building)) => (lesson::inspection(town, building), false),
                (_, _, None) => ("Bare snow.".into(), false),
            }
        })
    }

    /// A tile, for a screen reader.
    pub fn describe(self, tile: Tile) -> String {
        let here = self.table.state(|town| {
            let is_ruin = town.ruins().iter().any(|ruin| ruin.tiles().any(|it| it == tile));
            let ground = if is_ruin { "Rubble" } else { "Snow" };
            let what = town.land().building_on(tile).map_or(ground, |it| kind_name(it.kind));
            format!(
                "{what}, {}",
                if town.land().is_guarded(tile) { "guarded" } else { "unguarded" }
            )
        });
        format!("{here}, {}. {}", place(tile), self.outlook().0)
    }
}
