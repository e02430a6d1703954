### Why something was refused or went wrong. Each says what happened, and what to do.

problem-heading = That did not work
problem-heading-free-play = Playing the computer is closed
problem-sign-in-link = I have a password
problem-back-to-dashboard = Back to the dashboard
problem-back-to-start = Go to the start

## Refusals by a room

refusal-no-such-room = No room has that code. Check the five letters on the big screen.
refusal-no-such-team = This room has no such team. Pick one from the list.
refusal-no-such-seat =
    Nobody in this room has that name. Check the spelling, or join as someone new.
refusal-no-such-game = This room has no such game.
refusal-seat-removed = The teacher has removed this seat. You can join again.
refusal-room-locked = This room is locked. Ask your teacher to unlock it.
refusal-card-needed = You need your card for this. Ask your teacher if you do not have it.
refusal-anothers-name = That name is on the class list. If this seat is theirs, use “This is really…” instead.
refusal-room-full = This room is full. Ask your teacher to open another.
refusal-blank-words = Please write a few words first.
refusal-blank-name = Please type a name. One letter is enough.
refusal-long-name = That name is too long. Use up to { $most } characters.
refusal-long-title = That title is too long. Use up to { $most } characters.
refusal-long-prize = That prize is too long. Use up to { $most } characters.
refusal-long-hint = That hint is too long. Use up to { $most } characters.
refusal-hint-is-false =
    The hint says that a strategy wins every time, but this game has luck in it. Choose another game, or
    edit the hint.
refusal-long-note = That note is too long. Use up to { $most } characters.
refusal-long-answer = That answer is too long. Use up to { $most } characters.
refusal-second-team = This phone is already in a team. Join that team, or ask your teacher.
refusal-different-students = Those two seats have played each other, so they are not one student.
refusal-name-taken =
    Someone here already has that name. Add a letter or a number to make it your own.
refusal-listed-name-taken = Somebody has already tapped that name. If it is yours, tell your teacher.
refusal-own-name = That is your own name. Type your partner's.
refusal-team-name-taken = Another team already has that name. Choose a different one.
refusal-seat-not-on-offer = You cannot get that seat back with a tap. Use your seat code, or ask your teacher.
refusal-wrong-seat-code =
    That is not the seat code for that name. Try again, or ask your teacher to let you in.
refusal-team-count = This format works with 2 to { $most } teams.
# From $least to $most.
refusal-seconds = A clock can run for { $least } to { $most } seconds.
refusal-too-few-teams =
    A draw needs two teams with students in them. Wait for more to join, or keep the empty teams and
    enter their moves yourself.
refusal-board-count = Choose from 1 to { $most } games.
refusal-game-count = Each student can play from 1 to { $most } games on a board.
cap-own-games = You have played all { $most } of your games here. Ask your teacher to start a new activity.
cap-inventions = You have invented all { $most } of your games here. Play one of the others instead.
cap-drafts = You cannot change your answer more than { $most } times. Your teacher has the last one.
cap-departures = You cannot leave a partner more than { $most } times. Ask your teacher for help.
cap-seats-in-a-browser = No more than { $most } students can join on one device. Use another one.
cap-checks = A room holds up to { $most } checks. Open a new room for the next one.
cap-activities = A room holds up to { $most } activities. Open a new room for the next one.
cap-rooms = You can keep up to { $most } rooms. Export an old one and delete it, and then try again.
cap-students = A class holds up to { $most } students. Make a second class for the rest.
cap-saved = You can keep up to { $most } of these. Delete one that you no longer need, and then try again.
# The most $piles, and the most $coins.
refusal-invention-too-big = Keep your game to { $piles } piles, with up to { $coins } coins in each.
refusal-invention-too-hard =
    With those rules, that game takes the computer too long. Make the piles smaller, or fewer.
refusal-no-goal = Choose at least one thing for them to do.
refusal-no-such-pair-code = Nobody else has that number. Type the one on your partner's phone.
refusal-already-paired = One of you already has a partner.
refusal-partner-busy = Your partner is still finishing a game.
refusal-partner-here =
    Your partner's phone is still connected. Give them a minute, or ask your teacher.
refusal-rewritten = The student has rewritten that answer. Read the new words, then choose again.
refusal-held = Wait for your teacher to open the next part.
refusal-not-now = That cannot be done now. It may have been done already.
refusal-activity-ended = Your teacher has ended this activity.
refusal-not-begun = Wait for your teacher to start.
refusal-already-begun = The games have started, so you keep your partner for now.
refusal-not-in-this-activity = That is not part of what the class is doing now.
refusal-no-such-board = That game is not one of this activity's.
refusal-earlier-board-first = Play the earlier games first.
refusal-no-games-left = You have played all your games.
refusal-still-thinking = It is still thinking time. Your game will start by itself.
refusal-game-first = Finish your game first.
refusal-check-first = Finish the check first.
refusal-already-passed = You have passed the check already.
refusal-no-tries-left = You have no tries left. Tell your teacher.
refusal-away = You have stepped out. Come back in first.
refusal-no-partner = You have no partner just now.
refusal-nothing-to-check =
    This game has nothing to ask in a check: either luck plays a part, or no move is better than another.
refusal-games-running = Wait until the games have finished, or move students one at a time.
refusal-paused = The teacher has paused the game. Try again when it carries on.
refusal-not-your-game = You are not playing in that game.
refusal-not-your-turn = It is not your turn.
refusal-stale = That turn is already over. Look at the game as it is now.
refusal-order-first = First one side has to choose who starts.
refusal-captain-plays = The captain plays this move, once the team has had its say.
refusal-already-answered = You have already answered at this turn.
refusal-nothing-to-undo = Nothing has been played in that game yet.
refusal-team-withdrawn = One of those teams has withdrawn. Bring it back first.
refusal-votes-decide = This move is settled by a vote. Send yours, and wait for the others.
refusal-friendly-is-over = A friendly decides nothing, so it is not corrected once it is over.
refusal-rematch-has-begun = The class has played again since. Only its latest game can be corrected.
refusal-no-huddle = A team writes its plan in a huddle, and that one has not been held.
refusal-changed-teams = You are in another team now. Save again if this is to be its plan.
refusal-last-team = That is the last team left. To stop, end the tournament early.
refusal-unconfirmed =
    { $games ->
        [one] That would set aside { $games } other game, and has to be confirmed.
       *[other] That would set aside { $games } other games, and has to be confirmed.
    }
refusal-solver-missing = The computer is not ready yet.

## Moves that break the rules

illegal-wrong-shape = A move needs one amount for each pile.
illegal-nothing = Choose what to take first.
illegal-unequal = You cannot take different amounts from different piles.
illegal-several-piles = You can only take from one pile at a time.
illegal-amount = The rules do not let you take that many. Choose another amount.
illegal-wrong-deal = Those are not the cards of this game.
illegal-not-enough = There are not that many left. Choose fewer.

## Boards that cannot be built

flaw-no-piles = A board needs at least one pile, such as 21 or 3, 5, 7.
# What was $typed, and the $most that a pile holds.
flaw-unreadable-pile =
    “{ $typed }” is not a pile size. Use whole numbers up to { $most }, such as 3, 5, 7.
# So many $piles, and the $most allowed.
flaw-too-many-piles = That is { $piles } piles. A board can have up to { $most }.
# A pile's $size, and the $most allowed.
flaw-pile-size = A pile of { $size } does not fit. A pile holds from 0 to { $most }.
# "any" and "double" are take-word-any and take-word-double.
flaw-unreadable-take =
    “{ $typed }” does not say what may be taken. Try 1-3, or 1,3,4, or any, or double.
# An $amount, and the $most allowed.
flaw-take-size = A take of { $amount } does not fit. Each amount must be from 1 to { $most }.
# The range was typed from $high to $low.
flaw-backward-range = The range { $high }-{ $low } runs backwards. Write { $low }-{ $high }.
# So many $piles, and the $most allowed.
flaw-too-many-equal-piles =
    Taking from several piles at once works with up to { $most } piles, not { $piles }.
# The $most positions, and the biggest pile that $fits.
flaw-table-too-big =
    These rules are solved with a table of at most { $most } positions, and this board needs more.
    It would fit with no pile above { $fits }, or with fewer piles.
flaw-chance-rules = Jokers and surprise tiles need exactly one pile and a take range, such as 1-3.
flaw-jokers-and-tiles = A board can have jokers or surprise tiles, but not both.
# So many $cards, and the $most allowed.
flaw-too-many-cards = That is { $cards } cards. A game with jokers can have up to { $most }.
# So many $jokers, and the $most allowed.
flaw-jokers = { $jokers } jokers do not fit. Use up to { $most }, and no more than there are cards.
# So many $tiles, and the $least and $most allowed.
flaw-tile-count = That is { $tiles } tiles. A row can have from { $least } to { $most }.
# Keep R, G, B and Y as they are: they are what has to be typed.
flaw-tile-colour = “{ $typed }” is not a tile colour. Use the letters R, G, B and Y.
# The size of the $pile, and the number of $tiles.
flaw-row-length = The pile is { $pile } but the row has { $tiles } tiles. Make them the same.
flaw-symbols = Symbols hide under tiles, one to a tile. Give at least as many tiles as symbols.
# An $amount, and the $most allowed.
flaw-previous = The previous take was { $amount }, but it must be from 1 to { $most }.
flaw-no-opening =
    Nobody could make a first move on this board. Use bigger piles or a smaller take.

## Class lists that cannot be read

roster-too-large = That file is over { $megabytes } MB. Save the names alone, or paste them.
roster-unpacks-too-large =
    That workbook unpacks to over { $megabytes } MB. Save the names alone, or paste them.
roster-old-office-file =
    That Office file is not a workbook, or is damaged. Save it as .xlsx or .csv, or paste the names.
roster-password = That workbook has a password. Save a copy without one, or paste the names.
roster-pdf =
    That is a PDF, which cannot be read here. Save it as .xlsx or .csv, or paste the names.
roster-not-text =
    That is not a text file or a workbook, which cannot be read here. Save it as .xlsx or .csv, or
    paste the names.
roster-formatted-document =
    That is a web page or a formatted document, which cannot be read here. Save it as .xlsx or .csv,
    or paste the names.
roster-bad-workbook =
    That workbook is damaged, or is not an .xlsx or .ods file. Save it again as .xlsx or .csv.
roster-too-long =
    That list has more than { $most } names, or far more rows than a class has. Split it up.
roster-no-names = No names were found. Put one on each line, or under a heading such as Name.

## Trouble with a request, or with the server

# $detail comes from a library, in English.
trouble-malformed = That request could not be understood: { $detail }
trouble-missing-field = That request could not be understood: “{ $field }” is missing.
# What was $typed in a form's $field.
trouble-bad-field =
    That request could not be understood: “{ $typed }” does not fit in “{ $field }”.
trouble-sign-in =
    This is for the teacher. To sign in, open the link that Last Coin printed, or start Last Coin again.
trouble-old-link =
    That sign-in link no longer works. Start Last Coin again on its computer, or show a new code for your phone.
trouble-old-invitation =
    That invitation has been used, or has run out. Sign in with your password, or ask for a new one.
trouble-no-seat = That needs a seat in this room. Join first.
trouble-signed-out =
    This seat has moved to another phone, so this one is signed out. You can get it back from the
    page where you joined.
trouble-cross-site = That request came from another site, so it was refused.
trouble-not-found = There is nothing at this address.
trouble-wrong-method = This address does not take that kind of request.
trouble-too-large = That is more than this server accepts in one request.
trouble-not-saved =
    That could not be saved, so nothing changed. Try again. If it keeps happening, the teacher's
    disk may be full.
trouble-unreadable =
    That could not be read from the database. The window where Last Coin runs says why.
trouble-busy = The room is busy. Try again in a moment.
trouble-chosen-twice = Two lines cannot both be { $name }. Nothing was changed. Choose just one of them.
# The number of a $line, and a whole $sentence about it.
trouble-in-line = Line { $line }: { $sentence }
trouble-wrong-card = No card has that code. Check each letter, or ask your teacher for a new card.
trouble-due-in-the-past = That day has gone. Choose today, or a later one.
trouble-no-board = Tick at least one game.
trouble-label-taken = That name is already in use. Choose another, or delete the old one.
trouble-code-not-typed = That is not this room's code, so nothing was deleted.
trouble-strict-without-clock =
    Time cannot be up without a clock. Give the seconds for each turn, or untick “When time is up”.
trouble-invented-piles = Write each pile as a whole number up to { $most }, such as 3, 5, 7.
trouble-wrong-password =
    That name and password do not match. Try again, or ask whoever runs this server for a new link.
trouble-short-password = A password needs from 10 to 200 characters. A few words in a row will do.
trouble-owner-only = Only the person who runs this server can do that.
trouble-remote =
    This phone is a remote control, and can only run today's lessons. Use the computer that showed the code.
trouble-too-fast = That is too many tries. Wait a minute, or ask your teacher.
trouble-too-slow = That request took too long to arrive. Please try again.
trouble-not-scrubbed =
    That is not yet gone from the database's files. Free some disk space, and close anything else
    that has them open. Last Coin will then finish by itself.
trouble-not-exported =
    That file could not be made. The disk may be full; the window where Last Coin runs says why.
trouble-no-backup =
    No backup could be made. The disk may be full; the window where Last Coin runs says why.
trouble-bad-address = That is not an address. Type one such as 192.168.1.20:8021.
trouble-bad-months = Type a number of months from 1 to { $most }, or leave it empty.
trouble-free-play-off = The teacher has turned it off.
trouble-free-play-paused =
    A class is in a contest, and could copy the computer's moves from here.
    { $minutes ->
        [one] It opens in { $minutes } minute, if they stop now.
       *[other] It opens in { $minutes } minutes, if they stop now.
    }
trouble-internal = Something went wrong in Last Coin. Please try again.
