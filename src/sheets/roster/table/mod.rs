//! What rows of text mean: which is the header, what each column holds, and who the students are.

mod columns;
pub(super) mod entries;
pub(super) mod exports;
mod header;
mod headings;
pub(super) mod layout;
mod names;
pub(super) mod reading;
pub(super) mod shape;
mod suspicions;
mod teams;
pub(super) mod top;
