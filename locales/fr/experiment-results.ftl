### The results of an experiment, for the teacher.

results-title = Résultats
results-runs-pooled =
    { $runs ->
        [one] { $runs } passation regroupée
       *[other] { $runs } passations regroupées
    }
results-group-sizes =
    { $second ->
        [one] Groupes de { $first } et { $second } élève
       *[other] Groupes de { $first } et { $second } élèves
    }
results-games-each =
    { $games ->
        [one] { $games } partie par élève
       *[other] { $games } parties par élève
    }
results-hint-question = L’indice a-t-il changé leur façon de jouer ?
results-order-question = Le petit jeu a-t-il aidé pour le grand ?
results-other-activity = Activité { $number }
results-this-room = Cette salle seule
results-pool = Regrouper les { $runs } passations de ce protocole
results-show-hint = Voir le texte de l’indice
results-slide-shows-wins = Le projecteur montrera combien d’élèves de chaque groupe ont gagné dans cette salle.
results-slide-reveals-hint =
    Le projecteur montrera l’indice, et combien d’élèves de chaque groupe ont gagné dans cette salle. L’indice
    ne pourra plus être caché.
results-slide-is-up = Les résultats sont projetés.

results-small-sample = Des groupes de { $first } et { $second }, c’est peu pour conclure.
results-significant-gap =
    Si une chose s’observait chez { $second } dans le second groupe, il faudrait l’observer chez au moins
    { $first } dans le premier pour que le hasard devienne une explication peu probable (p inférieur à 0,05).
results-no-significant-gap =
    Si la moitié du second groupe faisait une chose, le hasard ne serait pas exclu même si tout le premier la
    faisait.
results-reading-p =
    Un p élevé ne prouve pas l’absence d’effet, et parmi plusieurs mesures, un p faible peut venir du hasard.
    Les traits fins sont des intervalles de confiance à 95 %.
results-pooling-note =
    Le regroupement traite les passations comme une seule classe, quel que soit le texte de leurs indices. Seule
    une liste de classe permet de reconnaître quelqu’un d’une salle à l’autre.
results-repeaters =
    { $students ->
        [one] { $students } élève a participé plusieurs fois. Seule sa première passation compte.
       *[other] { $students } élèves ont participé plusieurs fois. Seule leur première passation compte.
    } Les parties suivantes sont exclues, car le jeu ou l’indice était alors déjà connu.
results-experienced =
    Pour { $students } de ces élèves, ce n’était pas la première expérience dans cette salle, ce qui brouille
    l’écart entre les groupes.
results-without-games =
    { $students ->
        [one] { $students } élève n’a terminé aucune partie, et ne compte pas.
       *[other] { $students } élèves n’ont terminé aucune partie, et ne comptent pas.
    }
results-unreadable-rooms =
    { $rooms ->
        [one] { $rooms } salle n’a pas pu être lue, et ne compte pas.
       *[other] { $rooms } salles n’ont pas pu être lues, et ne comptent pas.
    }
results-told-beforehand =
    Des élèves avaient déjà entendu parler d’une stratégie dans cette salle, ce qui brouille l’écart entre les
    groupes.

results-with-hint = Avec l’indice
results-without-hint = Sans l’indice
results-six-first = Six avant
results-six-after = Six après

results-right-order = Bon choix de l’ordre, à la première partie
results-right-opening = Premier coup gagnant, à la première partie
results-perfect-game = Une partie parfaite
results-won = Une partie gagnée
results-sound-explanation = Explication valable, parmi celles évaluées

results-interval = { $low } à { $high }
results-p-value = Test exact de Fisher : p = { $p }
results-p-value-below = Test exact de Fisher : p &lt; { $p }
results-no-games = Personne n’a encore terminé de partie.
results-published =
    Dans le camp qui peut forcer la victoire, Dufwenberg, Sundaram et Butler (2010) ont observé un jeu parfait
    dans <b>{ $percentage }</b> de ces parties.
results-here = Ici, c’est <b>{ $percentage }</b> ({ $perfect } sur { $games }).
results-own-words = Avec leurs mots
results-unmarked-in-pool =
    { $count ->
        [one] Il reste { $count } explication à évaluer, dans sa propre salle.
       *[other] Il reste { $count } explications à évaluer, chacune dans sa propre salle.
    }
results-mark =
    { $count ->
        [one] Évaluer { $count } explication
       *[other] Évaluer { $count } explications
    }
