### The teacher's class lists.

## All the lists

lists-title = Class lists
lists-heading = Class lists
lists-yours = Your lists
lists-about =
    You do not need one. With a list, students tap their name instead of typing it, and you can
    follow each from room to room.
lists-student-count =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
lists-make = Make a list
lists-paste = Paste the names, one to a line
lists-file = Or choose a file
lists-file-help =
    Excel, CSV, or an export from Canvas, Moodle, Blackboard or Google Classroom. Only names and
    teams are kept.
lists-check = Check the names

## Checking a list before it is saved

preview-title = Check the names
preview-back = ← Start again
preview-gone = That preview is no longer kept. Paste the names or choose the file again.
preview-heading = Check the names
preview-list-name = Call this list
preview-list-name-example = Year 9 maths
preview-save = Save the list
preview-columns = Columns
preview-name-column = Name, or first name
preview-surname-column = Last name
preview-team-column = Team
# Lets the program choose the columns.
preview-guess-column = Work it out
preview-no-column = None
# Stands for a column that has no heading. $sample is one of its cells.
preview-column-sample = { $sample }…
preview-use-columns = Use these columns
preview-student-count =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
preview-left-out = Left out
# A line's $number in the file, and the $text that it starts with.
preview-line = Line { $number } { $text }

## Why a line was left out

preview-why-title = above the list
preview-why-heading = a heading
preview-why-not-a-student = not a student
preview-why-no-name = no name
preview-why-too-long =
    { $most ->
        [one] over { $most } character
       *[other] over { $most } characters
    }

## One list

class-list-title = Class list
class-list-open-room = Open a room for this class
class-list-add-heading = Add a student
class-list-student-name = Name
class-list-student-team = Team, if any
class-list-add = Add
class-list-delete = Delete this list

## One student on a list

pupil-back = ← Back to { $list }
pupil-erase = Erase their name and words
