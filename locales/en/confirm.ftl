### The page that asks the teacher before something that cannot be undone. Each case has a heading,
### then what will go and what will stay, then the button that goes ahead.

confirm-title = Are you sure?
confirm-go-on = Go on
confirm-cancel = Leave things as they are

## Games and activities

confirm-others-heading =
    { $games ->
        [one] This affects another game
       *[other] This affects { $games } other games
    }
confirm-others =
    { $games ->
        [one] If you go on, this game is set aside.
       *[other] If you go on, these games are set aside.
    }
confirm-others-comfort =
    The moves stay in the record, and whatever still has to be played starts again.
confirm-replay-heading = Play this game again?
confirm-replay = It is set aside, and cannot be brought back. Its moves stay in the record.
confirm-end-heading = End this activity?
confirm-end = It cannot be carried on. Everything played so far stays in the record.
confirm-end-games =
    { $games ->
        [one] One game is still being played, and will stop.
       *[other] { $games } games are still being played, and will stop.
    }
confirm-end-button = End now

## Students

confirm-shuffle-heading = Shuffle the teams?
confirm-shuffle =
    Everyone is dealt a team afresh, and the old teams cannot be brought back. Finished games stay
    with the students who played them. Each team keeps its place in the tournament.
confirm-remove-heading = Remove { $name } from the room?
confirm-remove = They lose their seat, and any game of their own stops. Their moves stay in the record.
confirm-remove-listed =
    They lose their seat, and any game of their own stops. Their moves stay in the record, and
    somebody else can take this name. If they only tapped the wrong name, use “This is really…”
    instead, so that their work goes with them.
confirm-remove-button = Remove them
# The seat with this $name would be merged $into the seat with another.
confirm-merge-heading = Is { $name } really { $into }?
# The seat with this $name would be merged $into the seat with another.
confirm-merge =
    The seat of { $name } closes, and all its answers and games go to { $into }. This cannot be undone.
confirm-merge-button = Yes, they are one student
confirm-erase-heading = Erase the name and words of { $name }?
confirm-erase = Their moves stay, under a number, and their phone is signed out. This cannot be undone.
confirm-erase-backups =
    The backups that Last Coin made by itself are replaced within 14 days. Exports, and backups that
    somebody asked for, stay as they are.
confirm-erase-namesake = Another student has the same name, and stays. This one is listed as <b>{ $name }</b>.
confirm-erase-team = They are in the team { $team }.
confirm-erase-here = They go from this room only.
# The seat was taken under this other $name.
confirm-erase-tapped = <b>{ $name }</b>, whose name this seat tapped, stays in the class.
# The student's $class, and the number of $rooms that are listed below.
confirm-erase-listed =
    { $rooms ->
        [0] They go from the class { $class }, and have been in no room.
        [one] They go from the class { $class }, and from the room below.
       *[other] They go from the class { $class }, and from the { $rooms } rooms below.
    }
confirm-erase-button = Erase
confirm-anonymise-heading = Anonymise this room?
confirm-anonymise =
    { $students ->
        [one] This erases the name and written answers of { $students } student, and the title.
       *[other] This erases the names and written answers of { $students } students, and the title.
    } Their phones are signed out, and the games stay. It cannot be undone.
confirm-anonymise-class =
    <b>The room leaves its class's page, and no longer counts for anybody's marks.</b> The class keeps
    its list of students.

## The secret

confirm-announce-heading = Tell the class that a winning strategy exists?
confirm-announce = They are not told what it is. This cannot be taken back.
confirm-announce-button = Tell them
confirm-reveal-heading = Reveal the secret?
confirm-reveal =
    Students will be able to see which of their moves were right in: { $boards }. This cannot be
    taken back.
confirm-reveal-button = Reveal it
confirm-key-heading = Release the key for part { $part }?
confirm-key =
    Each sheet will say who should have won each game of part { $part }, and its first mistake. This
    cannot be taken back.
confirm-key-button = Release it now
confirm-check-heading = Stop the check?
confirm-check =
    { $students ->
        [one] { $students } student has not finished, and will get no more questions.
       *[other] { $students } students have not finished, and will get no more questions.
    } You can run it again from the review.
confirm-check-button = Stop it now
confirm-debrief-heading = Replace the debrief that is under way?
confirm-debrief =
    { $answers ->
        [0] The debrief closes, and would have to start again.
        [one] The class has given { $answers } answer in it, which the projector will no longer show.
       *[other] The class has given { $answers } answers in it, which the projector will no longer show.
    }
confirm-debrief-button = Replace it

## Things that a teacher has saved

confirm-delete-button = Delete for good
confirm-list-heading = Delete the class { $list }?
confirm-list =
    { $students ->
        [one] Its { $students } student can no longer be followed from room to room.
       *[other] Its { $students } students can no longer be followed from room to room.
    } Rooms that used it keep their names until you anonymise them.
confirm-board-heading = Delete the board { $board }?
confirm-board = It goes from your saved boards. Games that were played on it stay.
confirm-backup-heading = Delete this backup?
confirm-backup = The file <code translate="no">{ $file }</code> cannot be brought back.
confirm-replace-backups-heading = Replace the backups that hold erased text?
confirm-replace-backups =
    A new backup is made and checked. Then these are deleted, and you can no longer go back to them:
    <code translate="no">{ $files }</code>

## Other teachers

confirm-reset-heading = Reset the password of { $name }?
confirm-reset =
    They are signed out everywhere, and their password and any earlier link stop working. You get a
    new link to send them.
confirm-colleague-heading = Remove { $name }?
confirm-colleague =
    They are signed out everywhere, and their rooms, classes and games become yours. This cannot be
    undone.
