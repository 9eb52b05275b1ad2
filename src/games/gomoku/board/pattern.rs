//! What a stone on a point would make: along one line a pattern, and with its four lines together a threat.

use std::sync::LazyLock;

use strum::VariantArray;

use crate::grid::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Rule {
    Freestyle,
    Standard,
    Renju,
}

/// What a rule means for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Winning {
    FiveOrMore,
    ExactlyFive,
    /// Exactly five, with Renju's forbidden moves.
    Restricted,
}

impl Rule {
    fn winning(self, side: Side) -> Winning {
        match (self, side) {
            (Self::Freestyle, _) | (Self::Renju, Side::Second) => Winning::FiveOrMore,
            (Self::Standard, _) => Winning::ExactlyFive,
            (Self::Renju, Side::First) => Winning::Restricted,
        }
    }

    pub fn restricts(self, side: Side) -> bool {
        self.winning(side) == Winning::Restricted
    }

    pub fn is_a_win(self, side: Side, run: usize) -> bool {
        run == 5 || (run > 5 && self.winning(side) == Winning::FiveOrMore)
    }
}

/// Each is defined by what one more stone can make of it, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Pattern {
    Dead,
    /// Six or more, where that is no win.
    Overline,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// It can become an open three in one or two ways. The next two can in three, and in four.
    OpenTwo,
    WideTwo,
    WidestTwo,
    ClosedThree,
    /// It can become an open four in one way, and the next in two.
    OpenThree,
    WideThree,
    /// One point would make five.
    Four,
    /// Two points would.
    OpenFour,
    /// For Renju's Black, an open four that is not four stones in a row.
    TwoFours,
    Five,
}

impl Pattern {
    pub fn is_open_two(self) -> bool {
        (Self::OpenTwo..=Self::WidestTwo).contains(&self)
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    pub fn is_four(self) -> bool {
        (Self::Four..=Self::TwoFours).contains(&self)
    }
}

/// What one side sees from a point in one direction: a bit for each of its stones, the nearest lowest, and above them
/// one for the first enemy stone or wall. It looks five points far.
pub type Ray = u8;
pub const RAYS: usize = 64;
pub type PatternTable = [[Pattern; RAYS]; RAYS];

pub fn table(rule: Rule, side: Side) -> &'static PatternTable {
    static TABLES: [LazyLock<PatternTable>; 3] = [
        LazyLock::new(|| build(Rule::Freestyle)),
        LazyLock::new(|| build(Rule::Standard)),
        LazyLock::new(|| build(Rule::Renju)),
    ];
    &TABLES[rule.winning(side) as usize]
}

/// The patterns of a rule's first side. A stone more makes a ray's number larger, so the larger come first.
fn build(rule: Rule) -> PatternTable {
    let mut table = [[Pattern::Dead; RAYS]; RAYS];
    let room = |ray: usize| ray.ilog2() as usize;
    let run = |ray: usize| room(ray).min(ray.trailing_ones() as usize);
    let longer = |ray: usize| (0..room(ray).min(4)).map(move |place| ray | 1 << place).filter(move |&more| more != ray);
    for (back, on) in (1..RAYS).rev().flat_map(|back| (1..RAYS).rev().map(move |on| (back, on))) {
        let next: Vec<Pattern> =
            longer(back).map(|back| table[back][on]).chain(longer(on).map(|on| table[back][on])).collect();
        table[back][on] = classify(rule, run(back) + 1 + run(on), &next);
    }
    table
}

fn classify(rule: Rule, run: usize, next: &[Pattern]) -> Pattern {
    use Pattern::*;
    let ways = |pattern: Pattern| next.iter().filter(|&&other| other == pattern).count();
    let to_a_three = ways(OpenThree) + ways(WideThree);
    match (ways(Five), ways(OpenFour)) {
        _ if rule.is_a_win(Side::First, run) => Five,
        _ if run > 5 => Overline,
        (2.., _) if rule.restricts(Side::First) && run < 4 => TwoFours,
        (2.., _) => OpenFour,
        (1, _) => Four,
        (_, 2..) => WideThree,
        (_, 1) => OpenThree,
        _ if ways(Four) > 0 => ClosedThree,
        _ if to_a_three > 0 => [OpenTwo, WideTwo, WidestTwo][to_a_three.clamp(2, 4) - 2],
        _ if ways(ClosedThree) > 0 => ClosedTwo,
        _ if next.iter().any(|pattern| pattern.is_open_two()) => OpenOne,
        _ if ways(ClosedTwo) > 0 => ClosedOne,
        _ => Dead,
    }
}

/// The weakest first. It takes no account of forbidden moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Threat {
    #[default]
    None,
    /// A closed three, or two open twos: no threat yet, but it can prepare one.
    Preparing,
    Three,
    DoubleThree,
    Four,
    /// With a closed three, from which another four can follow.
    LeadingFour,
    FourThree,
    /// Or two fours.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::VARIANTS.len();

    pub fn of(patterns: [Pattern; 4]) -> Self {
        let count = |is: fn(Pattern) -> bool| patterns.into_iter().filter(|&pattern| is(pattern)).count();
        let has = |pattern| patterns.contains(&pattern);
        match (count(Pattern::is_four), count(Pattern::is_open_three)) {
            _ if has(Pattern::Five) => Self::Five,
            (fours, _) if fours > 1 || has(Pattern::OpenFour) || has(Pattern::TwoFours) => Self::OpenFour,
            (1, 1..) => Self::FourThree,
            (1, _) if has(Pattern::ClosedThree) => Self::LeadingFour,
            (1, _) => Self::Four,
            (_, 2..) => Self::DoubleThree,
            (_, 1) => Self::Three,
            _ if has(Pattern::ClosedThree) || count(Pattern::is_open_two) > 1 => Self::Preparing,
            _ => Self::None,
        }
    }
}

/// A point's four patterns, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patterns(pub(super) u16);

pub type ThreatTable = [Threat; 1 << 16];

pub static THREATS: LazyLock<Box<ThreatTable>> = LazyLock::new(|| {
    let threats: Box<[Threat]> = (0..=u16::MAX).map(|code| Threat::of(Patterns(code).each())).collect();
    threats.try_into().expect("there is one for each code")
});

impl Patterns {
    #[inline(always)]
    pub fn each(self) -> [Pattern; 4] {
        let pattern = |line: usize| Pattern::VARIANTS.get(usize::from(self.0 >> (4 * line) & 15)).copied();
        std::array::from_fn(|line| pattern(line).unwrap_or(Pattern::Dead))
    }

    #[inline(always)]
    pub fn threat(self, table: &ThreatTable) -> Threat {
        table[usize::from(self.0)]
    }
}
