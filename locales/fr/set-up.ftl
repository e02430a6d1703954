### The pages on which a teacher chooses what a class will play.

set-up-title = Préparation
set-up-heading = Préparer une salle
set-up-next-heading = Jouer à autre chose
set-up-lessons = Séances
set-up-choose-game = Choisissez un jeu, ou <a>inventez-en un</a>
set-up-choose-games = Choisissez les jeux, ou <a>inventez-en un</a>
set-up-games = Jeux
picker-more = Autres jeux ({ $count })
picker-warm-ups = Échauffements
picker-classic-nim = Nim classique
picker-twists = Variantes
picker-invented = Inventés par vos élèves
picker-order = Dans cet ordre
picker-earlier = Monter<span class="unseen"> { $board }</span>
set-up-open-room = Ouvrir la salle
set-up-stops-games = Des parties sont en cours. Lancer cette activité les arrêtera.
set-up-same-teams = Lancer avec les mêmes équipes
set-up-same-students = Lancer avec les mêmes élèves

set-up-room-title = Titre
set-up-room-title-example = Maths 4e B
set-up-prize = Prix pour qui gagne la dernière partie
set-up-prize-example = Pas de devoirs
set-up-teams = Équipes
set-up-class-list = Classe
set-up-groups-are-teams = La classe a déjà ses { $groups } équipes.
set-up-no-class-list = Aucune : les élèves tapent leur nom
set-up-nicknames = Donner des pseudos au lieu de demander les noms

set-up-format = Formule
set-up-knockout = Élimination directe
set-up-round-robin = Championnat : chaque équipe affronte toutes les autres
set-up-together = Toute la salle ensemble : tout le monde vote dans une même partie
set-up-together-length =
    { $minutes ->
        [one] Pour un amphithéâtre ou un moment libre. Environ { $minutes } minute.
       *[other] Pour un amphithéâtre ou un moment libre. Environ { $minutes } minutes.
    }
set-up-big-class = Avec une classe de { $students } élèves, essayez « Toute la salle ensemble ».
set-up-huddle = Concertation avant le tirage, puis une courte entre les manches
set-up-friendlies = En élimination directe, les équipes qui ne sont pas dans une manche jouent une partie amicale
set-up-length =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } en { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }, puis « Battre l’ordinateur ». Environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
set-up-team-range =
    { $most ->
        [one] De 2 à { $most } équipe.
       *[other] De 2 à { $most } équipes.
    }
set-up-work-out-length = Estimer la durée
set-up-more-options = Plus d’options
set-up-no-huddle = Aucune
set-up-huddle-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
set-up-final-board = Jeu contre l’ordinateur
set-up-same-board = Le même
set-up-final-board-note =
    L’équipe championne choisit qui commence : l’ordinateur peut donc toujours être battu. Avec des jokers ou
    des tuiles, on peut perdre même sans erreur.
set-up-fresh-starts =
    Changer les tas de départ à chaque manche
    <small class="soft">(pour que copier une partie ne serve à rien)</small>

set-up-print-link = Imprimer les jeux et une fiche, pour jouer sur papier

set-up-design = Ce qui distingue les deux groupes
set-up-design-hint = Un groupe reçoit un indice
set-up-design-order =
    Un groupe joue au Jeu du six avant la Course à 21, et l’autre après
    <small class="soft">(toujours ces deux jeux)</small>
set-up-edit-hint = Modifier l’indice (à ne pas projeter)
set-up-hint = L’indice
set-up-games-each = Parties par élève
set-up-thinking-seconds = Secondes de réflexion

boards-title = Inventer un jeu
boards-heading = Inventer un jeu
boards-piles = Tas
boards-piles-help = Par exemple 21, ou 3 5 7. Jusqu’à 20 tas de 1000.
boards-take = Prise à chaque coup
take-word-any = libre
take-word-double = double
boards-take-help = 1-3, ou 1,3,4, ou libre, ou double (jusqu’à deux fois la prise précédente).
boards-look = Apparence
boards-look-any = Automatique
boards-look-coins = Pièces
boards-look-stones = Pierres
boards-look-sticks = Bâtonnets
boards-look-counting = Comptage (un tas, jusqu’à 120)
boards-look-queen = Une reine (deux tas jusqu’à 11, prises égales)
boards-other-look =
    { $piece ->
        [queen] Votre choix dans « Apparence » ne convient pas à ce jeu : il s’affiche avec une reine.
       *[other] Votre choix dans « Apparence » ne convient pas à ce jeu : il s’affiche avec des { several-pieces }.
    }
boards-add-luck = Ajouter du hasard (un seul tas)
boards-luck = Type de hasard
boards-luck-none = Aucun
boards-luck-jokers = Jokers parmi des cartes
boards-luck-tiles = Tuiles surprises
boards-jokers = Jokers
boards-tile-colours = Couleurs des tuiles
boards-tile-colours-example = RGBY… ou laissez vide
boards-preview = Aperçu
boards-name = Nom
boards-save = Enregistrer ce jeu
boards-who-wins = Qui gagne ? (à ne pas projeter)
boards-saved = Vos jeux
boards-none-saved = Un jeu enregistré apparaît ici, et à côté des autres quand vous préparez une salle.
boards-play = Y jouer
boards-delete = Supprimer

paper-title = Jouer sur papier
paper-heading = En duo, sur papier
paper-about = Une page par phase, puis le corrigé sur une page à part. Le corrigé s’imprime, mais ne s’affiche pas ici.
paper-print = Imprimer
paper-instructions = Barrez des pierres à tour de rôle. { $rules } À chaque partie, changez la personne qui commence.
paper-names = Noms :
paper-board = Jeu
paper-who-started = Qui a commencé
paper-who-won = Qui a gagné
paper-turns = Ce que le camp gagnant avait et a laissé, tour par tour
paper-our-rule = Notre règle, étape par étape :
paper-key = Le corrigé, à ne pas distribuer
paper-key-board = { $piles }.

set-up-computer = Quel est le niveau de l’ordinateur ?
set-up-computer-beginner =
    <b>Débutant</b> : il joue au hasard, sauf s’il peut gagner tout de suite. Pour les plus jeunes.
set-up-computer-learner = <b>Apprenti</b> : il prévoit deux de ses coups.
set-up-computer-perfect = <b>Parfait</b> : seule la stratégie le bat.
