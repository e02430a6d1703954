//! The teacher's pages. All but those for signing in need a signed-in teacher.

pub(crate) mod classes;
pub(crate) mod course;
pub(crate) mod dashboard;
pub(crate) mod devices;
pub(crate) mod passwords;
pub(crate) mod quota;
pub(crate) mod review;
pub(crate) mod room;
pub(crate) mod set_up;
pub(crate) mod settings;
pub(crate) mod sign_in;
pub(crate) mod try_it;
