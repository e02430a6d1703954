### The notes of each lesson. A test checks their numbers against the solver, so write in figures just what English has
### in figures, and leave code as it is. A task and an ending are on the projector, and the question is on the
### worksheet: those speak to students. The rest speaks to the teacher.

notes-coins-name = 21 pièces
notes-coins-about = Un tournoi, puis raisonner en partant de la fin
notes-coins-aim = Les élèves découvrent qu’on peut résoudre un jeu en partant de sa fin.
notes-coins-task-first = Faites un plan en équipe, et jouez le tournoi. L’équipe championne affronte l’ordinateur.
notes-coins-ask =
    Quand avez-vous su que vous aviez perdu ? Et un tour plus tôt ? Préférez-vous jouer en premier ou en second ?
notes-coins-mistakes =
    Beaucoup prennent le plus possible, ou copient l’autre camp. D’autres complètent chaque coup à 4 sans avoir d’abord
    atteint un nombre doré.
notes-coins-easier = Jouer avec 5 vraies pièces, puis avec 9.
notes-coins-harder = Qui gagne avec 100 pièces ? Et avec 101 ?
notes-coins-question = Écris une règle qui gagne toujours à ce jeu, et explique pourquoi elle marche.
notes-coins-answer =
    Laisser un multiple de 4. À 21, jouer en premier et prendre 1. Ensuite, quoi que prenne l’adversaire, compléter à 4.
    À 100, jouer en second ; à 101, prendre 1.
notes-coins-ending = Partez de la fin. C’est le raisonnement à rebours.

notes-rules-name = Changer les règles
notes-rules-about = Quatre cartes, une seule règle
notes-rules-aim = Les élèves font la carte de quatre jeux, et trouvent une règle valable pour toute prise maximale.
notes-rules-task-first = Faites la carte de deux jeux avec d’autres prises. Quel est l’écart entre les nombres dorés ?
notes-rules-task-second = Faites la carte de deux jeux plus étranges. Votre règle marche-t-elle encore ?
notes-rules-ask =
    Pourquoi ce nombre est-il doré ? Dans les règles du jeu, qu’est-ce qui fixe l’écart entre les nombres dorés ? Quel
    jeu ne suit pas votre règle ?
notes-rules-mistakes =
    Les élèves marquent les multiples de 4 par habitude, marquent encore 0 comme doré quand la dernière pièce perd, ou
    attendent des écarts égaux quand les prises sont 1, 3 et 4.
notes-rules-easier = Ne faire que la carte du premier jeu, avec des pièces sur la table.
notes-rules-harder = On peut prendre de 1 à 9. Qui gagne à 75 ?
notes-rules-question =
    Tu peux prendre de 1 jusqu’à un certain maximum. Écris une règle qui marche pour n’importe quel maximum.
notes-rules-answer =
    Ajouter un à la prise maximale, et laisser un multiple du résultat : de 3 si l’on peut prendre jusqu’à 2, de 5 si
    l’on peut prendre jusqu’à 4. Quand la dernière pièce perd, laisser un de plus qu’un tel multiple. Avec les prises 1,
    3 et 4, laisser un nombre dont le reste dans la division par 7 est 0 ou 2. À 75, avec des prises de 1 à 9, prendre
    5.
notes-rules-ending = Si l’on peut prendre de 1 à n et que la dernière pièce gagne, laissez un multiple de n + 1.

notes-robot-name = Programmer un robot
notes-robot-about = Un algorithme, un bug et une ligue
notes-robot-aim =
    Les élèves écrivent leur stratégie en étapes qu’un robot peut suivre, la testent, et la corrigent à partir de la
    partie qui la met en échec.
notes-robot-task-first = Faites la carte du jeu, pour trouver la règle dont votre robot aura besoin.
notes-robot-task-second = Écrivez votre robot, testez-le, et corrigez-le entre les séries.
notes-robot-ask =
    Qu’a trouvé le test ? Quelle étape a été exécutée ? Votre robot sait-il quoi faire quand il ne peut pas gagner ?
notes-robot-mistakes =
    Les élèves écrivent une étape par nombre, ce qui échoue sur les tas plus grands de la ligue, ou prennent le reste
    même quand il vaut 0, ce qui est interdit.
notes-robot-easier =
    Écrire des étapes qui gagnent avec 1, 2 ou 3 pièces. Puis en ajouter une pour chaque partie qui les met en échec.
notes-robot-harder = L’écrire en une ligne de Python. Puis l’adapter au jeu où la dernière pièce perd.
notes-robot-question =
    Un robot prend toujours le plus possible. Trouve le plus petit jeu qu’il devrait gagner et qu’il perd. Écris-lui
    ensuite de meilleures étapes.
notes-robot-answer =
    Diviser le nombre de pièces par 4, et prendre le reste. S’il vaut 0, aucun coup ne gagne : prendre 1. En Python,
    c’est <code>return max(1, coins % 4)</code>, et quand la dernière pièce perd,
    <code>return max(1, (coins - 1) % 4)</code>. Un robot qui prend toujours le plus possible fait sa première erreur à
    5.
notes-robot-ending = Beaucoup de victoires ne prouvent pas une règle. Un seul contre-exemple la réfute.

notes-mirror-name = Le miroir
notes-mirror-about = Deux rangées, puis sept
notes-mirror-aim = Les élèves découvrent que copier peut être une stratégie, et voient où elle échoue.
notes-mirror-task-first = Jouez en duo sur deux rangées. Observez ce que fait le camp qui gagne.
notes-mirror-task-second = Jouez un tournoi sur sept rangées. Votre idée marche-t-elle encore ?
notes-mirror-ask =
    Qu’a fait le camp gagnant après chacun de vos coups ? Pourquoi n’est-il jamais à court de coups ? Que faire quand
    une rangée n’a pas de jumelle ?
notes-mirror-mistakes =
    Les élèves copient alors que les rangées n’étaient pas égales, essaient de copier sur sept rangées, où il en reste
    une seule sans jumelle, ou comptent tous les bâtonnets comme un seul tas.
notes-mirror-easier = Jouer sur deux rangées de 2, avec un crayon entre elles en guise de miroir.
notes-mirror-harder = Deux rangées ont 1 et 5 bâtonnets : aucun coup ne les rend égales. Qui gagne ?
notes-mirror-question = Explique comment gagner sur deux rangées égales. Où cette idée échoue-t-elle ?
notes-mirror-answer =
    Si les rangées sont égales deux à deux, jouer en second et copier chaque coup sur la rangée jumelle. Copier échoue
    si une rangée n’a pas de jumelle : sur sept rangées de 3, jouer donc en premier et prendre une rangée entière. Ce
    n’est pas tout : 1 et 5 ne sont pas égaux, et pourtant le camp qui doit jouer perd, car ils ont le même reste dans
    la division par 4.
notes-mirror-ending = Égalisez les rangées, puis copiez. Une rangée sans jumelle brise la symétrie.

notes-piles-name = Plusieurs tas
notes-piles-about = La reine, et le secret du binaire
notes-piles-aim =
    Les élèves font la carte d’un jeu sur une grille, puis découvrent la règle qui gagne au Nim, quels que soient les
    tas.
notes-piles-task-first = Faites la carte du plateau de la reine, en partant du drapeau.
notes-piles-task-second = Jouez contre l’ordinateur sur trois tas. Notez les positions à partir desquelles vous perdez.
notes-piles-ask =
    Depuis quelles cases la reine atteint-elle le drapeau en un coup ? Avec quels petits tas avez-vous perdu ?
    Pouvez-vous découper chaque tas en paquets de 1, 2 et 4 ?
notes-piles-mistakes =
    Les élèves oublient le coup en diagonale de la reine, ou croient, avec les tas, qu’il suffit de laisser un nombre
    pair de pierres.
notes-piles-easier = Jouer d’abord sur deux tas, et découvrir que des tas égaux sont dorés. Puis essayer 1, 2, 3.
notes-piles-harder = Trouver un coup gagnant avec des tas de 5, 9 et 14.
notes-piles-question =
    Découpe des tas de 3, 5 et 7 en paquets de 1, 2 et 4, sans deux paquets de même taille dans un tas. Fais de même
    pour 1, 2 et 3. Que remarques-tu ?
notes-piles-answer =
    Les premières cases dorées de la reine sont (1, 2), (3, 5) et (4, 7), dans un sens ou dans l’autre. Découper chaque
    tas en paquets de 1, 2, 4 et 8, sans répéter de taille, et laisser chaque taille un nombre pair de fois. La somme de
    Nim vaut alors 0, comme pour 1, 2, 3. À 3, 5, 7, prendre 1 dans n’importe quel tas. À 5, 9, 14, prendre 2 dans le
    plus grand.
notes-piles-ending = Écrivez les tas en binaire, et laissez chaque colonne paire : une somme de Nim de 0.

notes-invent-name = Inventer et prouver
notes-invent-about = Un jeu à soi, et pourquoi on y gagne
notes-invent-aim = Les élèves inventent un jeu, prouvent qui le gagne, et essaient les jeux de leurs camarades.
notes-invent-task-first = Jouez une partie. Puis inventez votre jeu, dites qui gagne, et prouvez-le.
notes-invent-task-second = Défiez votre binôme sur les jeux que notre classe a inventés.
notes-invent-ask =
    Est-ce une supposition ou une preuve ? Un coup peut-il mener d’une position dorée à une autre ? Toutes les autres
    positions peuvent-elles en atteindre une dorée ?
notes-invent-mistakes =
    Les élèves prennent une victoire pour une preuve, montrent qu’on peut atteindre une position dorée en oubliant de
    montrer qu’aucun coup ne mène de là à une autre, ou inventent un jeu trop grand pour en faire la carte.
notes-invent-easier = Garder un seul tas, et ne changer que la prise maximale.
notes-invent-harder = Prouver qui gagne pour tout nombre de pièces, quand on peut prendre 1 ou 4.
notes-invent-question = Invente ton jeu. Écris ses règles, fais sa carte au dos de cette fiche, et prouve qui gagne.
notes-invent-answer =
    Une preuve a deux étapes : aucun coup ne mène d’une position dorée à une autre, et toute autre position a un coup
    vers une position dorée. Avec les prises 1 ou 4, les nombres dorés ont pour reste 0 ou 2 dans la division par 5.
    Dans une salle, la page « Leurs textes » donne la réponse pour chaque jeu inventé.
notes-invent-ending =
    Une preuve a deux étapes : vous pouvez toujours atteindre une position dorée, et l’adversaire jamais.
