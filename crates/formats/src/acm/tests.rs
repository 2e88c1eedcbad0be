use super::*;

/// A field's value and its width in bits.
type Field = (u32, u32);

fn file(samples: u32, levels: u32, rows: u32, body: &[Field]) -> Vec<u8> {
    let header = [
        (SIGNATURE, 32),
        (samples, 32),
        (2, 16),
        (22_050, 16),
        (levels, 4),
        (rows, 12),
    ];
    let fields = header.iter().chain(body);
    let bits: Vec<u8> = fields
        .flat_map(|&(value, width)| (0..width).map(move |bit| (value >> bit & 1) as u8))
        .collect();
    let byte = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
    bits.chunks(8).map(byte).collect()
}

fn decode(bytes: Vec<u8>) -> Vec<i16> {
    Acm::parse(bytes).unwrap().collect()
}

/// Two blocks of four bands, in which every filter has work to do.
pub fn sample() -> Vec<u8> {
    let mut body = Vec::new();
    for block in 0..2 {
        body.extend([(4, 4), (101 + block, 16)]);
        for band in 0..4 {
            body.extend([(3, 5), (1234 + 567 * band + 89 * block, 12)]);
        }
    }
    file(30, 2, 4, &body)
}

#[test]
fn each_packing_gives_its_amplitudes() {
    // The bits are in the order of the stream.
    let cases: &[(u32, &str, &[i16])] = &[
        (0, "", &[0, 0]),
        (3, "000 111 001", &[-4, 3, 0]),
        (16, "1000000000000001", &[1]),
        (17, "0 10 110 111 0", &[0, 0, 0, -1, 1, 0]),
        (18, "0 10 11", &[0, -1, 1]),
        (19, "10101 01000", &[-1, 0, 1, 1]),
        (20, "0 10 1100 1110 1101 1111", &[0, 0, 0, -2, -1, 1, 2]),
        (21, "0 100 111", &[0, -2, 2]),
        (22, "0101100", &[-1, -2, -1]),
        (23, "0 10 1100 1101 11100 11101", &[0, 0, 0, -1, 1, -3, 2]),
        (24, "0 100 1110 1111", &[0, -1, -2, 3]),
        (26, "0 10 11000 11110 11001", &[0, 0, 0, -4, -1, 1]),
        (27, "0 1000 1111", &[0, -4, 4]),
        (29, "0101000", &[5, -5]),
    ];
    for &(packing, bits, amplitudes) in cases {
        let mut block = vec![(15, 4), (7, 16), (packing, 5)];
        block.extend(bits.chars().filter_map(|bit| Some((bit.to_digit(2)?, 1))));
        // The second block comes out right only if the first took just its own bits.
        let rows = amplitudes.len() as u32;
        let twice = decode(file(2 * rows, 0, rows, &block.repeat(2)));
        let expected: Vec<i16> = amplitudes.iter().map(|it| it * 7).collect();
        assert_eq!(twice, expected.repeat(2), "packing {packing}");
    }
}

#[test]
fn bands_merge_across_blocks_as_ffmpeg_merges_them() {
    assert_eq!(
        decode(sample()),
        [
            -51, -25, -202, 303, -757, -379, -202, 480, -732, -303, -202, 101, -151, 0, -101, -177,
            -404, -25, -102, 102, -178, -26, -510, 408, 434, -127, -204, 0, 77, -76
        ]
    );
}

#[test]
fn an_unpacked_block_is_its_samples() {
    let body = [(0, 20), (31, 5), (0xfffe, 16), (300, 16)];
    assert_eq!(decode(file(2, 1, 1, &body)), [-2, 300]);
}

#[test]
fn damage_ends_the_stream_and_says_why() {
    let silence = [(0, 20), (0, 5)];
    for (after, cause) in [
        (&[][..], "cut short"),
        (&[(0, 20), (25, 5)], "no packing 25"),
    ] {
        let mut acm = Acm::parse(file(9, 0, 3, &[&silence, after].concat())).unwrap();
        assert_eq!(acm.by_ref().count(), 3);
        assert_eq!(acm.next(), None);
        assert!(acm.damage().unwrap().message.contains(cause));
    }
}

#[test]
fn headers_out_of_bounds_are_refused() {
    for (bytes, cause) in [
        (b"RIFF".to_vec(), "not an ACM"),
        (sample()[..13].to_vec(), "cut short"),
        (file(u32::MAX, 7, 16, &[]), "the limit is"),
        (file(1, 15, 4095, &[]), "its blocks have"),
        (file(1, 7, 0, &[]), "its blocks have 0"),
    ] {
        assert!(Acm::parse(bytes).unwrap_err().message.contains(cause));
    }
}
