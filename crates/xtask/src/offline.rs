//! The service worker, with the list of this release's files.

use std::fs;
use std::path::Path;

use anyhow::Result;
use data_encoding::BASE64;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::files::{minified, read_text, short_hash};
use crate::module::Module;

const UNHASHED: [&str; 4] = ["favicon.svg", "icon-192.png", "icon-512.png", "manifest.json"];

/// Writes `sw.js`, and gives the page with the script that installs it.
pub fn add_worker(html: &str, modules: &[Module], source: &Path, site: &Path) -> Result<String> {
    let worker = minified(&read_text(&source.join("worker/sw.js"))?)?;
    let installer = minified(&read_text(&source.join("loader/offline.js"))?)?;
    // The page names every other file by its hash.
    let name = short_hash([html, &worker, &installer].concat().as_bytes());

    let shared = modules.iter().flat_map(|module| [&*module.script.name, &module.style.name]);
    let integrity = |bytes| format!("sha256-{}", BASE64.encode(&Sha256::digest(bytes)));
    let release = json!({
        "name": name,
        "shared": shared.chain(UNHASHED).collect::<Value>(),
        "modules": modules.iter().map(|module| &*module.wasm.name).collect::<Value>(),
        "fallbacks": modules.iter().flat_map(|module| &module.fallback).map(|file| &*file.name).collect::<Value>(),
        "hashes": modules.iter().flat_map(Module::files).map(|file| (&file.name, integrity(&file.bytes))).collect::<Value>(),
    });
    fs::write(site.join("sw.js"), format!("const RELEASE = {release};\n{worker}"))?;
    let script = format!("<script>window.smallRealmsRelease = \"{name}\";\n{installer}</script>");
    Ok(html.replace("</body>", &format!("{script}</body>")))
}
