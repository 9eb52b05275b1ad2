//! The lengths of the network's vectors.

/// These two count both sides.
pub const FEATURES: usize = 64;
pub const LINKS: usize = 32;
/// In each of the two hidden layers.
pub const HIDDEN: usize = 32;
