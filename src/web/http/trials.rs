//! Whether a phone has opened the code that a teacher is trying before a lesson.

use std::{collections::VecDeque, time::Duration};

use tokio::sync::watch;

use crate::room::{Code, TokenHash};

/// The oldest is forgotten beyond this.
const MOST_TRIALS: usize = 100;

#[derive(Debug)]
struct Trial {
    code: Code,
    /// The browser that shows the code.
    shown_by: TokenHash,
    has_worked: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Trials(watch::Sender<VecDeque<Trial>>);

impl Trials {
    pub fn start(&self, shown_by: TokenHash) -> Code {
        let code = Code::random(&mut rand::make_rng::<rand::rngs::StdRng>());
        self.0.send_modify(|trials| {
            trials.push_front(Trial { code, shown_by, has_worked: false });
            trials.truncate(MOST_TRIALS);
        });
        code
    }

    /// `None` for a code that is not being tried.
    pub fn shown_by(&self, code: Code) -> Option<TokenHash> {
        self.0.borrow().iter().find(|trial| trial.code == code).map(|trial| trial.shown_by)
    }

    pub fn note_success(&self, code: Code) {
        self.0.send_modify(|trials| {
            for trial in trials.iter_mut().filter(|trial| trial.code == code) {
                trial.has_worked = true;
            }
        });
    }

    /// Says yes as soon as a phone has got through, or no after `patience`.
    pub async fn has_worked(&self, code: Code, patience: Duration) -> bool {
        let mut changes = self.0.subscribe();
        let success =
            changes.wait_for(|all| all.iter().any(|one| one.code == code && one.has_worked));
        matches!(tokio::time::timeout(patience, success).await, Ok(Ok(_)))
    }
}
