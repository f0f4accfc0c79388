//! From the bytes of a file to text.

/// The text of a file in UTF-8, UTF-16 or Shift_JIS, without its byte-order mark. `None` if it is
/// none of these.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let zeros_at = |parity: usize| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let utf16 = |unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (pairs, []) => {
            char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>().ok()
        }
        _ => None,
    };
    // Without a mark, UTF-16 shows by the zero half of every ASCII character.
    let text = if bytes.starts_with(&[0xFF, 0xFE]) || zeros_at(1) > zeros_at(0) + bytes.len() / 8 {
        utf16(u16::from_le_bytes)
    } else if bytes.starts_with(&[0xFE, 0xFF]) || zeros_at(0) > zeros_at(1) + bytes.len() / 8 {
        utf16(u16::from_be_bytes)
    } else {
        str::from_utf8(bytes).map(str::to_owned).ok().or_else(|| shift_jis(bytes))
    };
    text.filter(|text| !text.contains('\0')).map(|text| text.trim_start_matches('\u{feff}').to_owned())
}

#[cfg(not(target_family = "wasm"))]
fn shift_jis(bytes: &[u8]) -> Option<String> {
    encoding_rs::SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
}

/// The tables would be a fifth of the download, so the pages have the browser decode it.
#[cfg(target_family = "wasm")]
fn shift_jis(_: &[u8]) -> Option<String> {
    None
}
