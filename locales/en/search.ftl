### The teacher's pages that look across rooms.

## Finding games

search-heading = Find games
search-room = Room
search-room-placeholder = Title or code
search-team = Team
search-student = Student
search-exact = Match the student's whole name
# Buttons with names follow it.
search-pick-student = Pick one student:
# The label of a list of boards.
search-board = Game
search-any-board = Any
search-find = Find
search-nothing-played = No games have been played yet.
search-no-match = No game matches. Part of a name is enough.
search-no-exact-match = No game matches that whole name.
# The $names of the students in this game who matched the search.
search-matched = Played by { $names }
# The first few $names, and the $count of the rest.
search-matched-and-more = Played by { $names } and { $count } more
# A tag after the winner's name.
search-won = won
# A tag on a game that no longer counts.
search-set-aside = set aside
search-unfinished = unfinished

## Comparing the rooms that played one board

compare-heading = Compare rooms
# The label of a list of boards.
compare-board = Rooms that played
compare-submit = Compare
compare-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# Of so many $students, so many $found the strategy before it was explained, and so many $have it now.
review-before-and-now = Students: { $students }. Found it themselves: { $found }. Have it now: { $have }.
compare-accuracy-table = Accuracy by distance from the end
# A heading for how many coins, cards or tiles remain.
compare-pieces-left = Left
# A heading for the share of answers that were correct.
compare-right = Right
