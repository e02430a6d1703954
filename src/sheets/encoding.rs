//! The encoding of a text file. No guess is right for every short list, so a guess says that it is one.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// Where a file is likely to be from, as a top-level domain. A short list says little by itself.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Region(&'static str);

impl Region {
    /// The languages that are not listed are taken to be Western European.
    pub fn of_language(tag: &str) -> Self {
        const DOMAINS: &str = "zh-TW:tw zh-HK:hk zh:cn ar:eg bg:bg cs:cz el:gr fa:ir he:il hr:hr hu:hu ja:jp \
            ko:kr lt:lt lv:lv pl:pl ro:ro ru:ru sk:sk sl:si th:th tr:tr uk:ua vi:vn";
        let is_of = |language: &str| {
            tag.strip_prefix(language).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        let mut known = DOMAINS.split(' ').filter_map(|pair| pair.split_once(':'));
        Self(known.find(|(language, _)| is_of(language)).map_or("uk", |(_, domain)| domain))
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct TextEncoding {
    pub encoding: &'static Encoding,
    pub is_guess: bool,
}

impl TextEncoding {
    pub fn of(file: &[u8], region: Region) -> Self {
        if let Some((encoding, _)) = Encoding::for_bom(file) {
            return Self { encoding, is_guess: false };
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(file, true);
        let encoding = detector.guess(Some(region.0.as_bytes()), Utf8Detection::Allow);
        Self { encoding, is_guess: encoding != UTF_8 }
    }
}
