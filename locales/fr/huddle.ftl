### The teams' time to talk before a round, and the plans that they write in it.

huddle-heading = Faites un plan ensemble
huddle-try-things = Fais des essais ici. Personne d’autre ne les voit.
huddle-ready = L’équipe est prête
huddle-you-are-ready = Ton équipe est prête. Tu peux continuer tes essais.
huddle-all-ready = Toutes les équipes sont prêtes.
huddle-time-left = Temps pour discuter : { $clock }
huddle-teams-ready = Équipes prêtes : { $ready } sur { $teams }

plan-title = Notre plan
plan-label = Notre plan, en une phrase
plan-write = Écris-le, si tu veux
plan-change = Le modifier
plan-from-before = Ton équipe a fait son plan avant ton arrivée. Demande-lui de te l’expliquer.
plan-question = Comment ton équipe va-t-elle essayer de gagner ?
plan-readers = Aucune autre équipe ne le voit pendant les parties. Votre prof pourra le montrer après.
plan-save = Enregistrer le plan

plans-heading = L’évolution des plans des équipes
plans-before-draw = Avant le tirage
plans-before-round = Pour : { $round }
plans-show-or-erase = Afficher ou effacer des plans
plans-erase = Effacer ses plans
confirm-erase-plans-heading = Effacer les plans de l’équipe { $team } ?
confirm-erase-plans = Tous les plans que cette équipe a écrits dans cette salle seront effacés pour de bon.

plans-put-up = Afficher les plans
plans-take-down = Masquer les plans
plans-wall-heading = Ce que les équipes avaient prévu
plans-at-first = Au début : { $plan }
plans-more-teams =
    { $teams ->
        [one] { $teams } autre équipe a écrit un plan.
       *[other] { $teams } autres équipes ont écrit un plan.
    }
