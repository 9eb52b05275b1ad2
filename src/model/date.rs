//! When a game was played, as exactly as is known, and dates as people write them.

use jiff::civil::{self, DateTime, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::notation::number;
use crate::words::{Unexpected, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Date {
    Moment(Timestamp),
    Day(civil::Date),
    Month { year: i16, month: i8 },
    Year(i16),
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDate {
    #[error(transparent)]
    Unreadable(#[from] Unexpected),
    #[error("expected {WANTED}: {0} is ambiguous, as either number could be the month")]
    Ambiguous(String),
}

const UNKNOWN: &str = "unknown";
const BETWEEN_NUMBERS: [char; 6] = ['-', '.', '/', '年', '月', '日'];
const WANTED: &str = "a date such as 2026-12-31";
/// The grammar of a day: any weekday, then one of the orders, in which the day's number may have a suffix.
/// Single spaces stand for whatever parts the words.
const WEEKDAYS: [&str; 3] = ["", "%a ", "%A "];
const ORDERS: [&str; 7] = ["%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"];
const DAY_NUMBERS: [&str; 5] = ["%d", "%dst", "%dnd", "%drd", "%dth"];
const TIMES: [&str; 4] = ["%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M:%S %p"];

impl Date {
    /// A time with no offset or zone is local.
    pub fn read(text: &str) -> Result<Self, BadDate> {
        if text.eq_ignore_ascii_case(UNKNOWN) {
            return Ok(Self::Unknown);
        }
        if let (date, "") = Self::at_the_start_of(text) {
            return Ok(date);
        }
        if let Ok(moment) = text.parse().or_else(|_| jiff::fmt::rfc2822::parse(text).map(|zoned| zoned.timestamp())) {
            return Ok(Self::Moment(moment));
        }
        if text.contains('[') {
            let zoned: Result<ZonedDateTime, _> = text.parse();
            let zoned = zoned.map_err(|_| Unexpected::new(format!("{WANTED}, or a time in a known zone"), text))?;
            return Ok(Self::Moment(zoned.timestamp()));
        }
        let utc = text.strip_suffix("UTC").or_else(|| text.strip_suffix("GMT")).map(str::trim_end);
        let local = utc.unwrap_or(text);
        let time = local.parse().or_else(|_: jiff::Error| loosely(local))?;
        if time.time() == Time::midnight() && utc.is_none() && !text.contains(':') {
            return Ok(Self::Day(time.date()));
        }
        let zone = if utc.is_some() { TimeZone::UTC } else { TimeZone::system() };
        Ok(Self::Moment(zone.to_timestamp(time).map_err(|_| Unexpected::new(WANTED, text))?))
    }

    /// The year, month and day with which a text starts, as far as they are real ones, and the rest of the text.
    pub fn at_the_start_of(text: &str) -> (Self, &str) {
        let mut date = Self::Unknown;
        let mut rest = text;
        loop {
            let (digits, after) = rest.split_at(rest.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(rest.len()));
            let finer = match (date, digits.len(), number(digits)) {
                (Self::Unknown, 4, Some(year @ 1000..)) => Some(Self::Year(year as i16)),
                (Self::Year(year), 1..=2, Some(month @ 1..=12)) => Some(Self::Month { year, month: month as i8 }),
                (Self::Month { year, month }, 1..=2, Some(day)) => {
                    civil::Date::new(year, month, day as i8).ok().map(Self::Day)
                }
                _ => None,
            };
            let Some(finer) = finer else { return (date, rest) };
            (date, rest) = (finer, after.strip_prefix(BETWEEN_NUMBERS).unwrap_or(after));
        }
    }

    /// In ISO 8601.
    pub fn code(self) -> Option<String> {
        match self {
            Self::Moment(moment) => Some(moment.to_string()),
            Self::Day(day) => Some(day.to_string()),
            Self::Month { year, month } => Some(format!("{year}-{month:02}")),
            Self::Year(year) => Some(year.to_string()),
            Self::Unknown => None,
        }
    }

    /// What [`Self::read`] reads back.
    pub fn text(self) -> String {
        self.code().unwrap_or_else(|| UNKNOWN.to_owned())
    }

    /// With no time of day.
    pub fn day_in(self, zone: &TimeZone) -> Self {
        if let Self::Moment(moment) = self { Self::Day(zone.to_datetime(moment).date()) } else { self }
    }
}

fn day_formats() -> impl Iterator<Item = String> {
    let with_weekdays = ORDERS.into_iter().flat_map(|order| WEEKDAYS.map(|weekday| format!("{weekday}{order}")));
    with_weekdays.flat_map(|format| DAY_NUMBERS.map(|number| format.replace("%d", number)))
}

fn loosely(text: &str) -> Result<DateTime, BadDate> {
    let unreadable = || Unexpected::new(WANTED, text);
    let (day, time) = text.split_at(text.find(':').and_then(|colon| text[..colon].rfind(' ')).unwrap_or(text.len()));
    let time = match time.trim() {
        "" => Time::midnight(),
        time => TIMES.iter().find_map(|format| Time::strptime(format, time).ok()).ok_or_else(unreadable)?,
    };
    let words: Vec<&str> = day.split([' ', '/', '.', '-', ',']).filter(|word| !word.is_empty()).collect();
    let day = words.join(" ").to_lowercase();
    let mut readings =
        day_formats().filter_map(|format| civil::Date::strptime(format, &day).ok()).filter(|date| date.year() >= 1000);
    let date = readings.next().ok_or_else(unreadable)?;
    if readings.any(|other| other != date) {
        return Err(BadDate::Ambiguous(quoted(text)));
    }
    Ok(date.to_datetime(time))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        Date::read(text).map(Date::text).map_err(|cause| cause.to_string())
    }

    #[test]
    fn a_day_is_read_however_it_is_written_unless_that_is_ambiguous() {
        for text in ["25 Dec 2026", "2026/12/25", "December 25th, 2026", "25.12.2026", "12/25/2026", "Fri, 25-DEC-2026"]
        {
            assert_eq!(read(text), read("2026-12-25"), "{text}");
            assert_eq!(read(&format!("{text} 6:30 PM")), read("2026-12-25T18:30"), "{text}");
        }
        assert_eq!(read("3/3/2026"), read("2026-03-03"));
        assert!(read("03/04/2026").unwrap_err().contains("ambiguous"));
        assert!(["25/12/26", "31 Feb 2026", "2026-06-01T18:00[Nowhere/Land]"].iter().all(|text| read(text).is_err()));
    }

    #[test]
    fn a_zone_is_honoured() {
        for text in ["2026-06-01T18:00:00[Asia/Tokyo]", "2026-06-01T18:00+09:00", "1 June 2026 09:00 UTC"] {
            assert_eq!(read(text).unwrap(), "2026-06-01T09:00:00Z");
        }
    }

    #[test]
    fn no_part_of_a_date_is_made_up() {
        for (text, date) in
            [("2011-3-7", "2011-03-07"), ("1996-05", "1996-05"), ("1996", "1996"), ("2024年3月", "2024-03")]
        {
            assert_eq!(read(text).unwrap(), date);
        }
        assert_eq!(Date::at_the_start_of("1996-00-00"), (Date::Year(1996), "00-00"));
    }
}
