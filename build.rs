//! Gives the Windows program its icon, version details and manifest.

fn main() -> std::io::Result<()> {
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
