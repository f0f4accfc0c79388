//! What is read from files and written to them: logs, records and strategies.

pub(crate) mod decode;
pub(crate) mod log;
pub(crate) mod record;
pub mod strategy_file;
