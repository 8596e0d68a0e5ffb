//! A shell script stands in for every system's programs, and notes what it is given.

use std::fs;
use std::time::Instant;

use rustix::process::{Pid, test_kill_process};
use tempfile::TempDir;

use super::system::System;
use super::*;

/// Files in its folder tell it how to behave. It speaks until it is ended.
const STAND_IN: &str = r#"
case "$*" in
    pgrep*) echo "$*" >>looked; test -e reader; exit ;;
    *--voices | *'-v ?' | *'Culture.Name }') while [ -e slow ]; do sleep 0.01; done; exec cat voices ;;
esac
[ -e deaf ] || cat >"$$.text"
echo "$* $SOLDIERS_VOICE" >"$$.command"
echo $$ >>spoken
[ -e brief ] || exec sleep 120
"#;

const ESPEAK_VOICES: &str = "\
Pty Language       Age/Gender VoiceName          File                 Other Languages
 5  bn              --/M      Bengali            inc/bn
 5  en-029          --/M      English_(Caribbean) gmw/en-029           (en 10)
 2  en-gb           --/M      English_(Great_Britain) gmw/en               (en 2)
 5  nb              --/M      Norwegian_Bokmål  gmq/nb               (no 5)
 5  sid             --/M      Sidamo             cus/sid
";
const MAC_VOICES: &str = "\
Bad News            en_US    # Hello.
Daniel (English (UK)) en_GB    # Hello.
Lekha               hi_IN    # नमस्ते
Nora                no_NO    # Hei.
";

struct Computer {
    speech: Speech,
    folder: TempDir,
    /// The name of each program, as it is started.
    started: Receiver<String>,
}

impl Computer {
    fn new(system: System, voices: &str, habits: &[&str]) -> Computer {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("voices"), voices).unwrap();
        for habit in habits {
            fs::write(folder.path().join(habit), "").unwrap();
        }
        let path = folder.path().to_owned();
        let (starts, started) = mpsc::channel();
        let launcher = Box::new(move |program: &str| {
            let _ = starts.send(program.to_owned());
            let mut command = Command::new("sh");
            command.args(["-c", STAND_IN, "stand-in", program]).current_dir(&path);
            command
        });
        Computer { speech: Speech::new(Programs { system, launcher }), folder, started }
    }

    fn linux(habits: &[&str]) -> Computer {
        Computer::new(System::Linux, ESPEAK_VOICES, habits)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap_or_default()
    }

    fn lose(&self, habit: &str) {
        fs::remove_file(self.folder.path().join(habit)).unwrap();
    }

    /// Waits for the `nth` sentence, from 0, and gives its process.
    fn sentence(&self, nth: usize) -> i32 {
        until(|| self.read("spoken").lines().count() > nth);
        self.read("spoken").lines().nth(nth).unwrap().parse().unwrap()
    }

    fn words(&self, nth: usize) -> String {
        self.read(&format!("{}.text", self.sentence(nth)))
    }

    fn command(&self, nth: usize) -> String {
        self.read(&format!("{}.command", self.sentence(nth))).trim().into()
    }
}

fn until(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting");
        thread::sleep(Duration::from_millis(5));
    }
}

/// A process that has ended but is not yet reaped still exists.
fn exists(process: i32) -> bool {
    test_kill_process(Pid::from_raw(process).unwrap()).is_ok()
}

fn languages(speech: &Speech) -> Vec<&'static str> {
    until(|| !speech.speaks("none"));
    ["en", "bn", "hi", "si", "ta", "nb"].into_iter().filter(|language| speech.speaks(language)).collect()
}

#[test]
fn each_system_speaks_the_languages_that_it_lists_in_an_ordinary_voice() {
    let systems = [
        (System::Linux, ESPEAK_VOICES, ["en", "bn", "nb"], "espeak-ng -v en-gb -s 150 -b 1 --stdin"),
        (System::Mac, MAC_VOICES, ["en", "hi", "nb"], "say -v Daniel (English (UK)) -r 150 -f -"),
        (System::Windows, "ta-IN\r\nen-US\r\nnb-NO\r\n", ["en", "ta", "nb"], ".ReadToEnd()) en-US"),
    ];
    for (system, voices, spoken, command) in systems {
        let computer = Computer::new(system, voices, &["brief"]);
        assert_eq!(languages(&computer.speech), spoken, "{system:?}");
        computer.speech.say("Hello", "en");
        assert!(computer.command(0).ends_with(command), "{}", computer.command(0));
        assert_eq!(computer.words(0), "Hello\n");
    }
}

#[test]
fn words_are_only_ever_words() {
    let computer = Computer::linux(&["brief"]);
    computer.speech.say("-w $(name); 'গুটি'\u{1}0A\0[[volm 0]]", "bn");
    assert_eq!(computer.words(0), "-w $(name); 'গুটি' 0A   volm 0  \n");
    assert_eq!(computer.command(0), "espeak-ng -v bn -s 150 -b 1 --stdin");
}

#[test]
fn whatever_comes_next_ends_a_sentence_and_reaps_its_program() {
    let nexts: [fn(&Speech); 4] =
        [Speech::stop, Speech::close, |speech| speech.say("Two", "en"), |speech| speech.say("දෙක", "si")];
    for next in nexts {
        let computer = Computer::linux(&[]);
        computer.speech.say("One", "en");
        let process = computer.sentence(0);
        assert!(exists(process));
        next(&computer.speech);
        until(|| !exists(process));
        computer.speech.close();
    }
}

#[test]
fn a_program_that_finishes_is_reaped() {
    let computer = Computer::linux(&["brief"]);
    computer.speech.say("One", "en");
    let process = computer.sentence(0);
    until(|| !exists(process));
}

#[test]
fn a_program_that_reads_nothing_can_still_be_stopped() {
    let computer = Computer::linux(&["deaf"]);
    computer.speech.say(&"word ".repeat(100_000), "en");
    let process = computer.sentence(0);
    computer.speech.stop();
    until(|| !exists(process));
}

#[test]
fn nothing_waits_for_a_slow_list_and_only_the_latest_sentence_follows_it() {
    let computer = Computer::linux(&["slow", "brief"]);
    assert!(computer.speech.speaks("ta"));
    computer.speech.say("One", "en");
    computer.speech.say("Two", "en");
    computer.lose("slow");
    assert_eq!(computer.words(0), "Two\n");
    assert_eq!(computer.read("looked").lines().count(), 1);
    assert!(!computer.speech.speaks("ta"));
}

#[test]
fn a_screen_reader_is_not_spoken_over() {
    for (system, voices, reader) in
        [(System::Linux, ESPEAK_VOICES, "orca"), (System::Mac, MAC_VOICES, "VoiceOver")]
    {
        let computer = Computer::new(system, voices, &["reader", "brief"]);
        computer.speech.say("One", "en");
        until(|| computer.read("looked") == format!("pgrep -x {reader}\n"));
        // The thread ends with its `Speech`, and drops the launcher.
        drop(computer.speech);
        assert_eq!(computer.started.iter().last().unwrap(), "pgrep");
    }
}

#[test]
fn a_system_without_the_program_has_no_voice() {
    let empty = tempfile::tempdir().unwrap();
    let launcher = Box::new(move |program: &str| Command::new(empty.path().join(program)));
    let speech = Speech::new(Programs { system: System::Linux, launcher });
    speech.say("Hello", "en");
    assert_eq!(languages(&speech), [""; 0]);
}
