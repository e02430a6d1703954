### The page that asks the teacher before something that cannot be undone.

confirm-title = Confirmer ?
confirm-go-on = Continuer
confirm-cancel = Ne rien changer

confirm-others-heading =
    { $games ->
        [one] Cela touche une autre partie
       *[other] Cela touche { $games } autres parties
    }
confirm-others =
    { $games ->
        [one] Si vous continuez, cette partie sera écartée.
       *[other] Si vous continuez, ces parties seront écartées.
    }
confirm-others-comfort = Les coups restent dans l’historique, et ce qui doit encore être joué recommence.
confirm-replay-heading = Rejouer cette partie ?
confirm-replay = Elle sera écartée définitivement. Ses coups restent dans l’historique.
confirm-end-heading = Terminer cette activité ?
confirm-end = Elle ne pourra pas reprendre. Tout ce qui a été joué reste dans l’historique.
confirm-end-games =
    { $games ->
        [one] Une partie est encore en cours, et va s’arrêter.
       *[other] { $games } parties sont encore en cours, et vont s’arrêter.
    }
confirm-end-button = Terminer maintenant

confirm-shuffle-heading = Mélanger les équipes ?
confirm-shuffle =
    Tout le monde reçoit une équipe au hasard, et les anciennes équipes ne pourront pas être rétablies. Les
    parties terminées restent aux élèves qui les ont jouées. Chaque équipe garde son rang dans le tournoi.
confirm-remove-heading = Retirer { $name } de la salle ?
confirm-remove = L’élève perd sa place, et toute partie individuelle s’arrête. Ses coups restent dans l’historique.
confirm-remove-listed =
    L’élève perd sa place, et toute partie individuelle s’arrête. Ses coups restent dans l’historique, et
    quelqu’un d’autre pourra prendre ce nom. Si l’élève a seulement touché le mauvais nom, utilisez plutôt
    « C’est en fait… », pour que son travail suive.
confirm-remove-button = Retirer l’élève
confirm-merge-heading = { $name }, c’est en fait { $into } ?
confirm-merge =
    La place « { $name } » est fermée, et toutes ses réponses et ses parties vont à { $into }. C’est
    irréversible.
confirm-merge-button = Oui, c’est la même personne
confirm-erase-heading = { $name } : effacer son nom et ses textes ?
confirm-erase = Ses coups restent, sous un numéro, et son téléphone est déconnecté. C’est irréversible.
confirm-erase-backups =
    Les sauvegardes automatiques de Last Coin sont remplacées sous 14 jours. Les exports et les sauvegardes demandées
    par quelqu’un restent tels quels.
confirm-erase-namesake =
    Une autre personne porte le même nom, et reste. Celle-ci figure dans la liste sous le nom <b>{ $name }</b>.
confirm-erase-team = L’élève est dans l’équipe { $team }.
confirm-erase-here = L’élève ne disparaît que de cette salle.
confirm-erase-tapped = <b>{ $name }</b>, dont le nom a servi à prendre cette place, reste dans la classe.
confirm-erase-listed =
    { $rooms ->
        [0] L’élève disparaît de la classe { $class }, et ne figure dans aucune salle.
        [one] L’élève disparaît de la classe { $class }, et de la salle ci-dessous.
       *[other] L’élève disparaît de la classe { $class }, et des { $rooms } salles ci-dessous.
    }
confirm-erase-button = Effacer
confirm-anonymise-heading = Anonymiser cette salle ?
confirm-anonymise =
    { $students ->
        [one] Cela efface le nom et les réponses écrites de { $students } élève, ainsi que le titre.
       *[other] Cela efface les noms et les réponses écrites de { $students } élèves, ainsi que le titre.
    } Les téléphones sont déconnectés, et les parties restent. C’est irréversible.
confirm-anonymise-class =
    <b>La salle disparaît de la page de sa classe, et ne compte plus dans les notes de personne.</b> La classe garde
    sa liste d’élèves.

confirm-announce-heading = Dire à la classe qu’il existe une stratégie gagnante ?
confirm-announce = On ne lui dit pas laquelle. Vous ne pourrez pas revenir en arrière.
confirm-announce-button = Le dire
confirm-reveal-heading = Révéler le secret ?
confirm-reveal =
    Les élèves pourront voir lesquels de leurs coups étaient justes dans : { $boards }. Vous ne pourrez pas
    revenir en arrière.
confirm-reveal-button = Révéler
confirm-key-heading = Publier le corrigé de la phase { $part } ?
confirm-key =
    Chaque fiche dira qui aurait dû gagner chaque partie de la phase { $part }, et quelle a été la première
    erreur. Vous ne pourrez pas revenir en arrière.
confirm-key-button = Publier maintenant
confirm-check-heading = Arrêter le quiz ?
confirm-check =
    { $students ->
        [one] { $students } élève n’a pas terminé, et ne recevra plus de questions.
       *[other] { $students } élèves n’ont pas terminé, et ne recevront plus de questions.
    } Vous pourrez le relancer depuis le bilan.
confirm-check-button = Arrêter maintenant
confirm-debrief-heading = Remplacer la mise en commun en cours ?
confirm-debrief =
    { $answers ->
        [0] La mise en commun se ferme, et il faudrait la recommencer.
        [one] La classe y a donné { $answers } réponse, que le projecteur ne montrera plus.
       *[other] La classe y a donné { $answers } réponses, que le projecteur ne montrera plus.
    }
confirm-debrief-button = Remplacer

confirm-delete-button = Supprimer définitivement
confirm-list-heading = Supprimer la classe { $list } ?
confirm-list =
    { $students ->
        [one] Elle compte { $students } élève, que vous ne pourrez plus suivre de salle en salle.
       *[other] Vous ne pourrez plus suivre ses { $students } élèves de salle en salle.
    } Les salles qui l’ont utilisée gardent les noms jusqu’à ce que vous les anonymisiez.
confirm-board-heading = Supprimer le jeu « { $board } » ?
confirm-board = Il disparaît de vos jeux enregistrés. Les parties déjà jouées restent.
confirm-backup-heading = Supprimer cette sauvegarde ?
confirm-backup = Le fichier <code translate="no">{ $file }</code> ne pourra pas être récupéré.
confirm-replace-backups-heading = Remplacer les sauvegardes qui contiennent du texte effacé ?
confirm-replace-backups =
    Une nouvelle sauvegarde est créée et vérifiée. Celles-ci sont ensuite supprimées, et vous ne pourrez plus y
    revenir : <code translate="no">{ $files }</code>

confirm-reset-heading = Réinitialiser le mot de passe pour { $name } ?
confirm-reset =
    Ce compte est déconnecté partout, et son mot de passe et ses anciens liens ne fonctionnent plus. Vous
    recevez un nouveau lien à lui envoyer.
confirm-colleague-heading = Retirer { $name } ?
confirm-colleague =
    Ce compte est déconnecté partout, et ses salles, ses classes et ses jeux deviennent les vôtres. C’est
    irréversible.
