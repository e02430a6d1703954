### Pages for the teacher who runs the server.

## Backups

backups-title = Backups
backups-heading = Backups
backups-about =
    A backup is one file with every room in it. It can be made while games are being played.
    Download it, so that it is not on the same disk.
backups-make = Make a backup now
backups-size = { $kilobytes } KB
# Only screen readers say the part in the span, which is the name of the $file.
backups-delete = Delete<span class="unseen" translate="no"> { $file }</span>
backups-put-back = Put this one back
backups-restoring-keeps =
    Rooms and classes go back to how they were. Passwords and cards stay as they are now, and whoever has
    been erased, removed or signed out stays so.
backups-restoring = Stop Last Coin, and run this in a terminal: <code translate="no">{ $command }</code>
backups-daily =
    Last Coin makes a daily backup by itself. It keeps those of the last 14 days, and never fewer than
    seven. One that you make stays until you delete it.
backups-keep-erased-text =
    { $count ->
        [one] <a>{ $count } backup</a> still holds what has been erased, and will be replaced within 14 days.
       *[other] <a>{ $count } backups</a> still hold what has been erased, and will be replaced within 14 days.
    }
backups-erased-text-goes = It holds something that has since been erased, and will be replaced.
backups-erased-text-stays = It holds something that has since been erased, and stays until you delete it.
backups-replace-daily = Replace now

## The disk, on the dashboard

disk-damaged = <b>The database is damaged</b>, so some rooms may not open, and backups may fail.
disk-restore =
    To go back to the latest good backup, stop Last Coin and run this in a terminal:
    <code translate="no">{ $command }</code>
disk-no-backup = Its folder has no good backup. Export the rooms that you need, while they still open.
disk-tell-the-owner = Tell whoever runs this server.
disk-failing = <b>Nothing can be saved.</b> The disk may be full. Free some space, and play will go on.
disk-low = The disk has only { $megabytes } MB free. Make some space before your next lesson.

## Other teachers

colleagues-title = Other teachers
colleagues-heading = Other teachers
colleagues-send-link =
    Send this link to { $name }. It works once, for a week, and is not shown again.
colleagues-invite-heading = Invite a teacher
colleagues-invite-about =
    They choose a password, and see only their own rooms, classes and games. Passwords need https to
    stay private.
colleagues-name = The name that they will sign in with
colleagues-invite = Make a link
colleagues-on-this-server = On this server
colleagues-none = Only you.
colleagues-room-count =
    { $count ->
        [one] { $count } room
       *[other] { $count } rooms
    }
# Follows a teacher's name, in place of their number of rooms.
colleagues-link-unused = has not used their link
colleagues-reset = Reset their password
colleagues-remove = Remove them

## Anonymising old rooms

names-heading = Old rooms
names-about =
    Last Coin can erase the names and written answers from every teacher's old rooms. It makes a backup
    first, and the games stay. A room waits until it has been left alone for a week, and a homework until
    it is closed. Each room then leaves its class's page, and no longer counts for marks.
# Today's $date, by the server's clock.
names-clock-leapt =
    This computer says that it is { $date }, which is long after Last Coin last ran. Old rooms keep their
    names until you <a>confirm that the date is right</a>.
names-confirm-date = This computer says that it is <b>{ $date }</b>. Go on only if that is right.
names-months = Months after a room is opened
names-months-note = Leave it empty to keep names until you erase them yourself.
names-confirm-heading =
    { $months ->
        [one] Anonymise rooms after { $months } month?
       *[other] Anonymise rooms after { $months } months?
    }
names-confirm =
    { $rooms ->
        [0] No room is that old yet.
        [one] { $rooms } room is that old, and loses its names now.
       *[other] { $rooms } rooms are that old, and lose their names now.
    } Erasing cannot be undone.
names-confirm-button = Yes, anonymise them
