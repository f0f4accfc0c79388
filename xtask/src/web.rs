//! The static site: the server's pages, with the engine in WebAssembly.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::{cargo, output, root, target_dir};

const SITE_FILES: [&str; 5] = ["worker.js", "storage.js", "offline.js", "manifest.webmanifest", "icon.png"];
const RUSTFLAGS: &str = "-C target-feature=+simd128 --cfg late_books --cfg late_decoder";
/// The WebAssembly modules: the name of each on the site, its target, and where the compiler leaves it.
/// Cargo skips link-time optimisation for a library that is also an `rlib`, so the type is given here.
const MODULES: [(&str, &str, &str); 2] = [
    ("engine", "--lib --crate-type cdylib", "numeron_wasm.wasm"),
    ("decoder", "--example decoder", "examples/decoder.wasm"),
];
const LATE_BOOKS: [&str; 2] = ["books/4.txt", "books/5.txt"];
const HEAD: &str = r#"<meta name="engine" content="wasm" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon.png" />"#;

/// The files under a folder, by their paths from it, in order.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    entries
        .iter()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| Ok(entry.path().strip_prefix(folder)?.to_owned()))
        .collect()
}

fn replace_in(path: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(path)?;
    ensure!(text.contains(old), "{} does not hold {old}", path.display());
    Ok(fs::write(path, text.replacen(old, new, 1))?)
}

/// Compiles a module, and returns the folder of the build.
fn compile(target: &str) -> Result<PathBuf> {
    let mut compile = cargo(&format!(
        "rustc --package numeron-wasm {target} --profile web --target wasm32-unknown-unknown"
    ));
    // The compiler of the target may differ from the one that runs this task.
    if let Some(rustc) = std::env::var_os("WASM_RUSTC") {
        compile.env("RUSTC", rustc);
    }
    let build_dir = target_dir().join("wasm");
    output(
        compile
            .env("CARGO_TARGET_DIR", &build_dir)
            .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", RUSTFLAGS),
    )?;
    Ok(build_dir.join("wasm32-unknown-unknown/web"))
}

pub fn build() -> Result<PathBuf> {
    let site = target_dir().join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    for (path, file) in numeron_web::files() {
        fs::create_dir_all(site.join(path).parent().unwrap_or(&site))?;
        fs::write(site.join(path), &file.bytes)?;
    }
    for file in SITE_FILES {
        fs::copy(root().join("crates/wasm/site").join(file), site.join(file))?;
    }
    fs::create_dir(site.join("books"))?;
    for file in LATE_BOOKS {
        fs::copy(root().join("crates/search").join(file), site.join(file))?;
    }
    replace_in(&site.join("index.html"), r#"<meta name="engine" content="server" />"#, HEAD)?;
    for (name, target, file) in MODULES {
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(compile(target)?.join(file))
            .web(true)?
            .omit_default_module_path(false)
            .typescript(false)
            .remove_name_section(true)
            .out_name(name)
            .generate(&site)?;
    }

    // Any change to a file changes the service worker, which is how a browser learns of an update.
    let mut hash = Sha256::new();
    let mut names = vec!["./".to_owned()];
    for file in files_in(&site)? {
        hash.update(fs::read(site.join(&file))?);
        names.push(file.to_string_lossy().replace('\\', "/"));
    }
    let version: String = hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    replace_in(&site.join("offline.js"), r#"VERSION = """#, &format!("VERSION = \"{version}\""))?;
    replace_in(&site.join("offline.js"), r#"[""]"#, &serde_json::to_string(&names)?)?;
    Ok(site)
}
