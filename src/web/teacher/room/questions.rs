//! What the teacher is asked before a command that cannot be undone.

use crate::{
    room::{GameId, TeacherCommand},
    say,
    text::Language,
    view::Loss,
    web::{
        access::room::OwnRoom,
        confirm::{self, Question},
        forms::Form,
    },
};

/// `None` if the command can go ahead.
pub(crate) fn question_before(
    t: &Language,
    room: &OwnRoom,
    form: &Form,
    command: &TeacherCommand,
) -> Option<Question> {
    if !confirm::is_wanted(form) {
        return None;
    }
    let losses = room.live.view(|views| views.losses(command));
    // One answer agrees to them all, so the question has to name each.
    losses.into_iter().map(|loss| about_loss(t, loss)).reduce(|first, second| Question {
        consequences: t.paragraph([first.consequences, second.consequences]),
        games: second.games,
        ..first
    })
}

/// For a correction that would set these other games aside.
pub(super) fn about_other_games(t: &Language, room: &OwnRoom, games: Vec<GameId>) -> Question {
    let count = games.len();
    Question {
        heading: t.confirm_others_heading(count),
        consequences: t.paragraph([t.confirm_others(count), t.confirm_others_comfort()]),
        games: room.live.view(|views| views.game_lines(&games)),
        rooms: Vec::new(),
        to_confirm: games,
        go_on: t.confirm_go_on(),
    }
}

fn about_loss(t: &Language, loss: Loss) -> Question {
    match loss {
        Loss::Teams => {
            Question::new(t.confirm_shuffle_heading(), t.confirm_shuffle(), t.room_shuffle())
        }
        Loss::Seat { name, listed } => {
            let consequences = if listed { t.confirm_remove_listed() } else { t.confirm_remove() };
            Question::new(t.confirm_remove_heading(&name), consequences, t.confirm_remove_button())
        }
        Loss::Work(name) => Question::new(
            t.confirm_fresh_start_heading(&name),
            t.confirm_fresh_start(),
            t.homework_fresh_start(),
        ),
        Loss::SeparateSeat { name, into } => Question::new(
            t.confirm_merge_heading(&name, &into),
            t.confirm_merge(&name, &into),
            t.confirm_merge_button(),
        ),
        Loss::Name { name, tapped } => {
            let stays = tapped.map(|tapped| t.confirm_erase_tapped(&tapped)).unwrap_or_default();
            let consequences = t.paragraph([
                t.confirm_erase_here(),
                stays,
                t.confirm_erase(),
                t.confirm_erase_backups(),
            ]);
            Question::new(t.confirm_erase_heading(&name), consequences, t.confirm_erase_button())
        }
        Loss::EveryName { students, has_class } => {
            let leaves = if has_class { t.confirm_anonymise_class() } else { Default::default() };
            let consequences =
                t.paragraph([t.confirm_anonymise(students), leaves, t.confirm_erase_backups()]);
            Question::new(t.confirm_anonymise_heading(), consequences, t.room_anonymise())
        }
        Loss::Plans(team) => Question::new(
            t.confirm_erase_plans_heading(&team),
            t.paragraph([t.confirm_erase_plans(), t.confirm_erase_backups()]),
            t.plans_erase(),
        ),
        Loss::Activity(games) => Question {
            heading: t.confirm_end_heading(),
            consequences: match games.len() {
                0 => t.confirm_end(),
                count => t.paragraph([t.confirm_end(), t.confirm_end_games(count)]),
            },
            games,
            go_on: t.confirm_end_button(),
            ..Question::default()
        },
        Loss::Homework => Question::before_closing_homework(t),
        Loss::Game(game) => Question {
            heading: t.confirm_replay_heading(),
            consequences: t.confirm_replay(),
            games: vec![game],
            go_on: t.replay_start_again(),
            ..Question::default()
        },
        Loss::Surprise => Question::new(
            t.confirm_announce_heading(),
            t.confirm_announce(),
            t.confirm_announce_button(),
        ),
        Loss::Secret(setups, names) => {
            let consequences = t.confirm_reveal(say::list_of_boards(t, &names, &setups));
            Question::new(t.confirm_reveal_heading(), consequences, t.confirm_reveal_button())
        }
        Loss::Key { part } => {
            let number = part + 1;
            Question::new(
                t.confirm_key_heading(number),
                t.confirm_key(number),
                t.confirm_key_button(),
            )
        }
        Loss::Check { unfinished } => Question::new(
            t.confirm_check_heading(),
            t.confirm_check(unfinished),
            t.confirm_check_button(),
        ),
        Loss::Debrief { answers } => Question::new(
            t.confirm_debrief_heading(),
            t.confirm_debrief(answers),
            t.confirm_debrief_button(),
        ),
    }
}
