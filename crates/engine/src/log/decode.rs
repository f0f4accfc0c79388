//! From the bytes of a file to text.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// The text of a file in UTF-8, UTF-16 or Shift_JIS, without its byte-order mark. `None` if it is
/// none of these.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let zeros_at = |parity: usize| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (encodings, mark): (&[&Encoding], usize) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (&[encoding], mark),
        // Without a mark, UTF-16 shows by the zero half of every ASCII character.
        None if zeros_at(1) > zeros_at(0) + bytes.len() / 8 => (&[UTF_16LE], 0),
        None if zeros_at(0) > zeros_at(1) + bytes.len() / 8 => (&[UTF_16BE], 0),
        None => (&[UTF_8, SHIFT_JIS], 0),
    };
    let text = encodings
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]))?;
    (!text.contains('\0')).then(|| text.into_owned())
}
