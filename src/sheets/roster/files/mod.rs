pub(super) mod delimited;
pub(super) mod ods;
pub(super) mod workbook;
pub(super) mod xlsx;
