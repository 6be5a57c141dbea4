use realms_classroom::lms::{Ledger, Resume, SlsState, Unreadable, length};
use realms_classroom::{Counts, Terms};
use realms_rules::budget::Budget;
use realms_rules::{Attempt, Deal};

use crate::{opening, perfect, signed, weak};

fn ledger(counts: Counts, attempts: impl IntoIterator<Item = Attempt<Budget>>) -> Ledger<Budget> {
    let mut ledger = Ledger::new(counts, Deal::new("3a").ok(), None);
    attempts.into_iter().for_each(|attempt| ledger.keep(attempt));
    ledger
}

#[test]
fn what_the_lms_held_comes_before_what_was_played_while_it_was_down() {
    let earlier = ledger(Counts::First, [weak("1", "Mei"), signed(opening("3A"), "2", "Mei")]);
    for (counts, mark) in [(Counts::First, earlier.mark()), (Counts::Best, Some(100))] {
        let mut later = ledger(counts, [perfect("3", "Mei")]);
        assert_eq!(later.restore(&earlier.resume(4096).0).unwrap().len(), 2);
        assert_eq!(later.mark(), mark);
        assert_eq!(ledger(counts, []).restore(&later.resume(4096).0).unwrap().len(), 3);
    }
}

#[test]
fn at_any_limit_nothing_is_cut_silently_and_the_mark_is_kept() {
    let mut attempt = perfect("1", "Mei");
    attempt.details.reflections = vec!["乐".repeat(500), "😀".repeat(250), "c".repeat(500)];
    let full = ledger(Counts::Best, [attempt.clone()]);
    for limit in (200..8000).step_by(97) {
        let (resume, is_whole) = full.resume(limit);
        assert!(length(&resume.to_text()) <= limit);
        let mut next = ledger(Counts::Best, []);
        let restored = next.restore(&Resume::parse(&resume.to_text()).unwrap()).unwrap();
        assert_eq!((next.mark(), is_whole), (Some(100), restored == [attempt.clone()]));
        assert!(limit < 400 || restored[0].session == attempt.session, "moves come first");

        let feedback = full.feedback(limit).unwrap();
        assert!(length(&feedback) <= limit);
        assert!(feedback.ends_with("(cut to fit)") || feedback.ends_with(&"c".repeat(500)));
        assert!(realms_rules::read(feedback.as_bytes()).is_ok() || feedback.contains("too long"));
    }
}

#[test]
fn a_dropped_game_goes_unless_it_counts() {
    let mut ledger = ledger(Counts::Best, [weak("1", "Mei"), signed(opening("3A"), "2", "Mei")]);
    ledger.forget("1");
    ledger.forget("2");
    assert_eq!(ledger.resume(4096).0.to_text().matches("SR1-").count(), 1);
    assert!(ledger.feedback(4096).is_some());
}

#[test]
fn foreign_or_damaged_resume_data_is_refused() {
    for text in ["page=3", r#"{"format":2,"mark":null,"counts":"","codes":[]}"#] {
        assert_eq!(Resume::parse(text), Err(Unreadable));
    }
    let cut =
        Resume::parse(r#"{"format":1,"mark":9,"counts":"1","codes":["SR1-183-00"]}"#).unwrap();
    let mut ledger = ledger(Counts::Best, []);
    assert_eq!((ledger.restore(&cut), ledger.mark()), (Err(Unreadable), None));
}

#[test]
fn a_score_that_sls_holds_is_sent_back_unchanged_at_any_maximum() {
    for maximum in 1..=99 {
        let terms = Terms { maximum, ..Terms::default() };
        for score in 0..=maximum {
            let state =
                SlsState::parse(&format!(r#"{{"score":{score},"feedback":"Well done"}}"#)).unwrap();
            let mut ledger = ledger(Counts::Best, []);
            ledger.restore(&state.resume(terms).unwrap()).unwrap();
            let sent: serde_json::Value =
                serde_json::from_str(&state.updated(&ledger, terms)).unwrap();
            assert_eq!((&sent["score"], &sent["feedback"]), (&score.into(), &"Well done".into()));
        }
    }
}

#[test]
fn format_1_opens_whole() {
    let state = SlsState::parse(include_str!("../formats/1-sls-state.json")).unwrap();
    let scorm = Resume::parse(include_str!("../formats/1-suspend-data.json")).unwrap();
    for resume in [state.resume(Terms::default()).unwrap(), scorm] {
        let mut ledger = ledger(Counts::Best, []);
        let restored = ledger.restore(&resume).unwrap();
        let games: Vec<_> =
            restored.iter().map(|it| (&*it.details.name, it.session.is_over())).collect();
        assert_eq!(
            (games, ledger.mark()),
            (vec![("Mei 美玲", false), ("Mei 美玲", true)], Some(100))
        );
        assert!(ledger.feedback(4096).unwrap().ends_with("The pandemic"));
    }
}
