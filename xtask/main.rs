//! `cargo xtask site` writes the static site to `target/site`.
//!
//! All but its entry points go into a folder named after their checksum, so that no cache can mix
//! the files of two versions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::json;

const TARGET: &str = "wasm32-unknown-unknown";
const SERVED: [&str; 7] = ["html", "css", "js", "svg", "png", "webmanifest", "wasm"];

/// Each file's bytes, by its path with forward slashes.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    ensure!(env::args().skip(1).eq(["site"]), "The one task is: cargo xtask site");
    let root =
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask lies in the workspace")?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    let mut files = read_files(&root.join("web"), "")?;
    files.extend(read_files(&build_wasm(root, &target)?, "site/workers/")?);
    let site = target.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    // The English words are in the WebAssembly, and their licence asks for its notice beside them.
    let notice = fs::read(root.join("crates/rules/words/NOTICE.txt"))?;
    for (path, bytes) in lay_out(files)?.into_iter().chain([("words/NOTICE.txt".into(), notice)]) {
        let path = site.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)?;
    }
    println!("The site is in {}. Any static host can serve that folder.", site.display());
    Ok(())
}

/// Builds the app and its bindings, and gives the folder that holds them.
fn build_wasm(root: &Path, target: &Path) -> Result<PathBuf> {
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args([
            "build",
            "--locked",
            "--package",
            "keypeg-wasm",
            "--profile",
            "site",
            "--target",
            TARGET,
        ])
        .arg("--manifest-path")
        .arg(root.join("Cargo.toml"))
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128\x1f--cfg=keypeg_site")
        .status()?;
    ensure!(
        status.success(),
        "The build failed. If Rust lacks the target, run: rustup target add {TARGET}"
    );
    let built = target.join(TARGET).join("site");
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(built.join("keypeg_wasm.wasm"))
        .out_name("keypeg")
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(built.join("bindings"))?;
    Ok(built.join("bindings"))
}

fn read_files(folder: &Path, prefix: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in walkdir::WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|ending| SERVED.iter().any(|served| ending == *served)) {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(format!("{prefix}{name}"), fs::read(&path)?);
        }
    }
    Ok(files)
}

/// The page's files as the site has them.
fn lay_out(mut files: Files) -> Result<Files> {
    files.insert("js/transport.js".to_owned(), b"export * from \"../site/transport.js\";\n".into());
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC)
        .checksum(&Vec::from_iter(files.values().flatten().copied()));
    let version = format!("v-{checksum:08x}");
    let mut take = |path: &str| -> Result<String> {
        Ok(String::from_utf8(files.remove(path).with_context(|| format!("{path} is missing"))?)?)
    };
    let (page, head, offline) =
        (take("index.html")?, take("site/head.html")?, take("site/workers/offline.js")?);

    // The browser would otherwise find the modules one import at a time.
    let modules = files.keys().filter(|path| {
        path.ends_with(".js") && !path.contains("workers/") && !path.ends_with("check.js")
    });
    let preloads = String::from_iter(
        modules.map(|path| format!("<link rel=\"modulepreload\" href=\"{path}\" />\n")),
    );
    let mut page = page.replacen("<title>", &format!("{head}{preloads}<title>"), 1);
    for start in ["\"css/", "\"js/", "\"site/", "\"icon.svg"] {
        page = page.replace(start, &format!("\"{version}/{}", &start[1..]));
    }
    // An installed app is known by the addresses of its manifest and icons, so those never move.
    let place = |path: String| {
        path.strip_prefix("site/app/").map_or_else(|| format!("{version}/{path}"), str::to_owned)
    };
    let mut site = Files::from_iter(files.into_iter().map(|(path, bytes)| (place(path), bytes)));
    let offline = format!(
        "const VERSION = {};\nconst FILES = {};\n{offline}",
        json!(version),
        json!(Vec::from_iter(site.keys()))
    );
    site.extend([
        ("index.html".to_owned(), page.into()),
        ("offline.js".to_owned(), offline.into()),
    ]);
    Ok(site)
}
