robot-heading = Programme ton robot
robot-steps-lead = Il suit la première étape qui convient.
robot-python-label = Ton robot, en Python
robot-see-python = Voir en Python
robot-see-steps = Voir en étapes
robot-play = Jouer contre lui
robot-test = Le tester
robot-done = Enregistrer et revenir
robot-not-steps =
    Ton Python en fait plus que ce que des étapes peuvent montrer : ces étapes sont donc nouvelles. Si tu les modifies,
    elles le remplacent.
robot-broken-python =
    Ton Python contient une erreur : ces étapes sont donc nouvelles. Si tu les modifies, elles le remplacent.
robot-from-teammate = C’est une copie du robot de ton équipe. Si tu la testes ou l’enregistres, elle remplace le tien.
robot-news = Ta classe est passée à la suite. Appuie sur « Enregistrer et revenir » pour voir.
robot-help = Ce qu’un robot sait faire
robot-help-coins = <code>coins</code> est ce qui reste en tout.
robot-help-they-took = <code>they_took</code> est ce que l’adversaire vient de prendre. Au premier coup, c’est 0.
robot-help-piles =
    <code>piles</code> est une liste. <code>piles[0]</code> est le tas A, et <code>piles[1]</code> est le tas B.
robot-help-return = <code>return 2</code> prend 2.
robot-help-return-pile = <code>return 1, 2</code> prend 2 dans le tas B.
robot-help-language = Il peut utiliser des nombres entiers, des listes, des variables, et ceci :

steps-if = Si
steps-take = prendre
steps-otherwise = Sinon
steps-from = dans
steps-add = + Une étape
steps-number = Étape { $number }
steps-remove = Retirer l’étape { $number }
steps-move-up = Monter l’étape { $number }
steps-coins = ce qui reste
steps-they-took = ce que l’adversaire a pris
steps-biggest-pile = le plus grand tas
steps-smallest-pile = le plus petit tas
steps-bigger-pile = le plus grand tas
steps-smaller-pile = le plus petit tas
steps-pile = le tas { $letter }
steps-equal = vaut
steps-unequal = ne vaut pas
steps-less = vaut moins que
steps-at-most = vaut au plus
steps-more = vaut plus que
steps-at-least = vaut au moins
steps-divide = ÷ (garder le quotient)
steps-remainder = ÷ (garder le reste)
steps-number-label = Un nombre
steps-operator-label = Opération
steps-comparison-label = Comparaison
steps-pile-label = Quel tas

run-broken = Voici une partie où ton robot échoue
run-never-loses = Il ne perd jamais !
run-beat-everyone =
    { $starts ->
        [one] Il a battu tous les adversaires possibles sur { $starts } position de départ.
       *[other] Il a battu tous les adversaires possibles sur { $starts } positions de départ différentes.
    }
run-league-is-bigger =
    Dans la ligue, les tas sont plus grands et il joue dans les deux camps : il lui faut donc un coup permis même là où
    il ne peut pas gagner.
run-cannot-run = Ton robot ne fonctionne pas encore
run-smallest-first = Départ : { $piles }. Il joue en premier. C’est la plus petite partie qu’il perd.
run-smallest-second = Départ : { $piles }. Il joue en second. C’est la plus petite partie qu’il perd.
run-from-heat = Une partie qu’il a perdue dans la série
run-heat-first =
    Départ : { $piles }. Il a joué en premier. Chaque départ se joue dans les deux camps, donc même un bon robot perd
    parfois.
run-heat-second =
    Départ : { $piles }. Il a joué en second. Chaque départ se joue dans les deux camps, donc même un bon robot perd
    parfois.
run-as-it-was = Le robot tel qu’il était dans la série
run-back = Retour
run-next = Coup suivant
run-robot-takes = Ton robot prend { $move }.
run-robot-took = Ton robot a pris { $move }.
run-they-take = L’adversaire prend { $move }.
run-lost = La partie est finie, et ton robot a perdu.
run-won = Ton robot a gagné !
run-your-turn = À toi.
run-used-step = Il a utilisé l’étape { $number }.
run-used-otherwise = Aucune étape ne convenait, alors il a utilisé « Sinon ».
run-stopped-at-line = Il est arrivé à la ligne { $line } :
run-returned = Il a renvoyé { $value }.
run-start-label = Commencer avec
run-i-start = Je joue en premier
run-robot-starts = Il joue en premier
run-where-it-wins = Là où il gagne toujours, dans le camp qui peut gagner

blunder-amount = Il en restait { $left }, et il en a pris { $amount }. Les règles ne le permettent pas, donc il perd.
blunder-amount-from-pile =
    Il en restait { $left } dans le tas { $letter }, et il en a pris { $amount }. Les règles ne le permettent pas, donc
    il perd.
blunder-amount-advice = Fais-lui choisir un coup permis ici aussi.
blunder-no-such-pile = Il a demandé le tas { $pile }, qui n’existe pas. Les tas sont numérotés à partir de 0.
blunder-not-a-move = Il doit renvoyer un nombre, par exemple <code>return 2</code>.
blunder-not-a-pair = Il doit renvoyer un tas et une quantité, par exemple <code>return 0, 2</code>.
blunder-too-slow = Il a épuisé son temps de réflexion. Essaie une règle qui demande moins de travail à chaque coup.
fault-out-of-steps = Il a réfléchi trop longtemps à un seul coup. Essaie des boucles et des listes plus courtes.
fault-too-big = Un nombre est devenu trop grand pour être gardé. Cherche une multiplication dans une boucle.
fault-list-in-list = Il a voulu mettre une liste dans une liste. Les listes d’un robot ne contiennent que des nombres.
fault-divided-by-zero = Il a voulu diviser par 0. Avant de diviser, vérifie que ce n’est pas 0.
fault-no-value = { $name } n’a pas encore de valeur. Donne-lui-en une sur une ligne plus haut.
fault-no-such-item =
    Il a demandé l’élément { $index } d’une liste de longueur { $length }. Les éléments sont numérotés à partir de 0.
fault-needs-number =
    Il a utilisé une liste là où il faut un nombre. Choisis un élément, par exemple <code>piles[0]</code>.
fault-needs-list = Il a utilisé un nombre là où il faut une liste, comme <code>piles</code> ou <code>[1, 2]</code>.
fault-empty-list = Une liste vide n’a ni plus grand ni plus petit élément. Vérifie d’abord sa longueur.
fault-range-stands-still = Le troisième nombre de <code>range</code> ne peut pas être 0. Essaie 1 ou -1.
fault-unpacking = Le nombre de noms à gauche ({ $names }) ne correspond pas au nombre de valeurs à droite ({ $length }).
fault-returned-nothing = Il n’a pas dit quoi prendre. Termine par une ligne comme <code>return 1</code>.

program-line = Ligne { $line } : { $reason }
program-length = Un robot doit avoir de 1 à { $most } caractères.
program-too-deep = Il y a ici trop de choses les unes dans les autres. Calcule un morceau sur une ligne à part.
program-no-function = Un robot commence par une ligne comme <code>def take(coins):</code>
program-outside-function = Un robot est une seule fonction. Décale cette ligne vers la droite, ou enlève-la.
program-unknown-parameter =
    Un robot ne reçoit pas { $name }. Il peut demander <code>coins</code>, <code>piles</code> et <code>they_took</code>.
program-parameter-left-out = Pour utiliser { $name }, ajoute ce nom entre les parenthèses après <code>def take</code>.
program-unknown-name = Ton robot ne connaît pas { $name }. Vérifie l’orthographe, ou donne-lui d’abord une valeur.
program-unknown-function = Les robots n’ont pas { $name }. Ils ont <code>min max sum len abs</code>.
program-arguments = { $name } n’a pas le bon nombre de valeurs entre ses parenthèses.
program-function-as-variable =
    Ici, { $name } est une fonction, et ne peut donc pas être aussi une variable. Choisis un autre nom.
program-misspelt = Écris { $meant } au lieu de { $typed }.
program-not-a-whole-number = { $typed } n’est pas un simple nombre entier. Écris-en un comme <code>12</code>.
program-quotes =
    Les robots travaillent avec des nombres : enlève les guillemets. Tu peux mettre une remarque après <code>#</code>.
program-while = Les robots n’ont pas <code>while</code>. Essaie <code>for n in range(10):</code>
program-jump = Les robots n’ont pas { $word }. Utilise <code>if</code>, ou sors avec <code>return</code>.
program-print =
    Les robots n’ont pas <code>print</code>. Utilise <code>return</code>, et un test te montrera les valeurs.
program-power =
    Les robots n’ont ni puissances ni décalages de bits. Multiplie avec <code>*</code>, ou divise avec <code>//</code>.
program-dot =
    Les robots n’utilisent pas le point. Pour parcourir une liste, essaie <code>for i in range(len(piles)):</code>
program-slice = Les robots prennent un seul élément d’une liste à la fois, par exemple <code>piles[0]</code>.
program-loop-in-brackets =
    Un <code>for</code> ne peut pas aller entre parenthèses ou entre crochets. Mets-le sur une ligne à part.
program-tuple = Mets ces valeurs entre crochets, comme <code>[1, 2]</code>.
program-range = <code>range</code> ne s’utilise que comme ceci : <code>for n in range(10):</code>
program-unsupported = Les robots n’ont pas { $word }. Essaie avec <code>if</code>, <code>for</code> et des calculs.
program-needs-indent = Après une ligne qui finit par <code>:</code>, commence la suivante avec 4 espaces de plus.
program-stray-indent = Cette ligne n’est pas alignée avec celles du dessus. Vérifie les espaces au début.
program-stray-else = Cette ligne doit être alignée sous son <code>if</code>, avec autant d’espaces au début.
program-missing = Il manque « { $sign } » ici.
program-condition-after-else = <code>else</code> ne prend pas de condition. Pour en tester une, écris <code>elif</code>.
program-needless = Enlève { $word }. Un robot n’en a pas besoin.
program-second-function =
    Un robot est une seule fonction, appelée <code>take</code>. Fais le travail de { $name } à l’intérieur.
program-random = Les robots n’utilisent pas le hasard. Choisis un coup à partir des nombres qu’on leur donne.
program-several-values = Pour tester plusieurs valeurs, écris <code>if coins in [1, 2, 3]:</code>
program-one-loop-variable = Une boucle a un seul nom, comme dans <code>for i in range(len(piles)):</code>
program-bare-parameters =
    Ne mets que des noms entre ces parenthèses, comme dans <code>def take(coins, they_took):</code>
program-missing-value = Cette ligne s’arrête trop tôt. Il lui faut un nombre ou un nom.
program-unexpected = { $word } n’a pas sa place ici. Cherche un signe qui manque, ou un signe en trop.
program-no-effect =
    Cette ligne ne fait rien de son résultat. Commence-la par <code>return</code>, ou par un nom et <code>=</code>.

robots-unfit-rules =
    Les robots ne peuvent pas jouer à un jeu avec du hasard, ou avec des coups qui prennent dans plusieurs tas.
robots-unfit-size = Ce jeu est trop grand pour les robots. Il leur faut un jeu de { $most } positions au plus.
robots-none = Aucun robot ne fonctionne encore.
robots-count = Choisissez de 1 à { $most } robots à afficher.
robots-changed = Ce robot a changé depuis que vous l’avez lu. Relisez-le, puis affichez-le.
robots-another-team = Tu es maintenant dans une autre équipe.
cap-heats = Une ligue peut compter jusqu’à { $most } séries.

lesson-robots = Ligue des robots
about-robots =
    Les élèves écrivent leur stratégie en étapes ou en Python, la testent et la corrigent. Leurs robots disputent des
    séries, et le gagnant affronte l’ordinateur.
set-up-robots-by-team = Un robot par équipe, et non par élève
league-wait = Tu vas apprendre à un robot à jouer. Attends que l’activité commence.
league-over = La ligue est finie.
league-mend = Corrige ton robot pour la prochaine série
league-open-robot = Ouvrir mon robot
league-grade-cannot-run = Ton robot ne fonctionne pas encore : il perdrait toutes les parties.
league-grade-can-lose = Ton robot fonctionne, mais on peut encore le battre.
league-grade-never-loses = Ton robot réussit le test.
league-called = Sur le grand écran, le tien s’appelle { $robot }.
league-robot-numbered = Robot { $number }
league-heat = Série { $number }
league-place = Rang { $rank } sur { $robots }
league-wins = Parties gagnées : { $wins } sur { $games }.
league-improved = C’est mieux que la dernière fois !
league-could-not-run = Il n’avait pas de programme qui fonctionne.
league-see-lost-game = Voir une partie qu’il a perdue
league-beat-computer = Ton robot a battu l’ordinateur !
league-lost-to-computer = Ton robot a gagné la ligue, mais l’ordinateur l’a battu.
league-teammates-entry = Ton équipe a inscrit le robot écrit par { $name }.
league-own-entry = Ton équipe a inscrit ton robot.
league-enter-mine = Inscrire plutôt le mien
league-copy-entry = Partir de ce robot

projector-robots-instructions = Vous allez apprendre à un robot à jouer. Ensuite, les robots jouent entre eux.
projector-robots-advice = Écrivez votre robot, testez-le et corrigez-le.
projector-robots-written = Robots écrits : { $written } sur { $entrants }
projector-robots-heat = Ligue des robots · série { $number }
projector-robots-final = Le gagnant affronte l’ordinateur
projector-robots-table = Parties gagnées
projector-robots-improved = Mieux que la dernière fois
projector-robots-others = Robots non affichés : { $count }
projector-robots-mend = Maintenant, corrigez vos robots !
projector-robots-starts = Premier coup : { $robot }
projector-robots-wins = Camp gagnant : { $robot }.
projector-robots-illegal = Coup interdit : { $robot }.
projector-robots-broke = Panne : { $robot }.
projector-robots-beat-computer = Victoire contre l’ordinateur : { $robots } !
projector-robots-many-winners = Robots qui ont battu l’ordinateur : { $count } !
projector-robots-computer-wins = L’ordinateur gagne.
projector-robots-compare = Comment décident-ils ?
robots-shortest = Le plus court qui ne perd jamais
grade-cannot-run = Ne fonctionne pas
grade-can-lose = Peut être battu
grade-never-loses = Ne perd jamais

step-run-heat = Lancer la série { $number }
step-robot-final = Le gagnant affronte l’ordinateur
step-show-shortest-robots = Afficher les robots les plus courts
step-take-robots-down = Masquer les robots
room-robots-written = Robots écrits : { $written } sur { $entrants }.
room-robots-heats = Séries jouées : { $count }.
room-robots-showing = Des programmes d’élèves sont au projecteur.
room-robots-help = Le robot de chaque élève, dans son état actuel.
robots-title = Robots
robots-link = Robots <small class="soft wide-only">(montre les réponses)</small>
robots-summary = Robots qui ne perdent jamais : { $perfect } sur { $written }.
robots-missing = Pas encore de robot : { $names }.
robots-empty = Personne n’a encore écrit de robot.
robots-entered = Robot inscrit
robots-rank = Rang dans la dernière série : { $rank }
robots-failure-first = Son plus petit échec : il joue en premier depuis { $piles }. Déroulement : { $positions }.
robots-failure-second = Son plus petit échec : il joue en second depuis { $piles }. Déroulement : { $positions }.
robots-show = Afficher les robots cochés au projecteur
robots-show-help = Cochez-en un, ou deux pour les mettre côte à côte. Le projecteur n’affiche aucun nom d’élève.
robots-download = Les télécharger en fichiers .py

homework-set-robot = Écrire un robot qui ne perd jamais
homework-goal-robot = Écris un robot qui ne perd jamais : { $board }
homework-robot-heading = Robot
seat-pairs-teach-robot = Tester ma règle sur un robot
sheet-teach-robot = Tester ma règle de la phase { $part } sur un robot
