//! The review's turning points, in words.

use realms_text::{Message, list, msg, sentences};

use super::lesson::Played;
use super::{Building, Comparison, Kind, Lesson, MONTHS, Move, Outpost, month_name};
use crate::{Explanation, Finding};

/// `The letter Nets, 2 igloos and 1 clearing`.
fn describe_plan(moves: &[Move]) -> Message {
    let count = |is_so: &dyn Fn(Move) -> bool| moves.iter().filter(|&&mv| is_so(mv)).count() as u32;
    let letter = moves.iter().find_map(|mv| match mv {
        Move::Take(letter) => Some(msg!("frontier-plan-take", name = letter.name())),
        _ => None,
    });
    let built = Kind::ALL.into_iter().filter_map(|kind| {
        let built = count(&|mv| matches!(mv, Move::Build(it) if it.kind == kind));
        (built > 0).then(|| kind.counted(built))
    });
    let cleared = count(&|mv| matches!(mv, Move::Clear(_)));
    let cleared = (cleared > 0).then(|| msg!("frontier-plan-clear", count = cleared));
    let steps: Vec<_> = letter.into_iter().chain(built).chain(cleared).collect();
    if steps.is_empty() { msg!("frontier-plan-nothing") } else { list(steps) }
}

/// Where it builds just what was built, it is told by its sites.
fn describe_rival(other: &[Move], played: &[Move]) -> Message {
    let place = |mv: &Move| match *mv {
        Move::Build(Building { at, .. }) | Move::Clear(at) if !played.contains(mv) => {
            Some(msg!("frontier-plan-site", column = at.x + 1, row = at.y + 1))
        }
        _ => None,
    };
    match describe_plan(other) {
        plan if plan != describe_plan(played) => plan,
        _ => msg!("frontier-plan-elsewhere", sites = list(other.iter().filter_map(place))),
    }
}

pub fn explain(finding: &Finding<Comparison>) -> Explanation {
    let Comparison { before, played, other, toys, lesson } = &finding.detail;
    let (town, verdict) = (before.town(), if finding.is_praise { "praise" } else { "fault" });
    let [own, rival] = [played, other].map(|moves| Played::new(town, moves));
    let (better, worse) = if finding.is_praise { (own, rival) } else { (rival, own) };
    Explanation {
        when: month_name(town.month + 1),
        done: describe_plan(played),
        other: describe_rival(other, played),
        worth: match town.month + 1 {
            MONTHS => msg!("frontier-worth-exactly", toys = *toys),
            _ => msg!("frontier-worth", toys = (toys + 5) / 10 * 10),
        },
        why: why(*lesson, town, [&better, &worse], verdict),
    }
}

/// Each figure is given for the better month first. `verdict` says whose that was.
fn why(lesson: Lesson, town: &Outpost, [better, worse]: [&Played; 2], verdict: &str) -> Message {
    let (ours, theirs) = (better.report.figures, worse.report.figures);
    let compared = |what: Message, better: u32, worse: u32| {
        msg!("frontier-why-compared", verdict, what, better, worse)
    };
    match lesson {
        Lesson::Bear(it) => msg!("frontier-why-bear", verdict, building = it.kind.noun()),
        Lesson::IdleCrews => {
            msg!("frontier-why-idle", verdict, idle = worse.report.idle_crews, crews = town.crews)
        }
        Lesson::PulledDown(it) => msg!("frontier-why-pulled-down", building = it.kind.noun()),
        Lesson::Letter(it) => msg!("frontier-why-letter", name = it.name(), reward = it.reward()),
        Lesson::Answered(it) => {
            msg!("frontier-why-answered", verdict, name = it.name(), reward = it.reward())
        }
        Lesson::Cold => sentences([
            msg!("frontier-why-cold"),
            compared(msg!("frontier-what-cold"), ours.cold, theirs.cold),
        ]),
        Lesson::Sited(supply) => sentences([
            msg!("frontier-why-sited", supply = supply.id()),
            compared(supply.name(), better.supply(supply), worse.supply(supply)),
        ]),
        Lesson::Scarce(supply) => sentences([
            msg!("frontier-why-scarce", supply = supply.id()),
            compared(msg!("frontier-workers"), ours.workers(), theirs.workers()),
        ]),
        Lesson::Wellbeing => sentences([
            msg!("frontier-why-wellbeing"),
            compared(msg!("frontier-wellbeing"), ours.wellbeing(), theirs.wellbeing()),
        ]),
        Lesson::Jackets => sentences([
            msg!("frontier-why-jackets"),
            compared(msg!("frontier-what-unready"), better.unready(), worse.unready()),
        ]),
        Lesson::Ahead(supply) => sentences([
            msg!("frontier-why-ahead"),
            compared(supply.name(), better.supply(supply), worse.supply(supply)),
        ]),
    }
}
