//! What the targets hold true of whatever was read.

use realms_rules::{Attempt, with_game};
use realms_wording::{Worded, errors};

/// A text is refused in words, or gives an attempt that can be saved and read again.
pub fn reads_or_refuses(text: &[u8]) {
    match realms_rules::read(text) {
        Err(error) => assert!(!errors::not_read(&error).is_empty()),
        Ok(parcel) => with_game!(parcel.game(), G => match parcel.open::<G>() {
            Err(error) => assert!(!errors::not_opened(&error).is_empty()),
            Ok(attempt) => survives_saving(&attempt),
        }),
    }
}

pub fn survives_saving<G: Worded>(attempt: &Attempt<G>) {
    for saved in [attempt.to_code(), attempt.to_json()] {
        let again = realms_rules::read(saved.as_bytes()).expect(&saved).open::<G>().expect(&saved);
        assert_eq!(again.session, attempt.session);
        assert_eq!(again.details.reflections, attempt.details.reflections);
    }
}
