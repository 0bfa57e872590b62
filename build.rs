//! Compiles the catalogue of words, and gives the Windows program its icon and manifest.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

#[path = "src/words/compile/mod.rs"]
mod compile;

/// The folders of `assets/words`, in the order of `words::Language`.
const LANGUAGES: [&str; 2] = ["en", "de"];

fn main() -> Result<(), Box<dyn Error>> {
    compile_words()?;
    Ok(prepare_for_windows()?)
}

fn compile_words() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/words");
    let mut languages = Vec::new();
    for tag in LANGUAGES {
        let folder = format!("assets/words/{tag}");
        let mut files = Vec::new();
        for path in glob::glob(&format!("{folder}/**/*.ftl"))? {
            let path = path?;
            let name = path.strip_prefix(&folder)?.display().to_string();
            // A checkout on Windows may have changed the line ends.
            files.push((name, fs::read_to_string(path)?.replace('\r', "")));
        }
        languages.push(files);
    }
    let code = compile::catalogue(&languages)?;
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), code.messages)?;
    Ok(fs::write(out.join("wordings.rs"), code.wordings)?)
}

fn prepare_for_windows() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    println!("cargo::rerun-if-changed=assets/windows.manifest");
    let target = |part| std::env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    if target("ENV") == "msvc" {
        // The main thread gets as much stack as elsewhere, and not one megabyte.
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    }
    #[cfg(feature = "window")]
    if target("OS") == "windows" {
        winresource::WindowsResource::new()
            .set_icon("assets/icon.ico")
            .set_manifest(include_str!("assets/windows.manifest"))
            .set("ProductName", "Sudoku Teacher")
            .set("FileDescription", "Sudoku Teacher")
            .set(
                "LegalCopyright",
                "Under the MIT License or the Apache License 2.0",
            )
            .compile_for("sudoku-teacher")?;
    }
    Ok(())
}
