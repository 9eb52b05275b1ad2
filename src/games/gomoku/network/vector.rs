//! A row of numbers, with arithmetic that the compiler turns into vector instructions.
//! No step depends on how wide those are, so every processor gives the same numbers.

use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

/// Compiles a function for each kind of vector unit, and picks one at run time. ARM's NEON needs no picking.
/// All that it calls has to be `#[inline(always)]`, to be compiled with it.
macro_rules! vectorised {
    ($function:item) => {
        #[multiversion::multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
        $function
    };
}
pub(crate) use vectorised;

/// Play counts in small integers, which wrap, and training in floats.
pub trait Number: Copy + PartialOrd {
    const ZERO: Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// For numbers that are not negative, whose sum is read as unsigned.
    fn saturating_plus(self, other: Self) -> Self;
}

impl Number for i16 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn saturating_plus(self, other: Self) -> Self {
        self.cast_unsigned().saturating_add(other.cast_unsigned()).cast_signed()
    }
}

impl Number for f32 {
    const ZERO: Self = 0.0;

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }

    #[inline(always)]
    fn saturating_plus(self, other: Self) -> Self {
        self + other
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Vector<T, const N: usize>(pub [T; N]);

impl<T: Number, const N: usize> Vector<T, N> {
    pub const ZERO: Self = Self([T::ZERO; N]);

    #[inline(always)]
    pub fn map<U: Number>(self, change: impl Fn(T) -> U) -> Vector<U, N> {
        let mut changed = Vector::ZERO;
        for n in 0..N {
            changed.0[n] = change(self.0[n]);
        }
        changed
    }

    #[inline(always)]
    pub fn combine(mut self, other: Self, combine: impl Fn(T, T) -> T) -> Self {
        for n in 0..N {
            self.0[n] = combine(self.0[n], other.0[n]);
        }
        self
    }

    /// What each number has beyond a threshold.
    #[inline(always)]
    pub fn beyond(self, threshold: T) -> Self {
        self.map(|number| number.minus(threshold)).positive()
    }

    /// The field's ReLU.
    #[inline(always)]
    pub fn positive(self) -> Self {
        self.only_where(self)
    }

    /// Zero wherever the other vector is not positive.
    #[inline(always)]
    pub fn only_where(self, other: Self) -> Self {
        self.combine(other, |number, other| if other > T::ZERO { number } else { T::ZERO })
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.combine(other, |one, other| if one < other { one } else { other })
    }

    /// For the result of a loop. It goes through memory, or else the compiler may cut the loop's vectors into odd pieces.
    #[inline(always)]
    pub fn through_memory(self) -> Self {
        std::hint::black_box(self)
    }

    /// With its halves exchanged.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        let mut swapped = self.through_memory();
        let (first, second) = swapped.0.split_at_mut(N / 2);
        first.swap_with_slice(second);
        swapped.through_memory()
    }
}

impl<const N: usize> Vector<f32, N> {
    /// Adds each row of a matrix, times its input.
    #[inline(always)]
    pub fn plus_rows<const INPUTS: usize>(mut self, rows: &[Self; INPUTS], inputs: &Vector<f32, INPUTS>) -> Self {
        // Two running sums, so that neither waits for the other.
        let mut odd = Self::ZERO;
        for n in 0..INPUTS / 2 {
            self += rows[2 * n] * inputs.0[2 * n];
            odd += rows[2 * n + 1] * inputs.0[2 * n + 1];
            keep_this_loop_scalar();
        }
        (self + odd).through_memory()
    }

    /// The products, summed in sixteen lanes.
    #[inline(always)]
    pub fn lanes(self, other: Self) -> Vector<f32, 16> {
        let products = self.combine(other, |one, other| one * other);
        let mut lanes = Vector::ZERO;
        for &chunk in products.0.as_chunks().0 {
            lanes += Vector(chunk);
        }
        lanes
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        self.lanes(other).sum()
    }
}

impl Vector<f32, 16> {
    #[inline(always)]
    pub fn sum(self) -> f32 {
        let lanes = self.through_memory().0;
        let mut four = [0.0; 4];
        for n in 0..4 {
            four[n] = (lanes[n] + lanes[n + 8]) + (lanes[n + 4] + lanes[n + 12]);
        }
        let four = std::hint::black_box(four);
        (four[0] + four[2]) + (four[1] + four[3])
    }
}

impl<const N: usize> Vector<i16, N> {
    #[inline(always)]
    pub fn dot(self, other: Self) -> i32 {
        let mut sum = 0i32;
        for n in 0..N {
            sum = sum.wrapping_add(i32::from(self.0[n]) * i32::from(other.0[n]));
        }
        sum
    }
}

/// For a loop over vectors. Without it the compiler vectorises across their steps, which is several times slower.
#[inline(always)]
pub fn keep_this_loop_scalar() {
    std::hint::black_box(());
}

impl<T: Number, const N: usize> Add for Vector<T, N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.combine(other, T::plus)
    }
}

impl<T: Number, const N: usize> Sub for Vector<T, N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(other, T::minus)
    }
}

impl<T: Number, const N: usize> AddAssign for Vector<T, N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<T: Number, const N: usize> SubAssign for Vector<T, N> {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<const N: usize> Mul<f32> for Vector<f32, N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.map(|number| number * factor)
    }
}
