#![no_main]

use base32::Alphabet::Crockford;
use sha2::{Digest, Sha256};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Anyone can work out a checksum, but a fuzzer would never guess one.
    let payload = base32::encode(Crockford, bytes);
    let checksum = &base32::encode(Crockford, &Sha256::digest(&payload))[..6];
    realms_fuzz::reads_or_refuses(format!("SR1-{}-{payload}-{checksum}", payload.len()).as_bytes());
    realms_fuzz::reads_or_refuses(&[b"SR1-", bytes].concat());
});
