//! From a dropped file to the texts in it. A file that cannot be read costs only itself.

mod document;
mod mail;
mod text;
mod workbook;

use std::io::{Cursor, Read};

use mail_parser::MimeHeaders;
use realms_rules::read_all;
use realms_text::{Message, msg, t};
use zip::ZipArchive;
use zip::result::ZipError;

use super::Broken;
use super::sheet::Sheet;

/// Of what must be read in any one file.
pub const MAX_FILE_BYTES: usize = 20 << 20;
/// Of an archive, a document or a workbook, most of which may be pictures that are never opened.
pub const MAX_ARCHIVE_BYTES: usize = 200 << 20;
/// Of all that one dropped file is unpacked to, and of all the text in it.
const MAX_UNPACKED_BYTES: usize = 2 * MAX_ARCHIVE_BYTES;
const MAX_TEXT_BYTES: usize = 3 * MAX_FILE_BYTES;
/// How many archives and mails may lie one inside another.
const MAX_NESTING: u8 = 3;

const ZIP_MARK: &[u8] = b"PK\x03\x04";
const MEDIA: [&str; 20] = [
    "png", "jpg", "jpeg", "gif", "webp", "heic", "heif", "avif", "bmp", "tif", "tiff", "emf",
    "wmf", "mp3", "m4a", "wav", "mp4", "mov", "webm", "avi",
];
const UNSUPPORTED: [&str; 9] =
    ["pdf", "doc", "xls", "ppt", "pptx", "msg", "pages", "numbers", "key"];

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

#[derive(Default)]
pub(super) struct Contents {
    pub sheets: Vec<Sheet>,
    pub skipped: Vec<Broken>,
    unpacked_bytes: usize,
    text_bytes: usize,
    /// Whether any text is taken for a table, whatever it is called.
    is_table: bool,
}

pub(super) fn contents(name: &str, bytes: &[u8]) -> Contents {
    Contents::default().with_file(name, bytes)
}

/// The same, for a file that should hold a table.
pub(super) fn tables(name: &str, bytes: &[u8]) -> Contents {
    Contents { is_table: true, ..Contents::default() }.with_file(name, bytes)
}

/// The page in a SCORM or SLS package. `None` for an archive that holds anything more.
pub(super) fn packaged_page(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let page = archive.index_for_name("index.html")?;
    let manifests = usize::from(archive.index_for_name("imsmanifest.xml").is_some());
    if archive.len() > 1 + manifests {
        return None;
    }
    Contents::default().unpack(&mut archive, page, MAX_FILE_BYTES).ok()
}

impl Contents {
    fn with_file(mut self, name: &str, bytes: &[u8]) -> Self {
        let added = self.add_file(name, bytes, 0);
        self.skip_if_unreadable(name.to_owned(), added);
        self
    }

    fn add_file(&mut self, name: &str, bytes: &[u8], nesting: u8) -> Result<(), Message> {
        let limit = if bytes.starts_with(ZIP_MARK) { MAX_ARCHIVE_BYTES } else { MAX_FILE_BYTES };
        check_kind(name)?;
        if bytes.len() > limit {
            Err(too_large(limit))
        } else if bytes.starts_with(ZIP_MARK) {
            self.add_zip(name, bytes, nesting)
        } else if bytes.starts_with(b"%PDF") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            Err(msg!("files-unsupported"))
        } else if has_extension(name, &["eml"]) {
            self.add_mail(name, bytes, nesting)
        } else {
            self.add_sheet(text::read(name, bytes, self.is_table))
        }
    }

    fn add_sheet(&mut self, sheet: Sheet) -> Result<(), Message> {
        if self.text_bytes + sheet.text.len() > MAX_TEXT_BYTES {
            return Err(msg!("files-too-much"));
        }
        self.text_bytes += sheet.text.len();
        self.sheets.push(sheet);
        Ok(())
    }

    /// A workbook, a document and an LMS's "download all" are all ZIP archives.
    fn add_zip(&mut self, name: &str, bytes: &[u8], nesting: u8) -> Result<(), Message> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let has = |part| archive.index_for_name(part).is_some();
        if has("xl/workbook.xml") {
            return self.add_workbook(name, archive);
        }
        if has("word/document.xml") || has("content.xml") && has("mimetype") {
            return self.add_document(name, archive);
        }
        let (nesting, mut files) = (deeper(nesting)?, 0);
        for index in 0..archive.len() {
            let inner = entry_name(&archive, index);
            if !is_litter(&inner) {
                let place = inside(name, &inner);
                let added = check_kind(&inner)
                    .and_then(|()| self.unpack_file(&mut archive, index))
                    .and_then(|file| self.add_file(&place, &file, nesting));
                self.skip_if_unreadable(place, added);
                files += 1;
            }
        }
        if files == 0 { Err(msg!("teacher-no-code")) } else { Ok(()) }
    }

    fn add_workbook(&mut self, name: &str, mut archive: Archive) -> Result<(), Message> {
        // calamine unpacks without a limit, so the parts that it might read are measured first.
        let mut room = MAX_FILE_BYTES;
        for index in 0..archive.len() {
            if !entry_name(&archive, index).starts_with("xl/media/") {
                room -= self.unpack(&mut archive, index, room)?.len();
            }
        }
        workbook::read(name, archive.into_inner())?
            .into_iter()
            .try_for_each(|it| self.add_sheet(it))
    }

    fn add_document(&mut self, name: &str, mut archive: Archive) -> Result<(), Message> {
        let (mut sheet, mut room) = (Sheet::new(name.to_owned()), MAX_FILE_BYTES);
        for index in 0..archive.len() {
            if document::holds_text(&entry_name(&archive, index)) {
                let part = self.unpack(&mut archive, index, room)?;
                room -= part.len();
                sheet = document::read(&part, sheet)?;
            }
        }
        self.add_sheet(sheet)
    }

    fn add_mail(&mut self, name: &str, bytes: &[u8], nesting: u8) -> Result<(), Message> {
        let nesting = deeper(nesting)?;
        let mail = mail::parse(bytes)?;
        let body = mail::read(name, &mail);
        let name = body.name.clone();
        // A covering note is not a failed hand-in. Its attachments answer for themselves.
        if mail.attachment_count() == 0 || !read_all(&body.text).is_empty() {
            self.add_sheet(body)?;
        }
        for attachment in mail.attachments() {
            let place = attachment.attachment_name().map_or(name.clone(), |it| inside(&name, it));
            let added = match attachment.is_message() {
                true => self.add_mail(&place, attachment.contents(), nesting),
                false => self.add_file(&place, attachment.contents(), nesting),
            };
            self.skip_if_unreadable(place, added);
        }
        Ok(())
    }

    /// Its first bytes say how large it may be.
    fn unpack_file(&mut self, archive: &mut Archive, index: usize) -> Result<Vec<u8>, Message> {
        let mut mark = [0; ZIP_MARK.len()];
        let read = archive.by_index(index).map_err(damaged)?.read_exact(&mut mark);
        let is_archive = read.is_ok() && mark == ZIP_MARK;
        self.unpack(archive, index, if is_archive { MAX_ARCHIVE_BYTES } else { MAX_FILE_BYTES })
    }

    /// What is unpacked in vain counts too, or damaged files could go on for ever.
    fn unpack(
        &mut self,
        archive: &mut Archive,
        index: usize,
        limit: usize,
    ) -> Result<Vec<u8>, Message> {
        let file = archive.by_index(index).map_err(damaged)?;
        let over_limit = || too_large(limit.max(MAX_FILE_BYTES));
        if file.size() > limit as u64 {
            return Err(over_limit());
        }
        if self.unpacked_bytes > MAX_UNPACKED_BYTES {
            return Err(msg!("files-too-much"));
        }
        // The size that the archive gives may be false.
        let mut bytes = Vec::new();
        let read = file.take(limit as u64 + 1).read_to_end(&mut bytes);
        self.unpacked_bytes += bytes.len();
        match read {
            _ if bytes.len() > limit => Err(over_limit()),
            Ok(_) => Ok(bytes),
            Err(error) => Err(damaged(error.into())),
        }
    }

    fn skip_if_unreadable(&mut self, place: String, added: Result<(), Message>) {
        self.skipped.extend(added.err().map(|cause| Broken::new(place, "", cause)));
    }
}

/// Refuses a file by its name, before it is opened.
fn check_kind(name: &str) -> Result<(), Message> {
    match (has_extension(name, &MEDIA), has_extension(name, &UNSUPPORTED)) {
        (true, _) => Err(msg!("files-picture")),
        (_, true) => Err(msg!("files-unsupported")),
        _ => Ok(()),
    }
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
}

/// A folder, or what an operating system leaves in one.
fn is_litter(path: &str) -> bool {
    let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
    path.starts_with("__MACOSX/") || matches!(file, "" | ".DS_Store" | "Thumbs.db" | "desktop.ini")
}

fn deeper(nesting: u8) -> Result<u8, Message> {
    if nesting < MAX_NESTING { Ok(nesting + 1) } else { Err(msg!("files-too-deep")) }
}

fn entry_name(archive: &Archive, index: usize) -> String {
    let name = archive.name_for_index(index).and_then(Result::ok);
    name.map_or_else(|| (index + 1).to_string(), |name| name.into_owned())
}

fn inside(outer: &str, inner: &str) -> String {
    t!("files-inside", outer, inner)
}

fn too_large(limit: usize) -> Message {
    msg!("files-too-large", megabytes = limit >> 20)
}

fn damaged(error: ZipError) -> Message {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => msg!("files-locked-archive"),
        _ => msg!("files-bad-archive"),
    }
}
