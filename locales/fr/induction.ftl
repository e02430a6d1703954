debrief-university-wording = Termes universitaires
debrief-plain-wording = Termes simples
step-show-whole-map = Montrer toute la carte
seat-question-from-games = Tiré de vos parties
gold-next-number = Quel est le prochain nombre doré ?
gold-next-place = Quelle est la prochaine position dorée ?
gold-start = On part de la fin. Si c’est à nous et qu’il ne reste aucun coup, on a perdu. On colorie cela en doré.
gold-start-last-loses =
    On part de la fin. Si c’est à nous et qu’il ne reste aucun coup, on a gagné. Le doré, c’est là où l’on perd
    forcément.
gold-guess-tap = Touche la première case où tous les coups font perdre.
gold-guess-sent = Tu as dit { $place }. Regarde le grand écran.
gold-votes-key = Les petits nombres sont vos votes.
formal-next = Quelle est la prochaine P-position ?
formal-start =
    Dans une P-position (dorée), le joueur précédent gagne ; dans une N-position, c’est le suivant. En convention
    normale, toute position terminale est P.
formal-start-last-loses =
    Dans une P-position (dorée), le joueur précédent gagne ; dans une N-position, c’est le suivant. En convention
    misère, toute position terminale est N.
formal-congruence = n ≡ { $residues } (mod { $divisor })
formal-lower-bound = n ≥ { $least }
formal-letter-lost = P
formal-letter-won = N

gold-guess-right = Oui ! { $place } est doré.
gold-so-far = En doré : { $places }. Qui doit jouer de là perd. Si on peut atteindre le doré, on gagne.
gold-answer = En doré : { $places }
gold-why = Pourquoi ? Voici tous les coups depuis { $place }. Sous chacun, une réponse remet l’adversaire sur le doré.
gold-why-last-move = Pourquoi ? Tout coup depuis { $place } est le dernier, et le dernier coup fait perdre.
gold-why-some-last-moves = Un coup sans réponse est le dernier, et il fait perdre.
gold-why-more-moves = Les coups qui ne tiennent pas ici ont aussi une réponse.
gold-whole-heading = Toute la carte
gold-whole =
    Aucun coup ne va du doré au doré. De partout ailleurs, un coup mène au doré. Il faut donc toujours aller sur le
    doré.
gold-repeats = Le motif se répète de { $period } en { $period }.
reason-every-move-has-a-reply = Quoi qu’on joue ici, l’autre camp a une réponse gagnante.
projector-right-moves =
    { $moves ->
        [one] Il y a { $moves } bon coup.
       *[other] Il y a { $moves } bons coups.
    }
formal-so-far = Dernières P-positions connues : { $places }. Toute position dont un coup mène à une P-position est N.
formal-answer = De type P : { $places }
formal-why = Tout successeur de { $place } est une N-position, comme le montre le coup tracé en dessous.
formal-whole-heading = Les P-positions
formal-rule = S’il en reste n, les P-positions sont { $formula }.
formal-whole =
    Aucun coup ne relie deux d’entre elles, et toute autre position non terminale permet d’en atteindre une. Par
    récurrence sur la taille, jouer vers une P-position est gagnant.
formal-reason = Ce coup laisse une P-position : toute réponse peut donc être contrée.
formal-tree-heading = Raisonnement à rebours sur l’arbre du jeu
formal-tree =
    On étiquette les feuilles selon les règles. Tout autre nœud est N s’il a un fils P, et P sinon. Dans un jeu fini
    à information parfaite, sans hasard ni partie nulle, un joueur a donc toujours une stratégie gagnante (Zermelo).
