//! Turns the teacher's guide into HTML, so that the manual and the teacher's page share one text.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use pulldown_cmark::{Options, Parser, html};

const GUIDE: &str = "docs/teachers.md";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={GUIDE}");
    let markdown = fs::read_to_string(GUIDE)?;
    // The page has a title of its own.
    let (_title, body) = markdown.split_once('\n').ok_or("the guide is empty")?;
    let mut guide = String::new();
    html::push_html(&mut guide, Parser::new_ext(body, Options::ENABLE_TABLES));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("guide.html"), guide)?)
}
