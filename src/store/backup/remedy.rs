//! What to tell somebody whose database is damaged or missing.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use super::{is_sound, list};

#[derive(Debug, Clone)]
pub(crate) struct Remedy {
    /// The latest backup that is sound, if there is one.
    pub backup: Option<PathBuf>,
    database: PathBuf,
}

impl Remedy {
    pub async fn find(database: &Path) -> Self {
        let mut remedy = Self { backup: None, database: database.to_owned() };
        for backup in list(database) {
            if is_sound(&backup.path).await {
                remedy.backup = Some(backup.path);
                break;
            }
        }
        remedy
    }

    /// The command that restores that backup.
    pub fn command(&self) -> Option<String> {
        Some(restore_command(self.backup.as_ref()?, &self.database))
    }
}

/// Words the remedy for the console.
impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.command() {
            Some(command) => write!(
                f,
                "To go back to the latest good backup, run this while Last Coin is stopped:\n\n  \
                 {command}\n\nTo start afresh instead, choose another folder with --data-dir."
            ),
            None => write!(
                f,
                "Its folder has no good backup. Restore one from elsewhere with lastcoin restore, \
                 or start afresh in another folder with --data-dir."
            ),
        }
    }
}

/// It works from any folder, and whether or not the program is on the PATH.
pub(crate) fn restore_command(backup: &Path, database: &Path) -> String {
    let program = std::env::current_exe().unwrap_or_else(|_| "lastcoin".into());
    let data = database.parent().unwrap_or(Path::new("."));
    let paths = [&program, backup, data]
        .map(|path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
        .map(|path| path.display().to_string());
    if cfg!(windows) { Shell::PowerShell.restore(paths) } else { Shell::Posix.restore(paths) }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shell {
    Posix,
    PowerShell,
}

impl Shell {
    fn restore(self, paths: [String; 3]) -> String {
        let [program, backup, data] = paths.map(|path| self.argument(path));
        // PowerShell takes a line that begins with a quote for text, and not for a command.
        let call = if self == Self::PowerShell && program.starts_with('\'') { "& " } else { "" };
        format!("{call}{program} restore {backup} --data-dir {data}")
    }

    fn argument(self, path: String) -> String {
        let (plain_signs, quote) = match self {
            Self::Posix => ("-._:/", r"'\''"),
            Self::PowerShell => (r"-._:/\", "''"),
        };
        if path.chars().all(|c| c.is_alphanumeric() || plain_signs.contains(c)) {
            return path;
        }
        format!("'{}'", path.replace('\'', quote))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powershell_is_told_to_call_a_program_whose_path_is_quoted() {
        let command = |program: &str| {
            Shell::PowerShell.restore([program, r"C:\O'Neil\1.db", r"C:\data"].map(str::to_owned))
        };
        let rest = r"restore 'C:\O''Neil\1.db' --data-dir C:\data";
        assert_eq!(command(r"C:\My Apps\lc.exe"), format!(r"& 'C:\My Apps\lc.exe' {rest}"));
        assert_eq!(command(r"C:\lc.exe"), format!(r"C:\lc.exe {rest}"));
    }
}
