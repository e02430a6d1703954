### Boards, rules, positions and moves.

pieces =
    { $count ->
        [one] { one-piece }
       *[other] { several-pieces }
    }
one-piece =
    { $piece ->
       *[coins] pièce
        [stones] pierre
        [sticks] bâtonnet
        [counting] nombre
        [queen] case
        [cards] carte
        [tiles] tuile
    }
    .first =
        { $piece ->
            [sticks] le premier { one-piece }
            [counting] le premier { one-piece }
           *[other] la première { one-piece }
        }
several-pieces =
    { $piece ->
       *[coins] pièces
        [stones] pierres
        [sticks] bâtonnets
        [counting] nombres
        [queen] cases
        [cards] cartes
        [tiles] tuiles
    }
pile =
    { $piece ->
        [sticks] rangée
       *[other] tas
    }
    .single =
        { $piece ->
            [sticks] une seule rangée
           *[other] un seul tas
        }
    .twin =
        { $piece ->
            [sticks] sa jumelle
           *[other] son jumeau
        }

board-21-coins = 21 pièces
board-warm-up = Échauffement : { $stones } pierres
board-count-to = Course à { $target }
board-game-of-six = Jeu du six
board-two-rows = Deux rangées
board-seven-rows = Sept rangées
board-classic-nim = Nim classique : { $piles }
board-last-coin-loses = La dernière pièce perd
board-doubling = Jusqu’au double
board-queen = Coincer la reine
board-jokers = Jokers
board-tiles = Tuiles surprises

board-size = { $piles } { pieces }
board-one-pile = { $count } { pieces }
board-equal-piles =
    { $piece ->
        [sticks] { $piles } rangées de { $count } { pieces }
       *[other] { $piles } tas de { $count } { pieces }
    }
board-queen-from = Reine en { $square }
board-takes = prise de { $amounts }
board-takes-any = prise libre
board-takes-double = prise jusqu’au double
board-takes-from-several = dans plusieurs à la fois
board-last-loses = qui finit perd
board-with-jokers = avec jokers

rule-size = { $piles } { pieces }.
rule-equal-piles = { $size }.
amounts-range = { $least } à { $most }
rule-amounts =
    { $piece ->
        [counting] On compte { $amounts } { pieces } de plus.
        [queen] La reine avance de { $amounts } { pieces } vers le drapeau : à gauche, en bas ou en diagonale.
        [cards] On pioche { $amounts } { pieces }.
        [tiles] On prend { $amounts } { pieces } au début de la file.
       *[other] On prend { $amounts } { pieces }.
    }
rule-amounts-from-one = On prend { $amounts } { pieces } dans { pile.single }.
rule-amounts-from-several = On prend { $amounts } { pieces } dans { pile.single }, ou le même nombre dans plusieurs.
rule-any =
    { $piece ->
        [counting] On compte aussi loin qu’on veut.
        [queen] La reine avance autant qu’on veut vers le drapeau : à gauche, en bas ou en diagonale.
       *[other] On prend autant de { several-pieces } qu’on veut.
    }
rule-any-from-one = On prend autant de { several-pieces } qu’on veut dans { pile.single }.
rule-any-from-several =
    On prend autant de { several-pieces } qu’on veut dans { pile.single }, ou le même nombre dans plusieurs.
rule-double =
    { $piece ->
        [counting] On ajoute au plus le double du coup précédent.
        [queen] La reine avance au plus du double du coup précédent, vers le drapeau : à gauche, en bas ou en diagonale.
       *[other] On prend au plus le double des { several-pieces } du coup précédent.
    }
rule-double-from-one = On prend au plus le double des { several-pieces } du coup précédent, dans { pile.single }.
rule-double-from-several =
    On prend au plus le double des { several-pieces } du coup précédent, dans { pile.single }, ou le même nombre
    dans plusieurs.
rule-opening-leaves-one = Le premier coup est libre, mais doit en laisser au moins 1.
rule-opening-leaves-two = Le premier coup est libre, mais doit en laisser au moins 2.
rule-jokers =
    { $jokers ->
        [one] Il y a { $jokers } joker : qui le pioche doit rejouer.
       *[other] Il y a { $jokers } jokers : qui en pioche un doit rejouer.
    }
rule-hidden-symbols = Elles cachent : { $symbols }.
rule-symbol-again = Encore (on doit rejouer)
rule-symbol-plus-two = Plus Deux (on en prend deux de plus)
rule-symbol-sweep = Balai (toute sa couleur part)
rule-last-move-wins = Qui joue le dernier coup possible gagne.
rule-last-move-loses = Qui joue le dernier coup possible perd.
rule-last-count-wins = On ne peut pas dépasser { $target }. Qui joue le dernier coup possible gagne.
rule-last-count-loses = On ne peut pas dépasser { $target }. Qui joue le dernier coup possible perd.
rule-last-piece-wins =
    { $piece ->
        [counting] Qui dit { $target } gagne.
        [queen] Qui atteint le drapeau gagne.
        [sticks] Qui prend le dernier bâtonnet gagne.
       *[other] Qui prend la dernière { one-piece } gagne.
    }
rule-last-piece-loses =
    { $piece ->
        [counting] Qui dit { $target } perd.
        [queen] Qui atteint le drapeau perd.
        [sticks] Qui prend le dernier bâtonnet perd.
       *[other] Qui prend la dernière { one-piece } perd.
    }

position-count = On en est à { $count }.
position-queen = Depuis le drapeau, la reine est à { $across } vers la droite et { $up } vers le haut.
position-one-pile = Il reste { $count } { pieces }.
position-piles = { $piles }.
position-pile = { $count } dans { $letter }
position-tiles = Depuis le début de la file : { $colours }.
colour-red = rouge
colour-green = vert
colour-blue = bleu
colour-yellow = jaune
standing-at = À { $place }
standing-left = Reste { $piles }

move-from-piles = { $amount } dans { $letters }
move-queen-left = { $amount } à gauche
move-queen-down = { $amount } vers le bas
move-queen-diagonally = { $amount } en diagonale
move-first = en premier
move-second = en second
move-label =
    { $move-kind ->
        [first] Jouer en premier
        [second] Jouer en second
        [count] Ajouter { $move }
        [draw] Piocher { $move }
        [queen] Avancer de { $move }
       *[take] Prendre { $move }
    }
debrief-order-question = Jouer en premier ou en second ?
move-question =
    { $piece ->
        [queen] Où déplacer la reine ?
        [counting] Jusqu’où compter ?
       *[other] Que faut-il prendre ?
    }
last-move =
    { $move-kind ->
        [count] { $player } : jusqu’à { $count }.
        [draw] { $player } : pioche de { $move }.
        [queen] { $player } : déplacement de { $move }.
       *[take] { $player } : prise de { $move }.
    }

surprise-joker = Un joker !
surprise-again = Encore !
surprise-plus-two = Plus Deux a aussi pris les deux suivantes.
surprise-sweep =
    { $colour ->
       *[red] Le Balai a enlevé toutes les tuiles rouges.
        [green] Le Balai a enlevé toutes les tuiles vertes.
        [blue] Le Balai a enlevé toutes les tuiles bleues.
        [yellow] Le Balai a enlevé toutes les tuiles jaunes.
    }
surprise-again-swept = La tuile Encore a été balayée, sans effet.
surprise-plus-two-swept = La tuile Plus Deux a été balayée, sans effet.
surprise-sweep-swept = La tuile Balai a été balayée, sans effet.
surprise-same-side = Le même camp rejoue.
