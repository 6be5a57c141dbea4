#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| realms_fuzz::reads_or_refuses(text));
