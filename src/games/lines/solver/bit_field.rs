//! Named parts of a packed word.

/// Some neighbouring bits of a word.
#[derive(Clone, Copy)]
pub struct BitField {
    offset: u32,
    width: u32,
}

impl BitField {
    pub const fn first(width: u32) -> Self {
        Self { offset: 0, width }
    }

    pub const fn then(self, width: u32) -> Self {
        Self { offset: self.offset + self.width, width }
    }

    #[inline(always)]
    pub fn get(self, word: u64) -> u64 {
        word >> self.offset & self.most()
    }

    #[inline(always)]
    pub fn put(self, value: u64) -> u64 {
        value << self.offset
    }

    pub const fn most(self) -> u64 {
        (1 << self.width) - 1
    }
}
