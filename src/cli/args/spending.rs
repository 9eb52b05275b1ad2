//! The options that say what a search may spend.

use std::time::Duration;

use clap::{Args, value_parser};

use crate::search::{Allowance, Limits};

#[derive(Args)]
pub struct Spending {
    /// The most that one move or position may take, in milliseconds [default: 1000]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=Limits::MAX_TIME.as_millis() as u64))]
    time: Option<u64>,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Threads {
    /// Threads for the solver [default: every core; for bench, 1]
    #[arg(long = "threads", value_name = "N", value_parser = value_parser!(u8).range(1..=Limits::MAX_THREADS as i64))]
    count: Option<u8>,
}

impl Spending {
    /// The usual time of `trace` and `why`.
    pub const FOR_A_WHOLE_SEARCH: Duration = Duration::from_secs(10);

    pub fn time(&self) -> Option<Duration> {
        self.time.map(Duration::from_millis)
    }

    /// If a time was given, each position of many gets that long.
    pub fn allowance(&self) -> Option<Allowance> {
        self.time().map(|each| Allowance::for_each(each, self.threads.or_every_core()))
    }

    pub fn limits(&self) -> Limits {
        let threads = self.threads.or_every_core();
        Limits { time: self.time().unwrap_or(Limits::USUAL_TIME), threads, repeatable: false }
    }
}

impl Threads {
    pub fn or_every_core(&self) -> usize {
        self.count().unwrap_or_else(Limits::every_core)
    }

    pub fn count(&self) -> Option<usize> {
        self.count.map(usize::from)
    }
}
