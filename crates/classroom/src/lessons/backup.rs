//! One file with all of a teacher's work, and putting it back beside whatever is there.

use std::collections::BTreeMap;

use realms_rules::packs::PackFile;
use realms_rules::{Fields, RulesId, decode};
use realms_text::{Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    CLASS_LIST, ClassList, Database, FORMAT, KeptLesson, LESSON, Lessons, MARKING, TABLE, json,
};
use crate::class::{Marking, StoredClass, pupil_key};
use crate::editor::{DRAFT_KEY, Draft};
use crate::packs;
use crate::saves::Device;

pub const MAX_BACKUP_BYTES: usize = 200 << 20;

/// Values are copied as they are stored, so that even what this release cannot read is kept.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Backup {
    small_realms_backup: u32,
    records: BTreeMap<String, Value>,
    packs: BTreeMap<String, String>,
    drafts: BTreeMap<String, Value>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub new_lessons: usize,
    /// Those that were here already, and have gained whatever they lacked.
    pub merged_lessons: usize,
    pub class_lists: usize,
    pub drafts: usize,
    pub unreadable: usize,
}

fn as_value(text: String) -> Value {
    serde_json::from_str(&text).unwrap_or(Value::String(text))
}

fn drafts_on(device: &impl Device) -> BTreeMap<String, Value> {
    let keys = device.keys().into_iter().filter(|key| key.starts_with(DRAFT_KEY));
    keys.filter_map(|key| device.text(&key).map(|text| (key, as_value(text)))).collect()
}

impl<D: Database> Lessons<D> {
    pub async fn back_up(&self, device: &impl Device) -> String {
        let mut backup = Backup {
            small_realms_backup: FORMAT,
            packs: packs::all(device).collect(),
            drafts: drafts_on(device),
            ..Backup::default()
        };
        for key in self.database.keys().await {
            if [LESSON, TABLE, MARKING, CLASS_LIST].iter().any(|it| key.starts_with(it)) {
                backup
                    .records
                    .extend(self.database.read(&key).await.map(|text| (key, as_value(text))));
            }
        }
        json(&backup).unwrap_or_default()
    }

    /// It only adds. Where both have something, such as a grade for one answer, what is here stands.
    ///
    /// # Errors
    /// Why the file is not a backup that this release can read. Nothing has changed.
    pub async fn restore(
        &self,
        bytes: &[u8],
        device: &impl Device,
        pause: &impl AsyncFn(),
    ) -> Result<Restored, Message> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(msg!("files-too-large", megabytes = MAX_BACKUP_BYTES >> 20));
        }
        let text = decode(bytes);
        let backup: Backup = serde_json::from_str(&text).map_err(|_| {
            match text.contains("small_realms_backup") {
                true => msg!("backup-damaged"),
                false => msg!("backup-not-one"),
            }
        })?;
        match backup.small_realms_backup {
            0 => return Err(msg!("backup-not-one")),
            FORMAT => {}
            _ => return Err(msg!("backup-too-new")),
        }
        let mut restored = Restored::default();
        restore_packs(&backup, device, &mut restored);
        for (key, value) in &backup.records {
            if key.starts_with(LESSON) {
                match self.restore_lesson(value, &backup.records, pause).await {
                    Some(true) => restored.new_lessons += 1,
                    Some(false) => restored.merged_lessons += 1,
                    None => restored.unreadable += 1,
                }
            } else if key.starts_with(CLASS_LIST) {
                match ClassList::deserialize(value) {
                    Ok(list) => restored.class_lists += self.restore_list(list).await,
                    Err(_) => restored.unreadable += 1,
                }
            }
            pause().await;
        }
        Ok(restored)
    }

    /// Whether it is new here.
    async fn restore_lesson(
        &self,
        lesson: &Value,
        records: &BTreeMap<String, Value>,
        pause: &impl AsyncFn(),
    ) -> Option<bool> {
        let kept = KeptLesson::deserialize(lesson).ok().filter(|it| it.format == FORMAT)?;
        let part = |prefix| records.get(&format!("{prefix}{}", kept.id));
        let table = part(TABLE).map(StoredClass::deserialize).transpose().ok()?;
        let marking = part(MARKING).map(Marking::deserialize).transpose().ok()?;
        let is_new = self.database.read(&format!("{LESSON}{}", kept.id)).await.is_none();
        if is_new {
            // Its games are replayed when it is first opened.
            let table = (format!("{TABLE}{}", kept.id), table.as_ref().and_then(json));
            self.database.write(vec![(format!("{LESSON}{}", kept.id), json(&kept)), table]).await;
        } else if let Some(table) = table {
            let own = self.find(&kept.id).await?;
            if self.read::<StoredClass>(TABLE, &kept.id).await.as_ref() != Some(&table) {
                let mut class = self.table(&own, pause).await.ok()?;
                class.add_stored(table, pause).await;
                self.save_table(&own, &class).await;
            }
        }
        if let Some(marking) = marking {
            self.change_marking(&kept.id, |own| own.fill_from(marking)).await;
        }
        Some(is_new)
    }

    async fn restore_list(&self, list: ClassList) -> usize {
        let mut pupils = self.pupils_of(&list.name).await;
        let held: Vec<_> = pupils.iter().map(|it| pupil_key(it)).collect();
        pupils.extend(list.pupils.into_iter().filter(|it| !held.contains(&pupil_key(it))));
        let has_grown = pupils.len() > held.len();
        if has_grown {
            self.save_class_list(&ClassList { pupils, ..list }).await;
        }
        has_grown.into()
    }
}

fn restore_packs(backup: &Backup, device: &impl Device, restored: &mut Restored) {
    for (id, packed) in &backup.packs {
        let fields = Fields::default().with("pack", id).with_pack_from(|_| Some(packed.clone()));
        let is_sound = |rules| PackFile::of_setup(rules, &fields).is_some_and(|it| it.is_ok());
        match RulesId::ALL.into_iter().any(is_sound) {
            true => packs::keep(device, id, packed),
            false => restored.unreadable += 1,
        }
    }
    let held: Vec<_> = drafts_on(device).into_values().collect();
    for (key, draft) in backup.drafts.iter().filter(|(_, draft)| !held.contains(draft)) {
        if !key.starts_with(DRAFT_KEY) || Draft::from_text(&draft.to_string()).is_none() {
            restored.unreadable += 1;
            continue;
        }
        // A draft that has been edited in both places is kept twice.
        let copy = device.text(key).map(|_| format!("-{}", device.random_id()));
        device.write(&format!("{key}{}", copy.unwrap_or_default()), draft, None);
        restored.drafts += 1;
    }
}
