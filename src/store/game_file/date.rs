//! Dates as people write them.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::mistakes::{BadValue, expected};
use crate::words::quoted;

const WANTED: &str = "a date such as 2026-12-31";
/// With single spaces for whatever parts the three.
const DAYS: [&str; 7] = ["%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"];
const TIMES: [&str; 4] = ["%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M:%S %p"];

/// A time with no offset or zone is local.
pub fn read(text: &str) -> Result<Timestamp, BadValue> {
    if let Ok(moment) =
        text.parse().or_else(|_: jiff::Error| jiff::fmt::rfc2822::parse(text).map(|zoned| zoned.timestamp()))
    {
        return Ok(moment);
    }
    if text.contains('[') {
        return text
            .parse()
            .map(|zoned: ZonedDateTime| zoned.timestamp())
            .map_err(|_| expected(text, &format!("{WANTED}, or a time in a known zone")));
    }
    let utc = text.strip_suffix("UTC").or_else(|| text.strip_suffix("GMT")).map(str::trim_end);
    let zone = if utc.is_some() { TimeZone::UTC } else { TimeZone::system() };
    let local = utc.unwrap_or(text);
    let moment = local.parse().or_else(|_: jiff::Error| loosely(local))?;
    zone.to_timestamp(moment).map_err(|_| expected(text, WANTED))
}

fn loosely(text: &str) -> Result<DateTime, BadValue> {
    let unreadable = || expected(text, WANTED);
    let (day, time) = text.split_at(text.find(':').and_then(|colon| text[..colon].rfind(' ')).unwrap_or(text.len()));
    let time = match time.trim() {
        "" => Time::midnight(),
        time => TIMES.iter().find_map(|format| Time::strptime(format, time).ok()).ok_or_else(unreadable)?,
    };
    let is_weekday = |word: &str| {
        word.len() > 2
            && ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
                .iter()
                .any(|day| day.starts_with(&word.to_lowercase()))
    };
    let words = day.split([' ', '/', '.', '-', ',']).filter(|word| !word.is_empty() && !is_weekday(word));
    // "25th" is 25.
    let plain = |word: &'_ str| {
        if word.starts_with(|sign: char| sign.is_ascii_digit()) {
            word.trim_end_matches(char::is_alphabetic)
        } else {
            word
        }
        .to_owned()
    };
    let day = words.map(plain).collect::<Vec<_>>().join(" ");
    let mut readings =
        DAYS.iter().filter_map(|format| Date::strptime(format, &day).ok()).filter(|date| date.year() >= 1000);
    let date = readings.next().ok_or_else(unreadable)?;
    if readings.any(|other| other != date) {
        return Err(BadValue::AmbiguousDate(quoted(text)));
    }
    Ok(date.to_datetime(time))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Timestamp, String> {
        super::read(text).map_err(|cause| cause.to_string())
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
            assert_eq!(read(text).unwrap().to_string(), "2026-06-01T09:00:00Z");
        }
    }
}
