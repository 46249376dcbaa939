//! Any text is rules that read back, or an error that says something.

#![no_main]

use hanoi_core::Rules;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: (Option<u8>, &str)| {
    let (pegs, text) = input;
    match Rules::parse(text, pegs.map(usize::from)) {
        Ok(rules) => {
            assert_eq!(Rules::parse(&rules.to_string(), Some(rules.pegs())).unwrap(), rules);
            assert_eq!(Rules::new(rules.pegs(), rules.arcs()).unwrap(), rules);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
