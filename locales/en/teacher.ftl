### The teacher's dashboard, and the pages for signing in.

## The dashboard

dashboard-title = Rooms
dashboard-heading = Play 21 coins with your class
dashboard-about =
    Five teams take 1, 2 or 3 coins in turn, and the last coin wins. The champion meets a computer
    that never makes a mistake.
dashboard-open-room = Open a room
dashboard-room-options = Add a title or a prize, or change the teams
dashboard-no-classes = A room needs none. <a>Add a class</a> to follow it over a term, and to set homework.
dashboard-your-rooms = Your rooms
dashboard-no-rooms = None yet. Every room that you open is kept here, with all its games.
# A room in which something has happened lately.
dashboard-room-live = Live
dashboard-room-finished = Finished
dashboard-room-unfinished = Unfinished
dashboard-student-count =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
dashboard-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## Settings. Most are a line under a link, which says what is there.

settings-yours = Your devices
settings-try = See whether a phone can reach this computer.
settings-phone = Run the lesson while you walk around.
settings-devices =
    { $count ->
        [one] { $count } device is signed in as you.
       *[other] { $count } devices are signed in as you.
    }
settings-password = You can sign in as { $name }.
settings-no-password = Choose one, to sign in without the link.
settings-sign-out = Sign out of this browser
settings-time-zone = Dates and due times are in your browser's time zone, { $zone }.
settings-server = This server
settings-network = Choose the address that phones are given.
settings-backups = Keep a copy of everything.
settings-colleagues = Invite a colleague, or reset their password.
settings-names-kept = Names are kept until you erase them.
settings-names-erased =
    { $months ->
        [one] Names are erased after { $months } month.
       *[other] Names are erased after { $months } months.
    }
settings-free-play-is-on = Visitors can <a>play without a class</a>, unless they could use it to help in a contest.
settings-free-play-turn-off = Turn that off
settings-free-play-is-off = Playing without a class is off.
settings-free-play-turn-on = Turn it on

## The browsers that are signed in

devices-heading = Signed-in devices
devices-about =
    A phone that scanned a code can run today's rooms, and the others can do all that you can. Sign out any
    that is lost, or that you do not know.
# In place of "iPhone" or "Windows".
devices-unknown = A browser
# Each of these says how a device was signed in, and on what $date.
devices-by-link = With the link from start-up · { $date }
devices-by-code = By scanning a code · { $date }
devices-by-password = With your password · { $date }
devices-this-one = This one
devices-sign-out = Sign out
devices-sign-out-others = Sign out all but this one

## The owner's password

password-about =
    With a name and a password you can sign in from any browser. The link that Last Coin prints still works.
    Passwords need https to stay private.
password-signs-out = Changing or removing it signs you out of every other browser.
password-save = Save it
password-remove = Remove my password

## Signing in with a password

sign-in-title = Sign in
sign-in-heading = Sign in
sign-in-name = Name
sign-in-password = Password
sign-in-button = Sign in
sign-in-for-owner = If Last Coin runs on your own computer, start it again. That signs you in.

## An invited teacher's first visit

invitation-heading = Choose a password
# The teacher's name follows, in a box.
invitation-name = You will sign in as
invitation-password = Password
invitation-password-length =
    { $least ->
        [one] At least { $least } character.
       *[other] At least { $least } characters.
    }
invitation-button = Save it, and sign in

## Signing a phone in with a QR code

phone-code-title = Use my phone
phone-code-heading = Run the lesson from your phone
phone-code-warning =
    The next page shows a code that lets a phone <b>run today's rooms</b>. Make sure that this screen is
    not on the projector.
phone-code-show = Show the code
phone-code-scan = Scan this with your phone. It works once, and only for the next two minutes.
# What a screen reader calls the code.
phone-code-link = The sign-in link
phone-code-hide = Hide the code
phone-code-use = Use this phone as the remote control
remote-heading = Today's rooms
remote-no-rooms = No room is open. Open one on your computer.
remote-about = This phone can run these rooms for 12 hours. For anything else, use your computer.
remote-see-computer = Open the review on your computer.
