//! Text as a cell of a CSV file.

/// Writes a cell so that no spreadsheet takes it, or any part of it, for a formula. It is quoted if
/// it holds any of the usual delimiters, or if `always_quote`.
pub fn write_csv_cell(text: &[u8], always_quote: bool, out: &mut Vec<u8>) {
    let special = |byte: &u8| b",;\t\"\r\n".contains(byte);
    let quote = (always_quote || text.iter().any(special)).then_some(b'"');
    out.extend(quote);
    out.extend(text.first().filter(|first| b"=+-@\t\r".contains(first)).map(|_| b'\''));
    for &byte in text {
        out.extend(std::iter::repeat_n(byte, 1 + usize::from(byte == b'"')));
    }
    out.extend(quote);
}
