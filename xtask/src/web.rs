//! The static site: the server's pages, with the engine in WebAssembly.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::{cargo, output, root, target_dir};

/// The scripts that a browser may ask for by name. Tests and benchmarks use the second.
const ENTRIES: [&str; 2] = ["js/main.js", "js/app/engine.js"];
/// What only a server's pages ask for: the party's screens, and how the paths of its words begin.
const PARTY_SCRIPTS: &str = "--external:../party/view.js";
const PARTY_WORDS: &str = "words/party-";
const SITE_FILES: [&str; 5] = ["worker.js", "storage.js", "offline.js", "manifest.webmanifest", "icon.png"];
const RUSTFLAGS: &str = "-C target-feature=+simd128 --cfg site_extras";
/// The skipped passes make a module smaller and its gzip larger.
const WASM_OPT_FLAGS: &str = "--enable-simd --enable-bulk-memory --enable-sign-ext --enable-multivalue
    --enable-nontrapping-float-to-int --enable-reference-types --strip-producers --strip-target-features
        --flatten --rereloop -O2 -O2 --skip-pass=inlining-optimizing --skip-pass=merge-similar-functions
    --reorder-functions-by-name";
const ESBUILD_FLAGS: &str = "--minify --format=esm --charset=utf8 --target=safari16.4,chrome111,firefox121
    --allow-overwrite --log-level=warning";
/// The WebAssembly modules: the name of each on the site, its target, and where the compiler leaves it.
/// Cargo skips link-time optimisation for a library that is also an `rlib`, so the type is given here.
const MODULES: [(&str, &str, &str); 2] = [
    ("engine", "--lib --crate-type cdylib", "numeron_wasm.wasm"),
    ("extras", "--example extras", "examples/extras.wasm"),
];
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

/// Has esbuild write `files` of the folder `source` into the site, as small as it can.
fn minify(source: &Path, files: &[&str], options: &[&str], site: &Path) -> Result<()> {
    let program = std::env::var_os("ESBUILD").map_or(root().join("node_modules/.bin/esbuild"), PathBuf::from);
    let mut esbuild = Command::new(program);
    esbuild
        .args(files.iter().map(|file| source.join(file)))
        .args(ESBUILD_FLAGS.split_whitespace())
        .args(options);
    output(esbuild.args([format!("--outbase={}", source.display()), format!("--outdir={}", site.display())]))
        .map(drop)
}

/// Makes one style sheet of those that the first page links, in their order. It compresses far better.
fn join_style_sheets(site: &Path) -> Result<()> {
    let index = fs::read_to_string(site.join("index.html"))?;
    let links = Vec::from_iter(index.lines().filter(|line| line.contains(r#"rel="stylesheet""#)));
    let paths = links.iter().filter_map(|link| link.rsplit('"').nth(1));
    let sheets = paths.map(|path| fs::read_to_string(site.join(path))).collect::<Result<String, _>>()?;
    fs::remove_dir_all(site.join("css"))?;
    fs::write(site.join("style.css"), sheets)?;
    replace_in(
        &site.join("index.html"),
        &links.join("\n"),
        r#"    <link rel="stylesheet" href="style.css" />"#,
    )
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

/// Has Binaryen's `wasm-opt` put like functions side by side, where they compress far better.
fn shrink(module: &Path) -> Result<()> {
    let mut shrink = Command::new(std::env::var_os("WASM_OPT").unwrap_or("wasm-opt".into()));
    output(shrink.args(WASM_OPT_FLAGS.split_whitespace()).arg(module).arg("-o").arg(module)).map(drop)
}

pub fn build() -> Result<PathBuf> {
    let site = target_dir().join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    let write = |path: &str, bytes: &[u8]| -> Result<()> {
        fs::create_dir_all(site.join(path).parent().unwrap_or(&site))?;
        Ok(fs::write(site.join(path), bytes)?)
    };
    let is_copied = |path: &str| !path.starts_with("js/") && !path.starts_with(PARTY_WORDS);
    for (path, file) in numeron_web::files().iter().filter(|(path, _)| is_copied(path)) {
        write(path, &file.bytes)?;
    }
    let bundled = ["--bundle", "--splitting", "--chunk-names=js/[hash]", PARTY_SCRIPTS];
    minify(&root().join("crates/web/pages"), &ENTRIES, &bundled, &site)?;
    for file in SITE_FILES {
        write(file, &fs::read(root().join("crates/wasm/site").join(file))?)?;
    }
    replace_in(&site.join("index.html"), r#"<meta name="engine" content="server" />"#, HEAD)?;
    join_style_sheets(&site)?;
    for (name, target, file) in MODULES {
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(compile(target)?.join(file))
            .web(true)?
            .omit_default_module_path(false)
            .typescript(false)
            .out_name(name)
            .generate(&site)?;
        shrink(&site.join(format!("{name}_bg.wasm")))?;
    }
    minify(&site, &["style.css", "worker.js", "storage.js", "engine.js", "extras.js"], &[], &site)?;

    // Any change to a file changes the service worker, which is how a browser learns of an update.
    let mut hash = Sha256::new();
    let mut names = vec!["./".to_owned()];
    for file in files_in(&site)? {
        hash.update(fs::read(site.join(&file))?);
        names.push(file.to_string_lossy().replace('\\', "/"));
    }
    let version: String = hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    // The site's build also covers its engine.
    for file in ["index.html", "build.json"] {
        replace_in(&site.join(file), numeron_web::build(), &version)?;
    }
    replace_in(&site.join("offline.js"), r#"VERSION = """#, &format!("VERSION = \"{version}\""))?;
    replace_in(&site.join("offline.js"), r#"[""]"#, &serde_json::to_string(&names)?)?;
    Ok(site)
}
