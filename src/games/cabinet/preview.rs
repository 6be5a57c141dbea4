//! One of a pack's cards as pupils will see it, for the teacher who is changing it.

use std::sync::Arc;

use leptos::prelude::*;
use realms_rules::cabinet::{Cabinet, Content, Fortune, Household, Ministry, Priority, Reality};
use realms_rules::{Deal, Game};
use realms_text::t;

use super::household::{faces, home, introduction};
use super::{art, card, ministry, news};
use crate::games::budget::common::skyline::Stage;

pub fn of(content: &Content, list: &str, at: usize) -> Option<AnyView> {
    let (cabinet, _) = Cabinet::start(&Deal::new("preview").ok()?, content);
    Some(match list {
        "priorities" => priority(&cabinet, content.priorities.get(at)?),
        "events" => event(&cabinet, content.events.get(at)?),
        "ministries" => ministry_button(content, content.ministries.get(at)?),
        "households" => household(content, content.households.get(at)?),
        "mandates" => {
            let face = super::mandate::face(content.mandates.get(at)?);
            view! { <div class="mandate">{face}</div> }.into_any()
        }
        "taxes" => {
            let tax = content.taxes.get(at)?;
            let terms = view! {
                <h3>{tax.name.message().to_string()}</h3>
                {faces(&cabinet, cabinet.effect_of_taxing(tax).wellbeing)}
            };
            let raise = t!("cabinet-tax-raise", amount = content.names.funds(tax.funds.into()));
            offer("source".into(), terms.into_any(), "plain", raise)
        }
        "concerns" => {
            let id = content.concerns.get(at)?.id;
            household(content, content.households.iter().find(|it| it.concerns.contains(&id))?)
        }
        _ => return None,
    })
}

fn priority(cabinet: &Cabinet, priority: &Arc<Priority>) -> AnyView {
    let (pack, picture) = (cabinet.pack(), priority.picture);
    let softens = priority.softens.iter().map(|&id| pack.event(id)).collect::<Vec<_>>();
    let lasting = card::lasting(cabinet, priority, &softens, false);
    let stage =
        move |it: &str| if it == picture.as_str() { Stage::Built } else { Stage::Unplanned };
    let class = format!("card {}", art::colour(pack.ministry(priority.ministry)));
    let effect = cabinet.usual_effect_of_funding(priority);
    let terms = card::face(cabinet, priority, effect, lasting, false);
    (offer(class, terms, "primary", t!("cabinet-card-fund")), art::skyline(pack, stage)).into_any()
}

/// A card or a tax, whose button does nothing.
fn offer(class: String, terms: AnyView, button_class: &'static str, label: String) -> AnyView {
    view! {
        <div class=class>
            <div class="terms">{terms}</div>
            <button type="button" class=button_class inert>
                {label}
            </button>
        </div>
    }
    .into_any()
}

fn event(cabinet: &Cabinet, event: &Reality) -> AnyView {
    let harm = (!event.is_harmless()).then(|| faces(cabinet, cabinet.harm_of(event).0));
    view! {
        {news::story(event, harm.into_any())}
        <p>{event.describe_twist(cabinet.pack()).map(String::from)}</p>
    }
    .into_any()
}

fn ministry_button(content: &Content, it: &Ministry) -> AnyView {
    let class = format!("ministry {}", art::colour(it));
    let face = ministry::face(it, ministry::amount(&content.names, it.raises));
    view! { <div class=class>{face} <span></span></div> }.into_any()
}

fn household(content: &Content, it: &Household) -> AnyView {
    let fortunes =
        [Fortune::Helped { concern: 0, again: false }, Fortune::Waiting { again: false }];
    let says =
        |fortune: Fortune| view! { <p>{t!("cabinet-says", words = fortune.in_words_of(it))}</p> };
    view! {
        <div class="household">
            {home(it.picture, i16::from(it.wellbeing).into())} {introduction(content, it)}
        </div>
        {fortunes.map(says)}
    }
    .into_any()
}
