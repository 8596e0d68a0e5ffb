//! Every message is translated, keeps its placeholders and can be drawn with the bundled fonts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex::Regex;
use sixteen_soldiers::coach::lessons;
use sixteen_soldiers::rules::Variant;
use sixteen_soldiers::view::{Environment, FONTS, LANGUAGES, Language};
use skrifa::{FontRef, MetadataProvider};

use crate::phone::Phone;

/// In English, with its plural if it has one.
type Message = (String, Option<String>);

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => sources(path),
        Some(kind) if kind == "rs" => std::fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn messages() -> BTreeSet<Message> {
    let call = Regex::new(r#"\btrn?!\(\s*"([^"]*)"(?:\s*\|\s*"([^"]*)")?"#).unwrap();
    let text = sources(Path::new("src/view")) + &sources(Path::new("src/coach"));
    let games = Variant::ALL.iter().flat_map(|game| [game.name(), game.note()]);
    call.captures_iter(&text)
        .map(|found| (found[1].to_owned(), found.get(2).map(|plural| plural.as_str().to_owned())))
        .chain(games.map(|text| (text.to_owned(), None)))
        .collect()
}

/// The translations of each message: one, or one for each plural form.
fn catalogue(code: &str) -> BTreeMap<Message, Vec<String>> {
    let file = rspolib::pofile(Path::new(&format!("lang/{code}/LC_MESSAGES/sixteen-soldiers.po"))).unwrap();
    let forms = |entry: &rspolib::POEntry| {
        if entry.msgid_plural.is_some() {
            entry.msgstr_plural.clone()
        } else {
            Vec::from_iter(entry.msgstr.clone())
        }
    };
    file.entries
        .iter()
        .map(|entry| ((entry.msgid.clone(), entry.msgid_plural.clone()), forms(entry)))
        .collect()
}

fn translated() -> impl Iterator<Item = (&'static str, BTreeMap<Message, Vec<String>>)> {
    LANGUAGES[1..].iter().map(|language| (language.code, catalogue(language.code)))
}

#[test]
fn every_language_has_exactly_the_messages_of_the_source() {
    let messages = messages();
    assert!(messages.len() > 300);
    for (code, catalogue) in translated() {
        let known: BTreeSet<_> = catalogue.keys().cloned().collect();
        let (missing, unused) =
            (Vec::from_iter(messages.difference(&known)), Vec::from_iter(known.difference(&messages)));
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{code} lacks {missing:#?} and has no use for {unused:#?}"
        );
    }
}

#[test]
fn every_translation_keeps_its_placeholders() {
    let brace = Regex::new(r"\{[0-9n]?\}|[{}]").unwrap();
    let placeholders = |text: &str| {
        let mut found: Vec<String> = brace.find_iter(text).map(|found| found.as_str().to_owned()).collect();
        found.sort();
        found
    };
    for (code, catalogue) in translated() {
        for ((english, plural), forms) in catalogue {
            assert_eq!(forms.len(), 1 + usize::from(plural.is_some()), "{code}: {english}");
            for form in forms {
                assert!(
                    !form.trim().is_empty() && placeholders(&form) == placeholders(&english),
                    "{code}: {english} → {form}"
                );
            }
        }
    }
}

#[test]
fn the_bundled_fonts_have_every_glyph_in_both_weights() {
    let english = messages().into_iter().flat_map(|(one, many)| [one, many.unwrap_or_default()]);
    let translations = translated().flat_map(|(_, catalogue)| catalogue.into_values().flatten());
    let composed = LANGUAGES.map(|language| language.name).concat() + "0123456789০১২৩৪৫৬৭৮৯/·–…\u{a0}";
    let used: BTreeSet<char> = english
        .chain(translations)
        .chain([composed])
        .collect::<String>()
        .lines()
        .flat_map(str::chars)
        .collect();
    for weight in 0..2 {
        let faces = FONTS.map(|(_, faces)| FontRef::new(faces[weight]).unwrap());
        let missing: String =
            used.iter().filter(|&&c| faces.iter().all(|face| face.charmap().map(c).is_none())).collect();
        assert_eq!(missing, "");
    }
}

#[test]
fn the_system_language_is_followed_until_another_is_chosen() {
    let locales = ["bn-BD", "ta_LK.UTF-8", "no", "de-DE", ""].map(|locale| Language::of_locale(locale).code);
    assert_eq!(locales, ["bn", "ta", "nb", "en", "en"]);

    let phone = Phone::new();
    for (code, catalogue) in translated() {
        phone.app.set_environment(Environment { locale: code.into(), ..Environment::default() });
        for (id, english) in [("settings", "Settings"), ("two-players", "Two players")] {
            assert_eq!(phone.label(id), catalogue[&(english.to_owned(), None)][0]);
        }
    }
    phone.tap("language language-bn back play-computer");
    let phone = phone.restart();
    assert!(phone.in_view().iter().any(|control| control.name == "০/১৬"));
}

#[test]
fn every_lesson_has_a_title_of_its_own() {
    let phone = Phone::new();
    phone.tap("lessons");
    let titles: BTreeSet<String> =
        lessons().iter().map(|lesson| phone.label(&format!("lesson-{}", lesson.id))).collect();
    assert!(titles.len() == lessons().len() && !titles.contains(""), "{titles:?}");
}
