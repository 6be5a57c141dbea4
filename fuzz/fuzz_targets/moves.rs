#![no_main]

use realms_rules::{Attempt, Deal, Details, GameId, Session, Setup, with_game};
use realms_wording::Worded;

// The first line is a game and the second its mode. The rest are moves.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    if let Some(game) = lines.next().and_then(GameId::from_id) {
        with_game!(game, G => play::<G>(lines));
    }
});

fn play<'a, G: Worded>(mut lines: impl Iterator<Item = &'a str>) {
    let fields = lines.next().map(|mode| ("mode", mode)).into_iter().collect();
    let setup = Setup::from_fields(&fields).unwrap_or_default();
    let mut session = Session::<G>::new(Deal::new("fuzz").unwrap(), setup);
    for line in lines {
        let Ok(mv) = line.parse::<G::Move>() else {
            let _ = (line == "undo").then(|| session.undo());
            continue;
        };
        assert_eq!(mv.to_string().parse(), Ok(mv));
        let before = session.state().clone();
        assert_eq!(session.apply(mv).err(), before.check(mv).err());
        match before.check(mv) {
            Ok(()) => drop((G::tell_all(session.latest_events()), session.state().progress())),
            Err(refusal) => assert!(*session.state() == before && !G::why_not(refusal).is_empty()),
        }
    }
    realms_fuzz::survives_saving(&Attempt { details: Details::default(), session });
}
