//! The choice between text and JSON.

use clap::Args;

#[derive(Args)]
pub struct Output {
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
}
