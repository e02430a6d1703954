//! Fields about a room that more than one form has.

use serde::Deserialize;

use super::{Entered, Flag};
use crate::{
    room::{ActivityId, HuddleRef, Scope, TeamPolicy, TurnClock, TurnRules},
    text::Language,
    web::problem::Problem,
};

#[derive(Debug, Deserialize)]
pub(crate) struct ScopeFields {
    activity: ActivityId,
    part: Option<usize>,
}

impl ScopeFields {
    pub fn scope(&self) -> Scope {
        Scope { activity: self.activity, part: self.part.unwrap_or(0) }
    }
}

/// The huddle that the sender saw.
#[derive(Debug, Deserialize)]
pub(crate) struct HuddleFields {
    activity: ActivityId,
    round: usize,
}

impl HuddleFields {
    pub fn huddle(&self) -> HuddleRef {
        HuddleRef { activity: self.activity, round: self.round }
    }
}

#[derive(Debug, Deserialize)]
pub(crate) struct LanguageFields {
    /// A tag, or blank for none.
    #[serde(default)]
    language: String,
}

impl LanguageFields {
    pub fn language(&self) -> Result<Option<&'static Language>, Problem> {
        match Language::with_tag(&self.language) {
            None if !self.language.is_empty() => {
                Err(Problem::bad_field("language", &self.language))
            }
            language => Ok(language),
        }
    }
}

/// How teams decide, and their clock.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct TurnRulesFields {
    pub decide: Entered<TeamPolicy>,
    pub clock: Entered<u16>,
    pub strict: Flag,
}

impl TurnRulesFields {
    pub fn rules(&self) -> Result<TurnRules, Problem> {
        let decide = self.decide.parse("decide")?.unwrap_or_default();
        let seconds = self.clock.parse("clock")?;
        if self.strict.is_set() && seconds.is_none() {
            return Err(Problem::StrictWithoutClock);
        }
        let clock = seconds.map(|seconds| TurnClock { seconds, strict: self.strict.is_set() });
        Ok(TurnRules { decide, clock })
    }
}
