//! Each part of a `RuleSet` by its name, with its limits. Rule files, the editor, `validate` and the
//! random rules of tests all go by this one list.

mod field;
mod list;
mod text;
mod value;

pub use field::{RuleField, RuleSection};
pub use value::{Bounds, RuleValue, ValueKind};
