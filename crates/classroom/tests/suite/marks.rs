use realms_classroom::{Classwork, Counts, Lesson, Pars, Terms};
use realms_rules::hamerabi::{self, Hamerabi, Outcome};
use realms_rules::santa::{self, Town};
use realms_rules::{Deal, GameId, Session};

use crate::{opening, perfect, weak};

#[test]
fn only_a_finished_game_has_a_mark_and_the_best_earns_100() {
    let mut pars = Pars::default();
    assert_eq!(pars.mark(&opening("3A")), None);
    assert_eq!(pars.mark(&perfect("", "").session), Some(100));
    assert!(pars.mark(&weak("", "").session).unwrap() < 100);
}

#[test]
fn hamerabis_marks_are_the_guides() {
    let par = Hamerabi::par(&Session::new(Deal::new("").unwrap(), hamerabi::Mode::Classic));
    let mark = |outcome, year, starved, garden| {
        Hamerabi::mark(hamerabi::Score { outcome: Some(outcome), year, starved, garden }, par)
    };
    assert_eq!(mark(Outcome::Won, 15, 0, 1000), 100);
    assert_eq!(mark(Outcome::Won, 25, 0, 1000), 80);
    assert_eq!(mark(Outcome::Won, 999, 0, 1000), 50);
    assert_eq!(mark(Outcome::Won, 14, 9, 1000), 50);
    assert_eq!(mark(Outcome::Mob, 9, 70, 500), 15);
}

#[test]
fn santas_marks_are_the_guides() {
    let par = |mode| Town::par(&Session::new(Deal::new("t").unwrap(), mode));
    let order =
        |toys| Town::mark(santa::Score::Toys { toys, delivered: true }, par(santa::Mode::Order));
    assert_eq!([4500, 5599, 5600, 9000].map(order), [80, 99, 100, 100]);
    let elfs = par(santa::Mode::default());
    assert!(elfs > 200, "retiring at once, with 100 people, must not earn a good mark");
    assert_eq!(Town::mark(santa::Score::Population(elfs), elfs), 100);
    assert_eq!(Town::mark(santa::Score::Failed, elfs), 0);
}

#[test]
fn retiring_at_once_from_cramped_land_earns_nothing() {
    let mode = santa::Mode::Classic { width: 5, height: 5 };
    let mut town = Session::<Town>::new(Deal::new("t").unwrap(), mode);
    town.apply(santa::Move::Retire).unwrap();
    assert_eq!(Pars::default().mark(&town), Some(0));
}

#[test]
fn a_lessons_route_gives_back_its_terms() {
    for terms in
        [Terms::default(), Terms { allows_advice: false, counts: Counts::First, maximum: 7 }]
    {
        let route = Lesson {
            game: GameId::Santa,
            deal: "\"a\" & <b>".into(),
            setup: "mode=order".into(),
            terms,
        }
        .route();
        assert!(!route.contains(['"', '<', '>', ' ']), "{route}");
        let fields = form_urlencoded::parse(route.split_once('?').unwrap().1.as_bytes()).collect();
        assert_eq!(Terms::from_fields(&fields), Some(terms));
    }
    assert_eq!(Terms::from_fields(&[("mode", "order")].into_iter().collect()), None);
    assert_eq!([0, 2, 3, 87, 100].map(|mark| Terms::default().scaled(mark)), [0, 0, 1, 17, 20]);
}
