//! The encoding of a text file. No guess is right for every short list, so a guess says that it is one.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// With fewer bytes outside ASCII than this, a guess at the encoding is not worth having.
const BYTES_TO_GUESS_FROM: usize = 8;

#[derive(Debug, Clone, Copy)]
pub(super) enum TextEncoding {
    Known(&'static Encoding),
    Guessed(&'static Encoding),
}

impl TextEncoding {
    pub fn get(self) -> &'static Encoding {
        let (Self::Known(encoding) | Self::Guessed(encoding)) = self;
        encoding
    }
}

pub(super) fn encoding_of(file: &[u8]) -> TextEncoding {
    if let Some((marked, _)) = Encoding::for_bom(file) {
        return TextEncoding::Known(marked);
    }
    if let Some(utf_16) = unmarked_utf_16(file) {
        return TextEncoding::Guessed(utf_16);
    }
    if std::str::from_utf8(file).is_ok() {
        return TextEncoding::Known(UTF_8);
    }
    if file.iter().filter(|byte| !byte.is_ascii()).count() < BYTES_TO_GUESS_FROM {
        return TextEncoding::Guessed(WINDOWS_1252);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    TextEncoding::Guessed(detector.guess(None, Utf8Detection::Deny))
}

/// In UTF-16, each Latin letter has a zero byte, always on the same side.
fn unmarked_utf_16(file: &[u8]) -> Option<&'static Encoding> {
    let zeros_from =
        |start: usize| file.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let even_zeros = zeros_from(0);
    let odd_zeros = zeros_from(1);
    let many = file.len() / 8;
    if odd_zeros > many && odd_zeros > 4 * even_zeros {
        Some(UTF_16LE)
    } else if even_zeros > many && even_zeros > 4 * odd_zeros {
        Some(UTF_16BE)
    } else {
        None
    }
}
