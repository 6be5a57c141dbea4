//! The choices in a game that a whole class meets, and can be asked to vote on.

use realms_text::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dilemma {
    /// How many moves came before it.
    pub step: usize,
    /// Equal for every pupil who met it, whatever their position then.
    pub question: Message,
    pub answer: Message,
    /// Two dilemmas on one subject would make the same discussion twice.
    pub subject: String,
}

impl Dilemma {
    pub(crate) fn new(step: usize, subject: &str, question: Message, answer: Message) -> Self {
        Self { step, question, answer, subject: subject.to_owned() }
    }
}
