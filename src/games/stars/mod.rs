//! Shooting Stars: a solitaire in which every shot flips a patch of the sky.

mod coach;
mod facts;
mod look;
mod par;
mod players;
mod profile;
mod routes;
mod rules;
mod skies;

pub use profile::PROFILE;

pub struct Stars;
