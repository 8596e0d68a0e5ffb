#![no_main]

use std::sync::Arc;

use sixteen_soldiers::store::{Backup, BackupFault, MemoryStorage, ShelfFilter, Store};

const SEED: &[u8] = include_bytes!("../seeds/backup/family");

/// Makes a backup, with right lengths and checksums, of lines that each hold a path, a space and a file.
fn sealed(lines: &[u8]) -> Vec<u8> {
    let mut body = String::from("0\n");
    for (path, file) in String::from_utf8_lossy(lines).lines().filter_map(|line| line.split_once(' ')) {
        body += &format!("{path} {}\n{file}", file.len());
    }
    with_header(body.as_bytes())
}

fn with_header(body: &[u8]) -> Vec<u8> {
    let start =
        format!("Sixteen Soldiers backup\n00000001 {:08x} {:08x} ", body.len(), crc32fast::hash(body));
    [format!("{start}{:08x}\n", crc32fast::hash(start.as_bytes())).as_bytes(), body].concat()
}

fn restore(store: &mut Store, backup: &Backup) {
    store.begin_restore(backup.clone());
    assert_eq!(store.take_restore_result(), Some(Ok(())));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for file in [bytes.to_vec(), with_header(bytes), sealed(bytes)] {
        let Ok(backup) = Backup::decode(&file) else { continue };
        for used in [false, true] {
            let mut store = Store::with_immediate_writes(Arc::new(MemoryStorage::default()));
            if used {
                restore(&mut store, &Backup::decode(&sealed(SEED)).unwrap());
            }
            restore(&mut store, &backup);
            assert!(!store.preview_restore(&backup).unwrap().changes_anything);
            for id in store.shelf(ShelfFilter::default()) {
                store.load_game(id).unwrap();
            }
            let again = store.make_backup(0).and_then(|bytes| Backup::decode(&bytes));
            assert!(matches!(again, Ok(_) | Err(BackupFault::TooLarge)), "{again:?}");
            assert_eq!(store.take_notices(), []);
        }
    }
});
