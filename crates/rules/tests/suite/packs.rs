//! Reading, naming and carrying a pack, and what the bots say of one.

use expect_test::expect_file;
use realms_rules::cabinet::{self, Cabinet, advisors_term};
use realms_rules::packs::{MAX_FILE_BYTES, PackFile};
use realms_rules::{Attempt, Deal, Details, Fields, Game, Session, Setup, at_once};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::open;

fn ours(name: &str) -> Value {
    PackFile::ours().into_iter().find(|it| it.id() == name).unwrap().to_json()
}

fn changed(name: &str, path: &str, value: Value) -> Value {
    let (mut pack, (parent, key)) = (ours(name), path.rsplit_once('/').unwrap());
    match pack.pointer_mut(parent).unwrap() {
        Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
        parent => parent[key] = value,
    }
    pack
}

fn teachers() -> cabinet::Content {
    let pack = changed("singapore", "/priorities/0/title", json!("Free <b>Kopi</b> 咖啡"));
    cabinet::Content::from_json(&pack).unwrap()
}

fn term(content: cabinet::Content) -> Attempt<Cabinet> {
    let session = advisors_term(&Session::new(Deal::new("t").unwrap(), content));
    Attempt { details: Details::default(), session }
}

fn warnings(pack: &Value) -> Vec<String> {
    let trial = at_once(PackFile::from_json(pack).unwrap().trial(&async |_| ()));
    trial.warnings.into_iter().map(String::from).collect()
}

#[test]
fn our_packs_never_change_since_links_refer_to_their_cards() {
    let line = |pack: PackFile| {
        let mut json = pack.to_json();
        json.sort_all_objects();
        let digest = Sha256::digest(json.to_string());
        format!("{} {}\n", pack.id(), base32::encode(base32::Alphabet::Crockford, &digest))
    };
    let pinned: String = PackFile::ours().into_iter().map(line).collect();
    expect_file!["../formats/1-our-packs.txt"].assert_eq(&pinned);
}

#[test]
fn a_pack_its_link_and_its_save_of_format_1_open_whole() {
    let file = PackFile::read(include_bytes!("../formats/1-pack.json")).unwrap();
    let link = Fields::from_query(include_str!("../formats/1-pack-link.txt").trim());
    assert_eq!(PackFile::Cabinet(Setup::from_fields(&link).unwrap()), file);
    let saved = open::<Cabinet>(include_str!("../formats/1-pack-save.json"));
    assert_eq!(PackFile::Cabinet(saved.session.setup().clone()), file);
    assert_eq!(saved.prompts()[0].to_string(), "Who waited?");
    assert!(saved.session.is_over());
}

#[test]
fn a_pack_has_one_name_however_its_file_was_saved() {
    let pack = teachers();
    let pretty = format!("{:#}", pack.to_json());
    let utf16: Vec<u8> =
        format!("\u{FEFF}{pretty}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let noted = pretty.replacen('{', r#"{"$schema": "pack.schema.json","#, 1).replace('\n', "\r\n");
    for bytes in [pretty.as_bytes(), &utf16, noted.as_bytes()] {
        assert_eq!(PackFile::read(bytes).unwrap().id(), pack.id());
    }
    assert_eq!(
        PackFile::read(ours("town-council").to_string().as_bytes()).unwrap().id(),
        "town-council"
    );
    let edited = changed("singapore", "/priorities/0/title", json!("Free Kopi"));
    assert_ne!(PackFile::from_json(&edited).unwrap().id(), pack.id());
}

#[test]
fn a_pack_is_read_through_a_fence_a_comment_or_a_loosely_written_version() {
    let (pack, read) = (teachers(), |text: &str| PackFile::read(text.as_bytes()));
    let json = format!("{:#}", pack.to_json());
    let with_version = |version| json.replace("\"version\": 1", &format!("\"version\": {version}"));
    for text in [
        format!("```json\n{json}\n```\n"),
        format!("Here is your pack:\r\n```\r\n{json}\r\n```\r\nEnjoy!"),
        format!("{json}\n```"),
        format!("// For {{3A}}\n{json}"),
        format!("# For 3A\n{json}"),
        format!("/*\n * For 3A\n */\n{json}"),
        with_version("1.0"),
        with_version("\"1\""),
    ] {
        assert_eq!(read(&text).unwrap().id(), pack.id());
    }
    for (text, cause) in [
        (&*with_version("\"2\""), "newer release"),
        (&with_version("1.5"), "not a pack"),
        ("// For 3A\n```json\n{\n?\n```", "line 4"),
        ("Dear Ms Tan,", "not a pack"),
    ] {
        let said = read(text).unwrap_err().describe().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_code_names_its_pack_and_a_file_carries_it() {
    let (attempt, usual) = (term(teachers()), term(Default::default()));
    assert!(attempt.to_code().len() < usual.to_code().len() + 30);
    let code = realms_rules::read_text(&attempt.to_code()).unwrap();
    let refusal = code.open::<Cabinet>().unwrap_err().describe().to_string();
    assert!(refusal.contains(teachers().id()), "{refusal}");
    let supplied = code.with_pack_from(|_| teachers().packed().map(String::from));
    assert_eq!(supplied.open().as_ref(), Ok(&attempt));
    assert_eq!(open::<Cabinet>(attempt.to_json()), attempt);
    assert_ne!(
        Cabinet::describe_league(&teachers()),
        Cabinet::describe_league(&Default::default())
    );
}

#[test]
fn a_link_that_is_cut_anywhere_says_so_and_one_that_is_changed_is_refused() {
    let link = teachers().to_link();
    let read = |link: &str| cabinet::Content::from_fields(&Fields::from_query(link));
    assert_eq!(read(&link), Ok(teachers()));
    for length in "mode=cabinet&pack=".len() + 1..link.len() - 2 {
        let said = read(&link[..length]).unwrap_err().describe().to_string();
        assert!(said.contains("cut short"), "{length}: {said}");
    }
    let other = PackFile::from_json(&changed("singapore", "/funds", json!(99))).unwrap();
    let swapped = other.to_link().replace(other.id(), teachers().id());
    assert!(read(&swapped).unwrap_err().describe().to_string().contains("damaged"));
}

#[test]
fn a_pack_that_could_not_be_played_is_refused_with_the_cause() {
    let events = ours("singapore")["events"].as_array().unwrap().clone();
    let harmful: Vec<&Value> = events.iter().filter(|it| it["harms"].is_object()).collect();
    let many: Vec<_> = (0..61).map(|_| ours("singapore")["priorities"][0].clone()).collect();
    let of_cabinet = [
        ("/version", json!(2), "newer release"),
        ("/mode", json!("frontier"), "not a pack"),
        ("/years", json!(9), "from 3 to 6"),
        ("/reserves/per_return", json!(0), "\"per_return\""),
        ("/names/money", json!("coins"), "one #"),
        ("/priorities", json!(many), "61 priorities"),
        ("/priorities/1/id", json!("p1"), "the id \"p1\""),
        ("/priorities/1/id", json!("Two words"), "the id \"Two words\""),
        ("/priorities/0/ministry", json!("mof"), "Polyclinic”: It names \"mof\""),
        ("/priorities/0/cost/funds", json!(60_000), "\"cost\" is 60,000"),
        ("/priorities/0/picture", json!("cat.png"), "no picture \"cat.png\""),
        ("/priorities/0/title", json!("x".repeat(61)), "priorities[0].title: It has 61 characters"),
        ("/priorities/0/title", json!("See HTTPS://example.org"), "cannot hold a link"),
        ("/priorities/0/title", json!("a\u{202E}b"), "cannot be shown"),
        ("/priorities/0/title", json!("@teacher-clear"), "none of our words"),
        ("/priorities/0/colour", json!("red"), "colour"),
        ("/households/0/concerns/1", json!("golf"), "\"golf\""),
        ("/households/0/concerns/1", json!("health"), "must differ"),
        ("/events", json!(harmful), "harms nobody"),
        ("/events", json!(events[..5]), "g8"),
        ("/slip", json!("two"), "slip: invalid type"),
        ("/author", json!("x".repeat(200_000)), "at most 200 kB"),
    ];
    let of_court = [
        ("/petitions/0/grant/sequel", json!("atlantis"), "atlantis"),
        ("/petitions/1/id", json!("house"), "house"),
        ("/petitions/0/grant/changes", json!({ "luck": 1 }), "luck"),
        ("/petitions/0/grant/goodwill", json!(-120), "from -99 to 99"),
    ];
    let all = (of_cabinet.into_iter().map(|it| ("singapore", it)))
        .chain(of_court.map(|it| ("babylon", it)));
    for (name, (path, value, cause)) in all {
        let said =
            PackFile::from_json(&changed(name, path, value)).unwrap_err().describe().to_string();
        assert!(said.contains(cause), "{path}: {said}");
    }
    let huge = PackFile::read(&vec![b' '; MAX_FILE_BYTES + 1]).unwrap_err();
    assert!(huge.describe().to_string().contains("at most 200 kB"));
}

#[test]
fn a_link_that_unpacks_to_a_great_deal_is_refused() {
    let lists = json!({ "priorities": vec![0; 50_000] }).to_string();
    for text in [" ".repeat(5_000_000), lists] {
        let deflated = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 1);
        let packed = base32::encode(base32::Alphabet::Crockford, &deflated);
        let link = Fields::from_query(&format!("pack=0123456789&content={packed}"));
        let said = cabinet::Content::from_fields(&link).unwrap_err().describe().to_string();
        assert!(said.contains("at most 200 kB"), "{said}");
    }
}

#[test]
fn the_two_councils_say_nothing_of_singapore() {
    for name in ["town-council", "student-council"] {
        let attempt = term(cabinet::Content::ours(name).unwrap());
        let (session, state) = (&attempt.session, attempt.session.state());
        let findings = at_once(cabinet::judge(session, &crate::no_pause));
        let said: Vec<String> = (session.events().filter_map(Cabinet::describe_event))
            .chain(session.moves().map(|mv| state.describe_move(mv)))
            .chain(findings.iter().map(|it| cabinet::explain(it).why))
            .chain(Cabinet::about(session.setup()).messages())
            .chain(attempt.prompts())
            .chain([state.describe_progress(), state.describe_result()])
            .map(String::from)
            .collect();
        for word in ["Singapore", "SG", "NWP", "President", "GST", "Cabinet", "inistr", "M "] {
            assert!(said.iter().all(|it| !it.contains(word)), "{name} says {word}");
        }
    }
}

#[test]
fn the_quick_kind_has_only_teams_and_cards() {
    let session = term(cabinet::Content::ours("student-council").unwrap()).session;
    let verbs: Vec<_> = session.moves().map(|mv| mv.to_string()).collect();
    assert!(
        verbs.iter().all(|it| it.starts_with("place") || it.starts_with("fund") || it == "end")
    );
    let years = cabinet::years(&session);
    let points: u16 = years.iter().flat_map(|it| &it.funded).map(|(_, it)| it.nwp).sum();
    assert_eq!((years.len(), session.state().score()), (3, points + years[2].kept.funds / 3));
}

#[test]
fn the_bots_find_nothing_wrong_with_the_two_councils() {
    for name in ["town-council", "student-council"] {
        assert_eq!(warnings(&ours(name)), [""; 0], "{name}");
    }
}

#[test]
fn the_bots_name_a_card_that_cannot_be_afforded_and_one_that_is_always_right() {
    let mut pack = ours("student-council");
    let card = |id, funds, points| json!({ "id": id, "title": id, "ministry": "food", "cost": { "funds": funds }, "points": points, "picture": "hall" });
    pack["priorities"].as_array_mut().unwrap().extend([
        card("pool", 99, 50),
        card("gift", 0, 30),
        card("dud", 9, 0),
    ]);
    let said = warnings(&pack);
    for warning in ["“pool” can never be afforded", "“gift” is always right", "“dud”"] {
        assert!(said.iter().any(|it| it.contains(warning)), "{warning}: {said:?}");
    }
}

#[test]
fn the_bots_name_a_sequel_that_nothing_leads_to_and_a_ruling_that_is_always_right() {
    let petition = |id, is_sequel, goodwill| {
        json!({
            "id": id, "title": id, "petitioner": "Ur", "picture": "boy", "story": "Please.", "is_sequel": is_sequel,
            "grant": { "law": "Yes.", "once": { "work": goodwill } }, "refuse": { "law": "No." },
        })
    };
    let petitions = [petition("gift", false, 90), petition("lost", true, 0)];
    let said =
        warnings(&json!({ "version": 1, "mode": "court", "title": "T", "petitions": petitions }));
    for warning in [
        "“lost” is a sequel that nothing leads to",
        "always right for the score in “gift”",
        "Too few petitions can come first (1)",
    ] {
        assert!(said.iter().any(|it| it.contains(warning)), "{warning}: {said:?}");
    }
}
