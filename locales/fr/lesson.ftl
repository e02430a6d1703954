### Players, rounds, results and the teacher's steps, which several pages share.

product-name = Last Coin
untitled-room = Salle { $code }

player-computer = L’ordinateur
player-teacher = Prof
player-class = La classe
player-lettered = Élève { $letter }
player-clock = Le chrono

lesson-tournament = Tournoi
lesson-practice = Entraînement
lesson-pairs = En duo
lesson-experiment = Expérience de l’indice
about-tournament = Les équipes s’affrontent, et la championne rencontre un ordinateur qui ne se trompe jamais.
about-practice =
    Chaque élève joue à son rythme contre l’ordinateur, et peut inventer des jeux. L’activité peut rester
    ouverte comme devoir.
about-pairs = Les duos jouent avec un tas puis trois, tiennent une fiche et écrivent leur règle. Environ 30 minutes.
about-experiment =
    La classe est partagée en deux au hasard, et un groupe lit une phrase de plus. Joue-t-il autrement ? Environ
    20 minutes.
default-hint =
    Il existe une stratégie pour gagner à chaque fois, si tu choisis bien entre jouer en premier et jouer en
    second.

round-numbered = Manche { $number }
round-quarter-final = Quart de finale
round-semi-final = Demi-finale
round-team-final = Finale des équipes
round-friendly = Partie amicale
round-final = Battre l’ordinateur
round-final-against-teacher = Battre votre prof
round-challenge = Grand défi
round-practice = Entraînement
round-invention = Jeu inventé
round-part = Phase { $number }
round-experiment = Partie

round-quarter-finals = Quarts de finale
round-semi-finals = Demi-finales

champion-last-standing = C’est la dernière équipe en lice.
champion-went-furthest = Des équipes encore là, c’est celle qui est allée le plus loin.
champion-most-wins = Cette équipe a gagné le plus de parties.
champion-head-to-head = À égalité de victoires avec { $teams }, cette équipe l’emporte aux rencontres directes.
champion-lots = À égalité parfaite avec { $teams }, cette équipe l’emporte grâce à l’ordre tiré au sort au départ.

final-won =
    { $opponent-kind ->
        [teacher] { $champion } : victoire contre votre prof !
       *[computer] { $champion } : victoire contre l’ordinateur !
    }
final-awarded-to-champion = { $champion } : victoire attribuée dans la dernière partie.
final-awarded-to-opponent = La dernière partie a été attribuée à { opponent-within }.
final-lost = { $opponent } gagne cette fois.
final-lost-with-prize = { $opponent } garde le prix : { $prize }
challenge-stopped = Le grand défi a été arrêté avant que toutes les équipes aient fini.
upset = Votre prof a corrigé un résultat : l’équipe { $winner } continue, et l’équipe { $loser } est éliminée.
order-by-clock = Temps écoulé : le chrono a choisi. C’est { player-within } qui commence.

step-show-rules = Montrer les règles
step-start-huddle = Lancer la concertation
step-draw = Faire le tirage
step-start-round = Lancer la manche { $number }
step-start-quarter-finals = Lancer les quarts de finale
step-start-semi-finals = Lancer les demi-finales
step-start-team-final = Lancer la finale des équipes
step-start-next-round = Lancer la manche
step-start-final =
    { $teacher ->
        [yes] Faire entrer votre prof
       *[no] Faire entrer l’ordinateur
    }
step-open-challenge = Faire essayer chaque équipe
step-close-vote = Clore le vote
step-rematch = Revanche
step-begin = Lancer la séance
step-end-thinking = Lancer les parties
step-open-next-part = Ouvrir la phase 2
step-reveal-hint-and-results = Révéler l’indice et les résultats
step-show-results = Montrer les résultats
step-close-results = Masquer les résultats
step-name-method = Nommer la méthode
step-more-pictures = Autres schémas
step-next-move = Coup suivant
step-close-screening = Fermer la rediffusion
step-back-to-game = Retour à la partie
step-next-question = Question suivante
step-show-votes = Montrer leurs réponses
step-reveal-answer = Révéler la réponse
step-start-explanation = Lancer l’explication
step-reveal-strategy = Révéler comment gagner
step-next-slide = Étape suivante
step-close-debrief = Finir la mise en commun
step-start-check = Lancer le quiz
step-show-check-results = Arrêter, et montrer l’avant-après
step-close-check = Finir le quiz
step-open-podium = Finir, et montrer le podium

strategy-exists-heading = Il existe une stratégie gagnante
strategy-exists = Le camp qui choisit qui commence peut toujours gagner, quoi que fasse l’autre. Comment ?
best-way-exists-heading = Il existe une meilleure façon de jouer
best-way-exists = Le hasard intervient, mais à chaque tour un coup donne le plus de chances. Comment le trouver ?

waiting-for-suggestions =
    { $students ->
        [one] attend { $students } idée
       *[other] attend { $students } idées
    }
waiting-for-captain = décision de capitaine
waiting-for-anyone = tout membre peut jouer
waiting-for-votes = Votes : { $voted } sur { $students }

vote-first-or-second = Vote : en premier ou en second ?
vote-heading = Le vote à { $position }
vote-tied-heading = Égalité à { $position }, départagée au sort
vote-order-heading = Le vote pour savoir qui commence
vote-order-tied-heading = Égalité pour savoir qui commence, départagée au sort
vote-count =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }
rematch-demand = Je veux une revanche !
rematch-demanded = Tu as demandé une revanche. C’est votre prof qui décide.
rematch-demands =
    { $students ->
        [one] { $students } élève veut une revanche !
       *[other] { $students } élèves veulent une revanche !
    }
