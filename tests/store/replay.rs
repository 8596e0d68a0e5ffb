//! `soldiers-engine replay`, as a program.

use std::ffi::OsStr;
use std::fs;
use std::process::Command;

use crate::record_forms::CLEAN;
use crate::small_games::RING;

/// The exit code, standard output and standard error.
fn replay(arguments: &[&OsStr]) -> (Option<i32>, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_soldiers-engine")).arg("replay").args(arguments).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn it_prints_the_last_position_and_the_result() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (score, word) in [("1-0", "p1win"), ("0-1", "p2win"), ("1/2-1/2", "draw"), ("*", "none")] {
        fs::write(&file, CLEAN.replace("1/2-1/2", score)).unwrap();
        let printed = format!("bb1/bbb/wbbbb/w1bb1/5/2www/wwwww/www/www b 0 -\n{word}\n");
        assert_eq!(replay(&[file.path().as_ref()]), (Some(0), printed, String::new()));
    }
}

#[test]
fn it_names_the_cause_and_exits_with_1() {
    let dir = tempfile::tempdir().unwrap();
    let (bad, missing) = (dir.path().join("bad.txt"), dir.path().join("missing.txt"));
    fs::write(&bad, CLEAN.replace("c4xc6", "c4xc7")).unwrap();
    for (arguments, cause) in [
        (&[bad.as_os_str()][..], "bad.txt: line 8: c4xc7: c7 is occupied"),
        (&[missing.as_os_str()], "missing.txt: "),
        (&[dir.path().as_os_str()], "error: "),
        (&[], "replay takes one file"),
    ] {
        let (code, printed, complaint) = replay(arguments);
        assert_eq!((code, printed.as_str()), (Some(1), ""));
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn it_follows_a_chain_round_a_circle() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{RING} b2xe8xh2xb2")).unwrap();
    assert_eq!(
        replay(&[file.path().as_ref()]),
        (Some(0), "3/3/3/1/3/3/w2 b 0 -\np1win\n".into(), String::new())
    );
}
