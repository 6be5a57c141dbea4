//! What happened, and why a move is refused.

use realms_rules::Game;
use realms_rules::santa::{
    Building, Event, Kind, Mode, Month, Need, Outcome, Refusal, Score, Town, Trend,
};

use crate::{Worded, count, list, people, place, thousands};

pub fn dollars(amount: i64) -> String {
    format!("{}${}", if amount < 0 { "−" } else { "" }, thousands(amount.unsigned_abs()))
}

pub fn kind_name(kind: Kind) -> &'static str {
    ["Igloo", "Fishing hole", "Ranger station", "Ice skating rink", "Jacket factory", "Toy factory"]
        [kind as usize]
}

/// `igloo` for one, and `igloos` for any other number.
pub fn kinds(kind: Kind, number: u32) -> String {
    let name = kind_name(kind).to_ascii_lowercase();
    match name.strip_suffix('y') {
        _ if number == 1 => name,
        Some(stem) => format!("{stem}ies"),
        None => name + "s",
    }
}

pub fn need_name(need: Need) -> &'static str {
    ["Housing", "Food", "Safety", "Leisure", "Industry", "Warmth"][need as usize]
}

/// A clause that says why people come or go.
pub fn trend(month: &Month) -> String {
    let supply = |need| if need == Need::Housing { "beds" } else { "food" };
    let lack = |need: Need| ["beds", "food", "rangers", "rinks", "jobs", "jackets"][need as usize];
    match month.trend {
        Trend::Growing => "life is good, and there is room".into(),
        Trend::Full(need) => format!(
            "spare {} {} the limit",
            supply(need),
            if need == Need::Housing { "are" } else { "is" }
        ),
        Trend::Steady(need) => format!("life is only just good enough, for lack of {}", lack(need)),
        Trend::Unhappy(need) => format!("life is hard, mostly for lack of {}", lack(need)),
        Trend::Overcrowded(need) => format!("the town is short of {}", supply(need)),
    }
}

pub fn raid(destroyed: &[Building]) -> String {
    let losses = Kind::ALL.into_iter().filter_map(|kind| {
        let lost = destroyed.iter().filter(|building| building.kind == kind).count() as u32;
        (lost > 0).then(|| format!("{lost} {}", kinds(kind, lost)))
    });
    let places = if destroyed.len() <= 3 {
        format!(" ({})", destroyed.iter().map(|b| place(b.at)).collect::<Vec<_>>().join("; "))
    } else {
        String::new()
    };
    format!("Bears destroyed {}{places}!", list(losses))
}

fn report(month: &Month) -> String {
    let sales = if month.sales > 0 {
        format!(", toy sales {}", dollars(month.sales))
    } else {
        String::new()
    };
    let moved = match month.moved_in {
        0 => "Nobody moved".into(),
        moved => format!(
            "{} moved {}",
            people(moved.unsigned_abs()),
            if moved > 0 { "in" } else { "out" }
        ),
    };
    format!(
        "Month {}: taxes {}{sales}, upkeep {}. {moved}: {}. {} made.",
        month.after.month,
        dollars(month.taxes),
        dollars(month.upkeep),
        trend(month),
        count(month.toys_made, "toy", "toys"),
    )
}

impl Worded for Town {
    fn tell(event: &Event) -> Option<String> {
        Some(match event {
            Event::Built(Building { kind, at }) => {
                format!("{} built at {}.", kind_name(*kind), place(*at))
            }
            Event::Demolished(Building { kind, at }) => {
                format!("{} demolished at {}.", kind_name(*kind), place(*at))
            }
            Event::MonthPassed(month) => report(month),
            Event::Raided(destroyed) => raid(destroyed),
            Event::Ended(outcome) => match outcome {
                Outcome::Delivered => "The Order is delivered!",
                Outcome::Abandoned => "Nobody is left.",
                Outcome::Bankrupt => "The town is bankrupt.",
                Outcome::Missed => "The Order is missed.",
                Outcome::Retired => "The mayor has retired.",
            }
            .into(),
        })
    }

    fn league(&mode: &Mode) -> String {
        match mode {
            Mode::Order => super::lesson::mode(mode).0.into(),
            Mode::Classic { width, height } => format!("Classic, {width} × {height}"),
        }
    }

    fn why_not(refusal: Refusal) -> String {
        match refusal {
            Refusal::GameOver => "the game is over".into(),
            Refusal::OffTheLand => "that is off the edge of the land".into(),
            Refusal::InTheWay(kind) => format!("the {} is in the way", kinds(kind, 1)),
            Refusal::CannotAfford(short) => format!("it needs {} more", dollars(short)),
            Refusal::NothingThere => "nothing stands there".into(),
            Refusal::NoRetiringFromTheOrder => "there is no retiring from Santa's Order".into(),
        }
    }

    fn score_text(score: Score) -> String {
        match (score, score.stars()) {
            (Score::Failed, _) => "Town lost".into(),
            (Score::Population(population), _) => people(population),
            (Score::Toys { toys, .. }, 0) => count(toys, "toy", "toys"),
            (Score::Toys { toys, .. }, stars) => {
                format!("{} toys, {}", thousands(toys.into()), count(stars as u64, "star", "stars"))
            }
        }
    }

    fn progress(&self) -> String {
        let stage = self
            .outcome()
            .map_or(format!("month {}", self.economy().month), |outcome| outcome.id().into());
        format!("{stage}, {}", Self::score_text(self.score()))
    }
}
