//! The TOML reader limits brackets and dotted keys separately, so together they can nest thousands deep.

use std::thread;

use serde::de::{DeserializeOwned, Error as _};
use toml::de::{DeTable, DeValue, Error};

const MAX_DEPTH: usize = 256;
/// Enough to build and drop the deepest table that the reader allows.
const STACK_BYTES: usize = 16 << 20;

pub(super) fn from_str<T: DeserializeOwned>(toml: &str) -> Result<T, Error> {
    // Each level takes one of these.
    if toml.matches(['.', '[', '{']).count() > MAX_DEPTH {
        thread::scope(|scope| {
            let checker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || check_depth(toml));
            checker.map_err(Error::custom)?.join().map_err(|_| Error::custom("the TOML reader failed"))?
        })?;
    }
    toml::from_str(toml)
}

fn check_depth(toml: &str) -> Result<(), Error> {
    if DeTable::parse(toml)?.get_ref().values().all(|value| fits(value.get_ref(), MAX_DEPTH)) {
        Ok(())
    } else {
        Err(Error::custom(format!("tables and lists nest deeper than the limit of {MAX_DEPTH}")))
    }
}

fn fits(value: &DeValue, room: usize) -> bool {
    match value {
        DeValue::Table(table) => room > 0 && table.values().all(|inner| fits(inner.get_ref(), room - 1)),
        DeValue::Array(items) => room > 0 && items.iter().all(|inner| fits(inner.get_ref(), room - 1)),
        _ => true,
    }
}
