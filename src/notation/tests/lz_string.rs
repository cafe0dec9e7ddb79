//! Packing and unpacking, held to the crate `lz-str`.

use proptest::prelude::*;

use crate::engine::tests::seeded;
use crate::notation::lz_string::{Failure, pack, unpack};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_ways_agree_with_the_library(text in "[ab]{0,300}|[{}\":,a-eé€😀]{1,300}") {
        let packed = lz_str::compress_to_base64(&*text);
        let own = pack(&text);
        prop_assert_eq!(own.trim_end_matches('='), packed.trim_end_matches('='));
        prop_assert_eq!(unpack(packed.bytes(), 600), Ok(text));
    }

    #[test]
    fn any_symbols_end_within_the_limit(symbols in "[A-Za-z0-9+/]{0,200}") {
        prop_assert!(unpack(symbols.bytes(), 50).ok().is_none_or(|text| text.chars().count() <= 50));
    }
}

#[test]
fn the_limit_is_exact_and_stops_the_reading() {
    let packed = pack(&"a".repeat(10_000));
    assert_eq!(unpack(packed.bytes(), 10_000).map(|text| text.len()), Ok(10_000));
    assert_eq!(unpack(packed.bytes(), 9_999), Err(Failure::TooLong));
    let mut symbols = packed.bytes();
    assert_eq!(unpack(&mut symbols, 100), Err(Failure::TooLong));
    assert!(packed.len() - symbols.len() < 20);
}
