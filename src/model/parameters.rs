//! The boards that a game can be played on.

use std::fmt;
use std::ops::RangeInclusive;

use crate::grid::{Cell, Size};

/// One board of a game. Its text, such as `7x7/4`, is also how files store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Parameters {
    pub size: Size,
    /// How many in a row win, in a game that lets the players choose.
    pub line: Option<u8>,
}

impl Parameters {
    pub const fn sized(width: usize, height: usize) -> Self {
        Self { size: Size::new(width, height), line: None }
    }

    pub const fn with_line(self, line: u8) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for Parameters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.size)?;
        self.line.map_or(Ok(()), |line| write!(f, "/{line}"))
    }
}

/// The parameters that a game allows.
pub struct Boards {
    /// What the menu offers, the usual board first.
    pub presets: &'static [Parameters],
    pub sides: RangeInclusive<usize>,
    /// Rows that the game's solver keeps above the board. They count against the 64 cells.
    pub spare_rows: usize,
    pub lines: Option<RangeInclusive<usize>>,
}

impl Boards {
    pub fn usual(&self) -> Parameters {
        self.presets[0]
    }

    pub fn has_choice(&self) -> bool {
        self.presets.len() > 1
    }

    /// With no line given, it is the usual one.
    pub fn choose(&self, width: usize, height: usize, line: Option<usize>) -> Result<Parameters, String> {
        let size_fits = self.sides.contains(&width)
            && self.sides.contains(&height)
            && width * (height + self.spare_rows) <= Cell::LIMIT;
        let line_fits = line.is_none_or(|line| self.lines.as_ref().is_some_and(|lines| lines.contains(&line)));
        if !size_fits || !line_fits {
            return Err(self.rule());
        }
        Ok(Parameters { size: Size::new(width, height), line: line.map(|line| line as u8).or(self.usual().line) })
    }

    /// Reads `7x7/4`, or a size alone.
    pub fn read(&self, text: &str) -> Result<Parameters, String> {
        let number = |text: &str| text.trim().parse().map_err(|_| self.rule());
        let (size, line) = text.split_once('/').map_or((text, None), |(size, line)| (size, Some(line)));
        let (width, height) = size.split_once(['x', 'X', '×']).ok_or_else(|| self.rule())?;
        self.choose(number(width)?, number(height)?, line.map(number).transpose()?)
    }

    fn rule(&self) -> String {
        let size = self.usual().size;
        if !self.has_choice() {
            return format!("this game has only one board, {size}");
        }
        let (least, most) = (self.sides.start(), self.sides.end());
        let area = match self.spare_rows {
            _ if most * most <= Cell::LIMIT => String::new(),
            0 => ", at most 64 cells".to_owned(),
            spare => format!(", and W times (H + {spare}) at most 64"),
        };
        let line = self.lines.as_ref().map(|lines| format!(", and a line of {} to {}", lines.start(), lines.end()));
        format!("a board is WxH, such as {size}, with sides of {least} to {most}{area}{}", line.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{SPACCA, STARS, TRIS};

    #[test]
    fn boards_past_the_limits_are_refused() {
        for text in ["2x7/3", "11x3/3", "9x8/4", "7x7/2", "7x7/7", "7", "x/4", "99999999999999999999x3/3"] {
            assert!(SPACCA.boards().read(text).unwrap_err().contains("at most 64 cells"), "{text}");
        }
        assert_eq!(SPACCA.boards().read("10 × 6 / 6").unwrap().to_string(), "10x6/6");
        assert_eq!(["5x4", "6x3", "4x4/4"].map(|text| STARS.boards().read(text).is_ok()), [true, false, false]);
        assert!(TRIS.boards().read("4x4").unwrap_err().contains("only one board"));
    }
}
