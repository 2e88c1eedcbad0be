/// What a project's files say of how someone or something looks, for its portrait.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Likeness {
    /// The NAME of `art/portraits/NAME.png`: a critter's key, a thing's art, or in a mod its script.
    pub name: String,
    /// The words from which its figure on a hex map is drawn.
    pub art: String,
    /// The words of its `portrait` key, which outrank those. Each may name a picture too.
    pub words: String,
    pub is_critter: bool,
    /// Whether its sheet says so. Its words may too.
    pub is_woman: bool,
    /// Whether any face that we draw is a guess, as for a mod's speakers.
    pub is_guess: bool,
}

impl Likeness {
    /// Of a critter that is named by its `art`.
    pub fn critter(art: &str, words: &str) -> Self {
        Self {
            name: art.to_owned(),
            art: art.to_owned(),
            words: words.to_owned(),
            is_critter: true,
            ..Self::default()
        }
    }
}
