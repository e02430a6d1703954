//! Changes to who is in a class, and what a newer list would change.

use super::matching::match_names;
use crate::room::{Field, Pupil, Rejection, clean_text, comparable};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Member {
    pub pupil: Pupil,
    /// They have left, and their history is kept.
    pub archived: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Newcomer {
    pub name: String,
    pub group: String,
}

impl Newcomer {
    pub fn checked(name: &str, group: &str) -> Result<Self, Rejection> {
        Ok(Self { name: clean_text(Field::Name, name)?, group: clean_text(Field::Title, group)? })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Edit {
    Add(Newcomer),
    /// Gives the student with this number this name and group.
    Correct(Pupil),
    Archive {
        pupil: i64,
        archived: bool,
    },
    Move {
        pupil: i64,
        class: i64,
    },
}

/// How a list differs from the class.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct NewerList {
    pub unchanged: usize,
    /// Each as they are, and as the list has them. An archived one would come back.
    pub changed: Vec<(Member, Newcomer)>,
    pub added: Vec<Newcomer>,
    /// The students who are in the class, and not on the list. Any of them could be one of `added`, spelt another way.
    pub missing: Vec<Pupil>,
}

impl NewerList {
    pub fn compare(members: &[Member], list: Vec<Newcomer>) -> Self {
        let listed: Vec<&str> = list.iter().map(|entry| entry.name.as_str()).collect();
        let known: Vec<&str> = members.iter().map(|member| member.pupil.name.as_str()).collect();
        let mut matches = match_names(&listed, &known);
        match_namesakes(&mut matches, &list, members);

        let mut newer = Self::default();
        let is_missing = |index: usize| !members[index].archived && !matches.contains(&Some(index));
        let missing = (0..members.len()).filter(|&index| is_missing(index));
        newer.missing = missing.map(|index| members[index].pupil.clone()).collect();
        let has_groups = list.iter().any(|entry| !entry.group.is_empty());
        for (mut entry, found) in list.into_iter().zip(matches) {
            let Some(member) = found.map(|index| &members[index]) else {
                newer.added.push(entry);
                continue;
            };
            if !has_groups {
                entry.group.clone_from(&member.pupil.group);
            }
            let is_same = entry.name == member.pupil.name && entry.group == member.pupil.group;
            if is_same && !member.archived {
                newer.unchanged += 1;
            } else {
                newer.changed.push((member.clone(), entry));
            }
        }
        newer
    }

    pub fn is_same(&self) -> bool {
        self.changed.is_empty() && self.added.is_empty() && self.missing.is_empty()
    }
}

/// Namesakes are matched only if all of them are there as they were, so that it changes nothing.
fn match_namesakes(matches: &mut [Option<usize>], list: &[Newcomer], members: &[Member]) {
    for name in list.iter().map(|entry| comparable(&entry.name)) {
        let mut listed: Vec<usize> =
            (0..list.len()).filter(|&index| comparable(&list[index].name) == name).collect();
        if listed.len() < 2 {
            continue;
        }
        let is_namesake =
            |member: &Member| !member.archived && comparable(&member.pupil.name) == name;
        let mut known: Vec<usize> =
            (0..members.len()).filter(|&index| is_namesake(&members[index])).collect();
        listed.sort_by_key(|&index| &list[index].group);
        known.sort_by_key(|&index| &members[index].pupil.group);
        let is_as_it_was = |(&entry, &member): (&usize, &usize)| {
            list[entry].group.is_empty() || list[entry].group == members[member].pupil.group
        };
        if listed.len() == known.len() && listed.iter().zip(&known).all(is_as_it_was) {
            for (entry, member) in listed.into_iter().zip(known) {
                matches[entry] = Some(member);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newcomer((name, group): (&str, &str)) -> Newcomer {
        Newcomer { name: name.into(), group: group.into() }
    }

    fn class() -> Vec<Member> {
        let names =
            [("Zoe Ito", "Red"), ("Sam", "Red"), ("Sam", "Blue"), ("Jon", ""), ("Left", "")];
        let member = |(number, (name, group)): (i64, (&str, &str))| Member {
            pupil: Pupil { number, name: name.into(), group: group.into() },
            archived: name == "Left",
        };
        (1..).zip(names).map(member).collect()
    }

    #[test]
    fn a_list_without_groups_keeps_them_and_a_near_miss_is_left_to_the_teacher() {
        let list = [("Zoë Ito", ""), ("Sam", ""), ("Sam", ""), ("Jonas", ""), ("Left", "")];
        let class = class();
        let expected = NewerList {
            unchanged: 2,
            changed: vec![
                (class[0].clone(), newcomer(("Zoë Ito", "Red"))),
                (class[4].clone(), newcomer(("Left", ""))),
            ],
            added: vec![newcomer(("Jonas", ""))],
            missing: vec![class[3].pupil.clone()],
        };
        assert_eq!(NewerList::compare(&class, list.map(newcomer).into()), expected);
    }

    #[test]
    fn when_one_of_two_namesakes_has_gone_the_teacher_says_which() {
        let list = [("Zoe Ito", "Red"), ("Sam", "Red"), ("Jon", "")];
        let newer = NewerList::compare(&class(), list.map(newcomer).into());
        assert_eq!((newer.unchanged, newer.added.len(), newer.missing.len()), (2, 1, 2));
    }
}
