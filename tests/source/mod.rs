//! What must be true of the source itself.

mod catalogue;
mod files;
mod imports;
