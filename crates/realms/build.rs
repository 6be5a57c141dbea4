//! Puts the archive that `REALMS_SITE` names inside the command. Without one, an empty file stands in.

use std::path::PathBuf;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=REALMS_SITE");
    let site = env::var("REALMS_SITE").map_or(Vec::new(), |path| {
        println!("cargo::rerun-if-changed={path}");
        fs::read(&path).unwrap_or_else(|error| panic!("cannot read REALMS_SITE, {path}: {error}"))
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("site.zip"), site).expect("cargo's folder can be written");
}
