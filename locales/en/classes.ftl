### The teacher's classes.

## All the classes

lists-title = Classes
lists-heading = Classes
lists-yours = Your classes
lists-about =
    You do not need one. With a class, students tap their name instead of typing it, and you can
    follow each from lesson to lesson.
lists-student-count =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
lists-make = Add a class
lists-paste = Paste the names, one to a line
lists-file = Or choose a file
lists-file-help =
    A spreadsheet, CSV, or an export from Canvas, Moodle, Blackboard or Google Classroom. Only names
    and teams are kept.
lists-check = Check the names

## Checking a list before it is saved

preview-title = Check the names
preview-back = ← Start again
preview-gone = That preview is no longer kept. Paste the names or choose the file again.
preview-heading = Check the names
preview-list-name = Name of the class
preview-list-name-example = Year 9 maths
preview-save = Save the class
preview-compare = See what would change
preview-student-count =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
preview-header = Line { $line } is a header
preview-encoding = If letters look wrong, try another alphabet
# A $label such as "Greek", and the encoding's own $name.
preview-encoding-option = { $label } ({ $name })
preview-reread = Read it again
# Heads a column of tick boxes.
preview-keep = Keep
preview-keep-line = Keep line { $line }
preview-name-on-line = Name on line { $line }
preview-team-on-line = Team on line { $line }
preview-column = What column { $number } holds
preview-kept-note = The shaded columns are your file. Only the ticked names and their teams are stored.

## What a column holds

preview-role-unused = Not used
preview-role-name = Whole name
preview-role-first = First name
preview-role-middle = Middle name
preview-role-last = Last name
preview-role-team = Team
preview-role-name-and-team = Name, then team
preview-role-members = One team's members

## Why a line was left out

preview-why-title = above the list
preview-why-heading = a heading
preview-why-not-a-student = not a student
preview-why-no-name = no name
preview-why-hidden = hidden in the workbook
preview-why-repeated = already listed
preview-why-too-long =
    { $most ->
        [one] over { $most } character
       *[other] over { $most } characters
    }

## What the reader of a list is unsure of

doubt-encoding = The file does not say how its letters are stored, so that is a guess. Check the accents.
doubt-teams-or-marks =
    One column could be teams, or else marks or comments. Say which it is.
doubt-stray-quote = A quotation mark on line { $line } is not closed there, and was ignored.
doubt-other-sheets = Several sheets have names. Only { $sheet } was read.
doubt-unknown-header = Line { $line } may be a header, though its words are not known here.
doubt-several-columns = Several columns could hold the names. Check which were used, and in what order.
doubt-name-or-team = The end of each line could be part of the name, or a team. Check which it was taken for.
doubt-teams-from-above = Students without a team were put in the one that is named above them.
doubt-several-classes = The list seems to hold more than one class.
doubt-repeated = { $name } is listed more than once. Each counts as a different student.
doubt-odd-name = “{ $name }” does not look like one name.
doubt-hidden =
    { $rows ->
        [one] { $rows } row is hidden in the workbook, and was left out.
       *[other] { $rows } rows are hidden in the workbook, and were left out.
    }
doubt-dropped =
    { $rows ->
        [one] { $rows } row was left out. Check that it is not a student.
       *[other] { $rows } rows were left out. Check that none is a student.
    }

## The alphabets that an old text file may be in

encoding-unicode = Any language
encoding-western = Western European
encoding-central = Central European
encoding-baltic = Baltic
encoding-cyrillic = Cyrillic
encoding-greek = Greek
encoding-turkish = Turkish
encoding-hebrew = Hebrew
encoding-arabic = Arabic
encoding-vietnamese = Vietnamese
encoding-thai = Thai
encoding-simplified-chinese = Simplified Chinese
encoding-traditional-chinese = Traditional Chinese
encoding-japanese = Japanese
encoding-korean = Korean
encoding-other = Another

## One class

class-list-title = Class
class-list-open-room = Open a room for { $class }
class-tabs = Parts of the class's page
class-tab-progress = Progress
class-tab-students = Students and teams
class-tab-cards = Sign-in cards
class-list-tap-help = Tap a student to correct, move, archive or erase them.
class-list-archived = Archived
class-list-namesake = Another student has this name. Add an initial, so that each knows which to tap.
class-list-add-heading = Add a student
class-list-student-name = Name
class-list-student-team = Team, if any
class-list-add = Add
class-list-newer-heading = Use a newer list
class-list-newer-help = You will see what would change first.
class-list-adopt-label = A room that was opened without a class
class-list-adopt-help = Names that match are linked at once. You can link the others afterwards.
class-list-adopt = Add it to this class
class-list-rename = Rename the class
class-list-delete = Delete this class

## The table of students by lessons

progress-student = Student
progress-no-lessons = Each lesson that you open for this class will be a column here.
# So many $have the strategy, of those who $came.
progress-have-it =
    { $have ->
        [one] { $have } of { $came } has it
       *[other] { $have } of { $came } have it
    }
progress-found-it = ★ Found it
progress-has-it = ✓ Has it
progress-not-yet = Not yet
progress-too-few = Too few answers
progress-absent = Absent
progress-not-in-class = Not in the class then
progress-done = ✓ Done
progress-done-late = ✓ Done, late
# The student has $met so many of a homework's $goals.
progress-begun = Begun, { $met } of { $goals }
progress-not-started = Not started
# So many are $done, of so many $students.
progress-homework-done = Homework · { $done } of { $students } done
progress-taking-part = Taking part
# Under that heading. The figure is the one that marks use.
progress-taking-part-note = a missed lesson counts as 0
# Beside a student's name.
progress-moved = In another class now
progress-key =
    <b>Found it</b>: worked the strategy out alone. <b>Has it</b>: showed it after you explained, or in a
    map that challenges corrected. These are estimates, for deciding what to teach next, and are not marks.
# So many $seats, in the $room with this name.
progress-unlinked =
    { $seats ->
        [one] { $seats } student typed a name in { $room } that is not on the list.
       *[other] { $seats } students typed names in { $room } that are not on the list.
    } <a>Say who they are</a>.
progress-missed-erasure =
    { $room } is damaged, so erasing could not reach all of it. It may still hold the words of a student
    whom you erased. <a>Delete that room</a>.
progress-export-workbook = Export for Excel
progress-export-csv = Export as CSV

## What a newer list would change

newer-heading = What would change in { $class }
newer-nothing = Nothing. The list is the same as the class.
newer-unchanged =
    { $count ->
        [one] { $count } student stays as they are.
       *[other] { $count } students stay as they are.
    }
# A student's $name and $team.
newer-name-and-team = { $name } ({ $team })
newer-added = New on the list
newer-add = Add them
newer-is-really = This is { $student }
newer-leave-out = Leave them out
newer-changed = Changed
# A student's name and team, $before and $after.
newer-becomes = { $before } becomes { $after }
newer-comes-back = { $student } comes back from the archive
newer-missing = Not on the list
newer-missing-help = Their history is kept. Anyone whom you chose above stays in the class.
newer-archive = Archive { $student }
newer-apply = Make these changes

## One student of a class

pupil-back = ← Back to { $list }
pupil-move-label = Another class
pupil-move = Move them there
pupil-archive = Archive them
pupil-archive-help = For a student who has left. Rooms stop offering their name, and their history stays.
pupil-unarchive = Bring them back
pupil-erase = Erase their name and words
