//! Class lists as schools export them, and matching pupils' names to them.

use realms_classroom::class::{Register, read_list, suggestions};

use crate::{class_of, weak};

fn read(text: &str) -> Result<Vec<String>, String> {
    read_list("list.csv", text.as_bytes(), "3A").map(|it| it.pupils).map_err(String::from)
}

#[test]
fn lists_are_read_as_schools_keep_them() {
    for text in [
        "TAN Mei Ling\nArun Kumar\n",
        "1. TAN Mei Ling\r\n\r\n2. Arun  Kumar",
        "1\tTAN Mei Ling\tF\n2\tArun Kumar\tM",
        "\u{feff}Riverside Secondary\nClass list 2027\n\nS/N,Reg No,NAME,Gender\n1,1001,TAN Mei Ling,F\n2,1002,Arun Kumar,M\nTotal,2",
        "First name;Surname;Email address\nTAN Mei;Ling;m@example.org\nArun;Kumar;a@example.org",
        "Student,ID,Section\n    Points Possible,,\nTAN Mei Ling,1,3A\nArun Kumar,2,3A\n\"Student, Test\",3,3A",
        "Class,Name\n3A,TAN Mei Ling\n3B,Siti Aminah\n3a,Arun Kumar",
        "Name,Role\nMs Lim,Teacher\nTAN Mei Ling,Student\nArun Kumar,Student",
    ] {
        assert_eq!(read(text), Ok(vec!["TAN Mei Ling".into(), "Arun Kumar".into()]), "{text}");
    }
}

#[test]
fn what_is_left_out_is_said() {
    let list = read_list("list.csv", b"Name\nWei Jie\nWei Jie\n12345\n", "").unwrap();
    let notes: Vec<_> = list.notes.iter().map(ToString::to_string).collect();
    assert!(
        notes[2].contains("row 3 (a second Wei Jie") && notes[2].contains("row 4"),
        "{notes:?}"
    );
    assert!(read("Class,Name\n4A,Ann\n4B,Ben").unwrap_err().contains("4A and 4B"));
    assert!(read("1\n2\n3").unwrap_err().contains("No names"));
    let crowd: String = (0..1001).map(|at| format!("Pupil number {at}\n")).collect();
    assert!(read(&crowd).unwrap_err().contains("1,000"));
}

#[test]
fn names_are_suggested_as_pupils_type_them() {
    let list =
        ["TAN Mei Ling", "LIM Mei Hua", "Muhammad Irfan bin Yusof", "陈美玲"].map(String::from);
    let cases: [(&str, &[usize]); 9] = [
        ("mei ling", &[0]),
        ("Meiling (12) 3A", &[0]),
        ("ling tan", &[0]),
        ("mei", &[0, 1]),
        ("irfan y", &[2]),
        ("Muhamad", &[2]),
        ("美玲", &[3]),
        ("mei ling wong", &[]),
        ("", &[]),
    ];
    for (typed, wanted) in cases {
        assert_eq!(
            suggestions(typed, &list),
            wanted.iter().map(|&at| list[at].clone()).collect::<Vec<_>>(),
            "{typed}"
        );
    }
}

#[test]
fn nobody_has_handed_in_until_the_teacher_confirms_their_name() {
    let list = ["TAN Mei Ling", "Arun Kumar", "Siti Aminah"].map(String::from);
    let mut class = class_of(&[weak("a", "mei ling"), weak("b", "ARUN KUMAR")]);
    let Register { missing, unmatched } = Register::of(&list, &class.pupils());
    assert_eq!((missing, unmatched.len()), (vec![list[0].clone(), list[2].clone()], 1));
    class.merge_pupil(&unmatched[0].code, &unmatched[0].suggestions[0]);
    assert_eq!(
        Register::of(&list, &class.pupils()),
        Register { missing: vec![list[2].clone()], unmatched: Vec::new() }
    );
}

#[test]
fn a_name_matches_however_its_accents_are_encoded() {
    let (composed, decomposed) = ("Nguy\u{1EC5}n L\u{EA}", "Nguye\u{302}\u{303}n Le\u{302}");
    assert_eq!(read(&format!("{decomposed}\n{composed}")), Ok(vec![composed.into()]));
    for (listed, typed) in [(decomposed, composed), (composed, decomposed)] {
        let (list, class) = ([listed.to_owned()], class_of(&[weak("a", typed)]));
        assert_eq!(Register::of(&list, &class.pupils()), Register::default());
        assert_eq!(suggestions(typed.split(' ').next().unwrap(), &list), list);
    }
}
