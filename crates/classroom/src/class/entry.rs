use realms_rules::{
    Attempt, Choice, Details, Fields, Game, Marker, Setup, UncheckedAttempt, with_game,
};
use realms_text::{Message, msg};

use super::{Task, pupil_key};
use crate::reflections::has_unknown_age;
use crate::{Reflections, name_key, route};

/// Besides the one in its code. More would be no use to a reader.
const MAX_OTHER_VERSIONS: usize = 5;
/// Of a game's id and reflections together. The page itself allows less than a tenth of this.
const MAX_WRITTEN_CHARS: usize = 20_000;

/// An attempt at any game, once it has been replayed.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub task: Task,
    pub details: Details,
    pub code: String,
    /// `None` until the game is over.
    pub mark: Option<u8>,
    /// The score, or how far the game got.
    pub result: Message,
    pub prompts: Vec<Message>,
    /// Other reflections that it was handed in with, where none is known to be the latest.
    pub other_versions: Vec<Reflections>,
    /// Whether it came by a code after its room's round had ended.
    pub(super) is_late: bool,
    pub(super) choices: Vec<Choice>,
    /// Each followed by a semicolon.
    pub(super) moves: String,
}

impl Entry {
    pub(super) fn replay(
        unchecked: &UncheckedAttempt,
        marker: &mut Marker,
    ) -> Result<Self, Message> {
        with_game!(unchecked.rules(), G => match unchecked.open::<G>() {
            Ok(attempt) => Ok(Self::of(attempt, marker)),
            Err(error) => Err(error.describe()),
        })
    }

    fn of<G: Game>(attempt: Attempt<G>, marker: &mut Marker) -> Self {
        let code = attempt.to_code();
        let prompts = attempt.prompts();
        let Attempt { details, session } = attempt;
        let mut choices = G::choices(&session);
        choices.sort();
        choices.dedup();
        let setup = session.setup().to_query();
        let pack = session.setup().packed().map(Into::into);
        Self {
            task: Task { game: G::ID, deal: Some(session.deal().clone()), setup, pack },
            details,
            code,
            mark: marker.mark(&session),
            result: session.describe_standing(),
            prompts,
            other_versions: Vec::new(),
            is_late: false,
            choices,
            moves: session.moves().map(|mv| format!("{mv};")).collect(),
        }
    }

    /// One enormous game would otherwise fill the storage that holds the whole table.
    pub(super) fn within_limit(self) -> Result<Self, Message> {
        let texts = self.details.reflections.iter().chain([&self.details.id]);
        match texts.map(|text| text.chars().count() + 1).sum::<usize>() {
            ..=MAX_WRITTEN_CHARS => Ok(self),
            _ => {
                Err(msg!("teacher-too-much-writing", name = self.name(), limit = MAX_WRITTEN_CHARS))
            }
        }
    }

    /// The route that opens its review, on any device.
    pub fn review_route(&self) -> String {
        let setup = Fields::from_query(&self.task.setup);
        route::of_review(self.task.rules(), &self.code, setup.pack().zip(self.task.pack.as_deref()))
    }

    /// It must be of the rules that its task names.
    pub fn open<G: Game>(&self) -> Attempt<G> {
        let unchecked = UncheckedAttempt::from_code(&self.code).expect("it is our own code");
        let pack = self.task.pack.as_deref().map(String::from);
        unchecked.with_pack_from(|_| pack).open().expect("it replayed before")
    }

    pub fn name(&self) -> Message {
        self.details.describe_name()
    }

    /// Each different answer that was given to the prompt at this position.
    pub fn answers_to(&self, index: usize) -> Vec<&str> {
        let own = self.details.reflections.get(index).map_or("", String::as_str);
        let mut answers = Vec::new();
        for answer in [own].into_iter().chain(self.other_versions.iter().map(|it| it.answer(index)))
        {
            if !answer.trim().is_empty() && !answers.contains(&answer) {
                answers.push(answer);
            }
        }
        answers
    }

    pub(crate) fn moves(&self) -> &str {
        &self.moves
    }

    /// The choices that it is tallied under.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The route that shows its board after its first moves, with nothing of its pupil in it.
    pub fn board_route(&self, step: usize) -> String {
        let code = with_game!(self.task.rules(), G => {
            Attempt { details: Details::default(), session: self.open::<G>().session.up_to(step) }.to_code()
        });
        let setup = Fields::from_query(&self.task.setup);
        route::of_board(self.task.rules(), &code, setup.pack().zip(self.task.pack.as_deref()))
    }

    pub(crate) fn has_moved(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The same for every copy of one attempt.
    pub(super) fn identity(&self) -> &str {
        if self.details.id.is_empty() { &self.code } else { &self.details.id }
    }

    /// The same for every game that was handed in under one name. Each unnamed game has its own.
    /// It is stored, so it is of the name as that was encoded.
    pub(super) fn signature(&self) -> String {
        match name_key(&self.details.name) {
            key if key.is_empty() => self.own_signature(),
            key => key,
        }
    }

    /// The same for this game alone. No name's has a space in it.
    pub(super) fn own_signature(&self) -> String {
        format!("unnamed {}", self.identity())
    }

    /// Whether one is the other, sent again earlier or later in the game, or before it was named.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        (self.identity(), &self.task) == (other.identity(), &other.task)
            && (self.moves.starts_with(&other.moves) || other.moves.starts_with(&self.moves))
            && match [self, other].map(|entry| pupil_key(&entry.details.name)) {
                [one, other] if one.is_empty() || other.is_empty() => true,
                [one, other] => one == other,
            }
    }

    /// Takes the further moves and the later reflections of a repeat.
    pub(super) fn merge(&mut self, mut other: Self) {
        let mut versions = std::mem::take(&mut self.other_versions);
        versions.append(&mut other.other_versions);
        let (held, arrived) = (self.details.clone(), other.details.clone());
        if other.moves.len() > self.moves.len() {
            *self = other;
        }
        let mut details = self.details.clone();
        details.advised = held.advised || arrived.advised;
        if details.name.trim().is_empty() {
            details.name = if held.name.is_empty() { &arrived.name } else { &held.name }.clone();
        }
        let (earlier, later) =
            if held.revision > arrived.revision { (&arrived, &held) } else { (&held, &arrived) };
        let is_order_known = later.revision > earlier.revision && !has_unknown_age(earlier);
        let (earlier, later) = (Reflections::of(earlier), Reflections::of(later));
        let kept = match is_order_known || !includes(&earlier, &later) {
            true => later,
            false => earlier.clone(),
        };
        versions.extend((!is_order_known && !versions.contains(&earlier)).then_some(earlier));
        versions.retain(|version| !includes(&kept, version));
        versions.truncate(MAX_OTHER_VERSIONS);
        kept.put_in(&mut details);
        if details != self.details {
            (self.code, self.details) = (self.code_with(&details), details);
        }
        self.other_versions = versions;
    }

    /// The codes that give this entry again, when they are added in order.
    pub(super) fn codes(&self) -> Vec<String> {
        let code_of = |version: &Reflections| {
            let mut details = self.details.clone();
            version.put_in(&mut details);
            self.code_with(&details)
        };
        self.other_versions.iter().map(code_of).chain([self.code.clone()]).collect()
    }

    fn code_with(&self, details: &Details) -> String {
        with_game!(self.task.rules(), G => {
            let session = self.open::<G>().session;
            Attempt { details: details.clone(), session }.to_code()
        })
    }
}

/// Whether every answer of the part's is blank, or is the whole's too.
fn includes(whole: &Reflections, part: &Reflections) -> bool {
    let mut answers = part.answers.iter().map(|answer| answer.trim()).enumerate();
    answers.all(|(index, answer)| answer.is_empty() || answer == whole.answer(index).trim())
}
