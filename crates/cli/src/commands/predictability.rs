//! The last words of `numeron progress`: how predictable one's secrets are.

use std::convert::identity;

use numeron_engine::predictability;
use numeron_store::LOCAL;

use super::saved;
use crate::context::Context;
use crate::failure::Result;

/// Says nothing in JSON, or of secrets that may as well be random.
pub fn tell(context: &Context) -> Result {
    if context.json {
        return Ok(());
    }
    match saved::read(context, |store| predictability(&mut store.history(LOCAL, identity), context.lang))? {
        Some((sentence, rules)) => context.with_rules(rules).prose(&[String::new(), sentence]),
        None => Ok(()),
    }
}
