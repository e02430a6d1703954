### The winning strategies. Students must see none of these before the reveal.

lens-number-line = Nombres perdants
lens-groups = Groupes
lens-chain = Compléments
lens-mirror = Miroir
lens-columns = Colonnes binaires
lens-squares = Cases sûres
lens-fibonacci = Somme de Fibonacci
lens-chances = Chances
lens-nearest = Positions perdantes

explain-smallest-heading = Partir du cas le plus simple
explain-number-line-heading = Remonter depuis la fin
explain-groups-heading = Penser par groupes de { $size }
explain-chain-heading = Toujours compléter à { $sum }
explain-mirror-heading = Jouer en miroir
explain-columns-heading = Garder chaque colonne paire
explain-squares-heading = Viser une case sûre
explain-fibonacci-heading = Décomposer en nombres de Fibonacci
explain-chances-heading = Comparer les chances
explain-nearest-heading = Savoir quoi laisser à l’adversaire
explain-induction-heading = C’est le raisonnement à rebours
explain-symmetry-heading = Cette astuce s’appelle la symétrie

explain-after-move =
    { $move-kind ->
        [count] On ajoute d’abord { $move }, pour arriver ici.
        [draw] On pioche d’abord { $move }, et il reste ceci.
        [queen] On avance d’abord de { $move }, pour arriver ici.
       *[take] On prend d’abord { $move }, et il reste ceci.
    }
explain-after-losing-move = Tout premier coup fait perdre. Voici ce qui reste après l’un d’eux : { $move }.
explain-last-take-was-one = La dernière prise était de 1.
explain-smallest = C’est à l’adversaire de jouer. Quel que soit son coup, on gagne.
explain-reply =
    { $move-kind ->
        [count] L’adversaire ajoute { $move } : on ajoute { $reply }.
        [draw] L’adversaire pioche { $move } : on pioche { $reply }.
        [queen] L’adversaire avance de { $move } : on avance de { $reply }.
       *[take] L’adversaire prend { $move } : on prend { $reply }.
    }
explain-no-reply =
    { $move-kind ->
        [count] L’adversaire ajoute { $move } : c’est le dernier coup, et il fait perdre.
        [draw] L’adversaire pioche { $move } : c’est le dernier coup, et il fait perdre.
        [queen] L’adversaire avance de { $move } : c’est le dernier coup, et il fait perdre.
       *[take] L’adversaire prend { $move } : c’est le dernier coup, et il fait perdre.
    }
explain-all-gold =
    Sur un nombre doré, le camp qui doit jouer perd : { $numbers }. Il faut toujours laisser un nombre doré.
explain-gold-goes-on = Les nombres dorés continuent sans fin, de { $step } en { $step }.
explain-set-last-aside = On en met 1 de côté : ce sera le dernier coup de l’adversaire.
explain-groups =
    { $spare ->
        [0] { groups-made }, sans reste.
       *[other] { groups-made }, et il en reste { $spare }.
    }
groups-made =
    { $piece ->
        [counting] Les nombres encore à dire font { group-count } de { $size }
       *[other] Les { several-pieces } font { group-count } de { $size }
    }
group-count =
    { $groups ->
        [one] { $groups } groupe
       *[other] { $groups } groupes
    }
explain-no-whole-group = Ce qui reste ne fait pas un groupe de { $size } : un seul coup suffit.
explain-groups-advice =
    { $spare ->
        [0] Le camp qui joue doit entamer un groupe, et l’autre le termine.
       *[other]
            { $piece ->
                [counting] On ajoute { $spare }. L’adversaire doit alors entamer un groupe, et on le termine.
               *[other] On en prend { $spare }. L’adversaire doit alors entamer un groupe, et on le termine.
            }
    }
explain-chain =
    { $piece ->
        [counting] Depuis un nombre doré, quoi que l’adversaire ajoute, on ajoute ce qui manque pour faire { $sum }.
       *[other] Depuis un nombre doré, quoi que l’adversaire prenne, on prend ce qui manque pour faire { $sum }.
    } On arrive au nombre doré suivant.
explain-mirror-whole =
    Chaque { pile } a { pile.twin }, de même taille. Chaque coup joué d’un côté se refait de l’autre : qui copie
    joue le dernier coup.
explain-mirror-broken =
    Il faut que chaque { pile } ait { pile.twin }, de même taille, et ce n’est pas le cas. On rétablit cela si
    possible, puis on copie chaque coup.
explain-induction =
    On part de la fin, où la réponse est facile, et on remonte coup par coup. La même idée sert à planifier un
    trajet, des économies ou un coup aux échecs.
explain-symmetry =
    Deux moitiés égales restent égales si on copie chaque coup. On le découvre en remontant depuis la fin :
    c’est le raisonnement à rebours.
explain-grundy = Les prises sont limitées : chaque { pile } se réduit donc d’abord au nombre qui suit sa flèche.
explain-nim-sum = On décompose chaque nombre en 1, 2, 4, 8, etc., en utilisant chacun au plus une fois.
explain-bottom-row = La dernière ligne a un 1 sous chaque colonne impaire.
explain-leave-even = Il faut toujours laisser un nombre pair de blocs dorés dans chaque colonne.
explain-leave-even-last-loses =
    Il faut laisser un nombre pair de blocs dorés dans chaque colonne. Quand il ne reste que la dernière
    colonne, on la rend impaire.
explain-columns-lost = Ici, le camp qui doit jouer perd.
explain-columns-won = Ici, le camp qui doit jouer peut gagner.
explain-leave-nim-sum = Il faut toujours laisser une somme de Nim de 0.
explain-leave-nim-sum-last-loses =
    Il faut toujours laisser une somme de Nim de 0, jusqu’à ce qu’aucune valeur ne dépasse 1 ; on laisse alors
    une somme de Nim de 1.
explain-squares =
    Sur une case à rond doré, le camp qui doit jouer perd. Aucun coup ne relie deux de ces cases, et depuis
    toute autre case, on peut en atteindre une.
explain-squares-axes = A se lit à l’horizontale, et B à la verticale.
explain-squares-cropped = Voici le coin le plus proche de la fin.
explain-fibonacci =
    On écrit ce qui reste comme une somme de 1, 2, 3, 5, 8, 13…, les plus grands d’abord : { $sum }. On prend le
    plus petit terme.
explain-fibonacci-last-loses =
    On écrit ce qui reste, moins un, comme une somme de 1, 2, 3, 5, 8, 13…, les plus grands d’abord : { $sum }.
    On prend le plus petit terme.
explain-fibonacci-allowed = Ici, c’est { $smallest }.
explain-fibonacci-not-allowed = Ici, ce n’est pas permis : le camp qui doit jouer perd.
explain-decided = L’issue de la partie est décidée.
explain-chances =
    Quand il reste { $count } { pieces }, voici les chances de gagner de chaque coup, si les deux camps jouent
    ensuite au mieux.
explain-nothing-lost = Aucune position proche de la fin n’est perdante pour le camp qui doit jouer.
explain-nearest = Dans ces positions, le camp qui doit jouer perd : { $positions }. Il faut les viser.
explain-nearest-doubling =
    Dans ces positions, après une prise de 1, le camp qui doit jouer perd : { $positions }. Il faut les viser.

outlook-over-won = Il n’y a plus de coup possible. Le camp qui doit jouer a gagné.
outlook-over-lost = Il n’y a plus de coup possible. Le camp qui doit jouer a perdu.
outlook-chance = En jouant au mieux, le camp qui doit jouer gagne { $share } des parties.
outlook-chance-with-moves =
    En jouant au mieux, le camp qui doit jouer gagne { $share } des parties, en prenant { $moves }.
outlook-chance-can-lose = Le hasard intervient : même sans erreur, on peut perdre.
outlook-lost = Le camp qui doit jouer perd, quoi qu’il fasse, si l’autre joue parfaitement.
outlook-won =
    { $piece ->
        [queen] Le camp qui doit jouer gagne, en avançant de { $moves }.
        [counting] Le camp qui doit jouer gagne, en ajoutant { $moves }.
       *[other] Le camp qui doit jouer gagne, en prenant { $moves }.
    }
outlook-won-many-ways =
    { $piece ->
        [queen] Le camp qui doit jouer gagne, en avançant de { $moves } (ou avec { other-move-count }).
        [counting] Le camp qui doit jouer gagne, en ajoutant { $moves } (ou avec { other-move-count }).
       *[other] Le camp qui doit jouer gagne, en prenant { $moves } (ou avec { other-move-count }).
    }
other-move-count =
    { $others ->
        [one] { $others } autre coup
       *[other] { $others } autres coups
    }

strategy-nim-sum = La somme de Nim (XOR) des tas vaut { $sum }.
strategy-grundy = Les tas ont pour valeurs de Grundy { $values }, dont la somme de Nim (XOR) vaut { $sum }.
strategy-losing-numbers = Toujours laisser à l’adversaire un nombre perdant : { $numbers }.
strategy-first-losing-numbers = Toujours laisser à l’adversaire un nombre perdant : { $numbers }, etc.
strategy-counting = Ces nombres comptent ce qui reste à dire.
strategy-fibonacci = Écrire le tas comme une somme de nombres de Fibonacci, les plus grands d’abord : { $sum }.
strategy-fibonacci-last-loses =
    Écrire le tas, moins un, comme une somme de nombres de Fibonacci, les plus grands d’abord : { $sum }.
strategy-fibonacci-no-sum = Écrire le tas comme une somme de nombres de Fibonacci, les plus grands d’abord.
strategy-fibonacci-last-loses-no-sum =
    Écrire le tas, moins un, comme une somme de nombres de Fibonacci, les plus grands d’abord.
strategy-fibonacci-advice = Prendre le plus petit. Si ce n’est pas permis, la position est perdante.
strategy-nearest = Viser une position perdante pour l’adversaire. Les plus proches de la fin sont { $positions }.
strategy-nearest-doubling =
    Viser une position perdante pour l’adversaire. Les plus proches de la fin, après une prise de 1, sont
    { $positions }.
strategy-chances =
    On trouve le meilleur coup en examinant toutes les dispositions possibles des { several-pieces } dont la
    face est cachée.

reason-ends-the-game = Ce coup termine la partie, et tu gagnes.
reason-gold-number =
    { $piece ->
        [counting] Tu arrives à { $number }, un nombre doré. Quoi que dise l’adversaire, tu peux encore gagner.
       *[other] Il reste { $number }, un nombre doré. Quoi que prenne l’adversaire, tu peux encore gagner.
    }
reason-twins = Chaque { pile } a alors { pile.twin } : tu peux copier tous les coups de l’adversaire.
reason-even-columns = Chaque colonne est alors paire. L’adversaire doit casser cet équilibre, et tu peux le rétablir.
reason-safe-square = Tu arrives sur une case dorée, et de là, l’adversaire ne peut pas en atteindre une autre.
reason-no-way-out = De là, quoi que fasse l’adversaire, tu as une réponse gagnante.
reason-best-chance = Le hasard intervient, mais ce choix donne le plus de chances.
reason-starter-wins = À ce jeu, qui commence a un coup gagnant, et peut garder l’avantage jusqu’au bout.
reason-starter-loses = À ce jeu, quoi que fasse le camp qui commence, l’autre a une réponse gagnante.
