//! What the teacher called the boards that they invented. The room keeps its own copy, so renaming
//! or deleting a saved board changes no lesson.

use std::collections::BTreeMap;

use crate::{
    nim::Setup,
    room::{ActivityId, Change, Room, TextSlot},
};

/// The name of each activity's boards, by their place in its plan.
pub(in crate::room) type StoredNames = BTreeMap<(ActivityId, usize), String>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct BoardNames(pub Vec<(Setup, String)>);

impl BoardNames {
    /// The latest, if a board has had several.
    pub fn of(&self, setup: &Setup) -> Option<&str> {
        self.0.iter().rfind(|(named, _)| named == setup).map(|(_, name)| name.as_str())
    }
}

impl Room {
    pub fn board_names(&self) -> BoardNames {
        let kept = self.board_names.iter().filter(|(_, name)| !name.is_empty());
        let named = kept.filter_map(|(&(activity, board), name)| {
            let plan = self[activity].plan();
            Some(((*plan.boards().get(board)?).clone(), name.clone()))
        });
        BoardNames(named.collect())
    }
}

/// Names those of the current activity's boards that are among `names`.
pub(in crate::room) fn name_boards(room: &Room, names: &BoardNames) -> Change {
    let activity = room.activity();
    let mut change = Change::default();
    for (board, setup) in activity.plan().boards().into_iter().enumerate() {
        if let Some(name) = names.of(setup) {
            change.set_text(TextSlot::BoardName(activity.id, board), name.to_owned());
        }
    }
    change
}
