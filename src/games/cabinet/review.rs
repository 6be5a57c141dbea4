//! Cabinet's own parts of the review: what each choice did, and for whom. All of it is read from the
//! game's events.

use leptos::prelude::*;
use realms_rules::cabinet::{
    self, Cabinet, Investment, Move, Names, Resources, Year, advisors_term, describe_change,
};
use realms_rules::{Game, Session};
use realms_text::{Message, list, msg, number, sentences, series, t};

use super::art;
use super::ending::parts;
use super::household::home;
use crate::games::sections_of;
use crate::ui::chart::{Chart, Charts};
use crate::ui::{Art, FigureTable, list_items};

pub fn charts(session: &Session<Cabinet>) -> Charts {
    let of = |session: &Session<Cabinet>| {
        let year_ends = session.decisions().filter(|(_, mv)| *mv == Move::End);
        let closings =
            year_ends.filter_map(|(cabinet, end)| Some(cabinet.forecast(end).ok()?.score()));
        let scores = [session.restarted().state().score()].into_iter().chain(closings);
        let title = session.setup().names.score.message();
        Charts {
            turn_heading: msg!("cabinet-gauge-year"),
            describe_turn: |year| msg!("cabinet-year", year),
            least_turns: session.state().pack().years.into(),
            charts: vec![Chart::plain(title, "nwp", scores.map(i64::from).collect())],
            flags: Vec::new(),
        }
    };
    match session.is_over() {
        true => of(session).against(of(&advisors_term(session)), msg!("cabinet-advisor")),
        false => of(session),
    }
}

pub fn sections(session: &Session<Cabinet>) -> Vec<ViewFn> {
    match session.setup().has_households() {
        true => sections_of(session, &[households, money, undone, result]),
        false => sections_of(session, &[money, undone, result]),
    }
}

/// A picture and a heading, over a list.
fn panel(picture: AnyView, heading: String, lines: Vec<Message>) -> AnyView {
    view! { <li>{picture} <h3>{heading}</h3> <ul>{list_items(lines)}</ul></li> }.into_any()
}

fn section(heading: String, panels: Vec<AnyView>, if_none: Option<String>) -> AnyView {
    let if_none = if_none.filter(|_| panels.is_empty());
    view! {
        <h2>{heading}</h2>
        <ul class="panels">{panels}</ul>
        {if_none.map(|words| view! { <p>{words}</p> })}
    }
    .into_any()
}

fn households(session: &Session<Cabinet>) -> AnyView {
    let (cabinet, years) = (session.state(), cabinet::years(session));
    let panels = cabinet.households().iter().enumerate().map(|(at, household)| {
        let (then, now) = (household.wellbeing, cabinet.accounts().wellbeing()[at]);
        let heading = t!(
            "cabinet-review-household",
            name = household.name.message(),
            then,
            now = now.unsigned_abs()
        );
        let lines = years.iter().map(|year| year_of_household(year, at)).collect();
        panel(home(household.picture, now.into()), heading, lines)
    });
    section(t!("cabinet-review-households"), panels.collect(), None)
}

fn year_of_household(year: &Year, at: usize) -> Message {
    let causes = [(year.reality.title.message(), year.harm[at])]
        .into_iter()
        .chain(year.tax.iter().map(|(tax, effect)| (tax.name.message(), effect.wellbeing[at])))
        .chain(
            year.funded.iter().map(|(card, effect)| (card.title.message(), effect.wellbeing[at])),
        )
        .chain([(msg!("cabinet-review-waited"), year.slipped[at])]);
    let changes = (causes.filter(|(_, by)| *by != 0))
        .map(|(name, by)| msg!("cabinet-change", name, by = describe_change(by)));
    msg!("cabinet-review-in-year", year = year.number, what = series(changes))
}

fn money(session: &Session<Cabinet>) -> AnyView {
    let (cabinet, years) = (session.state(), cabinet::years(session));
    let icon = |svg| view! { <Art class="icon" svg /> }.into_any();
    let or = |lines: Vec<Message>, if_none| if lines.is_empty() { vec![if_none] } else { lines };
    let revenue = years.iter().filter_map(|year| revenue_of(cabinet, year)).collect();
    let investments = cabinet::investments(&years);
    let paybacks = investments
        .iter()
        .filter(|it| it.priority.pays != Resources::NONE)
        .map(|it| payback_of(cabinet.names(), it));
    let (used, unused): (Vec<_>, Vec<_>) =
        (investments.iter().filter(|it| !it.priority.softens.is_empty()))
            .partition(|it| !it.softened.is_empty());
    let unused = (!unused.is_empty()).then(|| {
        msg!(
            "cabinet-review-not-needed",
            cards = list(unused.iter().map(|it| it.priority.title.message()))
        )
    });
    let shields = used.into_iter().map(shield_of).chain(unused);
    let panels = [
        panel(
            icon(art::FUNDS),
            t!("cabinet-review-revenue"),
            or(revenue, msg!("cabinet-review-no-revenue")),
        ),
        panel(
            icon(art::YEAR),
            t!("cabinet-review-paybacks"),
            or(paybacks.collect(), msg!("cabinet-review-no-paybacks")),
        ),
        panel(
            icon(art::WELLBEING),
            t!("cabinet-review-shields"),
            or(shields.collect(), msg!("cabinet-review-no-shields")),
        ),
    ];
    let pack = cabinet.pack();
    let is_in_pack =
        [pack.reserves.is_some() || !pack.taxes.is_empty(), true, pack.has_households()];
    let panels =
        panels.into_iter().zip(is_in_pack).filter_map(|(panel, is_in)| is_in.then_some(panel));
    section(t!("cabinet-review-money"), panels.collect(), None)
}

fn revenue_of(cabinet: &Cabinet, year: &Year) -> Option<Message> {
    let tax = year.tax.as_ref().map(|(tax, effect)| {
        let (amount, burden) =
            (cabinet.names().amount(effect.raised), cabinet.describe_changes(effect.wellbeing));
        msg!("cabinet-review-taxed", tax = tax.name.message(), amount, burden)
    });
    let draw = (year.drawn > 0)
        .then(|| msg!("cabinet-review-drew", amount = cabinet.names().funds(year.drawn)));
    tax.as_ref().or(draw.as_ref())?;
    let cards = list(year.funded.iter().map(|(card, _)| card.title.message()));
    let bought = match year.revenue_spent() {
        0 => msg!("cabinet-review-unspent"),
        spent => msg!("cabinet-review-bought", amount = cabinet.names().funds(spent), cards),
    };
    let what = sentences(tax.into_iter().chain(draw).chain([bought]));
    Some(msg!("cabinet-review-in-year", year = year.number, what))
}

fn payback_of(
    names: &Names,
    Investment { priority, year, paid, paid_back, .. }: &Investment,
) -> Message {
    let (card, cost) = (priority.title.message(), names.amount(*paid));
    let what = match *paid_back {
        Resources::NONE => msg!("cabinet-review-too-late", card, cost),
        amount => msg!("cabinet-review-paid-back", card, cost, amount = names.amount(amount)),
    };
    msg!("cabinet-review-in-year", year = *year, what)
}

fn shield_of(Investment { priority, year, softened, .. }: &Investment) -> Message {
    let (card, events) =
        (priority.title.message(), list(softened.iter().map(|(it, _)| it.title.message())));
    let points: u16 = softened.iter().map(|(_, spared)| spared.unsigned_abs()).sum();
    let what = msg!("cabinet-review-spared", card, events, points);
    msg!("cabinet-review-in-year", year = *year, what)
}

fn undone(session: &Session<Cabinet>) -> AnyView {
    let cabinet = session.state();
    let panels = cabinet.undone().map(|card| {
        let effect = cabinet.usual_effect_of_funding(card);
        let loss = match cabinet.pack().has_households() {
            true => msg!(
                "cabinet-review-would-have",
                helps = cabinet.describe_changes(effect.wellbeing)
            ),
            false => {
                let (cost, points) = (
                    cabinet.names().amount(effect.paid),
                    cabinet.names().points(effect.nwp + effect.mandate_nwp),
                );
                msg!("cabinet-review-would-have-scored", cost, points)
            }
        };
        let icon =
            view! { <Art class="icon" svg=art::icon(cabinet.pack().ministry(card.ministry)) /> };
        panel(icon.into_any(), card.title.message().into(), vec![loss])
    });
    section(
        t!("cabinet-review-undone"),
        panels.collect(),
        Some(t!("cabinet-review-nothing-undone")),
    )
}

fn result(session: &Session<Cabinet>) -> AnyView {
    let [own, advisors] = [session.state(), advisors_term(session).state()].map(parts);
    let row = |((part, own), (_, advisors)): ((Message, u16), (Message, u16))| {
        vec![part.into(), number(own), number(advisors)]
    };
    let rows = own.into_iter().zip(advisors).map(row).collect();
    let question = match session.setup().has_households() {
        true => t!("cabinet-closing-question"),
        false => t!("cabinet-closing-question-points"),
    };
    let headings =
        vec![t!("cabinet-review-part"), t!("cabinet-review-you"), t!("cabinet-review-advisor")];
    view! {
        <h2>{t!("cabinet-review-result")}</h2>
        <FigureTable headings rows />
        <p class="ponder">{question}</p>
    }
    .into_any()
}
