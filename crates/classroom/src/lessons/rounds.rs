//! A room's rounds become lessons.

use super::{Database, KeptLesson, Lessons, Origin};
use crate::Lesson;
use crate::class::Class;

impl<D: Database> Lessons<D> {
    /// Keeps a round's games as they now stand. `None` if nobody made a move.
    pub async fn keep_round(
        &self,
        (room, round): (&str, u32),
        games: Class,
        terms_of: impl FnOnce(Lesson) -> Lesson,
        pause: &impl AsyncFn(),
    ) -> Option<KeptLesson> {
        let first = games.entries().iter().find(|it| it.has_moved())?;
        let id = KeptLesson::id_of_round(room, round);
        let kept = self.find(&id).await.unwrap_or_else(|| {
            let lesson =
                Lesson { prompts: first.details.prompts.clone(), ..Lesson::blank(first.task.game) };
            let lesson = terms_of(first.task.as_lesson(lesson));
            KeptLesson {
                id,
                ..self.fresh(lesson, "", Origin::Room { room: room.to_owned(), round })
            }
        });
        let mut class = self.table(&kept, pause).await.ok()?;
        class.follow_room(games);
        self.save_table(&kept, &class).await;
        Some(kept)
    }
}
