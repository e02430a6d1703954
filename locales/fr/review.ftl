### The teacher's review of a room: who understood, and when.

review-back-to-room = ← Retour à la salle
review-export = Exporter
review-real-choices-right = Bonnes réponses avant la révélation
review-so-many-of = { $part } sur { $whole }
review-range = { $least }–{ $most }
review-removed-seat = Place retirée (prise sous le nom { $name })
review-whose-seat = Indiquer à qui elle est vraiment
review-moves-to-win = Tours avant la fin
review-caveat =
    Ces estimations viennent des réponses données à trois coups ou plus de la fin, là où la chance et
    l’anticipation ne suffisent plus. Le modèle n’est pas calibré sur de vraies classes, et une séance fournit
    peu de données : servez-vous-en pour ouvrir la discussion, pas pour noter.

review-title = Bilan
review-back-to-review = ← Retour au bilan
review-simulated = Classe simulée
review-room = Salle { $code }
review-students =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
review-champions = L’équipe { $team } est championne.
review-without-names = Sans les noms
review-with-names = Avec les noms
review-print = Imprimer
review-start-debrief = Lancer la mise en commun
review-carry-on-debrief = Reprendre la mise en commun
review-no-games = Aucune partie n’a commencé. Dès que les élèves joueront, cette page montrera qui a compris, et quand.
review-rule-sets = Variantes de règles

review-turning-point = Le tournant
review-turning-point-move = coup { $number } sur { $moves }
review-turning-point-order = qui commence

review-beginnings = Les débuts de partie
review-orders = En premier ou en second
review-own-orders = Réponses individuelles
review-openings = Premiers coups
review-beginning-games =
    { $count ->
        [one] { $count } partie : { $names }
       *[other] { $count } parties : { $names }
    }
review-beginning-many-games =
    { $count ->
        [one] { $count } partie : { $names }…
       *[other] { $count } parties : { $names }…
    }

review-teams = Équipes
review-team-record = { $team }, victoires : { $wins } sur { $games }
review-teams-note = Réponses individuelles des membres, en jouant ou en regardant. Le trait marque le score du hasard.

review-telling = L’effet de vos annonces
review-before-announcement = Avant « il existe une stratégie »
review-after-announcement = Après
review-before-reveal = Avant la révélation
review-after-reveal = Après la révélation
review-telling-note =
    Les réponses plus tardives profitent aussi de plus de pratique. Celles qui suivent la révélation ne comptent
    pas dans les autres chiffres de cet onglet.

review-right-answers = Bonnes réponses
review-guessing-gets = au hasard : { $percentage }
review-accuracy =
    { $count ->
        [one] { $percentage } de réussite, sur { $count } réponse
       *[other] { $percentage } de réussite, sur { $count } réponses
    }
review-accuracy-table = Réussite par manche et selon la distance à la fin
review-pieces-left =
    { $piece ->
       *[coins] Pièces restantes
        [stones] Pierres restantes
        [sticks] Bâtonnets restants
        [counting] Nombres restants
        [queen] Cases restantes
        [cards] Cartes restantes
        [tiles] Tuiles restantes
    }
review-all-periods = Total
review-by-guessing = Au hasard
review-accuracy-note =
    Seule compte la première réponse de chaque élève, et seulement là où un coup gagnait et un autre perdait. La
    fin de la partie est à droite.
review-no-evidence-yet = Pas encore de données
review-no-answers =
    Personne n’a encore répondu sur son téléphone dans une position offrant à la fois un coup gagnant et un coup
    perdant.
review-no-answers-before-reveal =
    Avant la révélation, personne n’a répondu sur son téléphone dans une position offrant à la fois un coup
    gagnant et un coup perdant.

review-each-student = Les réponses de chaque élève avant la révélation, et ses résultats depuis
review-removed-seats = Places retirées
review-removed-seats-note = Leurs réponses sont conservées, mais ces places ne comptent pas comme des élèves.
review-marks = Bonnes réponses : { $right } sur { $asked }

review-secret = Le secret
review-secret-note =
    Les téléphones et le projecteur n’affichent aucun verdict avant votre révélation. Ensuite, chaque élève peut
    revoir ses parties et reprendre ses erreurs.
review-list-of-boards = { $earlier } ; { $next }
review-revealed = Révélé
review-still-secret = Encore secret
review-debrief = Mise en commun
review-reveal = Révéler sans mise en commun
review-debrief-must-wait = La mise en commun pourra commencer à la fin des parties en cours.

review-export-heading = Exporter
review-export-without-names = Sans les noms ni les réponses écrites
review-export-results = Résultat de chaque élève (Excel)
review-export-research = Tables pour la recherche
review-export-workbook = Les quatre tables dans un classeur Excel
review-export-report = Rapport à imprimer
review-export-csv = CSV :
review-export-games = parties
review-export-moves = coups
review-export-decisions = décisions
review-export-students = élèves
review-export-json = Toute la salle en JSON

student-review-title = Bilan de l’élève
student-review-back = ← Retour au bilan
student-review-no-games = Aucune partie n’a commencé.
student-review-removed = Cette place a été retirée : ses réponses ne comptent pour personne.
student-review-horizon-moves =
    { $moves ->
        [one] Juste au moins quatre fois sur cinq jusqu’à { $moves } coup de la fin, sur toute la séance.
       *[other] Juste au moins quatre fois sur cinq jusqu’à { $moves } coups de la fin, sur toute la séance.
    }
student-review-horizon-pieces =
    Juste au moins quatre fois sur cinq quand il en reste { $count } au plus, sur toute la séance.
student-review-choice =
    { $move-kind ->
        [first] <b>jouer en premier</b>
        [second] <b>jouer en second</b>
        [count] { $position } : <b>ajouter { $move }</b>
        [draw] { $position } : <b>piocher { $move }</b>
        [queen] { $position } : <b>avancer de { $move }</b>
       *[take] { $position } : <b>prendre { $move }</b>
    }

student-review-played = Joué
student-review-suggested = Proposé
student-review-outvoted = Proposé, mais pas joué
student-review-watching = En regardant
student-review-debrief = Mise en commun

student-review-undone = { $label } ; coup annulé, donc non compté
student-review-second-thought = { $label } ; changement d’avis, donc non compté
student-review-duplicate = { $label } ; non compté, car une autre réponse compte pour ce tour
student-review-after-reveal = { $label } ; après la révélation
student-review-seen-played = { $label } ; sur un coup qui avait déjà été joué

student-history = Salle par salle
student-history-no-games = Aucune partie.
student-history-no-rooms = L’élève n’a encore rejoint aucune salle avec cette liste.
