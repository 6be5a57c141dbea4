//! A game's routes, which the site keeps in the URL's hash.

use realms_rules::{Deal, Fields, GameId, Setup};

use crate::Terms;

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
