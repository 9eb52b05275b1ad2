//! The boards that a game can be played on, and its rule sets.

use std::fmt;
use std::ops::RangeInclusive;

use crate::grid::{Cell, Size};
use crate::words::{listed, quoted};

/// One of the variants of a game's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleSet {
    /// In commands and in files too, so it never changes.
    pub name: &'static str,
    pub about: &'static str,
}

/// One board of a game. Its text, such as `7x7/4`, with the rule set after a space, is also how files store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Parameters {
    pub size: Size,
    /// How many in a row win, in a game that lets the players choose.
    pub win_length: Option<u8>,
    /// In a game that has more than one.
    pub rule: Option<&'static RuleSet>,
}

impl Parameters {
    pub const fn sized(width: usize, height: usize) -> Self {
        Self { size: Size::new(width, height), win_length: None, rule: None }
    }

    pub const fn with_win_length(self, length: u8) -> Self {
        Self { win_length: Some(length), ..self }
    }

    pub fn size_in_words(self) -> String {
        format!("{}×{}", self.size.width(), self.size.height())
    }

    pub const fn with_rule(self, rule: Option<&'static RuleSet>) -> Self {
        Self { rule, ..self }
    }
}

impl fmt::Display for Parameters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.size)?;
        if let Some(length) = self.win_length {
            write!(f, "/{length}")?;
        }
        self.rule.map_or(Ok(()), |rule| write!(f, " {}", rule.name))
    }
}

/// The parameters that a game allows.
#[derive(Debug, PartialEq, Eq)]
pub struct Boards {
    /// What the menu offers, the usual board first.
    pub presets: &'static [Parameters],
    pub sides: RangeInclusive<usize>,
    pub most_cells: usize,
    /// Rows that the game's solver keeps above the board. They count as cells.
    pub spare_rows: usize,
    pub win_lengths: Option<RangeInclusive<usize>>,
    pub rules: &'static [RuleSet],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBoard {
    #[error("{}", .0.limits())]
    OutOfLimits(&'static Boards),
    #[error("there is no rule {} (choose from {})", .1, listed(&.0.rule_names(), "or"))]
    UnknownRule(&'static Boards, String),
}

impl Boards {
    /// Boards of any size between these sides, with nothing else to choose.
    pub const fn new(presets: &'static [Parameters], sides: RangeInclusive<usize>) -> Self {
        Self { presets, sides, most_cells: Cell::LIMIT, spare_rows: 0, win_lengths: None, rules: &[] }
    }

    pub fn usual(&self) -> Parameters {
        self.presets[0]
    }

    pub fn has_choice(&self) -> bool {
        self.sides.start() < self.sides.end()
    }

    /// With no length given, it is the usual one. So is the rule set.
    pub fn choose(
        &'static self,
        width: usize,
        height: usize,
        win_length: Option<usize>,
    ) -> Result<Parameters, BadBoard> {
        let size_fits = self.sides.contains(&width)
            && self.sides.contains(&height)
            && width * (height + self.spare_rows) <= self.most_cells;
        let length_fits =
            win_length.is_none_or(|length| self.win_lengths.as_ref().is_some_and(|lengths| lengths.contains(&length)));
        if !size_fits || !length_fits {
            return Err(BadBoard::OutOfLimits(self));
        }
        let win_length = win_length.map(|length| length as u8).or(self.usual().win_length);
        Ok(Parameters { size: Size::new(width, height), win_length, ..self.usual() })
    }

    pub fn rule(&'static self, name: &str) -> Result<&'static RuleSet, BadBoard> {
        let rule = self.rules.iter().find(|rule| rule.name.eq_ignore_ascii_case(name.trim()));
        rule.ok_or_else(|| BadBoard::UnknownRule(self, quoted(name)))
    }

    /// Reads the text of [`Parameters`], of which only the size must be there.
    pub fn read(&'static self, text: &str) -> Result<Parameters, BadBoard> {
        if let Some((board, rule)) = text.trim().rsplit_once(' ')
            && !self.rules.is_empty()
            && rule.starts_with(char::is_alphabetic)
        {
            return Ok(self.read(board)?.with_rule(Some(self.rule(rule)?)));
        }
        let number = |text: &str| text.trim().parse().map_err(|_| BadBoard::OutOfLimits(self));
        let (size, length) = text.split_once('/').map_or((text, None), |(size, length)| (size, Some(length)));
        let (width, height) = size.split_once(['x', 'X', '×']).ok_or(BadBoard::OutOfLimits(self))?;
        self.choose(number(width)?, number(height)?, length.map(number).transpose()?)
    }

    fn rule_names(&self) -> Vec<&'static str> {
        self.rules.iter().map(|rule| rule.name).collect()
    }

    fn limits(&self) -> String {
        let size = self.usual().size;
        if !self.has_choice() {
            return format!("this game has only one board, {size}");
        }
        let least = self.sides.start();
        let most = self.sides.end();
        let cells = self.most_cells;
        let area = match self.spare_rows {
            _ if most * most <= cells => String::new(),
            0 => format!(", at most {cells} cells"),
            spare => format!(", and W times (H + {spare}) at most {cells}"),
        };
        let line = self
            .win_lengths
            .as_ref()
            .map(|lengths| format!(", and a line of {} to {}", lengths.start(), lengths.end()));
        format!("a board is WxH, such as {size}, with sides of {least} to {most}{area}{}", line.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{SPACCA, STARS, TOY, TRIS};

    #[test]
    fn boards_past_the_limits_are_refused() {
        for text in ["2x7/3", "11x3/3", "9x8/4", "7x7/2", "7x7/7", "7", "x/4", "99999999999999999999x3/3"] {
            assert!(SPACCA.boards.read(text).unwrap_err().to_string().contains("at most 64 cells"), "{text}");
        }
        assert_eq!(SPACCA.boards.read("10 × 6 / 6").unwrap().to_string(), "10x6/6");
        assert_eq!(["5x4", "6x3", "4x4/4"].map(|text| STARS.boards.read(text).is_ok()), [true, false, false]);
        assert!(TRIS.boards.read("4x4").unwrap_err().to_string().contains("only one board"));
    }

    #[test]
    fn a_rule_set_is_part_of_a_board() {
        let read = |text| TOY.boards.read(text).map(|board| board.to_string()).unwrap_or_else(|bad| bad.to_string());
        assert_eq!([read("20 x 20"), read("9x9 Misere")], ["20x20 plain", "9x9 misere"]);
        assert_eq!(read("9x9 caro"), "there is no rule \"caro\" (choose from plain or misere)");
    }
}
