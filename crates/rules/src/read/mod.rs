//! Reading records and codes as people really save and paste them.

mod decode;
mod error;
mod json;
mod keys;
mod many;
mod repair;

pub use decode::{decode, decode_with};
pub use error::{OpenError, ReadError};
pub(crate) use keys::whole_number;
pub use many::{Found, locate_all, read_all};

use crate::{Attempt, Deal, Details, Fields, Game, GameId, MAX_NAME_CHARS, Session, Setup};
use crate::{FORMAT, MAX_PROMPT_CHARS, MAX_PROMPTS, Message, Record, RulesId, code, fold_width};

pub const MAX_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_MOVES: usize = 50_000;

/// An attempt that has been read but not yet replayed. Its game says how to [open](Self::open) it.
#[derive(Clone, Debug, PartialEq)]
pub struct UncheckedAttempt {
    game: GameId,
    deal: Deal,
    setup: Fields,
    details: Details,
    moves: Moves,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Moves {
    Written(Vec<String>),
    Packed { count: usize, bytes: Vec<u8> },
}

/// Finds the one record or code in a file, whatever its encoding.
///
/// # Errors
/// As for [`read_text`].
pub fn read(bytes: &[u8]) -> Result<UncheckedAttempt, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    find_one(&decode(bytes))
}

/// Finds the one record or code in a pasted text.
///
/// # Errors
/// What is wrong with it. Illegal moves are found later, by [`UncheckedAttempt::open`].
pub fn read_text(text: &str) -> Result<UncheckedAttempt, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    find_one(text.trim_start_matches('\u{FEFF}'))
}

/// Reads and replays a pasted text, with the pack that it names if `find_pack` has it.
///
/// # Errors
/// What [`read_text`] or [`UncheckedAttempt::open`] refuses it for, in words.
pub fn open_text<G: Game>(
    text: &str,
    find_pack: &dyn Fn(&str) -> Option<String>,
) -> Result<Attempt<G>, Message> {
    let unchecked = read_text(text).map_err(|error| error.describe())?;
    unchecked.with_pack_from(find_pack).open().map_err(|error| error.describe())
}

fn find_one(text: &str) -> Result<UncheckedAttempt, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    // Records first: a reflection inside one may quote a code.
    let mut found = json::find_all(text);
    if !found.iter().any(Result::is_ok) {
        found.splice(..0, code::find_all(&fold_width(text)));
    }
    let mut readable = found.iter().flatten();
    match readable.next() {
        Some(first) if readable.any(|other| other != first) => Err(ReadError::Several),
        Some(first) => Ok(first.clone()),
        None => found.into_iter().next().unwrap_or(Err(ReadError::Unrecognised)),
    }
}

impl UncheckedAttempt {
    pub(crate) fn new(
        game: GameId,
        deal: Deal,
        setup: Fields,
        mut details: Details,
        moves: Moves,
    ) -> Result<Self, ReadError> {
        let count = match &moves {
            Moves::Written(texts) => texts.len(),
            Moves::Packed { count, .. } => *count,
        };
        if count > MAX_MOVES {
            return Err(ReadError::TooManyMoves { count });
        }
        if details.name.chars().count() > MAX_NAME_CHARS {
            return Err(ReadError::NameTooLong);
        }
        // A code can say 0, which its save could not.
        details.try_number = details.try_number.max(1);
        Ok(Self { game, deal, setup, details, moves })
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    /// The rules that [open](Self::open) it.
    pub fn rules(&self) -> RulesId {
        RulesId::of(self.game, &self.setup)
    }

    pub fn setup(&self) -> &Fields {
        &self.setup
    }

    /// The same attempt, with the pack that it names if `find` has it.
    #[must_use]
    pub fn with_pack_from(self, find: impl FnOnce(&str) -> Option<String>) -> Self {
        Self { setup: self.setup.with_pack_from(find), ..self }
    }

    /// The same moves, to be played on another setup.
    #[must_use]
    pub fn with_setup(self, setup: Fields) -> Self {
        Self { setup, ..self }
    }

    /// The code or the record that gives it again, for keeping one that cannot yet be opened.
    pub fn to_text(&self) -> String {
        let Self { game, deal, setup, details, moves } = self.clone();
        let deal = deal.text().to_owned();
        match moves {
            Moves::Packed { count, bytes } => {
                code::write_again(&(game, deal, setup, details, count as u32), &bytes)
            }
            Moves::Written(moves) => {
                let (game, setup) = (game.id().to_owned(), setup.into_json());
                let record =
                    Record { format: FORMAT, game, deal, setup, moves, ..Record::default() };
                record.with_details(details).to_json()
            }
        }
    }

    /// Replays the whole record.
    ///
    /// # Errors
    /// It is another game's, its setup is wrong, or one of its moves is unknown or illegal.
    pub fn open<G: Game>(&self) -> Result<Attempt<G>, OpenError<G>> {
        if self.game != G::ID {
            return Err(ReadError::OtherGame(self.game).into());
        }
        if self.rules() != G::RULES {
            return Err(ReadError::OtherMode(self.rules()).into());
        }
        let setup = G::Setup::from_fields(&self.setup).map_err(ReadError::Setup)?;
        let mut session = Session::new(self.deal.clone(), setup);
        let mut details = self.details.clone();
        let moves = self.parsed_moves::<G>(&mut details);
        let is_long = |prompt: &String| prompt.chars().count() > MAX_PROMPT_CHARS;
        if details.prompts.len() > MAX_PROMPTS || details.prompts.iter().any(is_long) {
            return Err(ReadError::PromptsTooLong.into());
        }
        for (mv, number) in moves.into_iter().zip(1..) {
            let mv = mv?;
            session.apply(mv).map_err(|refusal| OpenError::Illegal { number, mv, refusal })?;
        }
        Ok(Attempt { details, session })
    }

    /// It also fills in those details that in a code can be found only by reading past them.
    fn parsed_moves<G: Game>(&self, details: &mut Details) -> Vec<Result<G::Move, ReadError>> {
        match &self.moves {
            Moves::Written(texts) => {
                let parse = |(text, number): (&String, _)| {
                    let unknown = |_| ReadError::UnknownMove { number, text: text.clone() };
                    fold_width(text).parse().map_err(unknown)
                };
                texts.iter().zip(1..).map(parse).collect()
            }
            Moves::Packed { count, bytes } => match code::unpack_moves::<G>(*count, bytes, details)
            {
                Some(moves) => moves.into_iter().map(Ok).collect(),
                None => vec![Err(ReadError::CodeDamaged)],
            },
        }
    }
}
