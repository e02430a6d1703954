//! The boards that a teacher can pick from.

use crate::{
    nim::{NamedBoard, Setup, Title, named_boards},
    room::BoardNames,
    say,
    store::SavedBoard,
    text::{Language, Text},
    view::Invention,
    web::problem::Problem,
};

/// The named boards that are always in sight.
const FAVOURITES: [&str; 5] =
    ["21-coins", "count-to-21", "seven-rows", "nim-3-5-7", "last-coin-loses"];

/// Where a board stands in the picker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum BoardGroup {
    Front,
    WarmUps,
    ClassicNim,
    Twists,
    Invented,
}

impl BoardGroup {
    fn of(named: &NamedBoard) -> Self {
        match named.title {
            _ if FAVOURITES.contains(&named.id) => Self::Front,
            Title::WarmUp | Title::GameOfSix | Title::TwoRows => Self::WarmUps,
            Title::ClassicNim => Self::ClassicNim,
            _ => Self::Twists,
        }
    }
}

/// The menu as a page shows it: a few boards in front, and the rest behind "More".
pub(in crate::web) struct Picker<'a> {
    /// Each has whether it is picked.
    pub front: Vec<(&'a MenuItem, bool)>,
    pub shelves: Vec<(Text, Vec<&'a MenuItem>)>,
}

impl Picker<'_> {
    pub fn more(&self) -> usize {
        self.shelves.iter().map(|(_, items)| items.len()).sum()
    }
}

#[derive(Debug)]
pub(in crate::web) struct MenuItem {
    /// What the form sends when it is picked.
    pub id: String,
    pub name: Text,
    pub setup: Setup,
    group: BoardGroup,
}

/// The named boards, then the teacher's own, then those that the room's students invented.
#[derive(Debug)]
pub(in crate::web) struct Menu {
    pub items: Vec<MenuItem>,
    /// The id of each of the teacher's own, and what they called it.
    saved: Vec<(String, SavedBoard)>,
}

impl Menu {
    pub fn new(t: &Language, saved: Vec<SavedBoard>, inventions: &[Invention]) -> Self {
        let named = named_boards().iter().map(|named| MenuItem {
            id: named.id.to_owned(),
            name: say::board_name(t, &named.setup),
            setup: named.setup.clone(),
            group: BoardGroup::of(named),
        });
        let saved: Vec<_> = saved.into_iter().map(|board| (saved_id(&board), board)).collect();
        let own = saved.iter().map(|(id, saved)| MenuItem {
            id: id.clone(),
            name: Text::typed(&saved.name),
            setup: saved.setup.clone(),
            group: BoardGroup::Front,
        });
        let invented = inventions.iter().map(|invention| MenuItem {
            id: format!("invented-{}", invention.id),
            name: say::board_name(t, &invention.setup),
            setup: invention.setup.clone(),
            group: BoardGroup::Invented,
        });
        Self { items: named.chain(own).chain(invented).collect(), saved }
    }

    /// The `picked` boards come first, in their order, which is also the order of play.
    pub fn picker(
        &self,
        t: &Language,
        picked: &[String],
        is_offered: impl Fn(&Setup) -> bool,
    ) -> Picker<'_> {
        let offered = || self.items.iter().filter(|item| is_offered(&item.setup));
        let find = |id: &String| offered().find(|item| item.id == *id);
        let others_on = |group: BoardGroup| -> Vec<&MenuItem> {
            let on_group = offered().filter(|item| item.group == group);
            on_group.filter(|item| !picked.contains(&item.id)).collect()
        };
        let mut front: Vec<_> = picked.iter().filter_map(find).map(|item| (item, true)).collect();
        front.extend(others_on(BoardGroup::Front).into_iter().map(|item| (item, false)));
        let mut shelves = vec![
            (t.picker_warm_ups(), others_on(BoardGroup::WarmUps)),
            (t.picker_classic_nim(), others_on(BoardGroup::ClassicNim)),
            (t.picker_twists(), others_on(BoardGroup::Twists)),
            (t.picker_invented(), others_on(BoardGroup::Invented)),
        ];
        shelves.retain(|(_, items)| !items.is_empty());
        Picker { front, shelves }
    }

    /// Of the teacher's own boards among those that are `picked`.
    pub fn names_of(&self, picked: &[String]) -> BoardNames {
        let own = self.saved.iter().filter(|(id, _)| picked.contains(id));
        BoardNames(own.map(|(_, board)| (board.setup.clone(), board.name.clone())).collect())
    }

    /// Each board's id, for those that are on the menu.
    pub fn ids_of(&self, setups: &[Setup]) -> Vec<String> {
        let find = |setup: &Setup| self.items.iter().find(|item| item.setup == *setup);
        setups.iter().filter_map(find).map(|item| item.id.clone()).collect()
    }

    /// `None` if `id` is blank. `field` is the name that a refusal gives it.
    pub fn find(&self, field: &str, id: &str) -> Result<Option<Setup>, Problem> {
        if id.is_empty() {
            return Ok(None);
        }
        match self.items.iter().find(|item| item.id == id) {
            Some(item) => Ok(Some(item.setup.clone())),
            None => Err(Problem::bad_field(field, id)),
        }
    }
}

pub(in crate::web) fn saved_id(board: &SavedBoard) -> String {
    format!("saved-{}", board.id)
}
