//! Whole numbers of any size.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::Error;
use crate::error::quote;

/// Reading decimal text takes quadratic time. The longest solution has a length of 1,955 digits.
const MAX_DIGITS: usize = 10_000;

/// A number of moves, or an index among them: a whole number of any size.
///
/// Below 2<sup>128</sup> it allocates nothing.
///
/// ```
/// use hanoi_core::{Count, Puzzle, Rules};
///
/// let length = Puzzle::tower(70, Rules::default(), 0, 2)?.distance()?;
/// assert_eq!(length.to_string(), "1180591620717411303423");
/// assert_eq!(length + &Count::from(1), "1180591620717411303424".parse::<Count>()?);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(Repr);

/// `Big` holds only what `Small` cannot, so the derived comparisons are right.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Repr {
    Small(u128),
    Big(BigUint),
}

impl Count {
    /// No moves.
    pub const ZERO: Self = Self(Repr::Small(0));

    /// Converts a `u128`. `From` is kept for `u64` alone, so that a bare literal can be an index.
    pub const fn from_u128(value: u128) -> Self {
        Self(Repr::Small(value))
    }

    /// Reads the bytes of a number, least significant first: the way in from a big-integer crate.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self::from_big(BigUint::from_bytes_le(bytes))
    }

    /// The bytes of the number, least significant first: the way out to a big-integer crate.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.to_big().to_bytes_le()
    }

    /// The number as a `u64`, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        self.to_u128()?.try_into().ok()
    }

    /// The number as a `u128`, if it fits.
    #[inline]
    pub fn to_u128(&self) -> Option<u128> {
        match self.0 {
            Repr::Small(value) => Some(value),
            Repr::Big(_) => None,
        }
    }

    /// The nearest `f64`, which is infinity from 2<sup>1024</sup> up.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Repr::Small(value) => *value as f64,
            Repr::Big(value) => value.to_f64().unwrap_or(f64::INFINITY),
        }
    }

    /// The difference, unless it would be negative.
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        let mut difference = self.clone();
        difference.take(other).then_some(difference)
    }

    /// Subtracts in place, if `other` is no greater, and says whether it did.
    #[inline]
    pub(crate) fn take(&mut self, other: &Self) -> bool {
        match (&mut self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => a.checked_sub(*b).map(|rest| *a = rest).is_some(),
            _ => self.take_big(other),
        }
    }

    fn take_big(&mut self, other: &Self) -> bool {
        if *self < *other {
            return false;
        }
        if let Repr::Big(a) = &mut self.0 {
            match &other.0 {
                Repr::Small(b) => *a -= *b,
                Repr::Big(b) => *a -= b,
            }
            if let Some(small) = a.to_u128() {
                self.0 = Repr::Small(small);
            }
        }
        true
    }

    /// The number with these digits, least significant first, each less than `base`.
    pub(crate) fn from_digits(digits: &[u8], base: u8) -> Self {
        let add =
            |number: u64, &digit: &u8| number.checked_mul(base.into())?.checked_add(digit.into());
        digits.iter().try_rfold(0, add).map_or_else(
            || {
                Self::from_big(
                    BigUint::from_radix_le(digits, base.into()).expect("they are digits"),
                )
            },
            Self::from,
        )
    }

    /// Exactly `length` digits, least significant first, unless there are more.
    pub(crate) fn digits(&self, base: u8, length: usize) -> Option<Vec<u8>> {
        // No digit holds a whole byte, and finding the digits of a vast number would take long.
        let number = Some(self.to_big()).filter(|number| number.bits() <= 8 * length as u64)?;
        let mut digits = if *self == 0 { Vec::new() } else { number.to_radix_le(base.into()) };
        (digits.len() <= length).then(|| digits.resize(length, 0))?;
        Some(digits)
    }

    pub(crate) fn from_big(value: BigUint) -> Self {
        Self(value.to_u128().map_or(Repr::Big(value), Repr::Small))
    }

    pub(crate) fn to_big(&self) -> BigUint {
        match &self.0 {
            Repr::Small(value) => BigUint::from(*value),
            Repr::Big(value) => value.clone(),
        }
    }
}

impl Default for Count {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<u64> for Count {
    #[inline]
    fn from(value: u64) -> Self {
        Self(Repr::Small(value.into()))
    }
}

impl From<&Count> for Count {
    fn from(value: &Count) -> Self {
        value.clone()
    }
}

/// Fails with [`ErrorKind::LimitExceeded`](crate::ErrorKind::LimitExceeded).
impl TryFrom<&Count> for u64 {
    type Error = Error;

    fn try_from(count: &Count) -> Result<Self, Error> {
        count.to_u64().ok_or_else(|| Error::limit("the count does not fit 64 bits"))
    }
}

impl TryFrom<Count> for u64 {
    type Error = Error;

    fn try_from(count: Count) -> Result<Self, Error> {
        Self::try_from(&count)
    }
}

impl PartialEq<u64> for Count {
    #[inline]
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl PartialOrd<u64> for Count {
    #[inline]
    fn partial_cmp(&self, other: &u64) -> Option<Ordering> {
        Some(self.to_u64().map_or(Ordering::Greater, |value| value.cmp(other)))
    }
}

impl AddAssign<&Count> for Count {
    #[inline]
    fn add_assign(&mut self, other: &Count) {
        match (&mut self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => match a.checked_add(*b) {
                Some(sum) => *a = sum,
                None => self.0 = Repr::Big(BigUint::from(*a) + *b),
            },
            (Repr::Small(a), Repr::Big(b)) => self.0 = Repr::Big(b + *a),
            (Repr::Big(a), Repr::Small(b)) => *a += *b,
            (Repr::Big(a), Repr::Big(b)) => *a += b,
        }
    }
}

impl Add<&Count> for Count {
    type Output = Count;

    #[inline]
    fn add(mut self, other: &Count) -> Count {
        self += other;
        self
    }
}

impl Add<&Count> for &Count {
    type Output = Count;

    #[inline]
    fn add(self, other: &Count) -> Count {
        self.clone() + other
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(value) => value.fmt(f),
            Repr::Big(value) => value.fmt(f),
        }
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads up to 10,000 decimal digits, with no sign, point or separator.
impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = text.trim();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let text = quote(text);
            return Err(Error::argument(format!("{text} is not a whole number from 0 up")));
        }
        if digits.len() > MAX_DIGITS {
            return Err(Error::limit(format!("a number may have at most {MAX_DIGITS} digits")));
        }
        Ok(match digits.parse() {
            Ok(small) => Self(Repr::Small(small)),
            Err(_) => Self::from_big(digits.parse().expect("the text is all digits")),
        })
    }
}
