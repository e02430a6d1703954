//! The course's lessons: their names, their notes, and what the class does at each step.

use crate::{
    room::Lesson,
    text::{Language, Text},
};

/// All that a teacher is told about one lesson.
pub(crate) struct Notes {
    pub name: Text,
    /// One line, for its card.
    pub about: Text,
    pub aim: Text,
    /// What the class is told at each step.
    pub tasks: Vec<Text>,
    pub ask: Text,
    pub mistakes: Text,
    pub easier: Text,
    pub harder: Text,
    /// The worksheet's last question.
    pub question: Text,
    /// It answers that question too, and the harder task.
    pub answer: Text,
    /// The wall's last slide.
    pub ending: Text,
}

/// "2. Change the rules"
pub(crate) fn title(t: &Language, lesson: &Lesson) -> Text {
    t.course_numbered(lesson.number(), notes(t, lesson).name)
}

/// It is empty for a step that the lesson had when its room was opened, and has no longer.
pub(crate) fn task(t: &Language, lesson: &Lesson, step: &usize) -> Text {
    notes(t, lesson).tasks.into_iter().nth(*step).unwrap_or_default()
}

pub(crate) fn notes(t: &Language, lesson: &Lesson) -> Notes {
    match lesson {
        Lesson::TwentyOneCoins => Notes {
            name: t.notes_coins_name(),
            about: t.notes_coins_about(),
            aim: t.notes_coins_aim(),
            tasks: vec![t.notes_coins_task_first()],
            ask: t.notes_coins_ask(),
            mistakes: t.notes_coins_mistakes(),
            easier: t.notes_coins_easier(),
            harder: t.notes_coins_harder(),
            question: t.notes_coins_question(),
            answer: t.notes_coins_answer(),
            ending: t.notes_coins_ending(),
        },
        Lesson::ChangeTheRules => Notes {
            name: t.notes_rules_name(),
            about: t.notes_rules_about(),
            aim: t.notes_rules_aim(),
            tasks: vec![t.notes_rules_task_first(), t.notes_rules_task_second()],
            ask: t.notes_rules_ask(),
            mistakes: t.notes_rules_mistakes(),
            easier: t.notes_rules_easier(),
            harder: t.notes_rules_harder(),
            question: t.notes_rules_question(),
            answer: t.notes_rules_answer(),
            ending: t.notes_rules_ending(),
        },
        Lesson::TeachARobot => Notes {
            name: t.notes_robot_name(),
            about: t.notes_robot_about(),
            aim: t.notes_robot_aim(),
            tasks: vec![t.notes_robot_task_first(), t.notes_robot_task_second()],
            ask: t.notes_robot_ask(),
            mistakes: t.notes_robot_mistakes(),
            easier: t.notes_robot_easier(),
            harder: t.notes_robot_harder(),
            question: t.notes_robot_question(),
            answer: t.notes_robot_answer(),
            ending: t.notes_robot_ending(),
        },
        Lesson::TheMirror => Notes {
            name: t.notes_mirror_name(),
            about: t.notes_mirror_about(),
            aim: t.notes_mirror_aim(),
            tasks: vec![t.notes_mirror_task_first(), t.notes_mirror_task_second()],
            ask: t.notes_mirror_ask(),
            mistakes: t.notes_mirror_mistakes(),
            easier: t.notes_mirror_easier(),
            harder: t.notes_mirror_harder(),
            question: t.notes_mirror_question(),
            answer: t.notes_mirror_answer(),
            ending: t.notes_mirror_ending(),
        },
        Lesson::ManyPiles => Notes {
            name: t.notes_piles_name(),
            about: t.notes_piles_about(),
            aim: t.notes_piles_aim(),
            tasks: vec![t.notes_piles_task_first(), t.notes_piles_task_second()],
            ask: t.notes_piles_ask(),
            mistakes: t.notes_piles_mistakes(),
            easier: t.notes_piles_easier(),
            harder: t.notes_piles_harder(),
            question: t.notes_piles_question(),
            answer: t.notes_piles_answer(),
            ending: t.notes_piles_ending(),
        },
        Lesson::InventAndProve => Notes {
            name: t.notes_invent_name(),
            about: t.notes_invent_about(),
            aim: t.notes_invent_aim(),
            tasks: vec![t.notes_invent_task_first(), t.notes_invent_task_second()],
            ask: t.notes_invent_ask(),
            mistakes: t.notes_invent_mistakes(),
            easier: t.notes_invent_easier(),
            harder: t.notes_invent_harder(),
            question: t.notes_invent_question(),
            answer: t.notes_invent_answer(),
            ending: t.notes_invent_ending(),
        },
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{
        nim::{Board, Setup, Solver},
        robot::{Grade, Verdict},
    };

    fn numbers_in(t: &Language, lesson: Lesson) -> Vec<u32> {
        let Notes {
            about,
            aim,
            tasks,
            ask,
            mistakes,
            easier,
            harder,
            question,
            answer,
            ending,
            ..
        } = notes(t, &lesson);
        let texts = [about, aim, ask, mistakes, easier, harder, question, answer, ending]
            .into_iter()
            .chain(tasks);
        let words: String =
            texts.map(|text| crate::nim::plain_digits(&text.plain()) + " ").collect();
        let numbers: BTreeSet<u32> = words
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
            .collect();
        numbers.into_iter().collect()
    }

    fn winning(piles: &str, take: &str) -> Vec<Vec<u16>> {
        let board = Board::parse(piles, take).unwrap();
        Solver::new(&board)
            .best_moves(&board.start())
            .into_iter()
            .map(|take| take.amounts())
            .collect()
    }

    fn has_gold_just_at(board: &Board, is_gold: impl Fn(u16) -> bool) -> bool {
        let solver = Solver::new(&board.resized(&[200]).unwrap());
        (0..=200).all(|size| solver.is_lost(&[size], 0) == is_gold(size))
    }

    /// A note that gains a number fails here, until its claim has been added to the test below.
    #[test]
    fn every_language_has_just_the_numbers_that_are_checked() {
        let checked: [&[u32]; 6] = [
            &[1, 4, 5, 9, 21, 100, 101],
            &[0, 1, 2, 3, 4, 5, 7, 9, 75],
            &[0, 1, 2, 3, 4, 5],
            &[1, 2, 3, 4, 5],
            &[0, 1, 2, 3, 4, 5, 7, 8, 9, 14],
            &[0, 1, 2, 4, 5],
        ];
        for t in Language::all() {
            for (lesson, numbers) in Lesson::ALL.into_iter().zip(checked) {
                assert_eq!(numbers_in(t, lesson), numbers, "{lesson} in {}", t.tag());
            }
        }
    }

    #[test]
    fn every_claim_in_the_notes_is_true() {
        let one_pile = |take: &str| Board::parse("21", take).unwrap();
        let last_loses = Setup::named(&["last-coin-loses"]).remove(0).board;
        assert_eq!(["21", "5", "9", "101"].map(|coins| winning(coins, "1-3")), [[[1]]; 4]);
        assert!(winning("100", "1-3").is_empty());

        assert!((2..20).all(|most| has_gold_just_at(&one_pile(&format!("1-{most}")), |size| size
            % (most + 1)
            == 0)));
        assert!(has_gold_just_at(&last_loses, |size| size % 4 == 1));
        assert!(has_gold_just_at(&one_pile("1,3,4"), |size| matches!(size % 7, 0 | 2)));
        assert_eq!(winning("75", "1-9"), [[5]]);

        let verdict = |line: &str, board: &Board| {
            Verdict::of(&format!("def take(coins): {line}"), &Solver::new(board))
        };
        for (line, board) in [
            ("return max(1, coins % 4)", &one_pile("1-3")),
            ("return max(1, (coins - 1) % 4)", &last_loses),
        ] {
            assert_eq!(verdict(line, board).grade(), Grade::NeverLoses);
            assert!(Language::all().iter().all(|t| t.notes_robot_answer().plain().contains(line)));
        }
        assert!(
            matches!(verdict("return min(coins, 3)", &one_pile("1-3")), Verdict::Fails(game) if game.start == [5])
        );

        assert!(
            ["2,2", "3,3", "2,2,4,4", "1,5"].iter().all(|rows| winning(rows, "1-3").is_empty())
        );
        assert!(winning("3,3,3,3,3,3,3", "1-3").contains(&vec![3, 0, 0, 0, 0, 0, 0]));

        let queen = Solver::new(&Setup::named(&["queen"])[0].board.resized(&[9, 9]).unwrap());
        assert_eq!(queen.nearest_lost(3), [[1, 2], [3, 5], [4, 7]]);
        assert!(["4,4", "1,2,3"].iter().all(|piles| winning(piles, "any").is_empty()));
        assert_eq!(
            BTreeSet::from_iter(winning("3,5,7", "any")),
            [vec![1, 0, 0], vec![0, 1, 0], vec![0, 0, 1]].into()
        );
        assert_eq!(winning("5,9,14", "any"), [[0, 0, 2]]);

        assert!(has_gold_just_at(&one_pile("1,4"), |size| matches!(size % 5, 0 | 2)));
    }

    #[test]
    fn every_lesson_takes_45_minutes_and_says_what_to_do_at_each_step() {
        for lesson in Lesson::ALL {
            let steps = lesson.steps();
            assert_eq!(steps.iter().map(|step| step.all_minutes()).sum::<u16>(), 45, "{lesson}");
            assert_eq!(notes(Language::english(), &lesson).tasks.len(), steps.len());
        }
    }
}
