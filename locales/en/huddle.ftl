### The teams' time to talk before a round, and the plans that they write in it.

## On a phone, and on the big screen

huddle-heading = Make a plan together
huddle-try-things = Try things here. Nobody else sees it.
huddle-ready = We are ready
huddle-you-are-ready = Your team is ready. You can keep trying things.
huddle-all-ready = Every team is ready.
# $clock counts down.
huddle-time-left = Time to talk: { $clock }
# So many are $ready, of so many $teams.
huddle-teams-ready = Teams ready: { $ready } of { $teams }

## Writing a plan

# The name of the page, in a browser's tab.
plan-title = Our plan
plan-label = Our plan, in one sentence
plan-write = Write it, if you like
plan-change = Change it
plan-from-before = Your team made its plan before you came. Ask them what it is.
plan-question = How will your team try to win?
plan-readers = No other team sees it during the games. Your teacher may show it afterwards.
plan-save = Save our plan

## For the teacher

plans-heading = How the teams' plans changed
plans-before-draw = Before the draw
# $round is a heading such as "Semi-finals".
plans-before-round = For: { $round }
plans-show-or-erase = Show or erase plans
plans-erase = Erase their plans
confirm-erase-plans-heading = Erase the plans of { $team }?
confirm-erase-plans = Every plan that this team has written in this room will be gone for good.

## On the big screen, in the debrief

plans-put-up = Show the plans
plans-take-down = Take the plans down
plans-wall-heading = What the teams planned
# A team's first $plan. Its latest follows.
plans-at-first = At first: { $plan }
plans-more-teams =
    { $teams ->
        [one] { $teams } more team wrote a plan.
       *[other] { $teams } more teams wrote plans.
    }
