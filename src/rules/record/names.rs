//! What people call the games.

use super::symbols::{FOREIGN, fold};
use crate::rules::Variant;

/// Among them is each name that the app shows, in each of its languages.
const OTHER_NAMES: &[(Variant, &str)] = &[
    (Variant::SholoGuti, "16 Guti"),
    (Variant::SholoGuti, "Bead 16"),
    (Variant::SholoGuti, "Sholo Gutti"),
    (Variant::SholoGuti, "Hewakam Keliya"),
    (Variant::SholoGuti, "ষোল গুটি"),
    (Variant::SholoGuti, "16 গুটি"),
    (Variant::SholoGuti, "सोलह गुटी"),
    (Variant::SholoGuti, "शोलो गुटी"),
    (Variant::SholoGuti, "16 गोटी"),
    (Variant::SholoGuti, "ষোলো গুটি"),
    (Variant::SholoGuti, "सोलह गोटी"),
    (Variant::SholoGuti, "හේවාකම් කෙළිය"),
    (Variant::SholoGuti, "ஷோலோ குட்டி"),
    (Variant::SixteenSoldiers, "Cows and Leopards"),
    (Variant::SixteenSoldiers, "Cows & Leopards"),
    (Variant::SixteenSoldiers, "16 Soldiers"),
    (Variant::SixteenSoldiers, "Seksten soldater"),
    (Variant::SixteenSoldiers, "গরু আর চিতাবাঘ"),
    (Variant::SixteenSoldiers, "गाय और तेंदुए"),
    (Variant::SixteenSoldiers, "Kuer og leoparder"),
    (Variant::SixteenSoldiers, "ගවයෝ සහ දිවියෝ"),
    (Variant::SixteenSoldiers, "பசு சிறுத்தை"),
    (Variant::Peralikatuma, "পেরালিকাতুমা"),
    (Variant::Peralikatuma, "पेरलिकटुमा"),
    (Variant::Peralikatuma, "පෙරළිකටුම"),
    (Variant::Peralikatuma, "பெரலி கட்டுமா"),
    (Variant::KotuEllima, "কোটু এল্লিমা"),
    (Variant::KotuEllima, "कोटु एल्लिमा"),
    (Variant::KotuEllima, "කොටු ඇල්ලීම"),
    (Variant::KotuEllima, "கொட்டு எல்லீமா"),
    (Variant::PermainanTabal, "পেরমাইনান-তাবাল"),
    (Variant::PermainanTabal, "परमाइनान-ताबाल"),
    (Variant::PermainanTabal, "පර්මයිනන් තබල්"),
    (Variant::PermainanTabal, "தாபல் ஆட்டம்"),
    (Variant::Alquerque, "Baro Guti"),
    (Variant::Alquerque, "12 Guti"),
    (Variant::Alquerque, "বারো গুটি"),
    (Variant::Alquerque, "बारह गोटी"),
    (Variant::Alquerque, "බාරෝ ගුටි"),
    (Variant::Alquerque, "பாரோ குட்டி"),
];

/// The game with this id or name. Spaces, signs and letter case do not count.
pub(super) fn game(name: &str) -> Option<Variant> {
    let given = letters(name);
    let ids = Variant::ALL.iter().map(|&variant| (variant, variant.id()));
    ids.chain(OTHER_NAMES.iter().copied())
        .find(|(_, name)| letters(name) == given)
        .map(|(variant, _)| variant)
}

fn letters(name: &str) -> String {
    let letter = |symbol: char| match fold(symbol)? {
        FOREIGN => Some(symbol),
        plain => plain.is_ascii_alphanumeric().then_some(char::from(plain)),
    };
    name.chars().filter_map(letter).collect()
}
