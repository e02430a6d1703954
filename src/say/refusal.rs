//! Why a command, a board or a class list was refused. No match here has a catch-all.

use crate::{
    nim::{self, BoardError, Flaw, IllegalMove},
    robot::MAX_CHARACTERS,
    room::{
        Capped, Field, MAX_INVENTED_PILE, MAX_INVENTED_PILES, MAX_LISTED, Rejection, TextFault,
    },
    sheets::{
        gradebook::GradebookError,
        roster::{self, Doubt, FileKind, RosterError},
    },
    text::{Language, Text},
};

const MEGABYTE: usize = 1 << 20;

pub(crate) fn refusal(t: &Language, rejection: &Rejection) -> Text {
    match rejection {
        Rejection::NoSuchRoom => t.refusal_no_such_room(),
        Rejection::NoSuchTeam => t.refusal_no_such_team(),
        Rejection::NoSuchSeat => t.refusal_no_such_seat(),
        Rejection::NoSuchGame => t.refusal_no_such_game(),
        Rejection::SeatRemoved => t.refusal_seat_removed(),
        Rejection::CardNeeded => t.refusal_card_needed(),
        Rejection::AnothersName => t.refusal_anothers_name(),
        Rejection::ActivityEnded => t.refusal_activity_ended(),
        Rejection::NotBegun => t.refusal_not_begun(),
        Rejection::AlreadyBegun => t.refusal_already_begun(),
        Rejection::NotInThisActivity => t.refusal_not_in_this_activity(),
        Rejection::NoSuchBoard => t.refusal_no_such_board(),
        Rejection::EarlierBoardFirst => t.refusal_earlier_board_first(),
        Rejection::NoGamesLeft => t.refusal_no_games_left(),
        Rejection::StillThinking => t.refusal_still_thinking(),
        Rejection::GameFirst => t.refusal_game_first(),
        Rejection::CheckFirst => t.refusal_check_first(),
        Rejection::AlreadyPassed => t.refusal_already_passed(),
        Rejection::NoTriesLeft => t.refusal_no_tries_left(),
        Rejection::Away => t.refusal_away(),
        Rejection::NoPartner => t.refusal_no_partner(),
        Rejection::Unfit(unfit) => super::robot::unfit(t, *unfit),
        Rejection::ProgramLength => t.program_length(MAX_CHARACTERS),
        Rejection::NoRobots => t.robots_none(),
        Rejection::RobotCount { most } => t.robots_count(most),
        Rejection::RobotChanged => t.robots_changed(),
        Rejection::AnotherTeamsRobot => t.robots_another_team(),
        Rejection::RoomLocked => t.refusal_room_locked(),
        Rejection::RoomFull => t.refusal_room_full(),
        Rejection::BadText(field, TextFault::Blank) => blank(t, *field),
        Rejection::BadText(field, TextFault::TooLong) => too_long(t, *field),
        Rejection::SecondTeam => t.refusal_second_team(),
        Rejection::DifferentStudents => t.refusal_different_students(),
        Rejection::NameTaken => t.refusal_name_taken(),
        Rejection::ListedNameTaken => t.refusal_listed_name_taken(),
        Rejection::OwnName => t.refusal_own_name(),
        Rejection::TeamNameTaken => t.refusal_team_name_taken(),
        Rejection::WrongSeatCode => t.refusal_wrong_seat_code(),
        Rejection::SeatNotOnOffer => t.refusal_seat_not_on_offer(),
        Rejection::TeamCount { most } => t.refusal_team_count(most),
        Rejection::Seconds { least, most } => t.refusal_seconds(least, most),
        Rejection::TooFewTeams => t.refusal_too_few_teams(),
        Rejection::BoardCount { most } => t.refusal_board_count(most),
        Rejection::GameCount { most } => t.refusal_game_count(most),
        Rejection::TooMany { of, most } => match of {
            Capped::OwnGames => t.cap_own_games(most),
            Capped::Inventions => t.cap_inventions(most),
            Capped::Drafts => t.cap_drafts(most),
            Capped::MapEntries => t.cap_map_entries(most),
            Capped::PathActs => t.cap_path_acts(most),
            Capped::Stars => t.cap_stars(most),
            Capped::Heats => t.cap_heats(most),
            Capped::Departures => t.cap_departures(most),
            Capped::SeatsInABrowser => t.cap_seats_in_a_browser(most),
            Capped::Checks => t.cap_checks(most),
            Capped::Activities => t.cap_activities(most),
            Capped::Rooms => t.cap_rooms(most),
            Capped::Students => t.cap_students(most),
            Capped::Saved => t.cap_saved(most),
        },
        Rejection::InventionTooBig => {
            t.refusal_invention_too_big(MAX_INVENTED_PILES, MAX_INVENTED_PILE)
        }
        Rejection::InventionTooHard => t.refusal_invention_too_hard(),
        Rejection::Map(fault) => super::map::fault(t, fault),
        Rejection::AnotherTeamsMap => t.map_fault_another_team(),
        Rejection::NoGoal => t.refusal_no_goal(),
        Rejection::NoSuchPairCode => t.refusal_no_such_pair_code(),
        Rejection::AlreadyPaired => t.refusal_already_paired(),
        Rejection::PartnerBusy => t.refusal_partner_busy(),
        Rejection::PartnerHere => t.refusal_partner_here(),
        Rejection::Held => t.refusal_held(),
        Rejection::Rewritten(_) => t.refusal_rewritten(),
        Rejection::NotNow => t.refusal_not_now(),
        Rejection::HintIsFalse => t.refusal_hint_is_false(),
        Rejection::NothingToCheck => t.refusal_nothing_to_check(),
        Rejection::GamesRunning => t.refusal_games_running(),
        Rejection::Paused => t.refusal_paused(),
        Rejection::NotYourGame => t.refusal_not_your_game(),
        Rejection::NotYourTurn => t.refusal_not_your_turn(),
        Rejection::Stale => t.refusal_stale(),
        Rejection::OrderFirst => t.refusal_order_first(),
        Rejection::CaptainPlays => t.refusal_captain_plays(),
        Rejection::AlreadyAnswered => t.refusal_already_answered(),
        Rejection::Illegal(illegal) => illegal_move(t, *illegal),
        Rejection::NothingToUndo => t.refusal_nothing_to_undo(),
        Rejection::TeamWithdrawn => t.refusal_team_withdrawn(),
        Rejection::VotesDecide => t.refusal_votes_decide(),
        Rejection::FriendlyIsOver => t.refusal_friendly_is_over(),
        Rejection::RematchHasBegun => t.refusal_rematch_has_begun(),
        Rejection::NoHuddle => t.refusal_no_huddle(),
        Rejection::ChangedTeams => t.refusal_changed_teams(),
        Rejection::LastTeam => t.refusal_last_team(),
        Rejection::Unconfirmed(games) => t.refusal_unconfirmed(games.len()),
        Rejection::SolverMissing => t.refusal_solver_missing(),
    }
}

fn blank(t: &Language, field: Field) -> Text {
    match field {
        Field::Answer
        | Field::Plan
        | Field::Argument
        | Field::Instructions
        | Field::Hint
        | Field::Note => t.refusal_blank_words(),
        Field::Name | Field::TeamName | Field::Label | Field::Title | Field::Prize => {
            t.refusal_blank_name()
        }
    }
}

fn too_long(t: &Language, field: Field) -> Text {
    let most = field.limit();
    match field {
        Field::Name | Field::TeamName | Field::Label => t.refusal_long_name(most),
        Field::Title => t.refusal_long_title(most),
        Field::Prize => t.refusal_long_prize(most),
        Field::Hint => t.refusal_long_hint(most),
        Field::Note => t.refusal_long_note(most),
        Field::Answer | Field::Plan | Field::Argument | Field::Instructions => {
            t.refusal_long_answer(most)
        }
    }
}

fn illegal_move(t: &Language, illegal: IllegalMove) -> Text {
    match illegal {
        IllegalMove::WrongShape => t.illegal_wrong_shape(),
        IllegalMove::Nothing => t.illegal_nothing(),
        IllegalMove::Unequal => t.illegal_unequal(),
        IllegalMove::SeveralPiles => t.illegal_several_piles(),
        IllegalMove::Amount => t.illegal_amount(),
        IllegalMove::NotEnough => t.illegal_not_enough(),
        IllegalMove::WrongDeal => t.illegal_wrong_deal(),
    }
}

/// The library's own messages stay English, so pages have these.
pub(crate) fn board_error(t: &Language, error: &BoardError) -> Text {
    match error.flaw() {
        Flaw::NoPiles => t.flaw_no_piles(),
        Flaw::UnreadablePile(typed) => t.flaw_unreadable_pile(typed, nim::MAX_PILE),
        Flaw::TooManyPiles(piles) => t.flaw_too_many_piles(piles, nim::MAX_PILES),
        // A number that was typed can have more digits than a message's numbers hold.
        Flaw::PileSize(size) => t.flaw_pile_size(Text::symbols(size), nim::MAX_PILE),
        Flaw::TakeSize(amount) => t.flaw_take_size(Text::symbols(amount), nim::MAX_PILE),
        Flaw::Jokers(jokers) => t.flaw_jokers(Text::symbols(jokers), nim::MAX_JOKERS),
        Flaw::Previous(amount) => t.flaw_previous(Text::symbols(amount), nim::MAX_PILE),
        Flaw::UnreadableTake(typed) => t.flaw_unreadable_take(typed),
        Flaw::BackwardRange(high, low) => t.flaw_backward_range(high, low),
        Flaw::TooManyEqualPiles(piles) => t.flaw_too_many_equal_piles(piles, nim::MAX_EQUAL_PILES),
        Flaw::TableTooBig { fits } => t.flaw_table_too_big(nim::MAX_TABLE, fits),
        Flaw::ChanceRules => t.flaw_chance_rules(),
        Flaw::JokersAndTiles => t.flaw_jokers_and_tiles(),
        Flaw::TooManyCards(cards) => t.flaw_too_many_cards(cards, nim::MAX_CARDS),
        Flaw::TileCount(tiles) => t.flaw_tile_count(tiles, nim::MIN_TILES, nim::MAX_TILES),
        Flaw::TileColour(typed) => t.flaw_tile_colour(typed.to_string()),
        Flaw::RowLength { pile, tiles } => t.flaw_row_length(pile, tiles),
        Flaw::Symbols => t.flaw_symbols(),
        Flaw::NoOpening => t.flaw_no_opening(),
    }
}

pub(crate) fn roster_error(t: &Language, error: &RosterError) -> Text {
    match error {
        RosterError::TooLarge => t.roster_too_large(roster::MAX_FILE / MEGABYTE),
        RosterError::UnpacksTooLarge => {
            t.roster_unpacks_too_large(roster::MAX_UNPACKED / MEGABYTE as u64)
        }
        RosterError::WrongKind(FileKind::OldOffice) => t.roster_old_office_file(),
        RosterError::WrongKind(FileKind::Pdf) => t.roster_pdf(),
        RosterError::WrongKind(FileKind::Binary) => t.roster_not_text(),
        RosterError::WrongKind(FileKind::Formatted) => t.roster_formatted_document(),
        RosterError::BadWorkbook => t.roster_bad_workbook(),
        RosterError::Password => t.roster_password(),
        RosterError::TooLong => t.roster_too_long(MAX_LISTED),
        RosterError::NoNames => t.roster_no_names(),
    }
}

pub(crate) fn doubt(t: &Language, doubt: &Doubt) -> Text {
    match doubt {
        Doubt::GuessedEncoding => t.doubt_encoding(),
        Doubt::StrayQuote { line } => t.doubt_stray_quote(line),
        Doubt::OtherSheets { read } => t.doubt_other_sheets(read),
        Doubt::UnknownHeader { line } => t.doubt_unknown_header(line),
        Doubt::SeveralColumns => t.doubt_several_columns(),
        Doubt::NameOrTeam => t.doubt_name_or_team(),
        Doubt::TeamsFromAbove => t.doubt_teams_from_above(),
        Doubt::TeamsOrMarks => t.doubt_teams_or_marks(),
        Doubt::SeveralClasses => t.doubt_several_classes(),
        Doubt::Repeated { name } => t.doubt_repeated(name),
        Doubt::OddName { name } => t.doubt_odd_name(name),
        Doubt::Hidden { rows } => t.doubt_hidden(rows),
        Doubt::Dropped { rows } => t.doubt_dropped(rows),
    }
}

pub(crate) fn gradebook_error(t: &Language, error: &GradebookError) -> Text {
    match error {
        GradebookError::TooLarge => t.gradebook_too_large(roster::MAX_FILE / MEGABYTE),
        GradebookError::Workbook => t.gradebook_workbook(),
        GradebookError::NotText => t.gradebook_not_text(),
        GradebookError::OpenQuote(line) => t.gradebook_open_quote(*line as usize),
        GradebookError::NoNames => t.gradebook_no_names(),
        GradebookError::HeadingTaken => t.gradebook_heading_taken(),
        GradebookError::HeadingForbidden(system, part) => {
            t.gradebook_heading_forbidden(system, part)
        }
        GradebookError::HeadingUnwritable => t.gradebook_heading_unwritable(),
    }
}
