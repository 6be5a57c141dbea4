//! A teacher's lessons, each with its results, and their class lists.
//!
//! Each is JSON under a key of its own, so that opening or changing one lesson touches no other.

mod backup;
mod first_release;
mod kept;
mod rounds;
mod sample;
mod sorting;

use std::cell::RefCell;
use std::cmp::Reverse;

use realms_text::{Message, msg};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use backup::{MAX_BACKUP_BYTES, Restored};
pub use kept::{KeptLesson, Origin};
pub use sample::SAMPLE_PUPILS;

use crate::class::{Class, Marking, Replayed, StoredClass};
use crate::debrief::Studies;
use crate::{Lesson, name_key};

const FORMAT: u32 = 1;
const LESSON: &str = "lesson:";
const TABLE: &str = "table:";
const MARKING: &str = "marking:";
const CLASS_LIST: &str = "class:";
/// These two are only what can be worked out again.
const REPLAYED: &str = "replayed:";
const STUDIES: &str = "studies:";

/// A browser's IndexedDB, or a test's stand-in for it.
#[expect(async_fn_in_trait, reason = "a page has one thread")]
pub trait Database {
    async fn keys(&self) -> Vec<String>;
    async fn read(&self, key: &str) -> Option<String>;
    /// Makes all the changes or none. `None` removes a key. Says whether they will outlast the page.
    async fn write(&self, changes: Vec<(String, Option<String>)>) -> bool;
    fn now_ms(&self) -> u64;
    fn random_id(&self) -> String;
}

pub struct Lessons<D> {
    database: D,
    /// What was worked out by another release is worked out again.
    release: String,
    /// The table that was last read or written, with its text.
    latest: RefCell<Option<(String, Class)>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct ClassList {
    pub name: String,
    pub pupils: Vec<String>,
}

fn json(value: &impl Serialize) -> Option<String> {
    Some(serde_json::to_string(value).expect("plain data always serialises"))
}

impl<D: Database> Lessons<D> {
    pub fn new(database: D, release: String) -> Self {
        Self { database, release, latest: RefCell::default() }
    }

    async fn read<T: DeserializeOwned>(&self, prefix: &str, id: &str) -> Option<T> {
        serde_json::from_str(&self.database.read(&format!("{prefix}{id}")).await?).ok()
    }

    async fn read_all<T: DeserializeOwned>(&self, prefix: &str) -> Vec<Option<T>> {
        let mut all = Vec::new();
        for key in self.database.keys().await.iter().filter(|key| key.starts_with(prefix)) {
            all.push(self.read("", key).await);
        }
        all
    }

    async fn worked_out<T: DeserializeOwned + Default>(&self, prefix: &str, id: &str) -> T {
        let read: Option<(String, T)> = self.read(prefix, id).await;
        read.filter(|(release, _)| *release == self.release).map(|it| it.1).unwrap_or_default()
    }

    /// The latest first, and how many more cannot be read. Those are left as they are.
    pub async fn all(&self) -> (Vec<KeptLesson>, usize) {
        let stored = self.read_all::<KeptLesson>(LESSON).await;
        let mut lessons: Vec<_> =
            stored.iter().flatten().filter(|it| it.format == FORMAT).cloned().collect();
        lessons.sort_by_cached_key(|it| Reverse(it.set_ms));
        let unreadable = stored.len() - lessons.len();
        (lessons, unreadable)
    }

    pub async fn find(&self, id: &str) -> Option<KeptLesson> {
        self.read::<KeptLesson>(LESSON, id).await.filter(|it| it.format == FORMAT)
    }

    fn fresh(&self, lesson: Lesson, class: &str, origin: Origin) -> KeptLesson {
        let (id, set_ms) = (self.database.random_id(), self.database.now_ms());
        KeptLesson {
            format: FORMAT,
            id,
            set_ms,
            origin,
            class: class.trim().to_owned(),
            lesson,
            games: 0,
        }
    }

    /// Keeps a lesson that is being given out, unless it has been kept for that class already.
    pub async fn keep(&self, lesson: &Lesson, class: &str) -> KeptLesson {
        let (all, _) = self.all().await;
        let kept = all.into_iter().find(|it| it.is(lesson, class));
        let kept = kept.unwrap_or_else(|| self.fresh(lesson.clone(), class, Origin::Set));
        self.save(&kept).await;
        kept
    }

    pub async fn save(&self, kept: &KeptLesson) -> bool {
        self.database.write(vec![(format!("{LESSON}{}", kept.id), json(kept))]).await
    }

    pub async fn delete(&self, id: &str) {
        let prefixes = [LESSON, TABLE, MARKING, REPLAYED, STUDIES];
        self.database.write(prefixes.map(|it| (format!("{it}{id}"), None)).into()).await;
    }

    /// Deletes a lesson's results, and keeps the lesson.
    pub async fn clear(&self, kept: &KeptLesson) {
        let results =
            [TABLE, MARKING, REPLAYED, STUDIES].map(|it| (format!("{it}{}", kept.id), None));
        let emptied =
            (format!("{LESSON}{}", kept.id), json(&KeptLesson { games: 0, ..kept.clone() }));
        self.database.write(results.into_iter().chain([emptied]).collect()).await;
    }

    /// # Errors
    /// The stored table is damaged or a newer release's, and must be left alone.
    pub async fn table(&self, kept: &KeptLesson, pause: &impl AsyncFn()) -> Result<Class, Message> {
        let Some(text) = self.database.read(&format!("{TABLE}{}", kept.id)).await else {
            return Ok(Class::of_lesson(&kept.lesson));
        };
        if let Some((_, class)) = self.latest.borrow().as_ref().filter(|(it, _)| *it == text) {
            return Ok(class.clone());
        }
        let stored: StoredClass =
            serde_json::from_str(&text).map_err(|_| msg!("teacher-table-unreadable"))?;
        let replayed: Replayed = self.worked_out(REPLAYED, &kept.id).await;
        let class = Class::from_stored_with(&stored, &replayed, pause).await;
        let mut class = class.ok_or_else(|| msg!("teacher-table-unreadable"))?;
        class.ask(&kept.lesson.prompts);
        if replayed.is_empty() {
            self.database.write(vec![self.replayed(&kept.id, &class)]).await;
        }
        self.latest.replace(Some((text, class.clone())));
        Ok(class)
    }

    fn replayed(&self, id: &str, class: &Class) -> (String, Option<String>) {
        (format!("{REPLAYED}{id}"), json(&(&self.release, class.to_replayed())))
    }

    /// The lesson follows whatever its table now says that the class played.
    pub async fn save_table(&self, kept: &KeptLesson, class: &Class) -> bool {
        let mut kept = KeptLesson { games: class.entries().len(), ..kept.clone() };
        kept.lesson.terms.counts = class.counts.unwrap_or_default();
        if let Some(task) = class.task.as_ref().filter(|&it| *it != kept.task()) {
            kept.lesson = task.as_lesson(kept.lesson);
        }
        let (text, mut class) = (json(&class.to_stored()), class.clone());
        class.ask(&kept.lesson.prompts);
        self.latest.replace(text.clone().map(|text| (text, class.clone())));
        let lesson = (format!("{LESSON}{}", kept.id), json(&kept));
        self.database
            .write(vec![
                lesson,
                (format!("{TABLE}{}", kept.id), text),
                self.replayed(&kept.id, &class),
            ])
            .await
    }

    pub async fn marking(&self, id: &str) -> Marking {
        self.read(MARKING, id).await.unwrap_or_default()
    }

    /// It is read afresh, since another tab may be marking too.
    pub async fn change_marking(&self, id: &str, change: impl FnOnce(&mut Marking)) {
        let mut marking = self.marking(id).await;
        change(&mut marking);
        self.database.write(vec![(format!("{MARKING}{id}"), json(&marking))]).await;
    }

    pub async fn studies(&self, id: &str) -> Studies {
        self.worked_out(STUDIES, id).await
    }

    pub async fn save_studies(&self, id: &str, studies: &Studies) {
        if self.find(id).await.is_some() {
            self.database
                .write(vec![(format!("{STUDIES}{id}"), json(&(&self.release, studies)))])
                .await;
        }
    }

    /// Empty if the class has none.
    pub async fn pupils_of(&self, class: &str) -> Vec<String> {
        self.read::<ClassList>(CLASS_LIST, &name_key(class)).await.unwrap_or_default().pupils
    }

    /// An empty list deletes it.
    pub async fn save_class_list(&self, list: &ClassList) {
        let text = json(list).filter(|_| !list.pupils.is_empty());
        self.database.write(vec![(format!("{CLASS_LIST}{}", name_key(&list.name)), text)]).await;
    }
}
