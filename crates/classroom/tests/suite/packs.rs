//! A pack and a teacher's prompts, on their way to a class and back.

use realms_classroom::class::{Class, Collected};
use realms_classroom::downloads::Download;
use realms_classroom::lms::{LmsState, ResumeData, SCORM_CAPACITY};
use realms_classroom::route::Route;
use realms_classroom::saves::SavedGames;
use realms_classroom::{Counts, Lesson, Terms};
use realms_rules::cabinet::{Cabinet, Content};
use realms_rules::{Attempt, Deal, Session, Setup, at_once};

use crate::stand_ins::Browser;
use crate::{opening, played_out, signed};

fn version(title: &str) -> Content {
    let mut json = Content::ours("student-council").unwrap().to_json();
    json["title"] = title.into();
    Content::from_json(&json).unwrap()
}

fn term(title: &str) -> Attempt<Cabinet> {
    signed(played_out(Session::new(Deal::new("3A").unwrap(), version(title))), title, "Mei")
}

fn collect(class: &mut Class, text: &str) -> Collected {
    at_once(class.collect("Pasted text", text.as_bytes(), &async || ()))
}

fn reopened(class: &Class) -> Class {
    at_once(Class::from_stored(&class.to_stored(), &async || ())).unwrap()
}

#[test]
fn a_lessons_link_carries_its_pack_and_its_prompts_exactly() {
    let prompts = vec!["Who waited, & why?".to_owned(), "谁受益最多？".to_owned()];
    let lesson = Lesson { prompts: prompts.clone(), ..Lesson::of::<Cabinet>("3A", &version("A")) };
    let Route::Game(_, link) = Route::parse(&format!("{}).", lesson.route())) else { panic!() };
    assert_eq!((&link.prompts, Content::from_fields(&link.setup)), (&prompts, Ok(version("A"))));
    let route = lesson.route();
    let Route::Game(_, cut) = Route::parse(&route[..route.find("&q2").unwrap()]) else { panic!() };
    assert!(Terms::damage(&cut.setup).unwrap().to_string().contains("cut short"));
}

#[test]
fn a_device_keeps_every_version_that_was_played_on_it() {
    let browser = Browser::default();
    let mut saves = SavedGames::new(browser.clone());
    for title in ["A", "B"] {
        let pupil = saves.pupil_named("Mei");
        saves.begin(pupil, "", Vec::new(), term(title).session);
    }
    let mut later = SavedGames::new(browser);
    let opened =
        later.all().into_iter().map(|save| later.replay::<Cabinet>(&save).unwrap().session);
    assert!(opened.eq(["B", "A"].map(|title| term(title).session)));
}

#[test]
fn answers_to_one_lessons_prompts_never_appear_under_anothers() {
    let mut saves = SavedGames::new(Browser::default());
    let pupil = saves.pupil_named("Mei");
    let begin = |saves: &mut SavedGames<_>, prompt: &str| {
        saves.begin(pupil.clone(), "", vec![prompt.into()], opening("3A"))
    };
    let mut first = begin(&mut saves, "Why?");
    saves.answer(&mut first, 0, "Because.".into());
    assert_eq!(begin(&mut saves, "Why?").attempt.details.reflections, ["Because."]);
    assert!(begin(&mut saves, "How?").attempt.details.reflections.is_empty());

    let mut class = Class::default();
    collect(&mut class, &first.attempt.to_code());
    assert_eq!(
        Vec::from_iter(class.entries()[0].prompts.iter().map(ToString::to_string)),
        ["Why?"]
    );
}

#[test]
fn a_code_waits_for_its_pack_and_opens_with_its_link_or_its_file() {
    let (pack, code) = (version("A"), term("A").to_code());
    let link = format!("https://example.org/{}", Lesson::of::<Cabinet>("3A", &pack).route());
    let lines = link.as_bytes().chunks(120).map(|line| str::from_utf8(line).unwrap());
    let wrapped =
        format!("Here it is:\r\n{}\r\n\r\nThanks, all", Vec::from_iter(lines).join("\r\n"));
    for given in [link.clone(), wrapped, format!("{:#}", pack.to_json())] {
        let mut class = Class::default();
        assert_eq!(collect(&mut class, &code).waiting, 1);
        let mut class = reopened(&class);
        assert_eq!(Vec::from_iter(class.wanted_packs()), [(pack.id(), 1)]);
        let collected = collect(&mut class, &given);
        assert_eq!((collected.added, collected.packs.len(), collected.broken), (1, 1, vec![]));
        assert_eq!(reopened(&class).entries()[0].code, code);
    }
    let mut class = Class::default();
    assert_eq!(collect(&mut class, &term("A").to_json()).added, 1);
    let cut = collect(&mut class, &link[..link.len() - 40]);
    assert!(cut.broken[0].cause.to_string().contains("cut short"));
}

#[test]
fn a_code_opens_with_any_download_of_its_lesson() {
    let lesson = Lesson::of::<Cabinet>("3A", &version("A"));
    let page = format!("<html><head>{}</head></html>", Download::Page.tag("#/budget"));
    for download in Download::ALL {
        let file = download.make(lesson.rules(), &lesson.title(), &page, &lesson.route()).unwrap();
        let mut class = Class::default();
        collect(&mut class, &term("A").to_code());
        let name = download.file_name(lesson.rules());
        let Collected { added, packs, broken, .. } =
            at_once(class.collect(&name, &file, &async || ()));
        assert_eq!((added, packs.len(), broken), (1, 1, vec![]), "{name}");
    }
}

#[test]
fn an_lms_keeps_the_mark_and_the_games_of_an_earlier_version() {
    let sitting = |title: &str, resume: &ResumeData, plays: bool| {
        let mut saves = SavedGames::in_lms(Browser::default());
        let mut state = LmsState::<Cabinet>::new(Counts::Best, None, Some(version(title)));
        state.take_in(resume, &mut saves, None).unwrap();
        let pupil = saves.pupil_named("Mei");
        let game = plays.then(|| saves.begin(pupil, "", Vec::new(), term(title).session));
        state.follow(&mut saves, game.as_ref());
        (saves.all().len(), state.mark(), state.pack(SCORM_CAPACITY).resume)
    };
    let (_, mark, first) = sitting("A", &ResumeData::default(), true);
    let (games, kept_mark, second) = sitting("B", &first, false);
    assert_eq!((games, kept_mark, mark.is_some()), (0, mark, true));
    assert_eq!(sitting("A", &second, false).0, 1);
}
