//! Trunk's post-build hook. It gives each module's files a content hash, so that a cached script
//! never meets a newer module, and puts the loader into the page. A release also gets the
//! JavaScript fallback, the downloads and the service worker.
//!
//! `xtask archive SITE FILE` packs a built site.

mod archive;
mod downloads;
mod fallback;
mod files;
mod module;
mod offline;
mod page;
mod style;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use module::Module;
use page::Page;

const SITE_HEAD: &str = r#"<link rel="icon" href="favicon.svg" type="image/svg+xml"><link rel="apple-touch-icon" href="icon-192.png">"#;

fn main() -> Result<()> {
    match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => finish_site(),
        [task, site, to] if task == "archive" => archive::write(site.as_ref(), to.as_ref()),
        _ => bail!("usage: xtask [archive SITE FILE]"),
    }
}

fn finish_site() -> Result<()> {
    let folder = |name| env::var_os(name).map(PathBuf::from).context("run this through Trunk");
    let (source, site) = (folder("TRUNK_SOURCE_DIR")?, folder("TRUNK_STAGING_DIR")?);
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let translates = is_release && fallback::has_tools();
    if is_release && !translates {
        eprintln!("wasm2js is missing, so this site has no JavaScript fallback and no downloads.");
    }

    let mut modules = Vec::new();
    for path in files::sorted(&site)? {
        if let Some(name) = path.file_name().and_then(|n| n.to_str()?.strip_suffix("_bg.wasm")) {
            modules.push(Module::take(name, &source, &site, translates)?);
        }
    }
    for file in modules.iter().flat_map(Module::files) {
        fs::write(site.join(&file.name), &file.bytes)?;
    }

    let page = Page::read(&source, &site)?;
    if translates {
        downloads::write(&page, &modules, &source, &site)?;
    }
    let mut html = page.filled(SITE_HEAD, "", &modules.iter().collect::<Vec<_>>());
    if is_release {
        html = offline::add_worker(&html, &modules, &source, &site)?;
    }
    Ok(fs::write(site.join("index.html"), html)?)
}
