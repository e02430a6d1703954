//! The scenes of a tournament in which no game is being played.

use askama::{Template, filters::HtmlSafe};

use super::huddle::HuddlePart;
use crate::{
    insight::Score,
    say,
    text::Text,
    view::{
        Badge, BetweenRounds, Champion, Envelope, FinalResult, GameView, Lobby, Outlook, OwnResult,
        Round, ShareInTitle,
    },
    web::{student::seat::seated::Seated, ui},
};

const MOST_TEAMMATES_NAMED: usize = 8;
/// While a round has more, the bracket shows that round alone.
const MOST_FIXTURES_IN_A_ROUND: usize = 8;

#[derive(Template)]
#[template(path = "activities/tournament/seat_lobby.html")]
pub(in crate::web) struct LobbyPart<'a> {
    seat: &'a Seated<'a>,
    lobby: &'a Lobby,
}

impl HtmlSafe for LobbyPart<'_> {}

impl<'a> LobbyPart<'a> {
    pub fn new(seat: &'a Seated<'a>, lobby: &'a Lobby) -> Self {
        Self { seat, lobby }
    }

    fn teammates(&self) -> Text {
        let t = self.seat.t;
        let teammates = &self.lobby.teammates;
        let names = t.series(teammates.iter().take(MOST_TEAMMATES_NAMED));
        match teammates.len().saturating_sub(MOST_TEAMMATES_NAMED) {
            0 => t.seat_lobby_teammates(names),
            more => t.seat_lobby_many_teammates(names, more),
        }
    }
}

#[derive(Template)]
#[template(path = "activities/tournament/between_rounds.html")]
pub(in crate::web) struct BetweenRoundsPart<'a> {
    seat: &'a Seated<'a>,
    between: &'a BetweenRounds,
    score: Option<Score>,
    huddle: Option<HuddlePart<'a>>,
}

impl HtmlSafe for BetweenRoundsPart<'_> {}

impl<'a> BetweenRoundsPart<'a> {
    pub fn new(
        seat: &'a Seated<'a>,
        between: &'a BetweenRounds,
        score: &Option<Score>,
        huddle: Option<HuddlePart<'a>>,
    ) -> Self {
        Self { seat, between, score: *score, huddle }
    }

    fn celebrates(&self) -> bool {
        match &self.between.outlook {
            Outlook::Over(result) => result.as_ref().is_some_and(|result| result.champion_won),
            Outlook::Champion(_, share) => {
                matches!(share, ShareInTitle::Won | ShareInTitle::WonAndMoved)
            }
            Outlook::Next { .. } | Outlook::Watch => {
                self.between.own_result.as_ref().is_some_and(|result| result.won)
            }
        }
    }

    /// Whose win is celebrated.
    fn cheered(&self) -> &Badge {
        match &self.between.outlook {
            Outlook::Over(Some(result)) => &result.champion,
            Outlook::Champion(champion, _) => &champion.badge,
            _ => &self.seat.view.team,
        }
    }

    fn cheer_moment(&self) -> String {
        format!("cheer-{}", self.between.last_game.as_ref().map_or(0, |game| game.turn.game.0))
    }

    fn heading(&self) -> Text {
        let t = self.seat.t;
        match &self.between.outlook {
            Outlook::Over(Some(result)) => say::final_result(t, result),
            Outlook::Over(None) => t.seat_the_end(),
            Outlook::Champion(champion, share) => match share {
                ShareInTitle::Won | ShareInTitle::WonAndMoved => t.seat_you_are_champions(),
                ShareInTitle::JoinedWinners => t.seat_new_team_are_champions(&champion.badge),
                ShareInTitle::Nothing => t.seat_they_are_champions(&champion.badge),
            },
            Outlook::Next { .. } | Outlook::Watch => match &self.between.own_result {
                Some(OwnResult { won: true, awarded: true, .. }) => t.seat_awarded_to_you(),
                Some(OwnResult { awarded: true, opponent, .. }) => {
                    t.seat_awarded_to_opponent(opponent)
                }
                Some(OwnResult { won: true, opponent, .. }) => t.seat_team_won(opponent),
                Some(OwnResult { opponent, was_friendly: false, .. })
                    if self.between.is_knocked_out =>
                {
                    t.seat_knocked_out_by(opponent, &self.seat.view.team)
                }
                Some(OwnResult { opponent, .. }) => t.seat_winner(opponent),
                None if self.between.is_knocked_out => t.seat_knocked_out(&self.seat.view.team),
                None => self.news_of_others(),
            },
        }
    }

    /// For a team that had no game in the latest round.
    fn news_of_others(&self) -> Text {
        match self.between.last_game {
            Some(_) => self.seat.t.seat_round_is_over(),
            None => self.seat.t.seat_draw_is_made(),
        }
    }

    fn account_of(&self, game: &GameView) -> Text {
        let t = self.seat.t;
        let Some((side, _)) = game.result else { return Text::default() };
        let winner = ui::badge(t, &game.sides[side]);
        let opponent = &game.sides[side.other()];
        if game.is_awarded() {
            t.seat_account_awarded(winner, opponent)
        } else {
            t.seat_account(winner, opponent)
        }
    }

    /// The game that comes next for a student whose team does not play in it.
    fn game_to_watch(&self) -> Option<[&Badge; 2]> {
        let bracket = self.between.bracket.as_ref().filter(|_| !self.seat.view.finished)?;
        let mut games = bracket.current_round().fixtures.iter().filter_map(|game| game.upcoming());
        let plays = games.any(|sides| sides.contains(&&self.seat.view.team));
        if plays { None } else { bracket.next_game() }
    }

    /// The line under the heading.
    fn lead(&self) -> Option<Text> {
        let t = self.seat.t;
        Some(match &self.between.outlook {
            Outlook::Over(Some(result)) if result.champion.is_team() => self.after_final(result),
            Outlook::Over(_) => return None,
            Outlook::Champion(champion, share) => self.before_final(champion, *share),
            Outlook::Next { round, opponent, walkover } => {
                let mut sentences = Vec::from_iter(self.new_team());
                sentences.extend(walkover.as_ref().map(|team| t.seat_walkover(team)));
                sentences.push(self.next_game(round, opponent.as_ref()));
                t.paragraph(sentences)
            }
            Outlook::Watch => {
                let mut sentences = Vec::from_iter(self.new_team());
                let is_sealed = matches!(self.between.envelope, Envelope::Sealed(_));
                sentences.push(if is_sealed {
                    t.seat_can_still_win()
                } else {
                    t.seat_stay_and_watch()
                });
                t.paragraph(sentences)
            }
        })
    }

    fn new_team(&self) -> Option<Text> {
        self.between.has_moved.then(|| self.seat.t.seat_new_team(&self.seat.view.team))
    }

    fn before_final(&self, champion: &Champion, share: ShareInTitle) -> Text {
        let (t, teacher) = (self.seat.t, self.seat.view.is_against_teacher);
        match share {
            ShareInTitle::Won => t.seat_get_ready_for_final(teacher),
            ShareInTitle::WonAndMoved => {
                t.seat_watch_old_team(&champion.badge, &self.seat.view.team, teacher)
            }
            ShareInTitle::JoinedWinners => t.seat_play_final_with_them(teacher),
            ShareInTitle::Nothing => {
                t.paragraph([say::champion_reason(t, champion), t.seat_final_is_next(teacher)])
            }
        }
    }

    fn after_final(&self, result: &FinalResult) -> Text {
        let t = self.seat.t;
        if result.challenge_winners.is_none() {
            return t.seat_class_champions(ui::badge(t, &result.champion));
        }
        match (self.between.won_challenge, result.challenge_stopped) {
            (true, true) => t.paragraph([t.seat_challenge_won(), t.challenge_stopped()]),
            (true, false) => t.seat_challenge_won(),
            (false, true) => t.challenge_stopped(),
            (false, false) => t.seat_challenge_over(),
        }
    }

    fn next_game(&self, round: &Round, opponent: Option<&Badge>) -> Text {
        let t = self.seat.t;
        let round = say::round(t, round);
        match opponent {
            Some(opponent) => t.seat_next_game_against(round, ui::badge(t, opponent)),
            None => t.seat_next_game(round),
        }
    }
}
