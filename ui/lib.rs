//! The code that Slint generates from the `.slint` files beside this one.
//!
//! It is a crate of its own so that a change to the app's Rust does not compile it again, and so
//! that it can be built with less optimisation than the search needs.

slint::include_modules!();
