use std::sync::Arc;

use leptos::prelude::*;
use realms_rules::cabinet::{Cabinet, Fortune, Household, Year};
use realms_text::t;

use super::household::home;

/// What each household says of the last year that has ended, and how far it has moved in that year
/// or in the whole term.
pub fn voices(cabinet: &Cabinet, years: &[Year], is_whole_term: bool) -> AnyView {
    let closed: Vec<&Year> = years.iter().filter(|year| year.has_ended).collect();
    let voice = |(at, household): (usize, &Arc<Household>)| {
        let closing =
            |year: Option<&&Year>| year.map_or(household.wellbeing.into(), |it| it.closing[at]);
        let then = closing(closed.iter().nth_back(1).filter(|_| !is_whole_term));
        let (now, fortune) =
            (closing(closed.last()), Fortune::of_each_year(years, household, at).pop());
        let words = match fortune {
            Some(fortune) => t!("cabinet-says", words = fortune.in_words_of(household)),
            None => household.about.message().to_string(),
        };
        let moved = fortune
            .map(|_| t!("cabinet-moved", then = then.unsigned_abs(), now = now.unsigned_abs()));
        view! {
            <li>
                {is_whole_term.then(|| home(household.picture, then.into()))}
                {home(household.picture, now.into())} <p>
                    <b>{household.name.message().to_string()}</b>
                    " "
                    <b class="moved" class:loss=now.lt(&then)>
                        {moved}
                    </b>
                    " "
                    <span>{words}</span>
                </p>
            </li>
        }
    };
    view! {
        <ul class="voices">{cabinet.households().iter().enumerate().map(voice).collect_view()}</ul>
    }
    .into_any()
}
