//! What every game shares: sessions, deals and setups.

use realms_rules::budget::{Budget, Decks};
use realms_rules::santa::{Mode, Move, Town};
use realms_rules::{Deal, GameId, MAX_DEAL_CHARS, Session, Setup, Tile, fold_width};

use crate::open;

fn town(deal: &str, mode: Mode, moves: &[&str]) -> Session<Town> {
    let mut session = Session::new(Deal::new(deal).unwrap(), mode);
    moves.iter().for_each(|mv| assert!(session.apply(mv.parse().unwrap()).is_ok()));
    session
}

#[test]
fn sessions_are_equal_only_in_deal_setup_and_moves_together() {
    let one = town("t", Mode::Order, &["month"]);
    assert_eq!(one, town("T!", Mode::Order, &["month"]));
    assert_ne!(one, town("u", Mode::Order, &["month"]));
    assert_ne!(one, town("t", Mode::default(), &["month"]));
    assert_ne!(one, town("t", Mode::Order, &[]));
}

#[test]
fn a_session_follows_its_own_past_and_no_other() {
    let later = town("t", Mode::Order, &["build igloo 0 0", "month"]);
    assert!(later.follows(&later.up_to(1)) && later.follows(&later));
    assert!(!later.up_to(1).follows(&later));
    assert!(!later.follows(&town("t", Mode::Order, &["month"])));
    assert_eq!(later.events().count(), 2);
    assert!(later.decisions().map(|(_, mv)| mv).eq(later.moves()));
}

#[test]
fn undo_goes_back_to_the_last_month_and_no_further() {
    let mut session =
        town("t", Mode::Order, &["month", "month", "build igloo 0 0", "demolish 0 0"]);
    assert_eq!(
        [(); 3].map(|()| session.undo().map(|undone| undone.number).ok()),
        [Some(5), Some(6), None]
    );
    assert_eq!(session.state(), town("t", Mode::Order, &["month", "month"]).state());
    assert!(session.moves().eq([Move::Month; 2]));
}

#[test]
fn a_deal_ignores_case_in_any_alphabet_and_shows_as_written() {
    let deal = |text: &str| Deal::new(text).unwrap();
    for text in ["Straße", "οδος", "ılık", "5 µm"] {
        assert_eq!(deal(text), deal(&text.to_uppercase()));
    }
    assert_eq!(
        (deal(" 3A Monday ").to_string(), deal("3A Monday").key()),
        ("3A Monday".into(), "3amonday")
    );
    assert!(Deal::new(&"é".repeat(MAX_DEAL_CHARS)).is_ok());
}

#[test]
fn voice_marks_join_only_the_kana_that_take_them() {
    assert_eq!(fold_width("ｱﾞ ｶﾟ \u{FFA4}\u{FFD3}"), "アﾞ カﾟ ㄴㅜ");
}

#[test]
fn a_setup_is_written_as_a_link_gives_it() {
    assert_eq!(Mode::Order.to_query(), "mode=order");
    assert_eq!(Mode::Classic { width: 5, height: 7 }.to_query(), "mode=classic&width=5&height=7");
    let decks = Decks::from_fields(&[("Events", "G4; g3 g2,g1")].into_iter().collect()).unwrap();
    assert_eq!(decks.to_query(), "events=g4,g3,g2,g1");
}

#[test]
fn a_parcel_names_its_game() {
    let code = open::<Budget>(include_str!("../formats/1-budget.json")).to_code();
    assert_eq!(code, include_str!("../formats/1-budget.code").trim());
    let parcel = realms_rules::read(include_bytes!("../formats/1-santa.code")).unwrap();
    assert_eq!(parcel.game(), GameId::Santa);
}

#[test]
fn a_step_stops_at_the_edge() {
    assert_eq!(Tile { x: 0, y: 4 }.moved((-1, 1)), Tile { x: 0, y: 5 });
}
