//! The static site, served from its ZIP archive. A deflated entry is all but a gzip body already.

use std::collections::HashMap;
use std::io::{Cursor, Read, Write};

use anyhow::{Context, Result};
use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use zip::{CompressionMethod, ZipArchive};

const PAGE: &str = "index.html";
/// Tells the page that it may offer rooms.
const ROOMS_TAG: &str = "<meta name=\"rooms\" content=\"served\"></head>";
const GZIP_HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];

pub struct Site(HashMap<String, File>);

struct File {
    bytes: Bytes,
    is_deflated: bool,
    /// Of the plain bytes, as is the size.
    crc: u32,
    size: u32,
}

impl Site {
    /// # Errors
    /// It is not an archive of the site.
    pub fn from_zip(archive: &'static [u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(archive))?;
        let mut files = HashMap::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index)?;
            let bytes = &archive[entry.data_start() as usize..][..entry.compressed_size() as usize];
            let file = File {
                bytes: Bytes::from_static(bytes),
                is_deflated: entry.compression() == CompressionMethod::Deflated,
                crc: entry.crc32(),
                size: entry.size() as u32,
            };
            files.insert(entry.name().to_owned(), file);
        }
        let page = files.get_mut(PAGE).context("the site has no index.html")?;
        *page = File::of(&str::from_utf8(&page.plain())?.replacen("</head>", ROOMS_TAG, 1))?;
        Ok(Self(files))
    }

    pub(crate) fn respond(&self, path: &str, request: &HeaderMap) -> Response {
        let name = Some(path.trim_start_matches('/')).filter(|it| !it.is_empty()).unwrap_or(PAGE);
        let Some(file) = self.0.get(name) else {
            return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
        };
        let asked = |name| request.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
        let etag = format!("W/\"{:x}-{:x}\"", file.crc, file.size);
        let caching = if is_hashed(name) { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, &*content_type(name)),
            (header::CACHE_CONTROL, caching),
            (header::ETAG, &etag),
            (header::VARY, "Accept-Encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // A sandboxed frame has no origin, and needs this to fetch its wasm.
            (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        ];
        if asked(header::IF_NONE_MATCH).contains(&etag) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if file.is_deflated && takes_gzip(asked(header::ACCEPT_ENCODING)) {
            let encoding = [(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))];
            (headers, encoding, file.gzipped()).into_response()
        } else {
            (headers, file.plain()).into_response()
        }
    }
}

impl File {
    fn of(text: &str) -> Result<Self> {
        let (mut crc, mut deflater) =
            (Crc::new(), DeflateEncoder::new(vec![], Compression::best()));
        crc.update(text.as_bytes());
        deflater.write_all(text.as_bytes())?;
        let bytes = deflater.finish()?.into();
        Ok(Self { bytes, is_deflated: true, crc: crc.sum(), size: crc.amount() })
    }

    fn gzipped(&self) -> Vec<u8> {
        [&GZIP_HEADER[..], &self.bytes, &self.crc.to_le_bytes(), &self.size.to_le_bytes()].concat()
    }

    fn plain(&self) -> Bytes {
        if !self.is_deflated {
            return self.bytes.clone();
        }
        let mut plain = Vec::with_capacity(self.size as usize);
        DeflateDecoder::new(&*self.bytes).read_to_end(&mut plain).expect("the build packed it");
        plain.into()
    }
}

/// As in `budget-0123456789ab.wasm`.
fn is_hashed(name: &str) -> bool {
    let hash = name.split(['-', '.']).find(|part| part.len() == 12);
    hash.is_some_and(|hash| hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn content_type(name: &str) -> String {
    let mime = mime_guess::from_path(name).first_or_octet_stream();
    format!("{mime}{}", if mime.type_() == "text" { "; charset=utf-8" } else { "" })
}

fn takes_gzip(accepted: &str) -> bool {
    accepted.split(',').any(|offer| {
        let (name, weight) = offer.split_once(";q=").unwrap_or((offer, "1"));
        name.trim() == "gzip" && weight.trim().parse() != Ok(0.0)
    })
}
