//! Rounds that have ended are kept as lessons, which outlast the room.

use std::collections::BTreeMap;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_classroom::class::{Class, Replayed};
use realms_classroom::lessons::KeptLesson;
use realms_classroom::{Lesson, Terms};
use realms_protocol::Phase;
use realms_text::t;

use super::hosted_room::Codes;
use super::{HostedRoom, use_room};
use crate::browser::pacing;
use crate::teacher::lessons::{MyLessons, use_lessons};
use crate::teacher::tab::Tab;
use crate::ui::When;

/// Reflections go on arriving after a round's end, a few words at a time.
const SETTLING_MS: u32 = 1000;

pub async fn replay(room: HostedRoom, (held, late): &Codes, known: &Replayed) -> Class {
    let (mut class, pause) = (room.new_class(), pacing::pause());
    class.add_codes_with(held, known, &pause).await;
    class.task = class.shown_task();
    class.close();
    class.add_codes_with(late, known, &pause).await;
    class
}

/// It is in context.
#[derive(Clone, Copy)]
pub struct KeptRounds {
    room: HostedRoom,
    lessons: MyLessons,
    /// By room and round, as each was last kept.
    kept: StoredValue<BTreeMap<(String, u32), (Codes, Replayed)>>,
}

impl KeptRounds {
    pub fn follow(room: HostedRoom, lessons: MyLessons) -> Self {
        let (rounds, is_due) =
            (Self { room, lessons, kept: StoredValue::default() }, StoredValue::new(false));
        let ended = Memo::new(move |_| {
            let has_ended =
                |&round: &u32| round < room.round() || room.phase() == Some(Phase::Ended);
            room.rounds_held()
                .into_iter()
                .filter(has_ended)
                .map(|it| (it, room.codes_of(it)))
                .collect::<Vec<_>>()
        });
        Effect::new(move || {
            let is_new = move |(round, codes): &(u32, Codes)| {
                rounds.kept.read_value().get(&(room.code(), *round)).is_none_or(|it| it.0 != *codes)
            };
            if ended.read().iter().any(is_new)
                && !std::mem::replace(&mut *is_due.write_value(), true)
            {
                spawn_local(async move {
                    let keep_all = || {
                        ended
                            .get_untracked()
                            .into_iter()
                            .filter(is_new)
                            .for_each(|it| spawn_local(rounds.keep(it.0, false)))
                    };
                    keep_all();
                    TimeoutFuture::new(SETTLING_MS).await;
                    is_due.set_value(false);
                    keep_all();
                });
            }
        });
        rounds
    }

    /// What it keeps is taken at once, since the room may be deleted before its turn comes.
    fn keep(self, round: u32, is_to_open: bool) -> impl Future<Output = ()> {
        let Self { room, lessons, kept } = self;
        let (key, codes) = ((room.code(), round), untrack(|| room.codes_of(round)));
        let allows_advice =
            room.state.get_untracked().is_none_or(|it| it.advice || it.round != round);
        kept.write_value().entry(key.clone()).or_default().0 = codes.clone();
        lessons.change(async move |lessons_kept| {
            let known = kept.read_value()[&key].1.clone();
            let class = replay(room, &codes, &known).await;
            kept.write_value().entry(key.clone()).or_default().1 = class.to_replayed();
            let terms_of =
                |lesson| Lesson { terms: Terms { allows_advice, ..Terms::default() }, ..lesson };
            let lesson =
                lessons_kept.keep_round((&key.0, round), class, terms_of, &pacing::pause()).await;
            if let Some(lesson) = lesson.filter(|_| is_to_open) {
                lessons.want(&lesson.id);
                Tab::Debrief.open();
            }
        })
    }
}

#[component]
pub fn DebriefButton() -> impl IntoView {
    let (room, rounds, lessons) = (use_room(), expect_context::<KeptRounds>(), use_lessons());
    let has_games = move || {
        let id = KeptLesson::id_of_round(&room.code(), room.round());
        room.phase() == Some(Phase::Ended) && lessons.all.read().iter().any(|it| it.id == id)
    };
    view! {
        <When is=has_games>
            <button
                type="button"
                class="plain"
                on:click=move |_| spawn_local(rounds.keep(untrack(|| room.round()), true))
            >
                {t!("marking-debrief")}
            </button>
        </When>
    }
}
