### The teacher's classes.

lists-title = Classes
lists-heading = Classes
lists-yours = Vos classes
lists-about =
    C’est facultatif. Avec une classe, les élèves touchent leur nom au lieu de le taper, et vous suivez chaque
    élève de séance en séance.
lists-student-count =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
lists-make = Ajouter une classe
lists-paste = Collez les noms, un par ligne
lists-file = Ou choisissez un fichier
lists-file-help =
    Un classeur, un CSV, ou un export de Canvas, Moodle, Blackboard ou Google Classroom. Seuls les noms et les
    équipes sont conservés.
lists-check = Vérifier les noms

preview-title = Vérifier les noms
preview-back = ← Recommencer
preview-gone = Cet aperçu a expiré. Collez à nouveau les noms, ou choisissez à nouveau le fichier.
preview-heading = Vérifiez les noms
preview-list-name = Nom de la classe
preview-list-name-example = Maths 4e B
preview-save = Enregistrer la classe
preview-compare = Voir ce qui changerait
preview-student-count =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
preview-header = La ligne { $line } est un en-tête
preview-encoding = Si des lettres s’affichent mal, essayez un autre alphabet
preview-encoding-option = { $label } ({ $name })
preview-reread = Relire le fichier
preview-keep = Garder
preview-keep-line = Garder la ligne { $line }
preview-name-on-line = Nom à la ligne { $line }
preview-team-on-line = Équipe à la ligne { $line }
preview-column = Contenu de la colonne { $number }
preview-kept-note = Les colonnes grisées sont votre fichier. Seuls les noms cochés et leurs équipes sont enregistrés.

preview-role-unused = Non utilisée
preview-role-name = Nom complet
preview-role-first = Prénom
preview-role-middle = Deuxième prénom
preview-role-last = Nom de famille
preview-role-team = Équipe
preview-role-name-and-team = Nom, puis équipe
preview-role-members = Membres d’une équipe

preview-why-title = au-dessus de la liste
preview-why-heading = un titre
preview-why-not-a-student = pas un nom d’élève
preview-why-no-name = pas de nom
preview-why-hidden = masquée dans le classeur
preview-why-repeated = déjà dans la liste
preview-why-too-long =
    { $most ->
        [one] plus de { $most } caractère
       *[other] plus de { $most } caractères
    }

doubt-encoding = Le fichier n’indique pas son encodage, qui a donc été deviné. Vérifiez les accents.
doubt-teams-or-marks =
    Une colonne peut contenir des équipes, ou bien des notes ou des remarques. Précisez ce qu’il en est.
doubt-stray-quote = Un guillemet de la ligne { $line } n’y est pas refermé, et a été ignoré.
doubt-other-sheets = Plusieurs feuilles contiennent des noms. Seule la feuille { $sheet } a été lue.
doubt-unknown-header = La ligne { $line } est peut-être un en-tête, mais ses mots ne sont pas reconnus.
doubt-several-columns =
    Plusieurs colonnes pourraient contenir les noms. Vérifiez lesquelles ont servi, et dans quel ordre.
doubt-name-or-team = La fin de chaque ligne peut être la suite du nom, ou une équipe. Vérifiez comment elle a été lue.
doubt-teams-from-above = Les élèves sans équipe vont dans celle qui est nommée au-dessus.
doubt-several-classes = La liste semble contenir plusieurs classes.
doubt-repeated = Le nom { $name } figure plusieurs fois. Chaque ligne compte pour une personne différente.
doubt-odd-name = « { $name } » ne ressemble pas au nom d’une seule personne.
doubt-hidden =
    { $rows ->
        [one] { $rows } ligne est masquée dans le classeur, et a été ignorée.
       *[other] { $rows } lignes sont masquées dans le classeur, et ont été ignorées.
    }
doubt-dropped =
    { $rows ->
        [one] { $rows } ligne a été ignorée. Vérifiez que ce n’est pas un nom d’élève.
       *[other] { $rows } lignes ont été ignorées. Vérifiez qu’aucune n’est un nom d’élève.
    }

encoding-unicode = Toutes les langues
encoding-western = Europe de l’Ouest
encoding-central = Europe centrale
encoding-baltic = Balte
encoding-cyrillic = Cyrillique
encoding-greek = Grec
encoding-turkish = Turc
encoding-hebrew = Hébreu
encoding-arabic = Arabe
encoding-vietnamese = Vietnamien
encoding-thai = Thaï
encoding-simplified-chinese = Chinois simplifié
encoding-traditional-chinese = Chinois traditionnel
encoding-japanese = Japonais
encoding-korean = Coréen
encoding-other = Autre

class-list-title = Classe
class-list-open-room = Ouvrir une salle pour { $class }
class-tabs = Rubriques de la page de la classe
class-tab-progress = Progrès
class-tab-students = Élèves et équipes
class-tab-cards = Badges
class-list-tap-help = Touchez un nom pour le corriger, le déplacer, l’archiver ou l’effacer.
class-list-archived = Archives
class-list-namesake = Ce nom est déjà celui de quelqu’un d’autre. Ajoutez une initiale pour éviter les confusions.
class-list-add-heading = Ajouter quelqu’un
class-list-student-name = Nom
class-list-student-team = Équipe (facultatif)
class-list-add = Ajouter
class-list-newer-heading = Utiliser une liste plus récente
class-list-newer-help = Vous verrez d’abord ce qui changerait.
class-list-adopt-label = Une salle ouverte sans classe
class-list-adopt-help = Les noms identiques sont associés tout de suite. Vous pourrez associer les autres ensuite.
class-list-adopt = L’ajouter à cette classe
class-list-rename = Renommer la classe
class-list-delete = Supprimer cette classe

progress-student = Élève
progress-no-lessons = Chaque séance ouverte pour cette classe aura ici sa colonne.
progress-have-it =
    { $have ->
        [one] Acquis pour { $have } sur { $came }
       *[other] Acquis pour { $have } sur { $came }
    }
progress-found-it = ★ Trouvé
progress-has-it = ✓ Acquis
progress-not-yet = Pas encore
progress-too-few = Trop peu de réponses
progress-absent = Absence
progress-not-in-class = Pas dans la classe à cette date
progress-done = ✓ Fait
progress-done-late = ✓ Fait, en retard
progress-begun = Commencé, { $met } sur { $goals }
progress-not-started = Pas commencé
progress-homework-done = Devoir · fait par { $done } sur { $students }
progress-taking-part = Participation
progress-taking-part-note = une séance manquée compte pour 0
progress-moved = Désormais dans une autre classe
progress-key =
    <b>Trouvé</b> : a découvert la stratégie sans aide. <b>Acquis</b> : l’a appliquée après votre explication, ou
    dans une carte corrigée par des objections. Ce sont des estimations pour choisir la suite du cours, pas des
    notes.
progress-unlinked =
    { $seats ->
        [one] Dans « { $room } », { $seats } élève a tapé un nom absent de la liste.
       *[other] Dans « { $room } », { $seats } élèves ont tapé des noms absents de la liste.
    } <a>Indiquez qui c’est</a>.
progress-missed-erasure =
    La salle « { $room } » est endommagée, et l’effacement n’a pas pu tout atteindre. Elle contient peut-être
    encore des textes d’élève que vous avez effacés. <a>Supprimez cette salle</a>.
progress-export-workbook = Exporter pour Excel
progress-export-csv = Exporter en CSV

newer-heading = Ce qui changerait dans { $class }
newer-nothing = Rien. La liste est identique à la classe.
newer-unchanged =
    { $count ->
        [one] Rien ne change pour { $count } élève.
       *[other] Rien ne change pour { $count } élèves.
    }
newer-name-and-team = { $name } ({ $team })
newer-added = Nouveaux noms
newer-add = Ajouter
newer-is-really = C’est { $student }
newer-leave-out = Ne pas ajouter
newer-changed = Modifications
newer-becomes = { $before } devient { $after }
newer-comes-back = { $student } revient des archives
newer-missing = Pas sur la liste
newer-missing-help = Leur historique est conservé. Toute personne choisie ci-dessus reste dans la classe.
newer-archive = Archiver { $student }
newer-apply = Appliquer ces changements

pupil-back = ← Retour à { $list }
pupil-move-label = Une autre classe
pupil-move = Y déplacer l’élève
pupil-archive = Archiver
pupil-archive-help = Si l’élève a quitté la classe. Les salles ne proposent plus son nom, et son historique reste.
pupil-unarchive = Sortir des archives
pupil-erase = Effacer son nom et ses textes
