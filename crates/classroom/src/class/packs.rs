//! The packs that a class's codes name, and the codes that wait for one.

use std::collections::BTreeMap;

use realms_rules::packs::{MAX_FILE_BYTES, PackFile};
use realms_rules::{RulesId, SetupError, SetupProblem, UncheckedAttempt, decode, read_text};
use realms_text::{Message, msg};

use super::{Class, Entry, MAX_ATTEMPTS, Task, files};
use crate::route::Route;

/// More in one text are not looked for.
const MOST_LINKS: usize = 20;

/// A game whose pack is not here.
#[derive(Clone, Debug)]
pub(super) struct Waiting {
    pub pack: String,
    /// Its code, or its record.
    pub text: String,
}

/// What became of one game.
pub(super) enum Taken {
    Added,
    Merged,
    Waits,
}

impl Class {
    /// Makes these packs, each with its id, available to the codes that name them.
    pub fn know_packs(&mut self, packs: impl IntoIterator<Item = (String, String)>) {
        self.packs.extend(packs);
    }

    /// Each pack that is missing, with how many games need it.
    pub fn wanted_packs(&self) -> BTreeMap<&str, usize> {
        let mut wanted = BTreeMap::new();
        self.waiting.iter().for_each(|it| *wanted.entry(it.pack.as_str()).or_default() += 1);
        wanted
    }

    /// What the first game that waits was played on, but for its pack.
    pub(crate) fn waiting_task(&self) -> Option<Task> {
        let unchecked = read_text(&self.waiting.first()?.text).ok()?;
        let setup = format!("mode={}", unchecked.rules().id());
        Some(Task { game: unchecked.game(), deal: None, setup, pack: None })
    }

    /// `check` may refuse a game once it has been replayed.
    pub(super) fn take(
        &mut self,
        unchecked: UncheckedAttempt,
        check: fn(Entry) -> Result<Entry, Message>,
    ) -> Result<Taken, Message> {
        let unchecked = unchecked.with_pack_from(|id| self.packs.get(id).cloned());
        match PackFile::of_setup(unchecked.rules(), unchecked.setup()) {
            Some(Err(SetupError { problem: SetupProblem::UnknownPack(pack), .. })) => {
                return self.wait(Waiting { pack, text: unchecked.to_text() });
            }
            Some(Ok(pack)) => self.know_pack(&pack),
            _ => {}
        }
        let entry = check(Entry::replay(&unchecked, &mut self.marker)?)?;
        Ok(if self.add(entry)? { Taken::Added } else { Taken::Merged })
    }

    fn wait(&mut self, game: Waiting) -> Result<Taken, Message> {
        if self.waiting.len() == MAX_ATTEMPTS {
            return Err(msg!("teacher-table-full", limit = MAX_ATTEMPTS));
        }
        self.waiting.retain(|it| it.text != game.text);
        self.waiting.push(game);
        Ok(Taken::Waits)
    }

    pub(super) fn know_pack(&mut self, pack: &PackFile) {
        self.know_packs(pack.packed().map(|packed| (pack.id().to_owned(), packed.to_owned())));
    }

    /// Replays the games whose packs have come, and says how many there were.
    pub async fn open_waiting(&mut self, pause: &impl AsyncFn()) -> usize {
        let ready = self.waiting.extract_if(.., |it| self.packs.contains_key(&it.pack));
        let ready: Vec<_> = ready.map(|it| it.text).collect();
        self.add_codes(&ready, pause).await;
        ready.len()
    }
}

/// The packs in a paste or a file, which may be a pack's own file, a lesson's download, or hold
/// lessons' links.
pub struct FoundPacks {
    pub packs: Vec<Result<PackFile, Message>>,
    /// The text without them.
    pub rest: String,
}

/// `None` if it has none.
pub fn find_packs(bytes: &[u8]) -> Option<FoundPacks> {
    let page = files::packaged_page(bytes);
    let bytes = page.as_deref().unwrap_or(bytes);
    let mut rest = (bytes.len() <= 10 * MAX_FILE_BYTES).then(|| decode(bytes))?;
    let is_pack_file = PackFile::json_in(&rest).is_some()
        && ["\"priorities\"", "\"petitions\""].iter().any(|key| rest.contains(key))
        && !["\"moves\"", "\"game\""].iter().any(|key| rest.contains(key));
    if is_pack_file {
        let pack = PackFile::read(bytes).map_err(|error| error.describe());
        return Some(FoundPacks { packs: vec![pack], rest: String::new() });
    }
    let mut packs = Vec::new();
    let links: Vec<_> = rest.match_indices("#/").map(|(at, _)| at).take(MOST_LINKS).collect();
    for at in links.into_iter().rev() {
        if let Some((length, pack)) = pack_of_link(&rest[at..]) {
            let code = rest[at..at + length].split('&').find(|it| it.contains("review="));
            let code = code.unwrap_or_default().to_owned();
            rest.replace_range(at..at + length, &code);
            packs.push(pack);
        }
    }
    (!packs.is_empty()).then_some(FoundPacks { packs, rest })
}

/// How long the link at the start of this text is, and its pack.
fn pack_of_link(text: &str) -> Option<(usize, Result<PackFile, Message>)> {
    let first = text.find(|c: char| c.is_whitespace() || "\"<>".contains(c)).unwrap_or(text.len());
    // Mail may have wrapped it.
    let is_more = |line: &&str| line.trim().bytes().all(|it| it.is_ascii_alphanumeric());
    let lines = text[first..].split_inclusive('\n').take_while(is_more);
    let wrapped = first + lines.map(str::len).sum::<usize>();
    let read = |length: usize| {
        let hash: String = text[..length].split_whitespace().collect();
        let Route::Game(game, link) = Route::parse(&hash) else { return None };
        link.setup.packed()?;
        let pack = PackFile::of_setup(RulesId::of(game, &link.setup), &link.setup)?;
        Some((length, pack.map_err(|error| error.describe())))
    };
    read(first).filter(|(_, pack)| pack.is_ok()).or_else(|| read(wrapped))
}
