use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_classroom::class::{Class, Marking};
use realms_classroom::lessons::{KeptLesson, Lessons};
use realms_classroom::{Lesson, packs};
use realms_text::{Message, msg};
use tokio::sync::Mutex;

use crate::browser::indexed_db::{IndexedDb, ask_to_persist};
use crate::browser::store::Store;
use crate::browser::{pacing, page};
use crate::teacher::lesson::DRAFT_KEY;

/// The id of the lesson that is open. It is first written once the first release's has been taken in.
const OPEN_KEY: &str = "teacher:open-lesson";
const FIRST_RELEASES_TABLE: &str = "teacher:class";

type Kept = Lessons<IndexedDb>;

/// The lessons in this browser, and all of the one that is open. It is in context.
#[derive(Clone, Copy)]
pub struct MyLessons {
    /// This lock is taken in the order that it was asked for, so keystrokes are saved in theirs.
    kept: StoredValue<Rc<Mutex<Kept>>, LocalStorage>,
    store: Store,
    wanted: StoredValue<String>,
    /// How many changes, and how many grades, are waiting their turn.
    waiting: RwSignal<u32>,
    unsaved_grades: StoredValue<u32>,
    is_forgetful: RwSignal<bool>,
    problems: RwSignal<Vec<Message>>,
    /// `None` until the browser has been asked.
    pub is_persistent: RwSignal<Option<bool>>,
    pub all: RwSignal<Vec<KeptLesson>>,
    pub open: RwSignal<Option<KeptLesson>>,
    pub class: RwSignal<Class>,
    pub marking: RwSignal<Marking>,
    /// Its class list, which may be empty.
    pub pupils: RwSignal<Vec<String>>,
}

pub fn use_lessons() -> MyLessons {
    expect_context()
}

impl MyLessons {
    /// Call this before the lesson's form can store its draft.
    pub fn new(store: Store) -> Self {
        let (is_forgetful, wanted) = (RwSignal::new(false), store.text(OPEN_KEY));
        let kept = Lessons::new(IndexedDb::new(is_forgetful), page::release());
        let first_lesson = store.text(DRAFT_KEY).filter(|_| wanted.is_none());
        let lessons = Self {
            kept: StoredValue::new_local(Rc::new(Mutex::new(kept))),
            store,
            wanted: StoredValue::new(wanted.unwrap_or_default()),
            waiting: RwSignal::new(0),
            unsaved_grades: StoredValue::new(0),
            is_forgetful,
            problems: RwSignal::default(),
            is_persistent: RwSignal::default(),
            all: RwSignal::default(),
            open: RwSignal::default(),
            class: RwSignal::default(),
            marking: RwSignal::default(),
            pupils: RwSignal::default(),
        };
        lessons.start(async move |kept| {
            let lesson = first_lesson.and_then(|route| Lesson::from_route(&route));
            let table = store.text(FIRST_RELEASES_TABLE);
            if kept.take_first_release(lesson, table.as_deref(), &pacing::pause()).await == Ok(true)
            {
                store.remove(FIRST_RELEASES_TABLE);
            }
        });
        lessons
    }

    /// For work that changes nothing on the page. All work takes its turn.
    pub async fn with<T>(self, work: impl AsyncFnOnce(&Kept) -> T) -> T {
        let kept = self.kept.get_value();
        work(&*kept.lock().await).await
    }

    /// Makes a change to what is then stored, since other tabs share it, and shows the result.
    pub fn change<T>(self, change: impl AsyncFnOnce(&Kept) -> T) -> impl Future<Output = T> {
        *self.waiting.write() += 1;
        self.with(async move |kept| {
            let outcome = change(kept).await;
            self.show(kept).await;
            *self.waiting.write() -= 1;
            outcome
        })
    }

    /// The same, where nothing waits for it.
    pub fn start(self, change: impl AsyncFnOnce(&Kept) + 'static) {
        spawn_local(self.change(change));
    }

    /// The same, for the lesson that is open.
    pub fn change_open(self, change: impl AsyncFnOnce(&Kept, KeptLesson) + 'static) {
        let Some(KeptLesson { id, .. }) = self.open.get_untracked() else { return };
        self.start(async move |kept| {
            if let Some(lesson) = kept.find(&id).await {
                change(kept, lesson).await;
            }
        });
    }

    pub fn change_table(self, change: impl FnOnce(&mut Class) + 'static) {
        self.change_open(async |kept, lesson| {
            if let Ok(mut class) = kept.table(&lesson, &pacing::pause()).await {
                change(&mut class);
                kept.save_table(&lesson, &class).await;
            }
        });
    }

    /// It shows at once, to keep up with the keyboard.
    pub fn mark(self, change: impl Fn(&mut Marking) + 'static) {
        let Some(KeptLesson { id, .. }) = self.open.get_untracked() else { return };
        self.marking.update(&change);
        *self.unsaved_grades.write_value() += 1;
        spawn_local(self.with(async move |kept| {
            kept.change_marking(&id, change).await;
            *self.unsaved_grades.write_value() -= 1;
        }));
    }

    /// Has this lesson open, once the change under way is shown.
    pub fn want(self, id: &str) {
        self.wanted.set_value(id.to_owned());
    }

    pub fn choose(self, id: String) {
        self.start(async move |_| self.want(&id));
    }

    pub fn keep(self, lesson: Lesson, class: String) {
        self.start(async move |kept| self.want(&kept.keep(&lesson, &class).await.id));
    }

    /// Reactive.
    pub fn is_busy(self) -> bool {
        self.waiting.get() > 0
    }

    /// What cannot be read, or will not survive a reload. Reactive.
    pub fn warnings(self) -> Vec<Message> {
        let unsaved = self.is_forgetful.get().then(|| msg!("teacher-table-not-saved"));
        self.problems.get().into_iter().chain(unsaved).collect()
    }

    async fn show(self, kept: &Kept) {
        let (all, count) = kept.all().await;
        let wanted = self.wanted.get_value();
        let open = all.iter().find(|it| it.id == wanted).or(all.first()).cloned();
        let mut problems = Vec::from_iter((count > 0).then(|| msg!("lessons-unreadable", count)));
        if self.store.text(FIRST_RELEASES_TABLE).is_some() && !self.is_forgetful.get_untracked() {
            problems.push(msg!("teacher-old-table-unreadable"));
        }
        let (mut class, mut marking, mut pupils) = Default::default();
        if let Some(open) = &open {
            match self.table_of(kept, open).await {
                Ok(table) => class = table,
                Err(problem) => problems.push(problem),
            }
            (marking, pupils) = (kept.marking(&open.id).await, kept.pupils_of(&open.class).await);
            self.ask_to_persist();
        }
        let id = open.as_ref().map(|it| it.id.clone()).unwrap_or_default();
        let was_open = self.open.read_untracked().as_ref().is_some_and(|it| it.id == id);
        if !was_open || self.unsaved_grades.get_value() == 0 {
            self.marking.set(marking);
        }
        self.store.set_text(OPEN_KEY, &id);
        self.wanted.set_value(id);
        self.problems.set(problems);
        self.all.set(all);
        self.open.set(open);
        self.class.set(class);
        self.pupils.set(pupils);
    }

    /// Its games may have been waiting for a pack that has since come.
    async fn table_of(self, kept: &Kept, lesson: &KeptLesson) -> Result<Class, Message> {
        let pause = pacing::pause();
        let table = kept.table(lesson, &pause).await?;
        if table.wanted_packs().is_empty() {
            return Ok(table);
        }
        kept.give_packs(lesson, packs::all(&self.store).collect(), &pause).await;
        kept.table(lesson, &pause).await
    }

    /// Some browsers ask the teacher, who may never answer.
    fn ask_to_persist(self) {
        if self.is_persistent.get_untracked().is_none() {
            self.is_persistent.set(Some(false));
            spawn_local(async move { self.is_persistent.set(Some(ask_to_persist().await)) });
        }
    }
}
