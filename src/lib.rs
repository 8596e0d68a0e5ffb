//! Sholo Guti and its relatives.
//!
//! [`rules`] is the library's public interface, and stays compatible from release to release. The
//! hidden modules serve this package's own programs and tests, and change without notice.

#[doc(hidden)]
pub mod ai;
#[warn(missing_docs)]
pub mod rules;

mod as_text;
mod sort;
mod tsv;

#[doc(hidden)]
pub mod internals;

#[doc(hidden)]
pub mod coach;

#[doc(hidden)]
pub mod journey;

#[doc(hidden)]
pub mod study;

#[doc(hidden)]
pub mod tournament;

#[doc(hidden)]
pub mod store;

#[doc(hidden)]
pub mod controller;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod view;

#[doc(hidden)]
pub mod platform;
