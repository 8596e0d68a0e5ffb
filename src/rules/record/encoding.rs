//! From bytes to text.

/// Windows-1252 from 0x80 to 0x9f. The rest of it is the start of Unicode.
const WINDOWS_1252: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";

pub(super) fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf_32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] => utf_32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] => utf_16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf_16(bytes, u16::from_be_bytes),
        _ => {
            // With no byte-order mark, UTF-16 shows by the zero half of each ASCII character.
            let pairs = bytes.as_chunks::<2>().0;
            let little = pairs.iter().filter(|pair| matches!(pair, [1..=127, 0])).count();
            let big = pairs.iter().filter(|pair| matches!(pair, [0, 1..=127])).count();
            match little.max(big) {
                0 | 1 => utf_8_or_windows(bytes),
                _ if little > big => utf_16(bytes, u16::from_le_bytes),
                _ => utf_16(bytes, u16::from_be_bytes),
            }
        }
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit));
    // An odd byte is a line end that a tool has added, or half of a character that was cut off.
    let rest = odd.iter().map(|&byte| if byte == b'\n' { '\n' } else { char::REPLACEMENT_CHARACTER });
    text.map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER)).chain(rest).collect()
}

fn utf_32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let symbol = |four: &[u8]| char::from_u32(unit(four.try_into().ok()?));
    bytes.chunks(4).map(|four| symbol(four).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf_8_or_windows(bytes: &[u8]) -> String {
    let windows = |&byte: &u8| {
        let special = byte.checked_sub(0x80).and_then(|index| WINDOWS_1252.chars().nth(index.into()));
        special.unwrap_or(char::from(byte))
    };
    bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(windows)))
        .collect()
}
