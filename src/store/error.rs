//! Why the stored games cannot be read or written.

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is from a newer version of Filetto, and is left untouched")]
    Newer,
    #[error("it is another program's database, and is left untouched")]
    Foreign,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("the reading gave way to a write")]
    GaveWay,
    #[error(transparent)]
    Sql(rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
        if error.sqlite_error_code() == Some(ErrorCode::OperationInterrupted) {
            return Self::GaveWay;
        }
        // SQLite has no code of its own for a spoilt format number.
        let is_corrupt =
            matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
                || error.to_string().starts_with("unsupported file format");
        let is_nonsense = matches!(
            error,
            InvalidColumnType(..) | IntegralValueOutOfRange(..) | FromSqlConversionFailure(..) | Utf8Error(..)
        );
        if is_corrupt || is_nonsense { Self::Damaged(error.to_string()) } else { Self::Sql(error) }
    }
}
