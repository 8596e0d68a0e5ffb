//! Each system's program for speech: how to list its voices and how to start it.
//!
//! The words always go to its standard input, where they cannot be taken for an option or a command.

use std::process::{Command, Stdio};

#[derive(Clone, Copy, Debug)]
pub enum System {
    Linux,
    Mac,
    Windows,
}

/// A voice that the system has listed.
#[derive(Debug)]
pub struct Installed {
    /// What the program calls it.
    name: String,
    /// Such as `en-gb` or `nb_NO`.
    tag: String,
}

/// Both espeak-ng and `say` list odd English voices before these ordinary ones.
const ORDINARY: [&str; 7] = ["en-gb", "Daniel", "Karen", "Moira", "Rishi", "Samantha", "Tessa"];
/// A little slower than usual, for a child.
const WORDS_A_MINUTE: &str = "150";

const WINDOWS_START: &str = "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; \
    $speech = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $voices = @($speech.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo);";
const WINDOWS_LIST: &str = "$voices | ForEach-Object { $_.Culture.Name }";
/// PowerShell is slow to start, so the script that speaks also looks for a screen reader.
const WINDOWS_SPEAK: &str = "if (Get-Process Narrator, nvda, jfw -ErrorAction Ignore) { exit }; \
    $speech.SelectVoice(@($voices | Where-Object { $_.Culture.Name -eq $env:SOLDIERS_VOICE })[0].Name); \
    $speech.Rate = -1; \
    $speech.Speak([IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8).ReadToEnd())";

/// Makes the command for a program's name. The tests put a stand-in in its place.
pub type Launcher = Box<dyn Fn(&str) -> Command + Send>;

pub struct Programs {
    pub system: System,
    pub launcher: Launcher,
}

impl Programs {
    pub fn of_this_system() -> Programs {
        let system = match std::env::consts::OS {
            "macos" => System::Mac,
            "windows" => System::Windows,
            _ => System::Linux,
        };
        Programs { system, launcher: Box::new(|program| Command::new(program)) }
    }

    /// There are none if the program is missing.
    pub fn voices(&self) -> Vec<Installed> {
        let mut command = match self.system {
            System::Linux => self.command("espeak-ng", &["--voices"]),
            System::Mac => self.command("say", &["-v", "?"]),
            System::Windows => self.powershell(WINDOWS_LIST),
        };
        let listing = command.stdout(Stdio::piped()).output().map(|output| output.stdout).unwrap_or_default();
        String::from_utf8_lossy(&listing).lines().filter_map(|line| self.read_voice(line)).collect()
    }

    fn read_voice(&self, line: &str) -> Option<Installed> {
        let (name, tag) = match self.system {
            System::Linux => line.split_whitespace().nth(1).map(|tag| (tag, tag))?,
            // A name may have spaces in it, and a sample sentence follows the `#`.
            System::Mac => line.split_once('#')?.0.trim().rsplit_once(' ')?,
            System::Windows => (line, line),
        };
        Some(Installed { name: name.trim().into(), tag: tag.trim().into() })
    }

    pub fn screen_reader_is_on(&self) -> bool {
        let reader = match self.system {
            System::Linux => "orca",
            System::Mac => "VoiceOver",
            System::Windows => return false,
        };
        self.command("pgrep", &["-x", reader]).status().is_ok_and(|status| status.success())
    }

    /// The command that says its standard input.
    pub fn speaker(&self, voice: &Installed) -> Command {
        let mut command = match self.system {
            System::Linux => {
                self.command("espeak-ng", &["-v", &voice.name, "-s", WORDS_A_MINUTE, "-b", "1", "--stdin"])
            }
            System::Mac => self.command("say", &["-v", &voice.name, "-r", WORDS_A_MINUTE, "-f", "-"]),
            System::Windows => {
                let mut command = self.powershell(WINDOWS_SPEAK);
                command.env("SOLDIERS_VOICE", &voice.name);
                command
            }
        };
        command.stdin(Stdio::piped());
        command
    }

    fn powershell(&self, script: &str) -> Command {
        let script = format!("{WINDOWS_START} {script}");
        self.command("powershell", &["-NoProfile", "-NonInteractive", "-Command", &script])
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = (self.launcher)(program);
        command.args(arguments).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        command
    }
}

/// The best of `voices` for one of the app's languages.
pub fn choose<'a>(voices: &'a [Installed], language: &str) -> Option<&'a Installed> {
    let fits = |voice: &&Installed| {
        let code = voice.tag.split(['-', '_']).next().unwrap_or_default();
        language == if code == "no" { "nb" } else { code }
    };
    let is_ordinary =
        |voice: &Installed| voice.name.split(' ').next().is_some_and(|name| ORDINARY.contains(&name));
    voices.iter().filter(fits).min_by_key(|voice| !is_ordinary(voice))
}

/// `text` as a line with nothing in it that a program would obey, since it may hold a player's name.
///
/// Both espeak-ng and `say` take commands in double square brackets, and espeak-ng after a control character.
pub fn plain_line(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '[' | ']'), " ") + "\n"
}
