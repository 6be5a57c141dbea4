use std::path::Path;

use anyhow::{Context, Result};

use crate::files::{self, read_text};

/// A module's own folder of styles, after the folders and files that its `uses.txt` lists.
pub fn stylesheet(module: &str, source: &Path) -> Result<String> {
    let style = source.join("style");
    let used = read_text(&style.join(module).join("uses.txt"))?;
    let mut css = String::new();
    for path in used.split_whitespace().chain([module]).map(|name| style.join(name)) {
        for file in if path.is_dir() { files::sorted(&path)? } else { vec![path] } {
            if file.extension().is_some_and(|extension| extension == "css") {
                let text = read_text(&file)?;
                let minified = minifier::css::minify(&text).map_err(anyhow::Error::msg)?;
                css += &with_art_inlined(&minified.to_string(), &file.with_file_name("art"))?;
            }
        }
    }
    Ok(css)
}

/// Turns each `url("art/NAME")` into a data address, which saves a request.
fn with_art_inlined(css: &str, art: &Path) -> Result<String> {
    let mut parts = css.split("url(\"art/");
    let mut inlined = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once('"').context("an unclosed url()")?;
        let svg = read_text(&art.join(name))?.replace('%', "%25").replace('#', "%23");
        let svg = svg.replace('"', "'").replace(['\r', '\n'], " ");
        inlined += &format!("url(\"data:image/svg+xml,{svg}\"{rest}");
    }
    Ok(inlined)
}
