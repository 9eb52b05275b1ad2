//! Help from the processor, for the solvers' inner loops.

/// Compiles a hot function twice, and picks the vector version at run time if the processor has it.
/// Its helpers are `#[inline(always)]`, so that they are compiled both ways too.
macro_rules! for_this_cpu {
    ($function:item) => {
        #[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
        $function
    };
}
pub(crate) use for_this_cpu;

/// Starts fetching something from memory, so that several fetches overlap.
#[inline(always)]
pub fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it reads nothing that the program can see.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(_item).cast());
    }
}

/// Does the work on this thread, as number 0, and on others: so many in all, or fewer if memory is short.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if threads == 1 {
        return vec![work(0)];
    }
    std::thread::scope(|scope| {
        let work = &work;
        let spawn = |id| std::thread::Builder::new().spawn_scoped(scope, move || work(id)).ok();
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        let own = work(0);
        let joined =
            helpers.into_iter().map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(own).chain(joined).collect()
    })
}
