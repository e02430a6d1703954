pub(super) mod columns;
pub(super) mod entries;
pub(super) mod headings;
pub(super) mod names;
pub(super) mod teams;
pub(super) mod top;
