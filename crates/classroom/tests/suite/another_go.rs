use realms_classroom::another_go::{Suggestion, challenge, daily};
use realms_classroom::route::{Link, Route};
use realms_classroom::saves::SavedGames;
use realms_rules::budget::Budget;
use realms_rules::cabinet::{Cabinet, Content};
use realms_rules::packs::PackFile;
use realms_rules::{Attempt, Deal, Explanation, Finding, Game, Message, RulesId, Session, Setup};
use realms_rules::{at_once, with_game};

use crate::stand_ins::Browser;
use crate::{perfect, played_out, signed, weak};

fn link(route: &str) -> Link {
    let Route::Game(_, link) = Route::parse(route) else { panic!("{route}") };
    link
}

fn arrive<G: Game>(route: &str) -> Option<Result<Attempt<G>, String>> {
    let link = link(route);
    let setup = G::Setup::from_fields(&link.setup).unwrap();
    Some(challenge::read::<G>(&link, &setup)?.map_err(String::from))
}

fn term(deal: &str, content: Content) -> Attempt<Cabinet> {
    signed(played_out(Session::new(Deal::new(deal).unwrap(), content)), "a1", "Mei")
}

#[test]
fn a_challenge_carries_the_moves_in_every_mode() {
    for rules in RulesId::ALL {
        with_game!(rules, G => for setup in <G as Game>::Setup::modes() {
            let mut session = Session::<G>::new(Deal::new("3A & 星期一").unwrap(), setup);
            for _ in 0..2 {
                let mv = session.state().legal_moves().next();
                session.apply(mv.unwrap()).unwrap();
            }
            let route = challenge::route(&signed(session.clone(), "a1", "Mei"), "");
            assert_eq!(arrive::<G>(&format!("{route}).")).unwrap().unwrap().session, session);
        });
    }
}

#[test]
fn a_challenge_says_nothing_of_its_sender_but_the_name_that_they_give() {
    let mut sent = weak("a1", "Mei Tan");
    sent.details.reflections = vec!["I felt silly.".into()];
    (sent.details.prompts, sent.details.revision) = (vec!["How did you feel?".into()], 7);
    sent.details.advised = true;
    let arrived = |name| arrive::<Budget>(&challenge::route(&sent, name)).unwrap().unwrap();
    let mut bare = signed(sent.session.clone(), "", "");
    bare.details.advised = true;
    assert_eq!(arrived(""), bare);
    let words = challenge::describe(&arrived(" M ")).to_string();
    let score = sent.session.state().describe_result();
    assert_eq!(words, format!("M challenges you. To beat: {score} (advised)."));
}

#[test]
fn a_challenge_carries_a_teachers_pack() {
    let mut json = Content::default().to_json();
    json["title"] = "Our own".into();
    let PackFile::Cabinet(content) = PackFile::from_json(&json).unwrap() else { panic!() };
    let sent = term("3A", content);
    assert_eq!(arrive(&challenge::route(&sent, "")).unwrap().unwrap().session, sent.session);
}

#[test]
fn a_spoiled_challenge_says_why_and_a_lesson_has_none() {
    let route = challenge::route(&weak("a1", "Mei"), "");
    let cut = &route[..route.len() - 20];
    assert!(arrive::<Budget>(cut).unwrap().unwrap_err().contains("cut off"));
    assert_eq!(link(cut).deal, "3A");
    let moved = arrive::<Budget>(&route.replace("deal=3A", "deal=3B"));
    assert!(moved.unwrap().unwrap_err().contains("its deal is 3A"));
    assert_eq!(arrive::<Budget>(&format!("{route}&counts=first")), None);
}

#[test]
fn the_verdict_follows_the_scores() {
    let (low, high) = (weak("", "").session, perfect("", "").session);
    let verdicts = [(&high, &low), (&low, &low), (&low, &high)]
        .map(|(own, rival)| challenge::verdict(own.state(), rival.state()));
    assert_eq!(
        verdicts.each_ref().map(Message::id),
        ["challenge-won", "challenge-tied", "challenge-lost"]
    );
}

#[test]
fn only_a_finished_game_of_the_usual_pack_plays_todays_deal() {
    let (today, cabinet) = (daily::deal(2027, 1, 9), daily::modes().next().unwrap());
    assert_eq!((today.text(), daily::modes().count()), ("2027-01-09", 3));
    let is_played_after = |session: Session<Cabinet>| {
        let mut games = SavedGames::new(Browser::default());
        let pupil = games.pupil_named("Mei");
        games.begin(pupil, "", Vec::new(), session);
        daily::is_played(&games.all()[0].place, cabinet, &today)
    };
    let played = term("2027-01-09", Content::default()).session;
    let other_pack = term("2027-01-09", Content::ours("town-council").unwrap()).session;
    assert_eq!([&played, &other_pack].map(daily::mode_of), [Some(cabinet), None]);
    assert_eq!(daily::mode_of(&term("3A", Content::default()).session), None);
    assert!(is_played_after(played.clone()));
    assert!(!is_played_after(played.up_to(3)));
    assert!(!is_played_after(other_pack));
    assert!(!is_played_after(term("2027-01-08", Content::default()).session));
}

#[test]
fn a_days_result_gives_only_the_mark() {
    let mut attempt = term("2027-01-09", Content::default());
    (attempt.details.try_number, attempt.details.advised) = (2, true);
    let mode = daily::mode_of(&attempt.session).unwrap();
    assert_eq!(
        daily::result_lines(&attempt, mode, 79).map(String::from),
        [
            "Small Realms · Cabinet · 2027-01-09",
            "🟩🟩🟩🟩🟩🟩🟩⬜⬜⬜",
            "79 out of 100 (try 2, advised)"
        ]
    );
}

fn suggest<G: Game>(attempt: &Attempt<G>, mark: u8, findings: &[(bool, u32)]) -> String {
    let finding = |&(is_praise, weight): &(bool, u32)| {
        let [when, done, other, worth, why] =
            [&format!("Year {weight}"), "Spend", "Save", "", &weight.to_string()]
                .map(Message::verbatim);
        Finding {
            step: weight as usize,
            is_praise,
            weight,
            detail: Explanation { when, done, other, worth, why },
        }
    };
    let findings = async { findings.iter().map(finding).collect() };
    at_once(Suggestion::after(attempt, mark, findings)).describe().to_string()
}

#[test]
fn an_ending_suggests_its_first_turning_point_and_then_moves_on() {
    let (mut budget, cabinet) = (weak("", ""), term("3A", Content::default()));
    let findings = [(false, 1), (true, 9), (false, 3), (false, 2)];
    assert_eq!(
        suggest(&budget, 60, &findings),
        "One aim for this deal. Year 2: Save (last time: Spend)"
    );
    assert!(suggest(&budget, 95, &findings).contains("Try Cabinet"));
    assert!(suggest(&budget, 60, &[(true, 9)]).contains("Try Cabinet"));
    assert!(suggest(&cabinet, 95, &findings).contains("new deal"));
    budget.details.try_number = 3;
    assert!(suggest(&budget, 60, &findings).contains("Try Cabinet"));
}
