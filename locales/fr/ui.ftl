### The parts that several pages share.

layout-offline = Pas de connexion. Nouvel essai…
layout-unsent = L’envoi a échoué. Il faut réessayer.
page-title = { $name } · Last Coin

language-name = Français
language-label = Langue
language-forget = Utiliser la langue de la salle, ou celle de mon navigateur
language-model-translated =
    Sauf en anglais, les textes ont été traduits par un modèle d’IA, et personne dont c’est la langue maternelle
    ne les a relus. Pour envoyer une correction, voir <code translate="no" dir="ltr">docs/translating.md</code>
    dans le manuel fourni avec Last Coin.
language-back = Retour

frame-label = Espace prof
frame-rooms = Salles
frame-classes = Classes
frame-games = Bibliothèque
frame-settings = Réglages

pager-newer = Plus récentes
pager-older = Plus anciennes

qr-label = Code QR
verdict-right = juste
verdict-mistake = erreur
verdict-no-choice = pas de meilleur choix
countdown-up = Il faut choisir !

status-counted = On en est à <b class="count">{ $count }</b>
status-left = Il reste <b class="count">{ $count }</b> { pieces }
status-previous-take = dernière prise : { $amount }
status-your-move =
    { $move-kind ->
        [count] Tu as compté jusqu’à { $count }.
        [draw] Tu as pioché { $move }.
        [queen] Tu as avancé de { $move }.
       *[take] Tu as pris { $move }.
    }

chain-heading = Les coups joués
watchers-heading = À { $position }, le public a dit
watchers-other = autre

piece-joker-letter = J

turn-where-to = Vers où
turn-which-pile =
    { $piece ->
        [sticks] Quelle rangée
       *[other] Quel tas
    }
turn-count-to-where = Compter jusqu’à
turn-who-starts = Qui commence
turn-how-many = Combien
turn-pile = { $letter }, qui en a { $count }
turn-first = En premier
turn-first-means = jouer tout de suite
turn-second = En second
turn-second-means = laisser commencer
turn-reaches = jusqu’à { $count }
turn-leaves = reste { $count }
turn-suggestions = proposé par { $count }
turn-answers =
    { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
turn-fewer = Moins
turn-more = Plus
turn-amount-range = { $least } à { $most }
turn-choose-pile = Touche { one-piece.first } à prendre.
turn-choose-bar = Touche un tas, puis choisis combien.
turn-choose-amount = Choisis combien.
turn-why-not =
    { $piece ->
        [counting] Cela fait { $amount } de plus. On peut ajouter { $allowed }.
        [cards] Cela ferait { $amount }. On peut en piocher { $allowed }, au début.
        [tiles] Cela ferait { $amount }. On peut en prendre { $allowed }, au début.
       *[other] Cela ferait { $amount }. On peut en prendre { $allowed }, au bout.
    }
turn-queen-cannot = La reine ne peut pas aller là. Touche une case avec un point.
turn-that-leaves = Il restera { $piles }.
turn-pile-left = { $letter } : { $count }

turn-play = Jouer
turn-play-order = Jouer { $order }
turn-suggest = Proposer à l’équipe
turn-suggest-move = Proposer à l’équipe : { $move }
turn-answer = Répondre
turn-answer-move = Ma réponse : { $move }
turn-vote = Voter
turn-vote-move = Mon vote : { $move }
turn-change = Changer ma proposition
turn-change-move = Proposer plutôt : { $move }
turn-play-count = Compter jusqu’à { $number }
turn-suggest-count = Proposer d’aller à { $number }
turn-answer-count = Je compterais jusqu’à { $number }
turn-change-count = Aller plutôt à { $number }

rule-fields-reach = On prend dans
rule-fields-reach-one = Un seul tas
rule-fields-reach-equal = Un tas, ou autant dans plusieurs
rule-fields-last = Le dernier coup
rule-fields-last-wins = Gagne
rule-fields-last-loses = Perd

bracket-bye = au repos
bracket-out = (hors course)
bracket-nobody = Personne
bracket-awaits-winner = Qui ?
bracket-awaits-champion = Championne
bracket-games-won = Victoires
bracket-withdrew = abandon
bracket-walkover = par forfait
bracket-walkovers =
    { $walkovers ->
        [one] { $walkovers } par forfait
       *[other] { $walkovers } par forfait
    }
bracket-struck-out = Abandon : { $teams }. Leurs parties et leurs forfaits ne comptent pour personne.
bracket-record = <b>{ $wins }</b> <span class="soft">sur { $games }</span>
bracket-round-of = { $round } sur { $rounds }
bracket-tie-rule =
    { $teacher ->
        [yes] L’équipe qui a le plus de victoires affronte votre prof. À égalité, on regarde les parties entre ces
            équipes, puis l’ordre tiré au sort au départ.
       *[no] L’équipe qui a le plus de victoires affronte l’ordinateur. À égalité, on regarde les parties entre ces
            équipes, puis l’ordre tiré au sort au départ.
    }

versus = { $left } contre { $right }
game-line-replayed = Écartée pour être rejouée
game-line-superseded = Écartée par une correction
game-line-stopped = Arrêtée avant la fin
game-line-awarded = Victoire attribuée : { $winner }
game-line-won =
    { $moves ->
        [one] Victoire en { $moves } coup : { $winner }
       *[other] Victoire en { $moves } coups : { $winner }
    }
game-line-in-play =
    { $moves ->
        [one] En cours, { $moves } coup joué
       *[other] En cours, { $moves } coups joués
    }

score-share = { $percentage } ({ $right } sur { $asked })
score-no-evidence = pas de données
chart-other-moves =
    { $answers ->
        [one] Autre coup
       *[other] Autres coups
    }
