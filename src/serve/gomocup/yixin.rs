//! The commands that Yixin-Board adds, as its `main.c` sends them.

use super::info::MOST_MEGABYTES;
use super::state::{Gomocup, Listing, Outcome, Step};
use crate::grid::{Cells, Move};
use crate::search::Limits;
use crate::serve::{Command, say};
use crate::words::Unexpected;

pub fn count(text: &str) -> Result<usize, Unexpected> {
    text.parse()
        .ok()
        .filter(|count| (1..=Move::LIMIT).contains(count))
        .ok_or_else(|| Unexpected::new("a count of moves", text))
}

fn lacks(what: &str) {
    say(format_args!("MESSAGE Filetto has no {what}"));
}

impl Gomocup {
    /// Says whether it is such a command.
    pub(super) fn obey_yixin(&mut self, word: &str, rest: &str, command: &Command) -> Outcome<bool> {
        match word {
            "YXBOARD" => self.begin(Listing::Keep, rest, command)?,
            "YXNBEST" => self.play(count(rest)?, command)?,
            "YXSEARCHDEFEND" => self.play(Move::LIMIT, command)?,
            "YXSHOWFORBID" => self.show_the_forbidden()?,
            "YXHASHCLEAR" => self.thinker.begin_a_game(),
            "YXSHOWINFO" => {
                say(format_args!("MESSAGE INFO MAX_THREAD_NUM {}", Limits::MAX_THREADS));
                say(format_args!("MESSAGE INFO MAX_HASH_SIZE {}", (MOST_MEGABYTES << 10).ilog2()));
            }
            "YXSTOP" => {}

            "YXBLOCK" => self.begin(Listing::Block, rest, command)?,
            "YXBLOCKUNDO" => self.begin(Listing::Unblock, rest, command)?,
            "YXBLOCKRESET" => self.blocks.everywhere = Cells::NONE,
            "YXBLOCKPATH" => self.begin(Listing::BlockPath, rest, command)?,
            "YXBLOCKPATHUNDO" => self.begin(Listing::UnblockPath, rest, command)?,
            "YXBLOCKPATHRESET" => self.blocks.paths.clear(),

            "YXSWAP2STEP1" => self.swap2_for_yixin(&[], command)?,
            "YXSWAP2STEP2" | "YXSWAP2STEP3" => self.swap2_for_yixin(&self.played(), command)?,
            "YXSOOSORVSTEP1" => self.open_soosyrv()?,
            "YXSOOSORVSTEP2" => self.begin(Listing::Soosyrv(Step::FirstSwap), rest, command)?,
            "YXSOOSORVSTEP3" => self.begin(Listing::Soosyrv(Step::FourthMove), rest, command)?,
            "YXSOOSORVSTEP4" => self.begin(Listing::Soosyrv(Step::SecondSwap(count(rest)?)), "", command)?,
            "YXSOOSORVSTEP5" => self.begin(Listing::Soosyrv(Step::Offer(count(rest)?)), "", command)?,
            "YXSOOSORVSTEP6" => self.begin(Listing::Soosyrv(Step::Choice), rest, command)?,

            "YXQUERYDATABASEALL" => {
                say("MESSAGE DATABASE REFRESH");
                say("MESSAGE DATABASE DONE");
                self.begin(Listing::Ignored, rest, command)?;
            }
            "YXDRAW" | "YXRESIGN" => say("MESSAGE Filetto plays on"),
            "YXSETDATABASE" | "YXDBTOPOS" | "YXDBTOTXT" | "YXTXTTODB" | "YXHASHDUMP" | "YXHASHLOAD" => {
                self.expects_a_file_name = true;
                lacks("database, and keeps no table in a file");
            }
            "YXDBCHECK" | "YXDBFIX" | "YXSAVEDATABASE" => lacks("database"),
            "YXQUERYDATABASEONE"
            | "YXDELETEDATABASEONE"
            | "YXDELETEDATABASEALL"
            | "YXEDITLABELDATABASE"
            | "YXEDITTVDDATABASE"
            | "YXSETBESTMOVEDATABASE"
            | "YXCLEARBESTMOVEDATABASE" => {
                lacks("database");
                self.begin(Listing::Ignored, "", command)?;
            }
            "YXBALANCEONE" | "YXBALANCETWO" | "YXFORBID" | "YXSHOWHASHUSAGE" | "YXPRINTFEATURE" => {
                lacks(&word.to_lowercase());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn show_the_forbidden(&self) -> Outcome {
        let position = self.position()?;
        let points = self.game.forbidden(&position).iter().map(|cell| self.coordinates(position.size(), cell));
        say(format_args!(
            "FORBID {}.",
            points.map(|(first, second)| format!("{first:02}{second:02}")).collect::<String>()
        ));
        Ok(())
    }
}
