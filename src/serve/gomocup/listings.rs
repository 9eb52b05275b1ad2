//! The commands that are followed by points, and then by `DONE`.

use super::state::{Gomocup, Listing, Outcome};
use crate::grid::{Cell, Cells};
use crate::serve::Command;

/// No listing has more, with a space after every comma.
const MOST_WORDS: usize = 3 * Cell::LIMIT + 1;

impl Gomocup {
    pub(super) fn begin(&mut self, listing: Listing, rest: &str, command: &Command) -> Outcome {
        self.read_on(listing, Vec::new(), rest, command)
    }

    /// Points are read word by word, so that it makes no difference where the lines end.
    pub(super) fn read_on(
        &mut self,
        listing: Listing,
        mut words: Vec<String>,
        text: &str,
        command: &Command,
    ) -> Outcome {
        for word in text.split_whitespace() {
            if word.eq_ignore_ascii_case("DONE") {
                let points = words.join(" ").replace(", ", ",").replace(" ,", ",");
                return self.finish(listing, &points.split_whitespace().collect::<Vec<_>>(), command);
            }
            if words.len() < MOST_WORDS {
                words.push(word.to_owned());
            }
        }
        self.listing = Some((listing, words));
        Ok(())
    }

    fn finish(&mut self, listing: Listing, points: &[&str], command: &Command) -> Outcome {
        self.size()?;
        let cells = points.iter().map(|point| self.read_cell(point)).collect::<Outcome<Vec<Cell>>>();
        self.is_in_doubt |= matches!(listing, Listing::Play | Listing::Keep | Listing::Swap2);
        match listing {
            Listing::Play => {
                self.arrange(points, true)?;
                self.play(1, command)?;
            }
            Listing::Keep => self.arrange(points, false)?,
            Listing::Swap2 => self.swap2_board(&cells?, command)?,
            Listing::Soosyrv(step) => self.soosyrv(step, &cells?, command)?,
            Listing::Block => self.blocks.everywhere |= cells?.into_iter().collect::<Cells>(),
            Listing::Unblock => self.blocks.everywhere = self.blocks.everywhere - cells?.into_iter().collect::<Cells>(),
            Listing::BlockPath => self.blocks.add_path(cells?)?,
            Listing::UnblockPath => {
                let path = cells?;
                self.blocks.paths.retain(|other| *other != path);
            }
            Listing::Ignored => {}
        }
        Ok(())
    }
}
