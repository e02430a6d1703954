lesson-path = Le parcours
world-coins = Le pré aux pièces
world-rules = D’autres règles
world-mirrors = Les miroirs
world-queen = La reine
world-piles = Plusieurs tas
path-who-is-playing = Qui joue ?
path-star-count =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
path-stars-of = Étoiles : { $earned } sur { $most }
path-play = Jouer : { $level }
path-puzzles = Énigmes
path-map-of = Carte ({ $board })
path-any-game = Choisir un jeu, ou jouer à deux
path-stays-here = Tes étoiles restent sur cet appareil.
path-back = ← Niveaux
path-back-to-homework = Retour à mon devoir

path-star-game = Partie étoile { $number } sur { $games }
path-puzzle-number = Énigme { $number } sur { $puzzles }
path-who-starts = À toi de choisir. En premier ou en second ?
path-your-start =
    { $piece ->
        [queen] Tu commences. Touche une case.
        [stones] Tu commences. Touche les pierres.
        [sticks] Tu commences. Touche les bâtonnets.
       *[coins] Tu commences. Touche les pièces.
    }
path-my-move =
    { $move-kind ->
        [queen] J’ai avancé de { $move }.
       *[take] J’ai pris { $move }.
    }
path-find-the-move = Trouve un coup pour me battre.
path-right-answer = Oui ! Je ne peux plus gagner.
path-wrong-answer = Là, je peux gagner.
path-round-won = Tu as gagné celle-là !
path-i-won = Cette fois, j’ai gagné.
path-offer-hint = Tu veux un indice ?
path-it-turned-here = Ici, tu pouvais encore gagner. Essaie autre chose.
path-rewind = Où ça a basculé ?
path-try-again = Réessayer
path-go-on = Continuer
path-hint = Indice

path-hint-at-once = Tu peux gagner en un seul coup.
path-hint-can-win = Il y a un moyen de me battre à chaque fois.
path-hint-can-win-choosing = Tu peux me battre à chaque fois, si tu choisis bien qui commence.
path-hint-lost-at = Tu as perdu quand il te restait { $place }. Peux-tu me laisser { $place }, <b>à moi</b> ?
path-hint-leave = Avec { $place }, je ne peux pas gagner. Peux-tu me laisser ça ?
path-hint-smaller = Essaie d’abord plus petit : <a>{ $level }</a>.
path-hint-gold = En doré : { $places }. Qui doit jouer de là perd.
path-hint-map = Cherche d’autres positions dorées sur une carte
path-hint-too-late = D’ici, je peux gagner. Annule et cherche un autre chemin.
path-hint-picture = Mon secret est dans l’image en dessous.

path-beat-tortoise = Tu as battu la tortue !
path-beat-fox = Tu as battu le renard !
path-beat-butterfly = Tu as battu le papillon !
path-beat-dragon = Tu as battu le dragon !
path-beat-robot = Tu as battu le robot !
path-puzzles-solved = Tu as tout résolu !
path-star-won = Trois nouvelles parties, trois victoires !
path-picture-opening = Tu as pris { $amount }.
path-picture-then-rounds =
    { $times ->
        [one] Ensuite, on a pris <b>{ $sum } à nous deux</b>.
       *[other] Ensuite, on a pris <b>{ $sum } à nous deux</b>, { $times } fois.
    }
path-picture-rounds =
    { $times ->
        [one] J’ai commencé, et on a pris <b>{ $sum } à nous deux</b>.
       *[other] J’ai commencé, et on a pris <b>{ $sum } à nous deux</b>, { $times } fois.
    }
path-picture-last-coin = La dernière était donc pour moi.
path-picture-groups = Tu m’as laissé des groupes entiers, et la dernière pièce.
path-picture-gold = Tu m’as laissé les nombres dorés. Avec eux, je ne peux pas gagner.
path-picture-squares = Tu m’as laissé des cases dorées. Elles sont sûres pour toi.
path-picture-mirror = Tu m’as laissé des rangées égales, et tu as pu copier mes coups.
path-picture-columns = Tu m’as laissé des tas où les 1, les 2, les 4 et les 8 vont tous par deux.
path-picture-other-way = Tu m’as laissé ceci. Peux-tu aussi gagner avec des rangées égales ?
path-for-grown-up = Pour l’adulte
path-ask-size = Demandez : « Avec { $size }, jouerais-tu en premier ? Pourquoi ? »
path-ask-mirror = Demandez : « Avec deux rangées de 20, jouerais-tu en premier ? Pourquoi ? »
path-ask-queen = Demandez : « Quelle est la prochaine case sûre ? Comment le sais-tu ? »
path-ask-piles = Demandez : « Avec des tas de 1, 4 et 5, jouerais-tu en premier ? Pourquoi ? »
path-next = Ensuite : { $level }
path-play-again = Rejouer
path-again-unhelped = Rejouer sans aide
path-try-for-star = Tenter la dernière étoile

path-all-passed = Tu as réussi tous les niveaux. Peux-tu gagner toutes les étoiles ?
path-check-is-next = Tu as réussi tous les niveaux. Maintenant, montre ce que tu sais, sans indice.
path-check-not-yet = Pas encore. Rejoue quelques niveaux, ou lève la main.
cap-path-acts = Tu as joué { $most } coups sur le parcours : une activité ne peut pas en garder plus.

about-path =
    Chaque élève avance à son rythme dans de petits jeux, avec des indices et des images. Le parcours enseigne la
    stratégie : utilisez-le après une compétition, et non avant.
set-up-world = Monde
set-up-world-levels =
    { $levels ->
        [one] { $world } ({ $levels } niveau)
       *[other] { $world } ({ $levels } niveaux)
    }
set-up-try-path = Essayer les niveaux vous-même
homework-set-path = Réussir les niveaux du parcours, qui donne des indices
homework-no-path = Aucun niveau
homework-goal-path = Réussis les niveaux : { $world }
homework-open-path = Ouvrir
room-path-finished = Parcours fini : { $finished } sur { $students }.
room-path-stuck-count = Élèves qui bloquent : { $students }.
room-path-help =
    Le niveau où en est chaque élève. « Bloque » signale trois défaites à ce niveau, ou deux minutes sans jouer.
room-path-stuck-on = Bloque à { $level }
room-path-starts-at = Commence à { $level }
room-path-detail = Réussis : { $passed } sur { $levels } · Défaites : { $losses } · Indices : { $hints }
room-path-all-passed = Tous les niveaux réussis
room-path-passed-check = Quiz réussi
room-path-failed-check = Quiz non réussi
projector-path-instructions =
    Rejoignez la salle sur votre téléphone. Vous allez enchaîner de petits jeux et gagner des étoiles.
projector-path-stars =
    { $stars ->
        [one] Nous avons { $stars } étoile
       *[other] Nous avons { $stars } étoiles
    }
projector-path-key = Sous chaque niveau : combien d’entre nous l’ont réussi.
