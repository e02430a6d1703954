//! The steps that bring a database's tables up to date.
//!
//! They are listed by hand, since sqlx's `migrate!` macro would have SQLite compiled a second time.

use std::sync::LazyLock;

use sqlx::{
    SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

/// Each step's version, description and SQL. A released step never changes.
const STEPS: &[(i64, &str, &str)] = &[
    (1, "schema", include_str!("../../migrations/0001_schema.sql")),
    (2, "status and line ups", include_str!("../../migrations/0002_status_and_line_ups.sql")),
    (3, "classes", include_str!("../../migrations/0003_classes.sql")),
    (4, "cards", include_str!("../../migrations/0004_cards.sql")),
    (5, "deletions", include_str!("../../migrations/0005_deletions.sql")),
    (6, "devices", include_str!("../../migrations/0006_devices.sql")),
    (7, "upkeep", include_str!("../../migrations/0007_upkeep.sql")),
];

pub(super) static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let migrations = STEPS.iter().map(|&(version, description, sql)| {
        let outside_transaction = false;
        Migration::new(
            version,
            description.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            outside_transaction,
        )
    });
    Migrator::with_migrations(migrations.collect())
});

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_list_has_every_file_in_the_folder() {
        let folder = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations"));
        let steps = |migrator: &Migrator| -> Vec<_> {
            migrator.iter().map(|step| (step.version, step.checksum.to_vec())).collect()
        };
        assert_eq!(steps(&MIGRATOR), steps(&Migrator::new(folder).await.unwrap()));
    }
}
