//! The shape of the source.

mod circles;
mod layers;
