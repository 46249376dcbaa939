//! What a seed generates is promised never to change. If a test here fails, mend the code: the
//! expected values must stay as they are.

use hanoi_core::{Count, Generator, Rules};

/// The disks, pegs, rules, distances, whether all disks count, and how many puzzles.
type Case = (usize, usize, &'static str, &'static str, bool, usize);

/// The last puzzle, cut short, and an FNV-1a hash of them all.
fn sample(
    (disks, pegs, rules, distance, all_disks, count): Case,
    seed: u64,
    goal: Option<&str>,
) -> (String, u64) {
    let mut generator = Generator::new(disks, Rules::parse(rules, Some(pegs)).unwrap());
    if !distance.is_empty() {
        let (least, most) = distance.split_once("..").unwrap_or((distance, distance));
        let [least, most] = [least, most].map(|end| end.parse::<Count>().unwrap());
        generator = generator.distance_between(least, most);
    }
    let generator = goal.into_iter().fold(generator, Generator::goal);
    let made = generator.all_disks(all_disks).seed(seed).generate(count).unwrap();
    let letters = |pegs: &[u8]| pegs.iter().map(|peg| char::from(b'A' + peg)).collect::<String>();
    let (mut hash, mut last) = (0xcbf2_9ce4_8422_2325_u64, String::new());
    for one in made {
        let [start, goal] = [one.puzzle.start(), one.puzzle.goal()].map(|s| letters(s.positions()));
        for byte in format!("{start} {goal} {}\n", one.distance).bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        last = format!("{start:.8} {goal:.8}");
    }
    (last, hash)
}

#[track_caller]
fn pinned(seed: u64, samples: &[(Case, &str, u64)]) {
    for &(case, last, hash) in samples {
        assert_eq!(sample(case, seed, None), (last.to_owned(), hash), "{case:?}");
    }
}

#[test]
#[rustfmt::skip]
fn three_pegs() {
    pinned(0, &[
        ((30, 3, "classic", "100", false, 200), "CCCCACCA AABBABBA", 0x4499f641e3b7e5ff),
        ((30, 3, "classic", "100", true, 50), "ACCCCAAC BACCCCCC", 0x933a58ad84d2383e),
        ((30, 3, "classic", "1073741823", false, 50), "BBBCCBBC ACCAAAAC", 0x5fb8597633653255),
        ((8, 3, "classic", "", false, 50), "ABCBBBBA BCCACBBB", 0x56237dae93d34c8f),
        ((8, 3, "adjacent", "", true, 50), "AACCACAC CABABCCB", 0x2fde6bbae9ce9e6c),
        ((8, 3, "adjacent", "0..99999", false, 50), "BBCCBABC AABAAAAA", 0x6697c6068da20d8f),
        ((12, 3, "cyclic", "0..5", false, 50), "BCBCACBB ACBCACBB", 0x41a8baa44e9d5d5d),
        ((12, 3, "AB,BC,CA,BA", "500..5000", false, 50), "CCACCBAB AAAACCAA", 0xc0874ae5dd9432c9),
        ((12, 3, "AB,BC,CA,BA,CB", "500..5000", true, 50), "AACCCCCC CCACCCCC", 0xbfb141bf04c6485a),
        ((140, 3, "classic", "1..1000000000000000000000000000000000000000", false, 9),
            "BBBBBCAA BBBACCCC", 0xa979deef508eb0a5),
    ]);
    pinned(u64::MAX, &[
        ((30, 3, "classic", "100", false, 5), "CBCCCABC CCCCCCAA", 0xb562b4214d73cc5c),
    ]);
}

#[test]
#[rustfmt::skip]
fn three_pegs_that_strand_disks() {
    pinned(1, &[
        ((20, 3, "AB,BA,BC,AC", "", false, 100), "BBBBBCCA CCABBCCA", 0x15537dcfd1e258b4),
        ((20, 3, "AB,BC", "2..3", true, 3), "AAAAAAAA BAAAAAAA", 0x842e694ca9059191),
    ]);
}

#[test]
#[rustfmt::skip]
fn whole_supplies_which_end_in_a_list() {
    pinned(2, &[
        ((4, 3, "classic", "", false, 6480), "BBBC CCCB", 0x903dbac3c6350a0b),
        ((4, 3, "cyclic", "0..1", false, 201), "CCCA ACCA", 0xce08375ee5a42c77),
        ((3, 4, "classic", "", true, 3072), "DAC BBA", 0x4680388b65e7bcd9),
    ]);
}

#[test]
#[rustfmt::skip]
fn more_pegs() {
    pinned(3, &[
        ((7, 4, "classic", "12", false, 50), "CCBBBCD CABDCAC", 0x6d58f6c326c234e0),
        ((7, 4, "classic", "23", false, 20), "BBBBBBB DDADDDD", 0xfec73bd13c42cba4),
        ((6, 4, "classic", "", false, 20), "ACAADA AACCAC", 0x63a4a4e6713e64d6),
        ((6, 4, "cyclic", "1..9999", true, 20), "DCADBB AACAAA", 0x2cdf4a566e43360f),
        ((6, 4, "adjacent", "30", false, 20), "CAADCB DABBCD", 0x124971fd504b96f7),
        ((6, 5, "classic", "0..9", false, 20), "CEEADA BEDADA", 0x0be9b128b847c6af),
        ((100, 4, "classic", "9", true, 20), "BBCCDCCD AABDACCD", 0xd1ec3bd799da4ee6),
        ((6, 4, "AB,BC,CA,AD", "20", false, 10), "BABBCA DCDCBA", 0x35a1f04dd3ecf2ec),
        ((50, 4, "AB,BA,CD,DC,BC", "", false, 10), "AABDDDBB CBCDDDBB", 0x7c9625876ffbf923),
    ]);
}

#[test]
#[rustfmt::skip]
fn more_pegs_whose_searches_have_many_shortest_ways() {
    pinned(4, &[
        ((9, 4, "classic", "18..30", false, 15), "DBDDDDDD AAAAAAAD", 0x6d5545875e0dd9e9),
        ((8, 4, "adjacent", "40..90", true, 8), "DBCCBBDD AACBCBAB", 0x8244b5f5a8aebe14),
        ((7, 4, "AB,BA,AC,CA,AD,DA", "10..40", false, 15), "ADDDDCD ABABAAA", 0xc8cbec7d2cf6b56a),
        ((40, 4, "classic", "14", true, 10), "CBCBDBBB ACADDCCB", 0x86adfd6f1ea972a5),
        ((10, 4, "classic", "", false, 20), "CDDAADDD CDBCDABB", 0x34a3ff67f6d02e5f),
        ((7, 5, "classic", "10..17", false, 15), "AAEAAAA BCBBBBB", 0x61d42c06b8e4f011),
        ((8, 5, "classic", "", true, 10), "BACCADCA AEBDECEB", 0xeeb28a4fdfc8d9c5),
        ((9, 5, "classic", "19", false, 4), "EEBBEAEE EDADDDDD", 0x3848595338861dcb),
        ((6, 5, "adjacent", "10..45", false, 12), "CBCAAA BEACAA", 0x03b8f9634435f8c9),
        ((5, 5, "cyclic", "20..80", true, 10), "ECCCE BBDBB", 0x5fc29e4ea6392762),
        ((60, 5, "classic", "8", true, 10), "EEEEDAAC CDEECCDD", 0x6d1915b48955696a),
        ((6, 5, "AB,BC,CA,CD,DE,ED", "", false, 8), "ABBCBA BCAACC", 0xc370db6e6d20b13e),
        ((7, 6, "classic", "6..13", false, 12), "BBBEBBB FEDBFAF", 0x7d9b67f6ff1f4f5f),
        ((6, 6, "classic", "", false, 12), "CEDCCE BAADFE", 0xcbf8c1481fe9012e),
        ((5, 6, "adjacent", "10..35", true, 8), "DBDBE ECDBA", 0x50a8cc431ee067be),
        ((5, 6, "AB,BA,AC,CA,AD,DA,AE,EA,AF,FA", "5..18", false, 10),
            "BBBBB DACCC", 0x47b860838b536350),
        ((30, 6, "classic", "6", true, 8), "BDAAAABB BDDDAABB", 0x61fdfbebe849c16f),
        ((5, 7, "classic", "4..9", false, 10), "GGGGG EEEEE", 0x07cfa0faecf6e3fc),
        ((4, 9, "cyclic", "10..30", false, 6), "GAEA CHAD", 0x0028654982b4ada1),
    ]);
}

#[test]
#[rustfmt::skip]
fn one_goal() {
    for (case, goal, last, hash) in [
        ((30, 3, "classic", "1..100000", false, 50), "C",
            "CABAABCC CCCCCCCC", 0x9355e5a361e47e53),
        ((8, 3, "cyclic", "", true, 50), "8,5,2/7,4,1/6,3",
            "BACCCCCB BACBACBA", 0xb7f951590a4486fe),
        ((8, 3, "AB,BC,CA,BA", "40..400", true, 50), "8,5,2/7,4,1/6,3",
            "ACACAABC BACBACBA", 0x0aa8de8d4e548f65),
        ((6, 3, "classic", "7..9", false, 14), "A",
            "BBBAAA AAAAAA", 0x01c14d44ebf1b059),
        ((9, 3, "AB,BA,AC,BC", "", false, 3), "9,8,7,6,5,4,3/2/1",
            "BAAAAAAA CBAAAAAA", 0x8dc994ea403e2176),
        ((8, 4, "classic", "10..23", false, 30), "B",
            "AABBBBDB BBBBBBBB", 0x142f84bd01dfa961),
        ((7, 4, "adjacent", "60..900", true, 10), "D",
            "DDCADCB DDDDDDD", 0x11f0c7638863e572),
        ((50, 5, "classic", "9", false, 20), "E",
            "BEEDBEEE EEEEEEEE", 0x7e3446339b8faf1a),
        ((6, 4, "AB,BC,CA,DA", "", false, 10), "A",
            "DBCAAB AAAAAA", 0xc5ac027e690809ca),
    ] {
        assert_eq!(sample(case, 5, Some(goal)), (last.to_owned(), hash), "{case:?}");
    }
}
