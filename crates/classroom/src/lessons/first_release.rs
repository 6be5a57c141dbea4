//! What the first release kept becomes lessons.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use realms_rules::GameId;
use realms_text::{Message, msg};

use super::{Database, KeptLesson, Lessons, Origin};
use crate::Lesson;
use crate::class::{Class, StoredClass, Task};

impl<D: Database> Lessons<D> {
    /// Takes in the one lesson and the one table that the first release kept. Says whether they will
    /// outlast the page.
    ///
    /// # Errors
    /// The table cannot be read, and should be left where it is.
    pub async fn take_first_release(
        &self,
        lesson: Option<Lesson>,
        table: Option<&str>,
        pause: &impl AsyncFn(),
    ) -> Result<bool, Message> {
        let unreadable = || msg!("teacher-old-table-unreadable");
        let mut is_kept = true;
        if let Some(table) = table {
            let stored: StoredClass = serde_json::from_str(table).map_err(|_| unreadable())?;
            let mut class = Class::from_stored(&stored, pause).await.ok_or_else(unreadable)?;
            class.take_lesson(lesson.clone());
            class.task = class.shown_task().or(class.task.take());
            let game = class.task.as_ref().map_or(GameId::ALL[0], |it| it.game);
            let own = lesson.clone().filter(|it| Some(Task::from(it.clone())) == class.task);
            // Two tabs that both take it in make one lesson, and two browsers' tables make two.
            let id =
                format!("first-{:x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(table));
            if self.find(&id).await.is_none() {
                let fresh = self.fresh(own.unwrap_or(Lesson::blank(game)), "", Origin::Set);
                is_kept = self.save_table(&KeptLesson { id, ..fresh }, &class).await;
            }
        }
        let (all, _) = self.all().await;
        if let Some(lesson) =
            lesson.filter(|it| all.iter().all(|kept| kept.task() != Task::from(it.clone())))
        {
            // Just before the table, which is the one to open.
            let set_ms = self
                .database
                .now_ms()
                .min(all.last().map_or(u64::MAX, |it| it.set_ms.saturating_sub(1)));
            is_kept &=
                self.save(&KeptLesson { set_ms, ..self.fresh(lesson, "", Origin::Set) }).await;
        }
        Ok(is_kept)
    }
}
