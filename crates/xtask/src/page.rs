use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::files::{minified, read_text};
use crate::module::Module;

const HEAD_MARK: &str = "<!-- head -->";
const LOADER_MARK: &str = "<!-- loader -->";
const MODULES_MARK: &str = "<!-- modules -->";

/// `index.html` as Trunk left it, which both the site and the single files are made from.
pub struct Page {
    html: String,
    loader: String,
}

impl Page {
    pub fn read(source: &Path, site: &Path) -> Result<Self> {
        let html = read_text(&site.join("index.html"))?;
        for mark in [HEAD_MARK, LOADER_MARK, MODULES_MARK] {
            ensure!(html.contains(mark), "index.html has no {mark}");
        }
        Ok(Self { html, loader: minified(&read_text(&source.join("loader/loader.js"))?)? })
    }

    pub fn filled(&self, head: &str, inlined_files: &str, modules: &[&Module]) -> String {
        let modules: Value =
            modules.iter().map(|module| (&module.name, module.listing())).collect();
        let script =
            format!("<script>\nwindow.smallRealmsModules = {modules};\n{}</script>", self.loader);
        self.html
            .replace(HEAD_MARK, head)
            .replace(LOADER_MARK, &script)
            .replace(MODULES_MARK, inlined_files)
    }
}
