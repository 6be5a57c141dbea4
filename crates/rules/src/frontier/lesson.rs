//! Why one month's work is better than another.

use super::{Building, Kind, Letter, Move, Outpost, Report, Supply, Weather};

/// What most set the better month above the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The bear wrecked this in the other.
    Bear(Building),
    /// The other left crews idle.
    IdleCrews,
    /// The other cleared away this building.
    PulledDown(Building),
    /// It took this letter, and the other did not.
    Letter(Letter),
    /// It answered this letter, and the other did not.
    Answered(Letter),
    /// Fewer of its igloos were cold.
    Cold,
    /// It had more of this from no more buildings.
    Sited(Supply),
    /// It had more workers, since the other was short of this.
    Scarce(Supply),
    Wellbeing,
    /// More of its igloos had jackets for the blizzard in the forecast.
    Jackets,
    /// It had more of this for the months to come.
    Ahead(Supply),
}

/// A month played one way.
pub(super) struct Played {
    pub moves: Vec<Move>,
    pub report: Report,
    pub after: Outpost,
    pub pulled_down: Option<Building>,
}

impl Played {
    /// `moves` are legal, and end the month.
    pub fn new(before: &Outpost, moves: &[Move]) -> Self {
        let (mut after, mut pulled_down) = (*before, None);
        for &mv in moves.iter().filter(|&&mv| mv != Move::Month) {
            if let Move::Clear(tile) = mv {
                pulled_down = after.land.building_on(tile).or(pulled_down);
            }
            after.make(mv);
        }
        Self { moves: moves.to_vec(), report: after.pass_month(), after, pulled_down }
    }

    pub fn letter(&self) -> Option<Letter> {
        self.moves.iter().find_map(|mv| if let Move::Take(it) = *mv { Some(it) } else { None })
    }

    pub fn built(&self, kind: Kind) -> usize {
        self.moves.iter().filter(|mv| matches!(mv, Move::Build(it) if it.kind == kind)).count()
    }

    /// In fair weather.
    pub fn supply(&self, supply: Supply) -> u32 {
        self.after.survey().figures(Weather::Clear).of(supply)
    }

    /// The igloos that next month's weather would chill.
    pub fn unready(&self) -> u32 {
        self.after.survey().figures(self.after.weather[0]).cold
    }
}

/// The plainest difference that favours the better month.
pub(super) fn lesson(better: &Played, worse: &Played) -> Option<Lesson> {
    let (ours, theirs) = (better.report, worse.report);
    let (more, less) = (ours.figures, theirs.figures);
    let has_more = |supply| better.supply(supply) > worse.supply(supply);
    let is_better_sited = |&supply: &Supply| {
        let kind = supply.given_by();
        has_more(supply) && (1..=worse.built(kind)).contains(&better.built(kind))
    };
    // Workers and well-being multiply, so the larger share of a gain is the one to name.
    let is_more_for_workers = more.workers() * less.wellbeing() > less.workers() * more.wellbeing();
    let grew = more.workers() > less.workers();
    let cheered = more.wellbeing() > less.wellbeing();
    let lessons = [
        theirs.wrecked().filter(|_| ours.wrecked().is_none()).map(Lesson::Bear),
        (theirs.idle_crews > ours.idle_crews).then_some(Lesson::IdleCrews),
        worse.pulled_down.filter(|_| better.pulled_down.is_none()).map(Lesson::PulledDown),
        better.letter().filter(|&it| worse.letter() != Some(it)).map(Lesson::Letter),
        ours.answered.filter(|_| theirs.answered.is_none()).map(Lesson::Answered),
        (more.cold + 1 < less.cold).then_some(Lesson::Cold),
        [Supply::Food, Supply::Jobs].into_iter().find(is_better_sited).map(Lesson::Sited),
        (grew && is_more_for_workers).then_some(Lesson::Scarce(less.scarcest())),
        cheered.then_some(Lesson::Wellbeing),
        (better.unready() + 1 < worse.unready()).then_some(Lesson::Jackets),
        Supply::ALL.into_iter().find(|&it| has_more(it)).map(Lesson::Ahead),
    ];
    lessons.into_iter().flatten().next()
}
