//! Routes in the URL's hash, and the history behind Back.

use leptos::prelude::window;
use realms_classroom::Terms;
use realms_rules::{Deal, Fields, GameId, Setup};

use super::page;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Game(GameId, Link),
}

/// What follows a game's route: `?deal=…`, then the setup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    /// Empty unless the link fixes the deal.
    pub deal: String,
    pub setup: Fields,
}

impl Link {
    /// `None` unless a teacher set this as a lesson.
    pub fn terms(&self) -> Option<Terms> {
        Terms::from_fields(&self.setup)
    }

    /// The deal, where a lesson allows no other.
    pub fn set_deal(&self) -> Option<Deal> {
        self.terms().and(Deal::new(&self.deal).ok()).filter(|_| !self.deal.is_empty())
    }
}

impl Route {
    /// A lesson that is built into a download cannot be changed by its address.
    pub fn current() -> Self {
        let hash = hash();
        let built_in = page::built_in("content")
            .filter(|route| !hash.starts_with(route) || route.contains('?'));
        Self::parse(&built_in.unwrap_or(hash))
    }

    pub fn parse(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let Some(game) =
            path.trim_start_matches(['#', '/']).split('/').next().and_then(GameId::from_id)
        else {
            return Self::Home;
        };
        let parameters = || form_urlencoded::parse(query.as_bytes());
        let deal = parameters().find(|(key, _)| key.eq_ignore_ascii_case("deal"));
        let deal = deal.map(|(_, deal)| deal.trim().to_owned()).unwrap_or_default();
        Self::Game(game, Link { deal, setup: parameters().collect() })
    }
}

/// The current address's link, if it is this game's.
pub fn link(game: GameId) -> Link {
    match Route::current() {
        Route::Game(routed, link) if routed == game => link,
        _ => Link::default(),
    }
}

pub const TEACHER: &str = "#/teacher";
pub const JOIN: &str = "#/join";
pub const HOME: &str = "#/";

pub fn of_game(game: GameId) -> String {
    format!("#/{}", game.id())
}

pub fn of_deal(game: GameId, deal: &Deal, setup: &impl Setup) -> String {
    // An empty parameter would mean "any deal"; a dash is the same deal as no text at all.
    let text = if deal.text().is_empty() { "-" } else { deal.text() };
    let deal: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    let address = format!("{}?deal={deal}&{}", of_game(game), setup.to_query());
    address.trim_end_matches('&').to_owned()
}

/// Opens a code in its game's review.
pub fn of_review(game: GameId, code: &str) -> String {
    format!("{}?review={code}", of_game(game))
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// One of the current route's parameters, as it was written.
pub fn parameter(name: &str) -> Option<String> {
    let hash = hash();
    let mut parameters = form_urlencoded::parse(hash.split_once('?')?.1.as_bytes());
    let (_, value) = parameters.find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    Some(value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// An address to share. The page's own query is left out: an LMS puts credentials there.
pub fn absolute(hash: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{hash}", href.split(['?', '#']).next().unwrap_or_default())
}

/// Tells apart two copies of the site on one origin, as on GitHub Pages.
pub fn site_path() -> String {
    let path = window().location().pathname().unwrap_or_default();
    path.trim_end_matches("index.html").to_owned()
}

pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Starts the page afresh at another route, which takes this one's place in the history.
pub fn reload_at(hash: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(hash));
    }
    page::reload();
}

/// In a frame that would take the host page back, so nothing happens.
pub fn back() {
    if let (false, Ok(history)) = (page::is_framed(), window().history()) {
        let _ = history.back();
    }
}

/// What [`push`] or [`replace`] noted on the current history entry.
pub fn note() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// In a frame, Back belongs to the host page, so no entry is added.
pub fn push(note: &str, hash: &str) {
    if page::is_framed() {
        replace(note, hash);
    } else if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&note.into(), "", Some(hash));
    }
}

pub fn replace(note: &str, hash: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&note.into(), "", Some(hash));
    }
}

#[cfg(test)]
mod tests {
    use realms_rules::budget::Decks;

    use super::*;

    #[test]
    fn a_link_gives_back_its_deal_and_setup() {
        let decks = Decks::from_fields(&[("events", "g4,g3,g2,g1")].into_iter().collect()).unwrap();
        for text in ["3A & 3B = 星期一 #1+?", ""] {
            let deal = Deal::new(text).unwrap();
            let Route::Game(game, link) = Route::parse(&of_deal(GameId::Budget, &deal, &decks))
            else {
                panic!("not a game's route");
            };
            assert_eq!((game, Deal::new(&link.deal)), (GameId::Budget, Ok(deal)));
            assert!(!link.deal.is_empty());
            assert_eq!(Decks::from_fields(&link.setup), Ok(decks.clone()));
        }
    }

    #[test]
    fn routes_are_read_as_people_type_them() {
        for hash in ["#/budget", "#budget", "#/Budget/", "#/budget?"] {
            assert_eq!(Route::parse(hash), Route::Game(GameId::Budget, Link::default()));
        }
        for hash in ["", "#/", "#/chess"] {
            assert_eq!(Route::parse(hash), Route::Home);
        }
    }
}
