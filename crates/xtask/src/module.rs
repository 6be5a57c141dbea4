use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use crate::files::{minified, read_text, short_hash};
use crate::{fallback, style};

/// Its name holds a hash of its bytes.
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub struct Module {
    pub name: String,
    pub script: File,
    pub style: File,
    pub wasm: File,
    pub fallback: Option<File>,
}

impl Module {
    /// Takes the place of the two files that Trunk left in `site`.
    pub fn take(name: &str, source: &Path, site: &Path, translates: bool) -> Result<Self> {
        let (wasm_path, glue_path) =
            (site.join(format!("{name}_bg.wasm")), site.join(format!("{name}.js")));
        let (wasm, glue) = (fs::read(&wasm_path)?, read_text(&glue_path)?);
        fs::remove_file(wasm_path)?;
        fs::remove_file(glue_path)?;

        // The glue declares one global, which a second module's would clash with.
        let script = format!(
            "smallRealms.register(\"{name}\", (WebAssembly) => {{\n{glue}\nreturn wasm_bindgen;\n}});\n"
        );
        let file = |extension: &str, bytes: Vec<u8>| File {
            name: format!("{name}-{}.{extension}", short_hash(&bytes)),
            bytes,
        };
        let fallback = translates.then(|| fallback::translate(name, &wasm)).transpose()?;
        Ok(Self {
            name: name.to_owned(),
            script: file("js", minified(&script)?.into()),
            style: file("css", style::stylesheet(name, source)?.into()),
            wasm: file("wasm", wasm),
            fallback: fallback.map(|script| file("fallback.js", script.into())),
        })
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        [&self.script, &self.style, &self.wasm].into_iter().chain(&self.fallback)
    }

    /// What the loader is told.
    pub fn listing(&self) -> Value {
        json!({
            "script": self.script.name,
            "style": self.style.name,
            "wasm": self.wasm.name,
            "wasmBytes": self.wasm.bytes.len(),
            "fallback": self.fallback.as_ref().map(|file| &file.name),
        })
    }
}
