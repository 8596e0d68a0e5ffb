//! The lab's commands for the engine.

use std::process::Command;

/// Standard output if the command succeeds, and otherwise standard error.
pub fn lab(arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_soldiers-lab")).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn equal_players_share_each_pair_of_games() {
    let player = "go=nodes 100,Hash=1";
    let report = lab(&["match", player, player, "--games", "4", "--variant", "alquerque"]).unwrap();
    assert!(report.starts_with("4 games: ") && report.contains("50.0% of the points"), "{report}");
}

#[test]
fn a_match_names_what_is_wrong_with_a_player() {
    for (player, cause) in [
        ("program=no-such-engine", "cannot run no-such-engine"),
        ("go=depth 1,Hash=0", "Hash takes a whole number"),
        ("go=deep", "no limit called \"deep\""),
        ("go=infinite", "would never give a move"),
        ("depth 4", "NAME=VALUE"),
    ] {
        let error = lab(&["match", player, "go=depth 1", "--games", "2"]).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn training_is_decided_by_its_seed() {
    let train = |seed| {
        let folder = tempfile::tempdir().unwrap();
        let small = ["--variant", "alquerque", "--rounds", "2", "--positions", "200", "--nodes", "30"];
        lab(&[&["train", "--seed", seed, "--out", folder.path().to_str().unwrap()], &small[..]].concat())
            .unwrap();
        std::fs::read(folder.path().join("25-forced.net")).unwrap()
    };
    assert!(train("1") == train("1") && train("1") != train("2"));
}

#[test]
fn a_network_that_learns_to_press_is_written_beside_the_usual_one() {
    let folder = tempfile::tempdir().unwrap();
    let small = ["--rounds", "1", "--positions", "200", "--nodes", "30"];
    lab(&[&["train", "--pressing", "--out", folder.path().to_str().unwrap()], &small[..]].concat()).unwrap();
    let written = Vec::from_iter(folder.path().read_dir().unwrap().map(|file| file.unwrap().file_name()));
    assert_eq!(written, ["37-forced-pressing.net"]);
}

#[test]
fn training_refuses_what_it_cannot_use() {
    for (arguments, cause) in [
        (["--variant", "sholo-guti,alquerque"], "alquerque does not use the network 37-forced"),
        (["--from", "Cargo.toml"], "Cargo.toml is not a network"),
        (["--out", "no-such-folder"], "no-such-folder is not a folder"),
    ] {
        let error = lab(&[&["train"], &arguments[..]].concat()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_check_of_the_chances_names_a_file_that_is_no_curve() {
    for (file, cause) in
        [("no-such-file", "cannot read no-such-file"), ("Cargo.toml", "should have 15 cells")]
    {
        let error = lab(&["coach", "chances", "--check", file]).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn threads_are_compared_in_enough_positions_to_give_an_error() {
    let report = lab(&["threads", "--depth", "2", "--positions", "7"]).unwrap();
    assert!(report.ends_with("in 7 positions\n") && !report.contains("NaN"), "{report}");
    assert!(lab(&["threads", "--positions", "1"]).unwrap_err().contains("--positions"));
}
