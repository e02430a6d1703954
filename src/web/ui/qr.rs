//! An address as a QR code.

use askama::{Template, filters::HtmlSafe};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::text::{Language, Text};

/// The blank border that scanners need.
const BORDER: i32 = 4;

#[derive(Template)]
#[template(path = "ui/qr.html")]
pub(crate) struct Qr {
    label: Text,
    size: i32,
    /// An SVG path that covers the dark squares.
    path: String,
}

impl HtmlSafe for Qr {}

/// It is blank if the address is too long for a code.
pub(crate) fn qr(t: &Language, address: &str) -> Qr {
    let label = t.qr_label();
    match QrCode::encode_text(address, QrCodeEcc::Medium) {
        Ok(code) => Qr { label, size: code.size() + 2 * BORDER, path: dark_squares(&code) },
        Err(_) => Qr { label, size: 0, path: String::new() },
    }
}

fn dark_squares(code: &QrCode) -> String {
    let mut path = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                path += &format!("M{} {}h1v1h-1z", x + BORDER, y + BORDER);
            }
        }
    }
    path
}
