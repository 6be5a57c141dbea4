//! Choosing a lesson.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_classroom::{Counts, Lesson, MAXIMUM_MARKS, Terms};
use realms_rules::{Deal, Fields, GameId, Setup, with_game};
use realms_wording::numbers::read_whole;
use realms_wording::{errors, length, title};

use super::Teachable;
use crate::host::address::Route;
use crate::host::page;
use crate::host::store::Store;
use crate::ui::{TextField, keyed, radios, when};

/// It holds the lesson's route.
const KEY: &str = "teacher:lesson";

/// The lesson being set, as it has been typed. It is remembered while it is valid.
#[derive(Clone, Copy)]
pub struct Plan {
    is_open: RwSignal<bool>,
    game: RwSignal<GameId>,
    deal: RwSignal<String>,
    /// The game that it is for, and `None` while one of its fields is wrong.
    setup: RwSignal<Option<(GameId, String)>>,
    allows_advice: RwSignal<bool>,
    pub counts: RwSignal<Counts>,
    maximum: RwSignal<String>,
}

impl Plan {
    pub fn unsaved() -> Self {
        let terms = Terms::default();
        Self {
            is_open: RwSignal::new(true),
            game: RwSignal::new(GameId::Budget),
            deal: RwSignal::default(),
            setup: RwSignal::new(Some((GameId::Budget, String::new()))),
            allows_advice: RwSignal::new(terms.allows_advice),
            counts: RwSignal::new(terms.counts),
            maximum: RwSignal::new(terms.maximum.to_string()),
        }
    }

    pub fn open(store: Store) -> Self {
        let plan = Self::unsaved();
        plan.is_open.set(false);
        plan.deal.set(Deal::readable(page::random_bytes()).to_string());
        spawn_local(async move {
            plan.restore(&store.get(KEY).await.unwrap_or_default());
            plan.is_open.set(true);
        });
        Effect::new(move || {
            if let Some(lesson) = plan.lesson() {
                spawn_local(async move { store.set(KEY, lesson.route(), None).await });
            }
        });
        plan
    }

    fn restore(self, route: &str) {
        let Route::Game(game, link) = Route::parse(route) else { return };
        let terms = link.terms().unwrap_or_default();
        let setup = with_game!(game, G => <G as realms_rules::Game>::Setup::from_fields(&link.setup).map(|setup| setup.to_query()));
        self.game.set(game);
        self.deal.set(link.deal);
        self.setup.set(setup.ok().map(|setup| (game, setup)));
        self.allows_advice.set(terms.allows_advice);
        self.counts.set(terms.counts);
        self.maximum.set(terms.maximum.to_string());
    }

    /// `None` while a field is wrong. Reactive.
    pub fn lesson(self) -> Option<Lesson> {
        let (game, setup) = self.setup.get().filter(|(game, _)| *game == self.game.get())?;
        let terms = Terms {
            allows_advice: self.allows_advice.get(),
            counts: self.counts.get(),
            maximum: read_whole(&self.maximum.get(), MAXIMUM_MARKS).ok()?,
        };
        let deal = Deal::new(&self.deal.get()).ok()?.to_string();
        self.is_open.get().then_some(Lesson { game, deal, setup, terms })
    }
}

pub fn form(plan: Plan) -> AnyView {
    let maximum_problem = Signal::derive(move || {
        read_whole(&plan.maximum.get(), MAXIMUM_MARKS).err().unwrap_or_default()
    });
    let counts = |counts| match counts {
        Counts::Best => ("Best try", "Pupils can learn from the review, and play again."),
        Counts::First => ("First try", "The first game that they finish."),
    };
    let fields = move || {
        view! {
            <section class="card">
                <h2>"1. Choose"</h2>
                {game_fields(plan, "Empty: each pupil gets their own")}
                <h3>"Which try counts"</h3>
                {radios(
                    "Which try counts",
                    &[Counts::Best, Counts::First],
                    counts,
                    plan.counts.get_untracked(),
                    move |counts| plan.counts.set(counts),
                )}
                <TextField
                    id="maximum"
                    label="Maximum marks in SLS"
                    value=plan.maximum
                    problem=maximum_problem
                    numeric=true
                    on_enter=|| ()
                />
            </section>
        }
        .into_any()
    };
    when(move || plan.is_open.get(), fields)
}

/// The game, its deal and setup, and whether advice is allowed.
pub fn game_fields(plan: Plan, without_a_deal: &'static str) -> AnyView {
    let game = |game| (title(game), length(game));
    let advice = |is_allowed| match is_allowed {
        true => ("Advice allowed", "A game that takes it is marked as advised."),
        false => ("No advice", "No hint, vizier or elf until the review."),
    };
    let deal_problem = Signal::derive(move || {
        Deal::new(&plan.deal.get()).err().map(errors::deal_too_long).unwrap_or_default()
    });
    view! {
        <div class="games">
            {radios(
                "Game",
                &GameId::ALL,
                game,
                plan.game.get_untracked(),
                move |game| plan.game.set(game),
            )}
        </div>
        <TextField
            id="deal"
            label="Deal"
            placeholder=without_a_deal
            value=plan.deal
            problem=deal_problem
            on_enter=|| ()
        />
        <p class="soft small">
            "Any text, such as 3A Monday. One deal gives everyone the same luck."
        </p>
        {keyed(move || plan.game.get(), move |game| with_game!(game, G => setup_fields::<G>(plan)))}
        <h3>"Advice"</h3>
        {radios(
            "Advice",
            &[true, false],
            advice,
            plan.allows_advice.get_untracked(),
            move |is_allowed| plan.allows_advice.set(is_allowed),
        )}
    }
    .into_any()
}

fn setup_fields<G: Teachable>(plan: Plan) -> AnyView {
    let chosen =
        plan.setup.get_untracked().filter(|(game, _)| *game == G::ID).and_then(|(_, query)| {
            G::Setup::from_fields(&form_urlencoded::parse(query.as_bytes()).collect::<Fields>())
                .ok()
        });
    let setup = RwSignal::new(Some(chosen.unwrap_or_else(G::suggested_setup)));
    Effect::new(move || plan.setup.set(setup.get().map(|setup| (G::ID, setup.to_query()))));
    G::lesson_fields(setup)
}
