//! What the benchmarks share.

use std::time::{Duration, Instant};

pub fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

pub fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, slow, slowest] =
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
    println!("{name:<48}median {median:.2} ms, 95th percentile {slow:.2} ms, slowest {slowest:.2} ms");
}
