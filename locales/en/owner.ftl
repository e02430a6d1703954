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
# The backups are in a $folder, and a $command puts one back.
backups-restoring =
    They are in <code translate="no">{ $folder }</code>. To put one back, stop Last Coin and run
    <code translate="no">{ $command }</code>. A backup keeps the names that you erase later.

## Other teachers

colleagues-title = Other teachers
colleagues-heading = Other teachers
colleagues-send-link =
    Send this link to { $name }. It works once, for a week, and is not shown again.
colleagues-invite-heading = Invite a teacher
colleagues-invite-about =
    They choose a password, and see only their own rooms, lists and games. Passwords need https to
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
