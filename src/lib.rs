mod bracket;
pub mod nim;
#[cfg(test)]
mod seeded;
