//! One of a pack's cards as pupils will see it, for the teacher who is changing it.

use std::sync::Arc;

use leptos::prelude::*;
use realms_rules::cabinet::{Cabinet, Content, Fortune, Household, Ministry, Priority, Reality};
use realms_rules::{Deal, Game};
use realms_text::{series, t};

use super::household::{faces, home};
use super::{art, card, ministry};
use crate::games::budget::common::skyline::Stage;
use crate::ui::Art;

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
            view! {
                <div class="source">
                    <div class="terms">
                        <h3>{tax.name.message().to_string()}</h3>
                        {faces(&cabinet, cabinet.effect_of_taxing(tax).wellbeing)}
                    </div>
                    <button type="button" class="plain" inert>
                        {t!("cabinet-tax-raise", amount = content.names.funds(tax.funds.into()))}
                    </button>
                </div>
            }
            .into_any()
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
    view! {
        <div class=format!("card {}", art::colour(pack.ministry(priority.ministry)))>
            <div class="terms">
                {card::face(
                    cabinet,
                    priority,
                    cabinet.usual_effect_of_funding(priority),
                    lasting,
                    false,
                )}
            </div>
            <button type="button" class="primary" inert>
                {t!("cabinet-card-fund")}
            </button>
        </div>
        {art::skyline(pack, stage)}
    }
    .into_any()
}

fn event(cabinet: &Cabinet, event: &Reality) -> AnyView {
    let harm = (!event.is_harmless()).then(|| faces(cabinet, cabinet.harm_of(event).0));
    view! {
        <h3>{t!("cabinet-this-year", title = event.title.message())}</h3>
        <div class="reality" class:crisis=event.is_crisis()>
            <Art class="event-art" svg=art::event(event.picture) />
            <p>{event.story.message().to_string()} {harm}</p>
        </div>
        <p>{event.describe_twist(cabinet.pack()).map(String::from)}</p>
    }
    .into_any()
}

fn ministry_button(content: &Content, it: &Ministry) -> AnyView {
    view! {
        <div class=format!("ministry {}", art::colour(it))>
            <Art class="ministry-art" svg=art::building(it) />
            <b>{it.initials.message().to_string()}</b>
            " "
            <span class="raises">"+"{ministry::amount(&content.names, it.raises)}</span>
            <span></span>
        </div>
    }
    .into_any()
}

fn household(content: &Content, it: &Household) -> AnyView {
    let concerns = series(it.concerns.map(|id| content.concern(id).name.message()));
    let fortunes =
        [Fortune::Helped { concern: 0, again: false }, Fortune::Waiting { again: false }];
    let says =
        |fortune: Fortune| view! { <p>{t!("cabinet-says", words = fortune.in_words_of(it))}</p> };
    view! {
        <div class="household">
            {home(it.picture, i16::from(it.wellbeing).into())}
            <h3>{it.name.message().to_string()}</h3>
            <p class="about">{it.about.message().to_string()}</p>
            <p class="concerns">{concerns.to_string()}</p>
        </div>
        {fortunes.map(says)}
    }
    .into_any()
}
