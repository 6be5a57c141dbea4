//! Merging repeats, choosing the tries that count, and the export.

use realms_classroom::class::{Class, Column, Note, Row, Summary, sort, to_csv};
use realms_classroom::{Counts, Lesson, Terms};
use realms_rules::{GameId, at_once};

use crate::collecting::{collect, names};
use crate::{class_of, opening, perfect, played_out, signed, weak};

fn rows(class: &Class) -> Vec<Row<'_>> {
    class.rows(&class.shown_task().unwrap(), class.counts.unwrap_or_default())
}

fn reloaded(class: &Class) -> Class {
    let stored = serde_json::to_string(&class.to_stored()).unwrap();
    at_once(Class::from_stored(&serde_json::from_str(&stored).unwrap(), &async || ())).unwrap()
}

fn exported(class: &Class, column: usize) -> Vec<String> {
    let csv = to_csv(&rows(class), &Default::default());
    csv::Reader::from_reader(&csv[..])
        .into_records()
        .map(|it| it.unwrap()[column].to_owned())
        .collect()
}

#[test]
fn a_repeat_keeps_what_went_further_in_either_order() {
    let mut written = weak("1", "Mei");
    written.details.reflections = vec![format!("Ben sent me {}", weak("2", "Ben").to_code())];
    let early = signed(written.session.up_to(3), "1", "Mei").to_code();
    for codes in
        [[early.clone(), written.to_json()], [written.to_json(), weak("1", "mei ").to_code()]]
    {
        let (class, collected) = collect(codes.join("\n").as_bytes());
        assert_eq!((collected.added, collected.merged), (1, 1));
        assert_eq!(class.entries()[0].code, written.to_code());
    }
}

#[test]
fn one_try_counts_for_each_pupil_and_namesakes_both_do() {
    let (mut second, mut practice) = (perfect("2", "MEI"), perfect("3", "Ben"));
    (second.details.try_number, practice.details.practice) = (2, true);
    let elsewhere = signed(played_out(opening("3B")), "6", "Ben");
    let attempts =
        [second, weak("1", "Mei"), practice, weak("4", "Wei"), perfect("5", "Wei"), elsewhere];
    let (class, _) = collect(attempts.map(|attempt| attempt.to_code()).join(" ").as_bytes());
    let counted = |counts| {
        class.rows(&class.tasks()[0], counts).iter().map(|row| row.counts).collect::<Vec<_>>()
    };
    assert_eq!(counted(Counts::Best), [true, false, false, true, true, false]);
    assert_eq!(counted(Counts::First), [false, true, false, true, true, false]);

    let summary = Summary::of(&class.rows(&class.tasks()[0], Counts::Best));
    assert_eq!((summary.median(), summary.spread().iter().sum()), (Some(100.0), 3));
    assert!(
        summary.choices.iter().flat_map(|tally| &tally.answers).all(|(_, pupils)| *pupils <= 3)
    );
    assert!(
        class.rows(class.tasks().last().unwrap(), Counts::Best)[5]
            .notes
            .iter()
            .all(|note| *note != Note::OtherDealOrSetup)
    );
}

#[test]
fn no_cell_of_the_export_can_be_a_formula() {
    let texts =
        ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "＝1", "\n=1", "\u{1}=1", "\u{200B}@a"];
    let codes = texts.map(|text| {
        let mut attempt = weak(text, "Mei");
        attempt.details.reflections = vec![text.into(), "a \"b\";=c,\nd".into()];
        attempt.to_code()
    });
    let (class, _) = collect(codes.join("\n").as_bytes());
    let csv = to_csv(&class.rows(&class.tasks()[0], Counts::Best), &Default::default());
    assert!(csv.starts_with(b"\xEF\xBB\xBF"));
    let records: Vec<_> =
        csv::Reader::from_reader(&csv[..]).into_records().map(Result::unwrap).collect();
    let cells: Vec<_> = records.iter().map(|cells| (cells[9].to_owned(), &cells[10])).collect();
    assert_eq!(cells, texts.map(|text| (format!("'{text}"), "a \"b\";=c,\nd")));
}

#[test]
fn a_stored_table_of_format_1_opens_whole() {
    let stored = serde_json::from_str(include_str!("../formats/1-class.json")).unwrap();
    let class = at_once(Class::from_stored(&stored, &async || ())).unwrap();
    assert_eq!(names(&class), ["Mei 美玲", "அருண்"]);
    assert_eq!(class.entries()[0].details.reflections, ["The pandemic"]);
    assert_eq!(class.entries()[0].mark, Some(100));
}

#[test]
fn numbers_in_names_sort_by_their_value() {
    let codes = ["Pupil 10", "pupil 2", "12 Al", "3 Raj"].map(|name| weak(name, name).to_code());
    let (class, _) = collect(codes.join("\n").as_bytes());
    let mut rows = class.rows(&class.tasks()[0], Counts::Best);
    sort(&mut rows, Column::Name, false);
    assert!(
        rows.iter()
            .map(|row| row.entry.name().to_string())
            .eq(["3 Raj", "12 Al", "pupil 2", "Pupil 10"])
    );
}

#[test]
fn names_keep_their_type_in_a_spreadsheet() {
    let changed =
        ["007", "1e5", "1/2", "3 Mar", "12:30 pm", "50%", "$5", "TRUE", "１２", "2026-12-29"];
    let kept = ["12 Mei", "May", "3A", "美玲", "O'Neil"];
    let codes = changed.iter().chain(&kept).map(|name| weak(name, name).to_code());
    let class = collect(codes.collect::<Vec<_>>().join("\n").as_bytes()).0;
    let wanted = changed.map(|name| format!("'{name}")).into_iter().chain(kept.map(String::from));
    assert_eq!(exported(&class, 0), wanted.collect::<Vec<_>>());
}

#[test]
fn the_later_reflection_wins_in_either_order() {
    let codes = [("A long first thought", 1), ("Better", 2)].map(|(text, revision)| {
        let mut attempt = weak("1", "Mei");
        (attempt.details.reflections, attempt.details.revision) = (vec![text.into()], revision);
        [attempt.to_code(), attempt.to_json()]
    });
    for [one, other] in [[&codes[0][0], &codes[1][1]], [&codes[1][0], &codes[0][1]]] {
        assert_eq!(exported(&collect(format!("{one} {other}").as_bytes()).0, 9), ["Better"]);
    }
}

#[test]
fn two_reflections_of_unknown_age_are_both_shown() {
    let class = reloaded(&collect(include_bytes!("../files/corrected.txt")).0);
    let [row] = &rows(&class)[..] else { panic!("one game") };
    assert_eq!((row.entry.answers_to(0).len(), &row.notes[..]), (2, &[Note::TwoVersions][..]));
    assert!(row.entry.answers_to(0).iter().all(|answer| exported(&class, 9)[0].contains(answer)));
}

#[test]
fn the_try_that_counts_shows_reflections_from_one_that_does_not() {
    let (mut first, mut second) = (weak("1", "Mei"), perfect("2", "Mei"));
    (first.details.reflections, second.details.try_number) = (vec!["Seniors".into()], 2);
    let class = collect(format!("{} {}", first.to_code(), second.to_code()).as_bytes()).0;
    assert_eq!(
        (exported(&class, 3), exported(&class, 9)),
        (vec!["no".into(), "yes".into()], vec!["Seniors".into(); 2])
    );
}

#[test]
fn one_game_under_two_names_is_flagged_until_the_teacher_settles_it() {
    let mut class = collect(include_bytes!("../files/renamed.txt")).0;
    assert!(rows(&class).iter().map(|row| &row.notes).eq([&[Note::TwoNames]; 2]));
    let (code, name) = (class.entries()[0].code.clone(), class.entries()[1].details.name.clone());
    class.merge_pupil(&code, &name);
    let mut class = reloaded(&class);
    assert_eq!(
        (exported(&class, 0), exported(&class, 3)),
        (vec![name; 2], vec!["yes".into(), "no".into()])
    );
    assert!(rows(&class).iter().all(|row| !row.notes.contains(&Note::TwoNames)));
    class.separate_pupil(&code);
    assert_eq!(exported(&class, 3), ["yes", "yes"]);
}

#[test]
fn one_pupil_on_two_devices_can_be_merged() {
    let codes = [weak("1", "Mei"), perfect("2", "mei")].map(|attempt| attempt.to_code());
    let mut class = collect(codes.join(" ").as_bytes()).0;
    assert_eq!(exported(&class, 3), ["yes", "yes"]);
    class.merge_pupil(&codes[0], "Mei");
    assert_eq!(exported(&class, 3), ["no", "yes"]);
}

#[test]
fn a_removed_game_can_be_put_back_after_a_reload() {
    let mut class = collect(include_bytes!("../files/corrected.txt")).0;
    let entries = class.entries().to_vec();
    class.remove(&entries[0].code);
    let mut class = reloaded(&class);
    assert!(class.entries().is_empty());
    class.put_back(&entries[0].code);
    assert_eq!((class.entries(), class.removed()), (&entries[..], &[][..]));
}

#[test]
fn a_table_keeps_the_lesson_that_it_began_with() {
    let games = [weak("1", "Mei"), weak("2", "Al"), signed(played_out(opening("3B")), "3", "Bo")];
    let mut class = collect(games.map(|attempt| attempt.to_code()).join(" ").as_bytes()).0;
    for (deal, counts) in [("3B", Counts::First), ("3A", Counts::Best)] {
        let terms = Terms { counts, ..Terms::default() };
        class.take_lesson(Some(Lesson {
            pack: None,
            language: String::new(),
            prompts: Vec::new(),
            game: GameId::Budget,
            deal: deal.into(),
            setup: String::new(),
            terms,
        }));
        class = reloaded(&class);
    }
    assert_eq!(class.counts, Some(Counts::First));
    assert_eq!(exported(&class, 3), ["no", "no", "yes"]);
}

#[test]
fn a_stored_table_of_format_1_with_its_own_lesson_opens_whole() {
    let stored = serde_json::from_str(include_str!("../formats/1-class-with-lesson.json")).unwrap();
    let class = at_once(Class::from_stored(&stored, &async || ())).unwrap();
    assert_eq!((exported(&class, 0), class.removed().len()), (vec!["Tan Mei Ling".into()], 1));
    assert_eq!(
        (class.task.unwrap().key(), class.counts),
        ("budget:3a:".into(), Some(Counts::First))
    );
}

#[test]
fn a_game_that_came_late_is_still_late_once_its_table_has_been_stored() {
    let pause = async || ();
    let mut class = class_of(&[weak("a", "Arun")]);
    class.close();
    at_once(class.add_codes(&[weak("m", "Mei").to_code()], &pause));
    let class = at_once(Class::from_stored(&class.to_stored(), &pause)).unwrap();
    let late: Vec<_> = rows(&class).iter().map(|row| row.notes.contains(&Note::Late)).collect();
    assert_eq!(late, [false, true]);
}
