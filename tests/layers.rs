//! Modules depend one way only: each uses just those declared before it in `src/lib.rs`.

use std::fs;
use std::path::{Path, PathBuf};

/// Every source file at or below a path, but for those that only tests use.
fn sources(path: &Path) -> Vec<PathBuf> {
    if path
        .file_stem()
        .is_some_and(|name| name == "tests" || name == "samples")
    {
        return Vec::new();
    }
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => Vec::from_iter(Some(path.with_extension("rs")).filter(|file| file.is_file())),
    }
}

#[test]
fn no_module_uses_a_later_one_and_only_the_window_knows_egui() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
    let modules = lib
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let modules: Vec<_> = modules.collect();
    assert_eq!(modules.first(), Some(&"board"));
    for (index, module) in modules.iter().enumerate() {
        for file in sources(&root.join(module)) {
            let text = fs::read_to_string(&file).unwrap();
            for later in &modules[index + 1..] {
                assert!(
                    !text.contains(&format!("crate::{later}::")),
                    "{file:?} uses {later}"
                );
            }
            assert!(
                *module == "ui" || !text.contains("egui"),
                "{file:?} knows egui"
            );
        }
    }
}
