### The first screen of the teacher's review.

summary-nothing-yet = Personne n’a encore joué.
summary-only-practice =
    Les niveaux et les robots sont un entraînement : ils ne montrent pas qui a compris. Un quiz le montre.
summary-no-answers = Les parties se sont jouées sans téléphone : il n’y a pas de données par élève.
summary-too-few-answers = Il y a trop peu de réponses pour dire qui maîtrise la stratégie.
summary-nobody-found = Personne n’a encore trouvé la stratégie.
summary-nobody-did-find = Personne n’a trouvé la stratégie sans aide.
summary-have-found =
    { $count ->
        [one] { $count } élève a trouvé la stratégie pour l’instant.
       *[other] { $count } élèves ont trouvé la stratégie pour l’instant.
    }
summary-found =
    { $count ->
        [one] { $count } élève a trouvé la stratégie sans aide.
       *[other] { $count } élèves ont trouvé la stratégie sans aide.
    }
summary-have-it =
    { $count ->
        [0] Personne ne la maîtrise pour l’instant.
        [one] { $count } la maîtrise maintenant.
       *[other] { $count } la maîtrisent maintenant.
    }

summary-tabs = Rubriques du bilan
summary-tab-summary = Résumé
summary-tab-games = Parties
summary-tab-students = Élèves
summary-tab-details = Statistiques
summary-go-to-room = Aller à la salle
summary-practice =
    { $count ->
        [one] Entraînement pour l’élève qui en a besoin
       *[other] Entraînement pour les { $count } qui en ont besoin
    }
summary-more-boards = { $boards } ; autres jeux : { $count }

summary-found-heading = Trouvé sans aide · { $count }
summary-found-nobody = Aucune réponse individuelle ne le montre.
summary-found-since = Depuis « { $period } ».
summary-probably = { $name } (probablement)
summary-got-heading = Acquis après l’explication · { $count }
summary-got-heading-waiting = Acquis après l’explication
summary-got-note = Bonnes réponses sur des positions nouvelles, ou dans les parties suivantes.
summary-got-secret =
    Vous n’avez pas encore expliqué la stratégie. La mise en commun le fait, puis le quiz montre qui la
    maîtrise.
summary-got-unchecked = Le quiz montre qui la maîtrise maintenant. Il prend environ deux minutes.
summary-got-cannot-check =
    Ce jeu ne se prête pas à un quiz. Les prochaines parties montreront qui maîtrise la stratégie.
summary-not-yet-heading = Pas encore · { $count }
summary-not-yet-before = Avant la révélation.
summary-not-yet-nobody = Personne.
summary-no-habit = Pas de tendance nette.
summary-not-confirmed = Ces élèves semblaient avoir trouvé pendant leurs parties, mais ne l’ont pas montré depuis.
summary-unknown = Trop peu de réponses pour conclure · { $count }
summary-absent = Absences : { $names }.
summary-not-started = Pas commencé : { $names }.
summary-more-students = et { $count } de plus

habit-completes = Complète le coup adverse à { $sum }, même quand c’est une erreur.
habit-copies = Copie le coup adverse.
habit-same-amount = Prend toujours { $amount }.
habit-avoids-last = Joue comme si le dernier coup perdait.
habit-chases-last = Joue comme si le dernier coup gagnait.
habit-near-end-only = Joue juste seulement près de la fin.

summary-saw-from = La classe a vu le coup gagnant quand il restait au plus { $count } { pieces }
summary-saw-nothing = La classe a souvent raté le coup gagnant, même près de la fin
summary-chart-note = Bonnes réponses avant la révélation, selon ce qu’il restait. Le hasard donne { $percentage }.
summary-game-heading = La partie à commenter : { $one } contre { opponent-within.bare }
summary-game-move = { $standing }. { $sentence }.
summary-game-choice = { $sentence }.
summary-game-seen = Bonnes réponses : { $right } sur { $students }.
summary-replay-here = Revoir ici
summary-older-games = Les parties plus anciennes sont sur la page de la salle.

summary-has-it-now = Stratégie maintenant acquise.
summary-not-yet-now = Stratégie pas encore acquise.
summary-unknown-now = Trop peu de réponses depuis la révélation pour conclure.
summary-check-score = Quiz : { $right } sur { $answered }.
summary-later-play = Parties depuis la révélation : { $right } sur { $answered }.
summary-before-reveal = Avant la révélation : { $findings }
