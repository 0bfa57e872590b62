use std::collections::BTreeMap;
use std::fs;

use super::folder;
use crate::storage::{Kind, StorageError};

type Tally = BTreeMap<String, u32>;

const TALLY: Kind = Kind {
    name: "tally",
    version: 2,
};

fn tally(count: u32) -> Tally {
    Tally::from([("singles".to_owned(), count)])
}

#[test]
fn a_saved_value_loads_and_a_missing_one_is_the_default() {
    let (_temporary, folder) = folder();
    let document = folder.document::<Tally>(TALLY);
    let loaded = document.load();
    assert_eq!((loaded.value, loaded.warning), (Tally::new(), None));
    assert!(!folder.path().exists(), "loading creates nothing");
    document.save(&tally(3)).unwrap();
    assert_eq!(document.load().value, tally(3));
}

#[test]
fn an_older_version_loads() {
    let (_temporary, folder) = folder();
    let older = Kind {
        version: 1,
        ..TALLY
    };
    folder.document(older).save(&tally(3)).unwrap();
    assert_eq!(folder.document::<Tally>(TALLY).load().value, tally(3));
}

#[test]
fn a_newer_version_is_reported_and_never_touched() {
    let (_temporary, folder) = folder();
    let document = folder.document::<Tally>(TALLY);
    document.save(&tally(1)).unwrap();
    let newer = "SudokuTeacher(kind: \"tally\", version: 3, extra: 1, content: <a new syntax>";
    fs::write(&document.path, newer).unwrap();

    let warning = document.load().warning.unwrap();
    assert!(warning.to_string().contains("newer version"), "{warning}");
    assert_eq!(document.save(&tally(2)), Err(warning.clone()));
    assert_eq!(document.update(Tally::clear), Err(warning));
    assert_eq!(fs::read_to_string(&document.path).unwrap(), newer);
}

#[test]
fn each_damaged_file_is_kept_under_its_own_name() {
    let (_temporary, folder) = folder();
    let document = folder.document::<Tally>(TALLY);
    let mut kept_files = Vec::new();
    for damage in ["", "SudokuTeacher(kind: \"tally\", version: 2, content: {"] {
        document.save(&tally(1)).unwrap();
        fs::write(&document.path, damage).unwrap();
        let Some(StorageError::SetAside { kept, .. }) = document.load().warning else {
            panic!("{damage:?} was not set aside");
        };
        kept_files.push((kept, damage));
    }
    document.save(&tally(2)).unwrap();
    for (kept, damage) in kept_files {
        assert_eq!(fs::read_to_string(kept).unwrap(), damage);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let (_temporary, folder) = folder();
    fs::write(folder.path(), "in the way").unwrap();
    let error = folder.document(TALLY).save(&tally(1)).unwrap_err();
    assert!(matches!(error, StorageError::Write { .. }), "{error}");
}

#[test]
fn a_full_disk_is_named_as_the_cause() {
    let error = StorageError::writing("a.ron".as_ref(), &std::io::ErrorKind::StorageFull.into());
    assert_eq!(error.to_string(), "Could not save a.ron. The disk is full.");
}

#[test]
fn updates_from_several_windows_all_count() {
    let (_temporary, folder) = folder();
    let add_one = |tally: &mut Tally| *tally.entry("singles".into()).or_default() += 1;
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                for _ in 0..10 {
                    folder.document(TALLY).update(add_one).unwrap();
                }
            });
        }
    });
    assert_eq!(folder.document::<Tally>(TALLY).load().value, tally(30));
}

#[test]
fn any_name_stays_on_its_shelf() {
    let (_temporary, folder) = folder();
    let shelf = folder.documents::<Tally>(TALLY);
    let names = [
        "../../up", "100%", "a:b", "Class", "class", "CON", "con", "dot.", "NUL.txt", "Zoë 3.b",
        "数独",
    ];
    for (count, name) in (0..).zip(names) {
        let document = shelf.document(name).unwrap();
        assert_eq!(document.path.parent(), Some(&*folder.path().join("tally")));
        document.save(&tally(count)).unwrap();
    }
    assert_eq!(shelf.names(), names);
    assert_eq!(shelf.document("class").unwrap().load().value, tally(4));
    assert!(shelf.document(" ").is_err());
    assert!(shelf.document(&"x".repeat(300)).is_err());
}

#[test]
fn renaming_never_replaces_another_name() {
    let (_temporary, folder) = folder();
    let shelf = folder.documents::<Tally>(TALLY);
    shelf.document("a").unwrap().save(&tally(1)).unwrap();
    shelf.document("b").unwrap().save(&tally(2)).unwrap();
    assert!(shelf.rename("a", "b").is_err());
    shelf.rename("a", "c").unwrap();
    shelf.remove("b").unwrap();
    assert_eq!(shelf.names(), ["c"]);
    assert_eq!(shelf.document("c").unwrap().load().value, tally(1));
}
