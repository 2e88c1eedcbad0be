use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use encoding_rs::Encoding;
use serde::{Deserialize, Deserializer};
use unicode_normalization::UnicodeNormalization;

use crate::Problem;

/// Grave, acute, tilde, hook and dot: Windows-1258 writes these after their letter.
const VIETNAMESE_TONES: [char; 5] = ['\u{300}', '\u{301}', '\u{303}', '\u{309}', '\u{323}'];

/// How a file's bytes stand for letters. Parses from names such as `cp1251`,
/// `windows-1251`, `1251` and `utf-8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CodePage(&'static Encoding);

impl CodePage {
    /// The text of every Wayworn game.
    pub const UTF8: Self = Self(&encoding_rs::UTF_8_INIT);
    /// Windows-1252, the code page of English Fallout.
    pub const WESTERN: Self = Self(&encoding_rs::WINDOWS_1252_INIT);

    /// The code page of a Fallout translation, given its folder under `text`.
    pub fn of_language(language: &str) -> Self {
        let language = language.to_ascii_lowercase();
        // Variants are named like `russian_female`.
        let name = language.split(|c: char| !c.is_ascii_alphabetic()).next();
        Self(match name.unwrap_or_default() {
            "czech" | "hungarian" | "polish" | "slovak" | "slovenian" | "croatian" | "romanian" => {
                encoding_rs::WINDOWS_1250
            }
            "russian" | "ukrainian" | "belarusian" | "bulgarian" | "serbian" => {
                encoding_rs::WINDOWS_1251
            }
            "greek" => encoding_rs::WINDOWS_1253,
            "turkish" => encoding_rs::WINDOWS_1254,
            "estonian" | "latvian" | "lithuanian" => encoding_rs::WINDOWS_1257,
            "vietnamese" => encoding_rs::WINDOWS_1258,
            "thai" => encoding_rs::WINDOWS_874,
            "japanese" => encoding_rs::SHIFT_JIS,
            "korean" => encoding_rs::EUC_KR,
            "chinese" | "schinese" | "chs" => encoding_rs::GBK,
            "tchinese" | "cht" => encoding_rs::BIG5,
            _ => encoding_rs::WINDOWS_1252,
        })
    }

    /// The code page with this name, if it is one that a game's text can be in.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_lowercase();
        let label = match name.trim_start_matches("cp").trim_start_matches('-') {
            "932" => "shift_jis".to_owned(),
            "936" => "gbk".to_owned(),
            "950" => "big5".to_owned(),
            "866" => "ibm866".to_owned(),
            number if number.parse::<u16>().is_ok() => format!("windows-{number}"),
            _ => name,
        };
        Encoding::for_label(label.as_bytes())
            .filter(|encoding| encoding.is_ascii_compatible())
            .map(Self)
    }

    /// Its standard name, such as `windows-1251`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// The text of `bytes`. A byte order mark outranks the code page, and a
    /// byte that means nothing becomes U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        let (text, used, _) = self.0.decode(bytes);
        if used == encoding_rs::WINDOWS_1258 && !text.is_ascii() {
            return Cow::Owned(compose(&text));
        }
        text
    }

    /// The text of a whole file, decoded so that each line ends in a line feed.
    pub fn read(self, bytes: &[u8]) -> Cow<'_, str> {
        super::with_line_feeds(self.decode(bytes))
    }

    /// The bytes of `text`, or a problem at the first letter that the code page lacks.
    pub fn encode(self, text: &str) -> Result<Vec<u8>, Problem> {
        if let Some(bytes) = self.encode_exactly(text) {
            return Ok(bytes.into_owned());
        }
        let text = compose(text);
        let mut bytes = Vec::with_capacity(text.len());
        for (offset, letter) in text.char_indices() {
            let encoded = |spelling: &str| self.encode_exactly(spelling).map(Cow::into_owned);
            let letter_bytes = encoded(letter.encode_utf8(&mut [0; 4]))
                .or_else(|| encoded(&with_tone_apart(letter)))
                .ok_or_else(|| {
                    let message = format!("{letter:?} cannot be written in {self}");
                    Problem::at_offset(&text, offset, message)
                })?;
            bytes.extend(letter_bytes);
        }
        Ok(bytes)
    }

    fn encode_exactly(self, text: &str) -> Option<Cow<'_, [u8]>> {
        let (bytes, _, substituted) = self.0.encode(text);
        (!substituted).then_some(bytes)
    }
}

fn compose(text: &str) -> String {
    text.nfc().collect()
}

fn with_tone_apart(letter: char) -> String {
    let (tones, base): (String, String) = letter
        .nfd()
        .partition(|part| VIETNAMESE_TONES.contains(part));
    compose(&base) + &tones
}

impl fmt::Display for CodePage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for CodePage {
    type Err = Problem;

    fn from_str(name: &str) -> Result<Self, Problem> {
        Self::from_name(name).ok_or_else(|| {
            Problem::new(format!(
                "unknown code page `{name}`; try cp1250 to cp1258, cp866 or utf-8"
            ))
        })
    }
}

impl<'de> Deserialize<'de> for CodePage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vietnamese_tones_are_written_apart_and_read_together() {
        let page = CodePage::of_language("Vietnamese");
        let bytes = page.encode("Chợ cạn").unwrap();
        assert_eq!(
            bytes,
            [0x43, 0x68, 0xF5, 0xF2, 0x20, 0x63, 0x61, 0xF2, 0x6E]
        );
        assert_eq!(page.decode(&bytes), "Chợ cạn");
        let hard = "ậ ế Ữ ặ à đ";
        assert_eq!(page.decode(&page.encode(hard).unwrap()), hard);
    }

    #[test]
    fn an_accent_typed_apart_is_written_with_its_letter() {
        assert_eq!(CodePage::WESTERN.encode("e\u{301}"), Ok(vec![0xE9]));
    }

    #[test]
    fn a_missing_letter_is_never_substituted() {
        let problem = CodePage::WESTERN.encode("é\nda ж").unwrap_err();
        assert_eq!(
            problem.to_string(),
            "line 2:4: 'ж' cannot be written in windows-1252"
        );
    }

    #[test]
    fn names_are_taken_as_people_write_them() {
        for name in ["cp1251", "CP-1251", "Windows-1251", "1251"] {
            assert_eq!(name.parse(), Ok(CodePage::of_language("russian")));
        }
        assert_eq!("cp949".parse(), Ok(CodePage::of_language("korean")));
        assert_eq!("utf8".parse(), Ok(CodePage::UTF8));
        assert_eq!(CodePage::from_name("utf-16"), None);
    }
}
