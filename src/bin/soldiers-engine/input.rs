//! Reading lines of any length and any bytes.

use std::io::{self, BufRead, Read};

const LONGEST_LINE: usize = 1 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The next line, or the reason that it is refused; `None` at the end of the input. A line that is too
/// long is skipped without being kept.
pub fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut line = Vec::new();
    let room_with_ending = LONGEST_LINE + "\r\n".len();
    if input.by_ref().take(room_with_ending as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() == room_with_ending {
        input.skip_until(b'\n')?;
    }
    line.pop_if(|last| *last == b'\r');
    // A file of commands may start with a byte-order mark.
    if line.starts_with(BYTE_ORDER_MARK) {
        line.drain(..BYTE_ORDER_MARK.len());
    }
    Ok(Some(if line.len() > LONGEST_LINE {
        Err("the line is longer than 1 MB".to_owned())
    } else {
        String::from_utf8(line).map_err(|_| "the line is not UTF-8 text".to_owned())
    }))
}
