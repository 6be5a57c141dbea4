//! The review's own sections. They say what each ruling did, and never whether it was right.

use leptos::prelude::*;
use realms_rules::court::{self, Class, Court, Event, Incidence, Law, Rate, Realm, Report};
use realms_rules::court::{describe_losses, describe_orders, reports};
use realms_rules::hamerabi::year_name;
use realms_rules::{Game, Session};
use realms_text::{Message, list, msg, number, sentences, t};

use super::effects::at_once;
use super::petition::Face;
use super::{ending, history};
use crate::games::hamerabi::common::{Perils, SaveYears};
use crate::games::sections_of;
use crate::play::{TurnSummary, use_game};
use crate::ui::chart::ChartGroup;
use crate::ui::{FigureTable, list_items};

pub fn summary(court: &Court, report: &Report) -> TurnSummary {
    let law = court.laws().iter().find(|law| law.year == report.year());
    let orders = describe_orders(report.orders, report.before.warning);
    let Realm { people, garden, .. } = report.after;
    let figures = msg!("hamerabi-review-year", orders, people, garden);
    let what = sentences(law.map(|it| it.ruling().law.message()).into_iter().chain([figures]));
    TurnSummary { when: year_name(report.year()), what }
}

pub fn sections(session: &Session<Court>) -> Vec<ViewFn> {
    sections_of(session, &[laws, rich_and_poor, warnings, habits, comparison])
}

fn laws(session: &Session<Court>) -> AnyView {
    let card = |event: &Event| {
        let Event::Ruled(law, before) = event else { return None };
        let case = t!("court-review-case", year = law.year, title = law.petition.title.message());
        Some(view! {
            <li>
                <Face law=law.clone() />
                <p class="soft">{case}</p>
                <h3>{law.ruling().law.message().to_string()}</h3>
                <ul>{list_items(account(session, law, before))}</ul>
            </li>
        })
    };
    view! {
        <h2>{t!("court-review-laws")}</h2>
        <p class="soft">{t!("court-review-laws-note")}</p>
        <ol class="law-cards">{session.events().filter_map(card).collect_view()}</ol>
    }
    .into_any()
}

fn account(session: &Session<Court>, law: &Law, before: &Realm) -> Vec<Message> {
    let ruling = law.ruling();
    let lasting = ruling.changes.iter().map(|(&rate, &change)| {
        let did = court::law_did(session, law, rate);
        let (change, amount) = (rate.describe_change(change.into()), did.unsigned_abs());
        if rate == Rate::Harm && did != 0 {
            let losses = describe_losses(court::harm_changed(session, law));
            return match did > 0 {
                true => msg!("court-review-spared", change, losses),
                false => msg!("court-review-worsened", change, losses),
            };
        }
        let rate = rate.id();
        match did.signum() {
            1 => msg!("court-review-gained", change, rate, amount),
            -1 => msg!("court-review-lost", change, rate, amount),
            _ => msg!("court-review-no-difference", change),
        }
    });
    let now: Vec<_> = at_once(ruling, before).into_iter().map(|(words, _)| words).collect();
    let now = (!now.is_empty()).then(|| msg!("court-review-at-once", effects = list(now)));
    let worth = court::ruling_was_worth(law, before);
    let renown = worth.unsigned_abs() as u32;
    let reckoning = match worth {
        0 => msg!("court-review-even"),
        1.. => msg!("court-review-above", renown),
        _ => msg!("court-review-below", renown),
    };
    lasting.chain(now).chain([reckoning]).collect()
}

fn rich_and_poor(session: &Session<Court>) -> AnyView {
    let laws = session.state().laws();
    let side = |class: Class, heading: String| {
        let Incidence { gained, paid } = court::incidence(laws, class);
        let titles = |named: fn(&Law) -> Option<Class>| {
            let touching = laws.iter().filter(|law| class.is_among(named(law)));
            list(touching.map(|law| msg!("court-quoted", words = law.petition.title.message())))
        };
        let (gains, costs) = (titles(|law| law.ruling().gains), titles(|law| law.ruling().pays));
        let lines = vec![
            msg!("court-review-class-gained", count = gained, cases = gains),
            msg!("court-review-class-paid", count = paid, cases = costs),
        ];
        view! {
            <li>
                <h3>{heading}</h3>
                <ul>{list_items(lines)}</ul>
            </li>
        }
    };
    view! {
        <h2>{t!("court-review-classes")}</h2>
        <ul class="law-cards">
            {side(Class::Rich, t!("court-review-rich"))}
            {side(Class::Poor, t!("court-review-poor"))}
        </ul>
    }
    .into_any()
}

fn warnings(session: &Session<Court>) -> AnyView {
    let line = |report: &Report| {
        let struck = report.struck?;
        let (year, danger, losses) = (report.year(), struck.name(), describe_losses(report.losses));
        let words = match (struck.is_seen, report.orders.defenders) {
            (false, _) => t!("court-review-unseen", year, danger, losses),
            (true, 0) => t!("court-review-unanswered", year, danger, losses),
            (true, defenders) => {
                let saved = describe_losses(court::answer_saved(report));
                t!("court-review-answered", year, danger, losses, defenders, saved)
            }
        };
        Some((struck.peril, words))
    };
    let lines: Vec<_> = reports(session).filter_map(line).collect();
    let if_none = lines.is_empty().then(|| view! { <p>{t!("court-review-no-disasters")}</p> });
    view! {
        <h2>{t!("court-review-warnings")}</h2>
        <Perils lines />
        {if_none}
    }
    .into_any()
}

/// No one year may have cost much, and yet a habit can.
fn habits(session: &Session<Court>) -> AnyView {
    let viziers = court::viziers_reign(session);
    let row = |habit: String, figure: fn(&Session<Court>) -> String| {
        vec![habit, figure(session), figure(&viziers)]
    };
    let rows = vec![
        row(t!("court-habit-growing"), |reign| {
            number(
                reports(reign).map(|it| it.before.people.max(it.after.people)).max().unwrap_or(0),
            )
        }),
        row(t!("court-habit-storing"), |reign| {
            years_of(reign, |it| it.before.is_worth_storing(), Report::has_stored)
        }),
        row(t!("court-habit-seeing"), |reign| {
            years_of(reign, |it| it.struck.is_some(), |it| it.before.warning.is_some())
        }),
        row(t!("court-habit-answering"), |reign| {
            years_of(reign, |it| it.before.warning.is_some(), |it| it.orders.defenders > 0)
        }),
        row(t!("court-habit-feeding"), |reign| years_of(reign, |_| true, |it| it.starved == 0)),
    ];
    let headings =
        vec![t!("court-review-habit"), t!("court-review-you"), t!("court-review-vizier")];
    view! {
        <h2>{t!("court-review-habits")}</h2>
        <FigureTable headings rows />
    }
    .into_any()
}

/// `2 of 5`.
fn years_of(
    reign: &Session<Court>,
    could: fn(&Report) -> bool,
    did: fn(&Report) -> bool,
) -> String {
    let chances = || reports(reign).filter(|it| could(it));
    t!("court-out-of", part = chances().filter(|it| did(it)).count(), whole = chances().count())
}

fn comparison(session: &Session<Court>) -> AnyView {
    let viziers = court::viziers_reign(session);
    let [own, his] = [session.state(), viziers.state()].map(|it| {
        ending::parts(it.realm()).into_iter().chain([(msg!("court-renown"), it.score().into())])
    });
    let row = |((part, own), (_, his)): ((Message, i64), (Message, i64))| {
        vec![part.into(), number(own), number(his)]
    };
    let rows = own.zip(his).map(row).collect();
    let headings = vec![t!("court-review-part"), t!("court-review-you"), t!("court-review-vizier")];
    let charts =
        history::charts(session).against(history::charts(&viziers), msg!("hamerabi-review-vizier"));
    view! {
        <h2>{t!("hamerabi-review-vizier-heading")}</h2>
        <FigureTable headings rows />
        <ChartGroup charts />
        <SaveYears game=use_game() years=history::years />
    }
    .into_any()
}
