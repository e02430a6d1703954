//! An address that people reach the server at.

use std::str::FromStr;

use url::{Host, Url};

const MAX_LENGTH: usize = 200;

/// An http or https address with no query, such as `https://school.example/nim`.
#[derive(Debug, Clone)]
pub(crate) struct PublicUrl(Url);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let scheme = if typed.contains("://") { "" } else { "http://" };
        match Url::parse(&format!("{scheme}{}", typed.trim())) {
            Ok(url) if is_plain(&url) && is_as_typed(&url, typed) && typed.len() <= MAX_LENGTH => {
                Ok(Self(url))
            }
            _ => Err("expected an address such as https://school.example/nim"),
        }
    }
}

fn is_plain(url: &Url) -> bool {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || "/-_.~".contains(c);
    matches!(url.scheme(), "http" | "https")
        && url.username().is_empty()
        && url.query().is_none()
        && url.fragment().is_none()
        && url.path().chars().all(is_safe)
        && !url.path().contains("//")
}

/// The standard reads "192.168.1" as 192.168.0.1, and "010" as 8. Nobody who types those means that.
fn is_as_typed(url: &Url, typed: &str) -> bool {
    let Some(Host::Ipv4(ip)) = url.host() else { return true };
    typed.trim().split(['/', ':']).any(|part| part == ip.to_string())
}

impl PublicUrl {
    pub(crate) fn base(&self) -> &str {
        self.0.as_str().trim_end_matches('/')
    }

    /// Adds `port` to an address that was `typed` with neither a port nor a scheme.
    pub(crate) fn or_port(mut self, typed: &str, port: u16) -> Self {
        if !typed.contains(':') {
            let _ = self.0.set_port(Some(port));
        }
        self
    }

    /// The sub-path, or nothing.
    pub(crate) fn root(&self) -> &str {
        self.0.path().trim_end_matches('/')
    }

    pub(crate) fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    pub(crate) fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// Whether it can only be an address on one machine, or on one building's network.
    pub(crate) fn is_local(&self) -> bool {
        match self.0.host() {
            Some(url::Host::Domain(name)) => !name.contains('.') || name.ends_with(".local"),
            Some(url::Host::Ipv4(address)) => address.is_private() || address.is_loopback(),
            Some(url::Host::Ipv6(address)) => address.is_unique_local() || address.is_loopback(),
            None => true,
        }
    }

    pub(crate) fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
            Some(Host::Ipv6(ip)) => ip.is_loopback(),
            _ => self.0.host_str().is_some_and(|name| name.rsplit('.').next() == Some("localhost")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_plain_http_or_https() {
        assert_eq!(
            "HTTPS://School.example/nim/".parse::<PublicUrl>().unwrap().base(),
            "https://school.example/nim"
        );
        for bad in [
            "",
            "ftp://a.example",
            "http://a.example/?x",
            "http://u@a.example",
            "a b",
            "192.168.1",
            "192.168.1:8021",
            "8021",
            "192.168.010.2",
            "http://a.example/x;y",
        ] {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
