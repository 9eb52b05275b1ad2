//! Work that is too slow for a key press, and is done on another thread.
//!
//! A screen never starts or stops a job. After every event it polls the one that its state is waiting for, and the
//! [`Scheduler`] keeps the worker on that. So the computer can neither miss its turn nor answer a position that is gone.

pub mod coaching;
mod job;
pub mod playing;
mod scheduler;
pub mod starting;
pub mod studying;

pub use job::{Answer, AnyJob, Job, Poll, Worker};
pub use scheduler::{Order, Scheduler, Ticket};
