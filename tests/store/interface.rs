//! What the `Storage` interface promises. The browser's mirror is a `MemoryStorage`.

use std::io::ErrorKind;

use sixteen_soldiers::platform::native::Files;
use sixteen_soldiers::store::{FileContents, LARGEST_FILE, MemoryStorage, Storage};

fn bytes(text: &str) -> Option<FileContents> {
    Some(FileContents::Bytes(text.into()))
}

fn keeps_its_promises(storage: &dyn Storage) {
    assert_eq!((storage.read("games/a").unwrap(), storage.read_tail("log", 4).unwrap()), (None, None));
    assert!(storage.list("games").unwrap().is_empty() && !storage.exists("games/a").unwrap());
    assert_eq!(storage.remove("games/a").unwrap_err().kind(), ErrorKind::NotFound);
    assert_eq!(storage.rename("games/a", "deleted/a").unwrap_err().kind(), ErrorKind::NotFound);

    for (path, text) in [("games/a", "old"), ("games/a", "new"), ("games2/b", ""), ("deleted/a", "other")] {
        storage.write(path, text.as_bytes()).unwrap();
    }
    assert_eq!(storage.list("games").unwrap(), ["a"]);
    storage.rename("games/a", "deleted/a").unwrap();
    assert_eq!((storage.read("games/a").unwrap(), storage.read("deleted/a").unwrap()), (None, bytes("new")));
    storage.remove("deleted/a").unwrap();
    assert!(!storage.exists("deleted/a").unwrap());

    ["one", "two"].iter().for_each(|text| storage.append("log", text.as_bytes()).unwrap());
    assert_eq!([4, 9].map(|length| storage.read_tail("log", length).unwrap()), ["etwo", "onetwo"].map(bytes));

    storage.write("large", &vec![b'a'; LARGEST_FILE as usize]).unwrap();
    assert!(matches!(storage.read("large").unwrap(), Some(FileContents::Bytes(_))));
    storage.append("large", b"b").unwrap();
    assert!(storage.read("large").unwrap() == Some(FileContents::Unusable));
    assert_eq!(storage.read_tail("large", 2).unwrap(), bytes("ab"));

    let failed = storage.with_lock(&mut || Err(ErrorKind::StorageFull.into()));
    assert_eq!(failed.unwrap_err().kind(), ErrorKind::StorageFull);
    storage.with_lock(&mut || Ok(())).unwrap();
}

#[test]
fn memory_keeps_the_interfaces_promises() {
    keeps_its_promises(&MemoryStorage::default());
}

#[test]
fn files_keep_the_interfaces_promises() {
    let dir = tempfile::tempdir().unwrap();
    keeps_its_promises(&Files::new(dir.path().join("saves")));
}

#[test]
fn a_folders_lock_keeps_another_copy_out_for_as_long_as_it_is_held() {
    let dir = tempfile::tempdir().unwrap();
    let [one, other] = [(); 2].map(|()| Files::new(dir.path().to_owned()));
    let inside = one.with_lock(&mut || other.with_lock(&mut || panic!("both hold the lock")));
    assert_eq!(inside.unwrap_err().kind(), ErrorKind::TimedOut);
    other.with_lock(&mut || Ok(())).unwrap();
}

#[cfg(unix)]
#[test]
fn an_error_is_neither_an_unusable_file_nor_a_missing_one() {
    let dir = tempfile::tempdir().unwrap();
    std::fs::create_dir(dir.path().join("folder")).unwrap();
    std::os::unix::fs::symlink("loop", dir.path().join("loop")).unwrap();
    let files = Files::new(dir.path().to_owned());
    assert_eq!(files.read("folder").unwrap(), Some(FileContents::Unusable));
    assert_eq!(files.read_tail("folder", 1).unwrap(), Some(FileContents::Unusable));
    assert!(files.read("loop").is_err() && files.read_tail("loop", 1).is_err());
    assert!(files.exists("loop").is_err() && files.list("loop").is_err());
}
