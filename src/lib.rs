mod bracket;
mod host;
mod insight;
mod live;
pub mod nim;
mod room;
#[cfg(test)]
mod seeded;
mod store;
mod view;
