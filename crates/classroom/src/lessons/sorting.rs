//! Codes find their own lesson.

use std::collections::BTreeMap;

use super::{Database, KeptLesson, Lessons, Origin};
use crate::Lesson;
use crate::class::{Broken, Class, Collected, Entry, Task, likeness, pupil_key};

/// So many games of one unknown deal are a lesson of their own, and fewer are strays.
const LEAST_FOR_A_LESSON: usize = 3;

/// A lesson that some of the games could belong to.
struct Candidate {
    kept: KeptLesson,
    class: Class,
    pupils: Vec<String>,
    is_open: bool,
    games: Vec<Entry>,
}

impl Candidate {
    /// Greater is likelier. `None` if the game is not of this lesson.
    fn fit(&self, entry: &Entry) -> Option<impl Ord + use<>> {
        let (lesson, holds) = (&self.kept.lesson, self.class.holds(entry));
        let is_welcome = self.is_open || !self.class.has_removed(entry);
        let is_listed =
            self.pupils.iter().any(|it| pupil_key(it) == pupil_key(&entry.details.name));
        // A likeness to a name in another class is no reason to pass over a class that has no list.
        let may_be_listed = self.is_open && self.pupils.is_empty();
        let on_list = self.pupils.iter().filter_map(|it| likeness(&entry.details.name, it)).max();
        let asks_the_same = lesson.prompts == entry.details.prompts;
        let is_set = matches!(self.kept.origin, Origin::Set | Origin::Found);
        (holds || could_be_of(&self.kept, entry)).then_some((
            is_welcome,
            holds,
            asks_the_same,
            !lesson.deal.is_empty(),
            (is_listed, may_be_listed, on_list),
            self.is_open,
            is_set,
            self.kept.set_ms,
        ))
    }
}

/// An LMS leaves the prompts out of a code that has no answers.
fn could_be_of(kept: &KeptLesson, entry: &Entry) -> bool {
    let asked = &entry.details.prompts;
    kept.origin != Origin::Sample
        && kept.task().includes(&entry.task)
        && (asked.is_empty() || *asked == kept.lesson.prompts)
}

impl<D: Database> Lessons<D> {
    /// Puts each game that has been collected into its lesson, and corrects the counts in `collected`.
    /// `unkept` is the lesson on the teacher's form, with its class. Returns the lessons that took
    /// games, each with how many, the most first.
    pub async fn sort(
        &self,
        games: &Class,
        collected: &mut Collected,
        (open, unkept): (Option<&str>, Option<(Lesson, String)>),
        pause: &impl AsyncFn(),
    ) -> Vec<(KeptLesson, usize)> {
        let mut candidates = self.candidates(games, open, unkept, pause).await;
        let mut strays = Vec::new();
        for entry in games.entries() {
            let fitting = candidates.iter_mut().filter_map(|it| Some((it.fit(entry)?, it)));
            match fitting.max_by(|one, other| one.0.cmp(&other.0)) {
                Some((_, lesson)) => lesson.games.push(entry.clone()),
                None => strays.push(entry.clone()),
            }
        }
        self.place_strays(strays, &mut candidates);

        candidates.sort_by_key(|it| std::cmp::Reverse((it.games.len(), it.is_open)));
        let mut taken = Vec::new();
        collected.merged += std::mem::take(&mut collected.added);
        for Candidate { kept, mut class, games: own, .. } in
            candidates.into_iter().filter(|it| !it.games.is_empty())
        {
            let count = own.len();
            let (added, refused): (_, Vec<Broken>) = class.absorb(games.part(own));
            (collected.added, collected.merged) =
                (collected.added + added, collected.merged - added - refused.len());
            collected.broken.extend(refused);
            self.save_table(&kept, &class).await;
            taken.push((kept, count));
        }
        taken.extend(
            self.keep_waiting(games.waiting_part(), pause).await.map(|it| (it, collected.waiting)),
        );
        taken
    }

    /// Games that wait for a pack have a lesson of their own, which becomes that pack's.
    async fn keep_waiting(&self, waiting: Class, pause: &impl AsyncFn()) -> Option<KeptLesson> {
        let Candidate { mut kept, mut class, .. } =
            self.found(&waiting.waiting_task()?, Vec::new());
        for other in
            self.all().await.0.into_iter().filter(|it| it.origin == Origin::Found && it.games == 0)
        {
            if let Ok(table) = self.table(&other, pause).await
                && table.wanted_packs().keys().eq(waiting.wanted_packs().keys())
            {
                (kept, class) = (other, table);
            }
        }
        class.absorb(waiting);
        self.save_table(&kept, &class).await;
        Some(kept)
    }

    async fn candidates(
        &self,
        games: &Class,
        open: Option<&str>,
        unkept: Option<(Lesson, String)>,
        pause: &impl AsyncFn(),
    ) -> Vec<Candidate> {
        let (mut all, _) = self.all().await;
        let is_wanted = |kept: &KeptLesson| games.entries().iter().any(|it| could_be_of(kept, it));
        let unkept = unkept.map(|(lesson, class)| self.fresh(lesson, &class, Origin::Set));
        let is_only_home = |kept: &KeptLesson| {
            (games.entries().iter())
                .any(|it| could_be_of(kept, it) && !all.iter().any(|other| could_be_of(other, it)))
        };
        all.extend(unkept.filter(is_only_home));
        let mut candidates = Vec::new();
        for kept in all {
            let is_open = open == Some(&kept.id) && kept.origin != Origin::Sample;
            if (is_open || is_wanted(&kept))
                && let Ok(class) = self.table(&kept, pause).await
            {
                let pupils = self.pupils_of(&kept.class).await;
                candidates.push(Candidate { kept, class, pupils, is_open, games: Vec::new() });
            }
        }
        candidates
    }

    fn found(&self, task: &Task, games: Vec<Entry>) -> Candidate {
        let mut lesson = task.as_lesson(Lesson::blank(task.game));
        lesson.prompts = games.first().map(|it| it.details.prompts.clone()).unwrap_or_default();
        let (class, kept) = (Class::of_lesson(&lesson), self.fresh(lesson, "", Origin::Found));
        Candidate { kept, class, pupils: Vec::new(), is_open: false, games }
    }

    /// A stray goes with the rest of its paste, or else to the open lesson, where it is flagged.
    fn place_strays(&self, strays: Vec<Entry>, candidates: &mut Vec<Candidate>) {
        let mut groups: BTreeMap<_, (usize, Vec<Entry>)> = BTreeMap::new();
        for (at, entry) in strays.into_iter().enumerate() {
            let key = (entry.task.key(), entry.details.prompts.clone());
            groups.entry(key).or_insert((at, Vec::new())).1.push(entry);
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|(first, games)| (std::cmp::Reverse(games.len()), *first));
        for (_, games) in groups {
            let task = games[0].task.clone();
            let homes = candidates.iter_mut().filter(|it| {
                !it.games.is_empty() || it.is_open && it.kept.lesson.rules() == task.rules()
            });
            match homes.max_by_key(|it| it.games.len()).filter(|_| games.len() < LEAST_FOR_A_LESSON)
            {
                Some(home) => home.games.extend(games),
                None => candidates.push(self.found(&task, games)),
            }
        }
    }

    /// Replays a lesson's games whose packs are among these. Returns how many there were.
    pub async fn give_packs(
        &self,
        kept: &KeptLesson,
        packs: Vec<(String, String)>,
        pause: &impl AsyncFn(),
    ) -> usize {
        let Ok(mut class) = self.table(kept, pause).await else { return 0 };
        class.know_packs(packs);
        let opened = class.open_waiting(pause).await;
        if opened > 0 {
            class.task = class.shown_task();
            self.save_table(kept, &class).await;
        }
        opened
    }
}
