//! The site as one ZIP: for hosts to unpack, and for `realms serve` to carry.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::files;

pub fn write(site: &Path, to: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    add(&mut zip, site, "")?;
    let bytes = zip.finish()?.into_inner();
    // Touching it would have cargo build the command again.
    if fs::read(to).ok().as_ref() != Some(&bytes) {
        fs::write(to, bytes)?;
    }
    Ok(())
}

fn add(zip: &mut ZipWriter<Cursor<Vec<u8>>>, folder: &Path, prefix: &str) -> Result<()> {
    for path in files::sorted(folder)? {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            add(zip, &path, &format!("{name}/"))?;
            continue;
        }
        let is_packed = name.ends_with(".zip") || name.ends_with(".png");
        let method =
            if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, SimpleFileOptions::default().compression_method(method))?;
        zip.write_all(&fs::read(path)?)?;
    }
    Ok(())
}
