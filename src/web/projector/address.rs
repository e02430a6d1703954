//! What a signed-in projector keeps in its address: the slide that it has gone back to, and
//! whether names or plans are up. Nobody else's projector sees any of these.

use serde::Deserialize;

use crate::{
    room::ActivityId,
    view::{Landmark, ProjectorView, Stop, TeachersWishes},
    web::forms::Entered,
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ProjectorQuery {
    /// The tag of what the page shows. A request that has one waits for a change.
    pub seen: Option<String>,
    slide: Entered<Landmark>,
    during: String,
    names: Entered<ActivityId>,
    plans: Entered<ActivityId>,
}

impl ProjectorQuery {
    pub fn wishes(&self) -> TeachersWishes {
        let slide = self.slide.chosen().map(|slide| (slide, self.during.clone()));
        TeachersWishes { slide, names: self.names.chosen(), plans: self.plans.chosen() }
    }
}

/// The slide's address, without the server's sub-path.
pub(super) fn path(view: &ProjectorView, stop: &Stop, with_names: bool) -> String {
    let mut fields = Vec::new();
    if let (Stop::At(landmark), Some(route)) = (stop, &view.route) {
        fields.push(format!("slide={landmark}&during={}", route.during));
    }
    if with_names {
        fields.push(format!("names={}", view.activity));
    }
    let mark = if fields.is_empty() { "" } else { "?" };
    format!("/screen/{}{mark}{}", view.code, fields.join("&"))
}

pub(super) fn plans_path(view: &ProjectorView) -> String {
    format!("/screen/{}?plans={}", view.code, view.activity)
}

/// Where the projector is now.
pub(super) fn stop(view: &ProjectorView) -> Stop {
    view.route.as_ref().map_or(Stop::Present, |route| route.here())
}
