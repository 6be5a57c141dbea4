//! A checked pack, which is the whole setup of its mode.

use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use realms_text::{Message, msg};
use serde_json::Value;

use super::{Cover, PackError, PackFormat, Problem, VERSION, packing, text};
use crate::{About, Field, Fields, Setup, SetupError, SetupProblem};

/// A class's forty games are all of one pack, which need not be read forty times.
static RECENT: Mutex<Vec<Arc<dyn Any + Send + Sync>>> = Mutex::new(Vec::new());
const MOST_RECENT: usize = 8;

/// A pack that is known to be playable.
pub struct Content<P>(Arc<Named<P>>);

struct Named<P> {
    pack: P,
    id: String,
    /// `None` for one of ours.
    packed: Option<String>,
}

impl<P: PackFormat> Content<P> {
    /// One of our own packs.
    pub fn ours(name: &str) -> Option<Self> {
        let (_, json) = P::OURS.iter().find(|(it, _)| *it == name)?;
        Some(Self::recall(name, None, &|| parse(json)).expect("a test checks our packs"))
    }

    /// Its name if it is ours, and otherwise its hash.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    pub fn is_ours(&self) -> bool {
        self.0.packed.is_none()
    }

    fn is_usual(&self) -> bool {
        self.id() == P::OURS[0].0
    }

    /// Its title, with its version unless it is ours.
    pub fn name(&self) -> Message {
        let title = self.cover().title.message();
        if self.is_ours() { title } else { msg!("pack-version", title, version = self.id()) }
    }

    /// What its high scores are ranked under. `usual` is that of the mode's usual pack.
    pub(crate) fn league(&self, usual: Message) -> Message {
        if self.is_usual() { usual } else { self.name() }
    }

    /// The mode's introduction, as this pack changes it.
    pub(crate) fn about(&self) -> About {
        let (about, Cover { title, introduction, author }) = (P::RULES.about(), self.cover());
        let footnote = match author {
            _ if self.is_usual() => return about,
            _ if self.is_ours() => msg!("pack-made-up"),
            Some(author) => msg!("pack-by", author = author.message()),
            None => msg!("pack-by-someone"),
        };
        let pitch = introduction.map_or_else(|| Message::verbatim(""), |it| it.message());
        About { title: title.message(), pitch, footnote, ..about }
    }

    /// The JSON that it was read from.
    pub fn to_json(&self) -> Value {
        let ours = our_json::<P>();
        match &self.0.packed {
            Some(packed) => packing::unpack(packed, &ours).expect("it was unpacked before"),
            None => {
                let position = P::OURS.iter().position(|(name, _)| *name == self.id());
                ours[position.expect("it is ours")].clone()
            }
        }
    }

    /// Everything that our packs say, for checking a Fluent file.
    pub fn our_messages() -> Vec<Message> {
        our_json::<P>().iter().flat_map(text::references).map(text::words_of).collect()
    }

    /// # Errors
    /// The first thing that is wrong with it.
    pub fn from_json(json: &Value) -> Result<Self, PackError> {
        let ours = our_json::<P>();
        let same = P::OURS.iter().zip(&ours).find(|(_, it)| *it == json);
        if let Some(content) = same.and_then(|((name, _), _)| Self::ours(name)) {
            return Ok(content);
        }
        check_heading::<P>(json)?;
        let id = packing::id_of(&packing::canonical(json.clone())?);
        // This names the key that is wrong, which the reader of a link has no need of.
        serde_path_to_error::deserialize::<_, P>(json)
            .map_err(|error| Problem::Malformed(error.to_string()))?;
        Self::unpack(&id, &packing::pack(json.clone(), &ours))
    }

    fn unpack(id: &str, packed: &str) -> Result<Self, PackError> {
        Self::recall(id, Some(packed.to_ascii_uppercase()), &|| {
            let json = packing::unpack(packed, &our_json::<P>())?;
            let canonical = packing::canonical(json.clone())?;
            if packing::id_of(&canonical) != id {
                return Err(Problem::Damaged.into());
            }
            check_heading::<P>(&json)?;
            check_references::<P>(&json)?;
            parse(&canonical)
        })
    }

    fn recall(
        id: &str,
        packed: Option<String>,
        read: &dyn Fn() -> Result<P, PackError>,
    ) -> Result<Self, PackError> {
        let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let is_it = |it: &Arc<Named<P>>| it.id == id && it.packed == packed;
        let known = recent().iter().filter_map(|it| it.clone().downcast().ok()).find(is_it);
        if let Some(known) = known {
            return Ok(Self(known));
        }
        let named = Arc::new(Named { pack: read()?, id: id.to_owned(), packed });
        let mut recent = recent();
        recent.insert(0, named.clone());
        recent.truncate(MOST_RECENT);
        Ok(Self(named))
    }
}

fn our_json<P: PackFormat>() -> Vec<Value> {
    let parse =
        |(_, json): &(_, &str)| serde_json::from_str(json).expect("a test checks our packs");
    P::OURS.iter().map(parse).collect()
}

fn parse<P: PackFormat>(json: &str) -> Result<P, PackError> {
    let pack: P = serde_json::from_str(json).map_err(|it| Problem::Malformed(it.to_string()))?;
    pack.check().map(|()| pack)
}

/// A newer version may have changed every other key, so it is looked at first.
pub(super) fn check_version(json: &Value) -> Result<(), Problem> {
    match json["version"].as_u64() {
        Some(version) if version == u64::from(VERSION) => Ok(()),
        Some(1..) => Err(Problem::TooNew),
        _ => Err(Problem::NotAPack),
    }
}

fn check_heading<P: PackFormat>(json: &Value) -> Result<(), Problem> {
    check_version(json)?;
    (json["mode"] == P::RULES.id()).then_some(()).ok_or(Problem::NotAPack)
}

/// A page has the words of its own mode's packs, and a pack may show no others.
fn check_references<P: PackFormat>(json: &Value) -> Result<(), Problem> {
    let ours = our_json::<P>();
    let known: Vec<_> = ours.iter().flat_map(text::references).collect();
    let unknown = text::references(json).into_iter().find(|it| !known.contains(it));
    unknown.map_or(Ok(()), |it| Err(Problem::UnknownWords(it.to_owned())))
}

impl<P: PackFormat> Setup for Content<P> {
    const HAS_PACKS: bool = true;

    fn from_fields(fields: &Fields) -> Result<Self, SetupError> {
        fields.check_mode(P::RULES)?;
        let Some(id) = fields.pack() else { return Ok(Self::default()) };
        let wrong = |problem| SetupError { field: "pack", problem };
        match (Self::ours(id), fields.packed()) {
            (Some(ours), _) => Ok(ours),
            (None, None) => Err(wrong(SetupProblem::UnknownPack(id.to_owned()))),
            (None, Some(packed)) => {
                Self::unpack(id, packed).map_err(|it| wrong(SetupProblem::BadPack(it.describe())))
            }
        }
    }

    fn fields(&self) -> Vec<(&'static str, Field)> {
        let pack = (!self.is_usual()).then(|| ("pack", Field::Text(self.id().to_owned())));
        [("mode", Field::Word(P::RULES.id()))].into_iter().chain(pack).collect()
    }

    fn modes() -> Vec<Self> {
        P::OURS.iter().filter_map(|(name, _)| Self::ours(name)).collect()
    }

    fn packed(&self) -> Option<&str> {
        self.0.packed.as_deref()
    }
}

impl<P: PackFormat> Default for Content<P> {
    fn default() -> Self {
        Self::ours(P::OURS[0].0).expect("it is ours")
    }
}

impl<P> Deref for Content<P> {
    type Target = P;

    fn deref(&self) -> &P {
        &self.0.pack
    }
}

impl<P> Clone for Content<P> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<P> PartialEq for Content<P> {
    fn eq(&self, other: &Self) -> bool {
        self.0.id == other.0.id
    }
}

impl<P> Eq for Content<P> {}

/// Every state holds one, so the whole pack would drown the rest.
impl<P> fmt::Debug for Content<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.id)
    }
}
