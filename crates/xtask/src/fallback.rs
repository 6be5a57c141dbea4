//! A wasm module translated to JavaScript, for where WebAssembly cannot be used.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::files::{minified, read_text, short_hash};

/// wasm2js knows none of these features, so they are first rewritten away.
const LOWERING: [&str; 7] = [
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-mutable-globals",
    "--llvm-nontrapping-fptoint-lowering",
    "--llvm-memory-copy-fill-lowering",
    "--signext-lowering",
];

const GROWTH: &str = "buffer = newBuffer;";
/// The glue knows that memory has grown only because the old buffer is detached, as sending it does.
const DETACH: &str = "new MessageChannel().port1.postMessage(0, [buffer]);";

pub fn has_tools() -> bool {
    Command::new("wasm2js").arg("--version").output().is_ok()
}

/// Translating takes seconds, so the last result for each module is kept in the target folder.
pub fn translate(name: &str, wasm: &[u8]) -> Result<String> {
    let folder = env::current_exe()?.with_file_name("fallback").join(name);
    let version = Command::new("wasm2js").arg("--version").output()?.stdout;
    let recipe = [wasm, &version, include_bytes!("fallback.rs")].concat();
    let translated = folder.join(format!("{}.js", short_hash(&recipe)));
    if !translated.exists() {
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder)?;
        let (module, draft) = (folder.join("module.wasm"), folder.join("draft.js"));
        fs::write(&module, wasm)?;
        run("wasm-opt", &LOWERING, &module, &module)?;
        run("wasm2js", &["--emscripten", "-Oz"], &module, &draft)?;
        // The minifier would close these up into `--` and `++`. Every operand here is a number.
        let script = read_text(&draft)?.replace(" - -", " + ").replace(" + +", " + ");
        ensure!(script.contains(GROWTH), "wasm2js no longer grows memory as expected");
        fs::write(&draft, minified(&script.replace(GROWTH, &format!("{DETACH}{GROWTH}")))?)?;
        fs::rename(draft, &translated)?;
    }
    Ok(format!("smallRealms.translate(\"{name}\",{});", read_text(&translated)?))
}

fn run(tool: &str, options: &[&str], from: &Path, to: &Path) -> Result<()> {
    let status = Command::new(tool).args(options).arg(from).arg("-o").arg(to).status();
    let status = status.with_context(|| format!("cannot run {tool}"))?;
    ensure!(status.success(), "{tool} failed. It must be from Binaryen 121 or later.");
    Ok(())
}
