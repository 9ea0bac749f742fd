//! A report as capitals and digits, which no chat takes for markup and which a QR code packs tightly.

use super::Report;
use data_encoding::BASE32_NOPAD;

const VERSION: u8 = 1;
/// The version, and in four bytes the length of the whole. Five bytes make a whole number of characters.
const HEAD: usize = 5;
pub const HEAD_CHARACTERS: usize = 8;
const CHECKSUM: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    CutShort,
    Altered,
    FromLaterRelease,
    /// It is whole, but its moves or its stars can't be.
    BreaksRules,
    /// It is a link to one game, which has no name in it.
    OneGame,
}

pub fn write(report: &Report) -> String {
    let body = postcard::to_allocvec(report).expect("a report is plain data");
    let length = (HEAD + body.len() + CHECKSUM) as u32;
    let mut bytes = [&[VERSION][..], &length.to_le_bytes(), &body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    BASE32_NOPAD.encode(&bytes)
}

/// How many characters a code has, by its first ones.
pub fn length(start: &str) -> Result<usize, Flaw> {
    let head = start.get(..HEAD_CHARACTERS).ok_or(Flaw::CutShort)?;
    match BASE32_NOPAD.decode(head.as_bytes()).as_deref() {
        Ok(&[_, low, high, 0, 0]) => Ok(BASE32_NOPAD.encode_len(u16::from_le_bytes([low, high]).into())),
        _ => Err(Flaw::Altered),
    }
}

pub fn read(code: &str) -> Result<Report, Flaw> {
    let code = code.get(..length(code)?).ok_or(Flaw::CutShort)?;
    let bytes = BASE32_NOPAD.decode(code.as_bytes()).map_err(|_| Flaw::Altered)?;
    let (checked, checksum) = bytes.split_last_chunk::<CHECKSUM>().ok_or(Flaw::Altered)?;
    match checked.split_at_checked(HEAD).filter(|_| crc32fast::hash(checked).to_le_bytes() == *checksum) {
        Some(([VERSION, ..], body)) => postcard::from_bytes(body).map_err(|_| Flaw::Altered),
        Some(_) => Err(Flaw::FromLaterRelease),
        None => Err(Flaw::Altered),
    }
}
