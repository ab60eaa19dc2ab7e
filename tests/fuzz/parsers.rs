//! The program that `scripts/fuzz` builds. PARSER names the one to try.

#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> =
    LazyLock::new(|| std::env::var("PARSER").expect("the name of a parser"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    minofall::try_parser(&PARSER, bytes);
});
