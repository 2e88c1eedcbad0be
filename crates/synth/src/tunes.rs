//! The stock tunes.

use crate::instruments::Instrument::*;
use crate::score::Tune;

pub const TUNES: [Tune; 10] = [
    Tune {
        name: "title",
        steps_a_minute: 144.0,
        chords: "Dm Dm  Dm F C Dm  Dm F G Am  Bb F C Am  Bb C Dm Dm",
        melody: "-:6 | -:6 |
            A4:3 D5 E5:2 | F5:4 E5 D5 | E5:3 C5 G4:2 | A4:5 - |
            A4:3 D5 E5:2 | F5:3 G5 A5:2 | G5:3 D5 B4:2 | E5:5 - |
            F5:3 E5 D5:2 | C5:3 A4 C5:2 | E5:3 D5 C5:2 | A4:5 - |
            Bb4:2 D5:2 F5:2 | E5:3 C5 E5:2 | D5:6 | -:6",
        lead: Flute,
        backing: &[(Harp, 0.45, "235653"), (Bass, 0.5, "0.....")],
        pad: 0.1,
        echo_seconds: 2.6,
    },
    Tune {
        name: "world",
        steps_a_minute: 168.0,
        chords: "Em Em  Em G D Em  C G D D  Em G A Em  C D Em Em  C G D Em",
        melody: "-:8 | -:8 |
            B4:3 E5 E5:2 F#5:2 | G5:4 D5:4 | F#5:3 E5 D5:2 A4:2 | B4:6 -:2 |
            C5:3 E5 G5:4 | D5:3 B4 G4:2 B4:2 | A4:8 | -:8 |
            B4:3 E5 E5:2 F#5:2 | G5:4 B5:4 | A5:3 E5 C#5:2 E5:2 | B4:6 -:2 |
            E5:3 D5 C5:2 E5:2 | D5:4 F#5:4 | E5:8 | -:8 | -:8 | -:8 | -:8 | -:8",
        lead: Flute,
        backing: &[
            (Lute, 0.5, ".2353453"),
            (Bass, 0.55, "0...0..."),
            (Shaker, 0.07, "..0...0."),
        ],
        pad: 0.07,
        echo_seconds: 2.0,
    },
    Tune {
        name: "town",
        steps_a_minute: 156.0,
        chords: "G C G D  Em C D G  C G Am D  G C D G  Em C G D",
        melody: "B4:2 D5:2 G5:2 | E5:3 D5 C5:2 | D5:2 B4:2 G4:2 | A4:6 |
            G4:2 B4:2 E5:2 | G5:3 F#5 E5:2 | D5:2 A4:2 C5:2 | B4:6 |
            E5:2 G5:2 E5:2 | D5:3 C5 B4:2 | C5:2 E5:2 A4:2 | F#4:2 A4:2 D5:2 |
            B4:2 D5:2 G5:2 | E5:3 D5 C5:2 | A4:3 B4 A4:2 | G4:6 | -:6 | -:6 | -:6 | -:6",
        lead: Harp,
        backing: &[(Lute, 0.3, ".23453"), (Bass, 0.45, "0.....")],
        pad: 0.05,
        echo_seconds: 1.6,
    },
    Tune {
        name: "market",
        steps_a_minute: 252.0,
        chords: "D D C D  D G C D  G D C Am  G D C D  D D C D  D G C D  G D C D",
        melody: "D5:2 A4 D5 E5 F#5 | A5:2 F#5 D5:3 | E5:2 C5 G4 C5 E5 | D5:3 A4:2 - |
            D5:2 A4 D5 E5 F#5 | G5:2 D5 B4:3 | C5 D5 E5 G5:2 E5 | D5:5 - |
            B4:2 D5 G5:3 | F#5:2 E5 D5:3 | E5:2 D5 C5:2 G4 | A4:5 - |
            B4:2 D5 G5:3 | A5:2 G5 F#5:3 | E5 G5 E5 C5:2 E5 | D5:5 - |
            D5:2 A4 D5 E5 F#5 | A5:2 F#5 D5:3 | E5:2 C5 G4 C5 E5 | D5:3 A4:2 - |
            D5:2 A4 D5 E5 F#5 | G5:2 D5 B4:3 | C5 D5 E5 G5:2 E5 | D5:6 | -:6 | -:6 | -:6 | -:6",
        lead: Flute,
        backing: &[
            (Lute, 0.45, ".35.45"),
            (Bass, 0.55, "0..2.."),
            (Shaker, 0.08, "..0..0"),
        ],
        pad: 0.03,
        echo_seconds: 1.2,
    },
    Tune {
        name: "wilds",
        steps_a_minute: 112.0,
        chords: "Am Am G Am  F C G Em  Am F G Am",
        melody: "-:8 | -:2 E5:2 A5:4 | G5:2 D5:6 | E5:8 | -:2 C5:2 F5:4 | E5:2 G5:6 |
            D5:4 B4:4 | -:8 | -:2 E5:2 C5:4 | A4:2 C5:6 | D5:4 B4:4 | A4:8",
        lead: Chime,
        backing: &[(Harp, 0.6, ".23.5..."), (Bass, 0.6, "0.......")],
        pad: 0.16,
        echo_seconds: 3.0,
    },
    Tune {
        name: "danger",
        steps_a_minute: 176.0,
        chords: "Em Em F Em  Em Em F Dm  Am Am F Em  Am F Dm Em",
        melody:
            "-:8 | -:4 B3:2 E4:2 | F4:6 A4:2 | G4:2 E4:6 | -:8 | -:4 E4:2 B4:2 | C5:6 A4:2 |
            F4:4 D4:4 | E4:8 | -:4 A4:2 B4:2 | C5:4 A4:4 | B4:8 | -:8 | A4:6 G4:2 | F4:8 | E4:6 -:2",
        lead: Reed,
        backing: &[
            (Lute, 0.45, "..32..3."),
            (Bass, 0.6, "0..0...."),
            (Drum, 0.4, "0.....0."),
        ],
        pad: 0.07,
        echo_seconds: 2.0,
    },
    Tune {
        name: "dungeon",
        steps_a_minute: 96.0,
        chords: "Cm Cm Ab Cm  Fm Cm Ab G  Cm Fm",
        melody: "-:8 | -:2 G5:3 Eb5:3 | C5:8 | -:4 D5 Eb5:3 | -:2 Ab5:3 F5:3 | G5:8 |
            -:2 Eb5:2 C5:4 | B4:4 D5:4 | C5:8 | -:8",
        lead: Chime,
        backing: &[(Bass, 0.9, "0......."), (Harp, 0.4, "...2..3.")],
        pad: 0.22,
        echo_seconds: 4.5,
    },
    Tune {
        name: "fight",
        steps_a_minute: 276.0,
        chords: "Am Am  Am Am F G  Am Am Dm E  F G Am Am  Dm F E E",
        melody: "-:8 | -:8 |
            A4:3 C5:3 E5:2 | D5 C5 B4 C5 A4:4 | A4:3 C5:3 F5:2 | D5:3 B4:3 G4:2 |
            A4:3 C5:3 E5:2 | A5:3 G5:3 E5:2 | F5:3 E5:3 D5:2 | E5:6 -:2 |
            F5:3 C5:3 A4:2 | G5:3 D5:3 B4:2 | C5:2 D5:2 E5:4 | A4:6 -:2 |
            D5:3 F5:3 D5:2 | C5:3 A4:3 C5:2 | B4:4 G#4:4 | E4:6 -:2",
        lead: Reed,
        backing: &[
            (Lute, 0.45, "32352353"),
            (Bass, 0.4, "0..0..0."),
            (Drum, 0.8, "0..0..0."),
            (Shaker, 0.14, ".00.00.0"),
        ],
        pad: 0.05,
        echo_seconds: 1.0,
    },
    Tune {
        name: "ending",
        steps_a_minute: 132.0,
        chords: "D  D G A D  Bm G Em A  G D Em Bm  G A D D",
        melody: "-:6 | A4:3 D5 E5:2 | G5:4 F#5 D5 | E5:3 C#5 A4:2 | A4:5 - |
            B4:3 D5 F#5:2 | G5:3 A5 B5:2 | G5:3 E5 B4:2 | E5:5 - |
            G5:3 F#5 D5:2 | F#5:3 D5 A4:2 | G5:3 F#5 E5:2 | D5:5 - |
            B4:2 D5:2 G5:2 | E5:3 C#5 E5:2 | D5:6 | -:6",
        lead: Flute,
        backing: &[
            (Harp, 0.45, "235653"),
            (Bass, 0.5, "0....."),
            (Chime, 0.1, "6....."),
        ],
        pad: 0.12,
        echo_seconds: 2.8,
    },
    Tune {
        name: "death",
        steps_a_minute: 92.0,
        chords: "Dm Bb Gm Dm  Bb Gm A Dm",
        melody: "A4:4 F4:2 | D4:4 F4:2 | G4:3 A4 Bb4:2 | A4:6 | F4:4 D4:2 | G4:4 D4:2 | E4:4 C#4:2 | D4:6",
        lead: Harp,
        backing: &[(Bass, 0.6, "0.....")],
        pad: 0.14,
        echo_seconds: 3.6,
    },
];
