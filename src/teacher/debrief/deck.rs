//! The slides so far, and how far through them the teacher is.

use std::collections::BTreeSet;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use realms_classroom::class::{Class, Entry};
use realms_classroom::debrief::{Player, Slide, Studies, slides};
use realms_rules::packs::Progress;

use crate::browser::{pacing, page};
use crate::teacher::lessons::MyLessons;

/// So that little is lost if the debrief is closed while its games are being judged.
const SAVE_EVERY_MS: u64 = 3000;

#[derive(Clone, Copy)]
pub struct Deck {
    /// Each pupil's game, by [`Player::at`].
    games: StoredValue<Vec<Entry>>,
    /// The splits whose answers are shown.
    revealed: RwSignal<BTreeSet<usize>>,
    pub slides: RwSignal<Vec<Slide>>,
    pub at: RwSignal<usize>,
    /// `None` once every game has been judged.
    pub progress: RwSignal<Option<Progress>>,
    pub shows_names: RwSignal<bool>,
    pub is_printing: RwSignal<bool>,
    /// How many boards and pictures are still being drawn.
    pub undrawn: RwSignal<u32>,
}

impl Deck {
    /// It is of the games as they are now, so that nothing shifts under a class. `None` if there are none.
    pub fn of_open_lesson(lessons: MyLessons) -> Option<Self> {
        let (id, class) = (lessons.open.get_untracked()?.id, lessons.class.get_untracked());
        let pupils = Some(class.pupils()).filter(|it| !it.is_empty())?;
        let deck = Self {
            games: StoredValue::new(pupils.iter().map(|row| row.entry.clone()).collect()),
            revealed: RwSignal::default(),
            slides: RwSignal::new(slides(
                &pupils,
                &Studies::default(),
                &lessons.marking.read_untracked(),
            )),
            at: RwSignal::new(0),
            progress: RwSignal::new(Some(Progress { done: 0, all: pupils.len() })),
            shows_names: RwSignal::new(false),
            is_printing: RwSignal::new(false),
            undrawn: RwSignal::new(0),
        };
        spawn_local_scoped_with_cancellation(deck.study(lessons, id, class));
        Some(deck)
    }

    async fn study(self, lessons: MyLessons, id: String, class: Class) {
        let (pupils, pause) = (class.pupils(), pacing::pause());
        let show = |studies: &Studies| {
            self.slides.set(slides(&pupils, studies, &lessons.marking.read_untracked()))
        };
        let save = async |studies: &Studies| {
            lessons.with(async |kept| kept.save_studies(&id, studies).await).await
        };
        let mut studies = lessons.with(async |kept| kept.studies(&id).await).await;
        pacing::next_frame().await;
        studies.replay(&pupils, &pause).await;
        show(&studies);
        let (mut saved_ms, mut is_saved) = (page::now_ms(), true);
        for (done, row) in pupils.iter().enumerate() {
            self.progress.set(Some(Progress { done, all: pupils.len() }));
            is_saved &= !studies.judge(row.entry, &pause).await;
            if !is_saved
                && (done + 1 == pupils.len() || page::now_ms().abs_diff(saved_ms) > SAVE_EVERY_MS)
            {
                save(&studies).await;
                (saved_ms, is_saved) = (page::now_ms(), true);
            }
        }
        show(&studies);
        self.progress.set(None);
    }

    pub fn game_of(self, player: &Player) -> Entry {
        self.games.read_value()[player.at].clone()
    }

    /// Reactive, as is the next.
    pub fn is_revealed(self, at: usize) -> bool {
        self.is_printing.get() || self.revealed.read().contains(&at)
    }

    pub fn awaits_reveal(self) -> bool {
        let at = self.at.get();
        matches!(self.slides.read().get(at), Some(Slide::Split { .. })) && !self.is_revealed(at)
    }

    pub fn forward(self) {
        let at = self.at.get_untracked();
        match untrack(|| self.awaits_reveal()) {
            true => _ = self.revealed.write().insert(at),
            false => self.go_to(at + 1),
        }
    }

    pub fn back(self) {
        self.go_to(self.at.get_untracked().saturating_sub(1));
    }

    pub fn go_to(self, at: usize) {
        self.at.set(at.min(self.slides.read_untracked().len() - 1));
    }
}
