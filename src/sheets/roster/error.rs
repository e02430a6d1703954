//! Why a file gives no class list.

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum RosterError {
    TooLarge,
    UnpacksTooLarge,
    WrongKind(FileKind),
    BadWorkbook,
    Password,
    TooLong,
    NoNames,
}

/// The sorts of file that cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// An old Office file that is not a workbook, or is damaged.
    OldOffice,
    Pdf,
    Binary,
    /// A web page, or rich text.
    Formatted,
}
