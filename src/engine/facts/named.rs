//! Declares a fact whose value the rung names itself, with `Evidence::naming`.

use super::Fact;
use crate::engine::Step;

macro_rules! named {
    ($name:literal) => {
        super::groups::plain($name, |step, _| super::named::value(step, $name))
    };
    ($name:literal, $role:ident) => {
        super::groups::marked($name, crate::engine::Role::$role, |step, _| super::named::value(step, $name))
    };
}
pub(super) use named;

pub(super) fn value(step: &Step, name: &str) -> Fact {
    let found = step.evidence.named.iter().find(|(known, _)| *known == name);
    found.expect("a rung names each fact that it declares").1.clone()
}
