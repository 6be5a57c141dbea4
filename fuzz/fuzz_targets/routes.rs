#![no_main]

use realms_classroom::Lesson;
use realms_classroom::another_go::challenge;
use realms_classroom::route::{Link, Route};
use realms_rules::{Game, RulesId, Setup, SetupError, with_game};

libfuzzer_sys::fuzz_target!(|hash: &str| {
    let Route::Game(game, link) = Route::parse(hash) else { return };
    let setup = with_game!(RulesId::of(game, &link.setup), G => read_setup::<G>(&link));
    let setup = match setup {
        Ok(setup) => setup,
        Err(error) => return realms_fuzz::has_words(&error.describe()),
    };
    let terms = link.terms().unwrap_or_default();
    let route = Lesson {
        language: link.language(),
        game,
        deal: link.deal.clone(),
        setup,
        pack: None,
        prompts: link.prompts.clone(),
        terms,
    }
    .route();
    assert!(route.is_ascii() && !route.contains(['"', '<', '>']));
    let Route::Game(same, again) = Route::parse(&route) else { panic!("{route}") };
    assert!(again.prompts.iter().eq(link.prompts.iter().map(|it| it.trim())));
    assert_eq!((same, again.terms(), again.deal), (game, Some(terms), link.deal));
});

/// Any challenge that the link carries is refused in words, or can be sent on.
fn read_setup<G: Game>(link: &Link) -> Result<String, SetupError> {
    let setup = G::Setup::from_fields(&link.setup)?;
    match challenge::read::<G>(link, &setup) {
        Some(Ok(rival)) => {
            let Route::Game(_, link) = Route::parse(&challenge::route(&rival, "")) else {
                panic!()
            };
            let again = challenge::read::<G>(&link, &setup).expect("it is a challenge");
            assert_eq!(again.map(|it| it.session), Ok(rival.session));
        }
        Some(Err(problem)) => realms_fuzz::has_words(&problem),
        None => {}
    }
    Ok(setup.to_query())
}
