//! What a face is doing.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Expression {
    pub mood: Mood,
    pub mouth: Mouth,
    pub is_blinking: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    Good,
    #[default]
    Neutral,
    Bad,
}

/// The shapes of a speaking mouth, in the order of a Fallout head's frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mouth {
    #[default]
    Rest,
    /// As in "father".
    Open,
    /// Most consonants.
    Ajar,
    /// As in "see".
    Wide,
    /// F and V.
    Bitten,
    /// L and TH.
    Tongue,
    /// B, M and P.
    Pressed,
    /// As in "go".
    Round,
    /// As in "too".
    Pursed,
}

impl Mouth {
    pub const ALL: [Self; 9] = [
        Self::Rest,
        Self::Open,
        Self::Ajar,
        Self::Wide,
        Self::Bitten,
        Self::Tongue,
        Self::Pressed,
        Self::Round,
        Self::Pursed,
    ];

    /// For one of the phonemes of a LIP file.
    pub fn of_phoneme(phoneme: u8) -> Self {
        match phoneme {
            0 | 42.. => Self::Rest,
            2 | 3 | 5..=7 | 12 | 14 => Self::Open,
            1 | 4 | 11 => Self::Wide,
            23 | 24 => Self::Bitten,
            25 | 26 | 35 => Self::Tongue,
            17 | 18 | 32 => Self::Pressed,
            8 | 10 | 15 | 16 => Self::Round,
            9 | 13 | 36 | 41 => Self::Pursed,
            _ => Self::Ajar,
        }
    }

    /// For a letter of any alphabet.
    pub fn of_letter(letter: char) -> Self {
        let small = letter.to_lowercase().next().unwrap_or(letter);
        let sounds = [
            ("aáàâãäåăąạảая", Self::Open),
            ("eéèêëěęiíìîyýеэиыії", Self::Wide),
            ("oóòôõöőơоё", Self::Round),
            ("uúùûüůűưwqую", Self::Pursed),
            ("bmpбмп", Self::Pressed),
            ("fvфв", Self::Bitten),
            ("lłл", Self::Tongue),
        ];
        match sounds.iter().find(|(letters, _)| letters.contains(small)) {
            Some((_, mouth)) => *mouth,
            None if letter.is_alphanumeric() => Self::Ajar,
            None => Self::Rest,
        }
    }

    pub fn is_shut(self) -> bool {
        matches!(self, Self::Rest | Self::Pressed)
    }
}
