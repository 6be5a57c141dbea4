//! What Budget Blueprint gives the review: the events met, and who was helped.

use leptos::prelude::*;
use realms_rules::budget::{self, Budget, Category, Decks, Help, Judge, Priority, Year};
use realms_rules::{Finding, Session};
use realms_wording::budget::{amount, lesson, short_name};
use realms_wording::list;
use realms_wording::review::{Told, budget as words};

use super::art;
use super::ending::best_of_deal;
use super::event::summary;
use super::priority_card::category_class;
use crate::host::pacing;
use crate::review::{Part, Reviewable, part};
use crate::ui::chart::{Chart, Charts, Guide};
use crate::{play, ui};

impl Reviewable for Budget {
    fn method(_: &Decks) -> &'static str {
        words::METHOD
    }

    async fn judge(
        session: &Session<Self>,
        pause: &impl AsyncFn(),
        mut found: impl FnMut(Finding<Told>),
    ) {
        // A gamble in a game that scored its deal's best cost nothing, so it is not called a fault.
        let is_flawless = session.is_over() && session.state().nwp() == best_of_deal(session);
        let tell = |finding: Finding<_>| {
            if finding.is_praise || !is_flawless {
                found(finding.told(words::tell));
            }
        };
        budget::judge(session, pause, tell).await;
    }

    fn charts(session: &Session<Self>) -> Charts {
        let states =
            session.decisions().map(|(budget, _)| budget.nwp()).chain([session.state().nwp()]);
        let best = session.is_over().then(|| best_of_deal(session));
        let guides = best.map(|best| Guide {
            label: format!("{best} with hindsight"),
            values: vec![best.into()],
        });
        let chart = Chart {
            title: "NWP",
            class: "nwp",
            unit: "",
            values: states.map(i64::from).collect(),
            guides: guides.into_iter().collect(),
        };
        Charts { turn_name: "Move", least_turns: 16, charts: vec![chart], marks: Vec::new() }
    }

    fn turn(session: &Session<Self>) -> usize {
        session.steps().len()
    }

    fn turns(session: &Session<Self>) -> Vec<(String, String)> {
        budget::years(session)
            .iter()
            .map(|year| (format!("Year {}", year.number), words::year_line(year)))
            .collect()
    }

    async fn lessons(
        session: &Session<Self>,
        _: &[Finding<Told>],
        _: &impl AsyncFn(),
    ) -> Vec<Part> {
        lessons(session)
    }
}

/// The hint for an attempt's position, in words.
pub async fn hint(attempt: &str) -> String {
    let Ok(attempt) = play::open::<Budget>(attempt.as_bytes()) else { return String::new() };
    let best = Judge::default().hint(attempt.session.state(), &pacing::pause()).await;
    best.map(words::hint).unwrap_or_default()
}

fn category(session: &Session<Budget>, category: Category) -> AnyView {
    let budget = session.state();
    let paid = session.events().map(|event| match *event {
        budget::Event::Funded { priority, paid, .. } if priority.card().category == category => {
            paid.funds
        }
        _ => 0,
    });
    let spent = realms_wording::budget::money(paid.sum());
    let cards = || Priority::ALL.into_iter().filter(|card| card.card().category == category);
    let tally = words::category_tally(
        cards().filter(|&card| budget.is_funded(card)).count(),
        cards().filter(|&card| budget.is_on_table(card)).count(),
    );
    view! {
        <li class=category_class(
            "chip",
            category,
        )>
            {ui::art("icon", art::category(category))}
            <span>{format!("{}: {spent}, {tally}", category.name())}</span>
        </li>
    }
    .into_any()
}

fn lessons(session: &Session<Budget>) -> Vec<Part> {
    let mut groups = budget::help_by_group(session.state());
    let helped: Vec<Help> = groups.extract_if(.., |help| !help.funded.is_empty()).collect();
    let waiting: Vec<Help> = groups.extract_if(.., |help| !help.waiting.is_empty()).collect();
    let unseen = (!groups.is_empty())
        .then(|| format!("No card came up for {}.", list(groups.iter().map(|help| help.group))));
    let (years, session) = (budget::years(session), session.clone());
    vec![
        part(move || {
            view! {
                <h2>"The global realities that you met"</h2>
                <ol class="years">{ui::each(years, year)}</ol>
            }
        }),
        part(move || {
            view! {
                <h2>"Where the money went"</h2>
                <ul class="categories">{ui::each(Category::ALL, |each| category(&session, each))}</ul>
            }
        }),
        part(move || {
            view! {
                <h2>"Who was helped"</h2>
                {group_list(helped, |help| &help.funded, "Nobody: no priority was funded.")}
            }
        }),
        part(move || {
            view! {
                <h2>"Who was left waiting"</h2>
                {group_list(waiting, |help| &help.waiting, "Every group whose card came up got some help.")}
                {ui::maybe(unseen.map(|unseen| ui::paragraph("soft", unseen)))}
                <p class="ponder">{lesson::NOT_THE_ONLY_GOOD_BUDGET}</p>
            }
        }),
    ]
}

fn year(year: Year) -> AnyView {
    let funded = match year.funded[..] {
        [] => ui::paragraph("soft", "Nothing was funded."),
        _ => ui::each(&year.funded, |&(priority, nwp)| chip(priority, format!(" +{nwp}"))),
    };
    let ledger = [
        ("Teams", list(year.sectors.iter().map(|&sector| short_name(sector)))),
        ("Raised", amount(year.raised)),
        ("Spent", amount(year.spent)),
        ("Left", amount(year.kept)),
    ];
    view! {
        <li class="year">
            <h3>
                <span>{format!("Year {}", year.number)}</span>
                " "
                <span>{format!("+{} NWP", year.nwp())}</span>
            </h3>
            <div class="event">{summary(year.reality)}</div>
            <p>
                <b>{words::what_changed(&year)}</b>
            </p>
            <dl>{ui::terms(ledger)}</dl>
            {funded}
        </li>
    }
    .into_any()
}

fn group_list(
    groups: Vec<Help>,
    cards: fn(&Help) -> &[Priority],
    if_none: &'static str,
) -> AnyView {
    if groups.is_empty() {
        return ui::paragraph("", if_none);
    }
    let group = |help: Help| {
        view! {
            <li>
                <h3>{help.group}</h3>
                {ui::each(cards(&help), |&priority| chip(priority, String::new()))}
            </li>
        }
        .into_any()
    };
    view! { <ul class="groups">{ui::each(groups, group)}</ul> }.into_any()
}

fn chip(priority: Priority, scored: String) -> AnyView {
    let card = priority.card();
    view! {
        <p class=category_class(
            "chip",
            card.category,
        )>
            {ui::art("icon", art::category(card.category))} <span>{card.title}</span>
            <b>{scored}</b>
        </p>
    }
    .into_any()
}
