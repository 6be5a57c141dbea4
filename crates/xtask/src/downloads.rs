//! Each game as a single file, and that file packed for SLS and for SCORM.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use data_encoding::BASE64;
use realms_classroom::downloads::Download;
use realms_rules::GameId;

use crate::module::Module;
use crate::page::Page;

const MAX_BYTES: usize = 5_000_000;

pub fn write(page: &Page, modules: &[Module], source: &Path, site: &Path) -> Result<()> {
    let folder = site.join("downloads");
    fs::create_dir_all(&folder)?;
    let icon = BASE64.encode(&fs::read(source.join("public/favicon.svg"))?);
    for game in GameId::ALL {
        let route = format!("#/{}", game.id());
        let head = format!(
            "{}<link rel=\"icon\" href=\"data:image/svg+xml;base64,{icon}\">",
            Download::Page.tag(&route)
        );
        let own: Vec<_> =
            modules.iter().filter(|module| module.name.starts_with(game.id())).collect();
        let html = page.filled(&head, &inert_blocks(&own)?, &own);
        ensure!(
            html.len() <= MAX_BYTES,
            "{}.html is {} bytes, over its limit",
            game.id(),
            html.len()
        );
        for download in Download::ALL {
            let bytes = download.make(game, &html, &route).context("the page has no lesson tag")?;
            fs::write(folder.join(download.file_name(game)), bytes)?;
        }
    }
    Ok(())
}

/// The browser passes over these, so the fallback costs nothing until the loader asks for it.
fn inert_blocks(modules: &[&Module]) -> Result<String> {
    let mut blocks = String::new();
    for file in modules.iter().flat_map(|module| module.files()) {
        let text = match file.name.ends_with(".wasm") {
            true => BASE64.encode(&file.bytes),
            false => String::from_utf8(file.bytes.clone())?,
        };
        ensure!(
            !text.contains("</script") && !text.contains("<!--"),
            "{} would end its block",
            file.name
        );
        blocks += &format!("<script type=\"text/plain\" id=\"{}\">{text}</script>\n", file.name);
    }
    Ok(blocks)
}
