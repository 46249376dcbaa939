//! What depends on the size of an address. These run on wasm32 too.

use hanoi_core::{ErrorKind, Limits, Oracle, Puzzle, Rules};

fn oracle(disks: usize) -> Oracle {
    Oracle::new(&Puzzle::tower(disks, Rules::classic(4).unwrap(), 0, 3).unwrap())
}

#[test]
fn the_default_memory_fits_in_the_address_space() {
    let error = oracle(20).table().unwrap_err();
    let default = if cfg!(target_pointer_width = "64") { "4 GiB" } else { "1 GiB" };
    assert!(error.to_string().contains(&format!("max_memory of {default}")), "{error}");
}

#[test]
fn no_limit_allows_a_result_past_the_address_space() {
    let all = Limits::new().max_memory(u64::MAX);
    // Four pegs have 2^(2 * disks) states, which is one more than the greatest address.
    let error = oracle(usize::BITS as usize / 2).table_with(&all).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::LimitExceeded);
}

#[test]
fn moves_past_32_bits_are_found_by_their_index() {
    let solution = Puzzle::tower(40, Rules::default(), 0, 2).unwrap().solve().unwrap();
    for disk in 31..=40 {
        let first_move = (1_u64 << (disk - 1)) - 1;
        assert_eq!(solution.get(first_move).unwrap().disk, disk);
    }
}
