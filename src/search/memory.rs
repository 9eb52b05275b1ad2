//! Searches that want much memory ask first, since a failed allocation ends the program.

/// What a search must leave for the screen, the store and its own threads.
const SPARE_BYTES: usize = 24 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for this search")]
pub struct OutOfMemory;

/// Whether so many bytes could be had now, with some to spare.
pub fn has_room_for(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let has_room = probe.try_reserve_exact(bytes + SPARE_BYTES).is_ok();
    // An allocation that is never used could be optimised away, and then always succeed.
    std::hint::black_box(&mut probe);
    has_room
}

/// Reserves room for a table, of `most` items if that can be had. Returns how many it got.
pub fn reserve<T>(items: &mut Vec<T>, most: usize, least: usize) -> usize {
    let count = affordable::<T>(most, least);
    // Address space only: the system hands over a page when it is first written.
    items.reserve_exact(count);
    prefer_huge_pages(items.spare_capacity_mut());
    count
}

/// The most items that there is room for, halving down from `most` but not below `least`.
pub fn affordable<T>(most: usize, least: usize) -> usize {
    let mut counts = std::iter::successors(Some(most), |count| Some(count / 2)).take_while(|&count| count > least);
    counts.find(|count| has_room_for(count * size_of::<T>())).unwrap_or(least.min(most))
}

/// Random reads over small pages spend much of their time translating addresses. The first 2 MB stay in small
/// pages, so that an easy proof touches little.
#[cfg(target_os = "linux")]
fn prefer_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE) + HUGE_PAGE;
    if let Some(length) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and the advice does not change its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn prefer_huge_pages<T>(_memory: &mut [T]) {}
