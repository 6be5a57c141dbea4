//! Comparing pupils' names. A game's page must not call this, or it would carry Unicode's tables.

use icu_normalizer::ComposingNormalizer;

use crate::name_key;

/// With each accent joined to its letter. Some systems export them apart.
pub(super) fn composed(name: &str) -> String {
    ComposingNormalizer::new_nfc().normalize(name).into_owned()
}

/// As [`name_key`], and however its accents were encoded.
pub fn pupil_key(name: &str) -> String {
    name_key(&composed(name))
}
