//! A clock that runs down. The page's script keeps it ticking.

use askama::{Template, filters::HtmlSafe};

use crate::{
    live,
    room::{Countdown, Millis},
    text::{Argument, Language, Text, Value},
    view::HuddleProgress,
};

#[derive(Template)]
#[template(path = "ui/countdown.html")]
pub(crate) struct Clock<'a> {
    t: &'a Language,
    /// Sent as a length and not as a time of day, so that a phone's own clock does not matter.
    left: Millis,
    is_running: bool,
}

impl HtmlSafe for Clock<'_> {}

impl Argument for Clock<'_> {
    fn value(&self, _: &Language) -> Value {
        Value::Words(Text::from_html(self.to_string()))
    }
}

pub(crate) fn countdown<'a>(t: &'a Language, countdown: &Countdown) -> Clock<'a> {
    match *countdown {
        Countdown::Running { ends_at } => {
            Clock { t, left: (ends_at - live::now()).max(0), is_running: true }
        }
        Countdown::Stopped { left } => Clock { t, left, is_running: false },
    }
}

impl Clock<'_> {
    fn digits(&self) -> String {
        let seconds = self.left.unsigned_abs().div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// How long a huddle has left, and how many teams have finished with it.
pub(crate) fn huddle_progress(t: &Language, huddle: &HuddleProgress) -> Text {
    let Some(clock) = &huddle.clock else { return t.huddle_all_ready() };
    let ready = (huddle.teams > 0).then(|| t.huddle_teams_ready(huddle.ready, huddle.teams));
    t.paragraph([t.huddle_time_left(countdown(t, clock)), ready.unwrap_or_default()])
}
