### Getting into a room, on a student's phone.

front-heading = Rejoins ta classe
front-code-label = Tape les cinq lettres du grand écran
front-next = Suivant
front-free-play = Jouer sans classe
front-earlier-rooms = Revenir à une de mes séances
front-teacher-link = Je suis prof

join-title = Rejoindre
join-titled-room = { $title } · Salle { $code }
join-carry-on = Continuer sous le nom { $name }
join-was-that-you = C’était toi, sur un autre téléphone ? <a>Reprends ta place</a>.
join-lost-seats = Tu jouais déjà ? Touche ton nom.
join-locked = Cette salle est verrouillée
join-ask-to-unlock = Lève la main pour qu’on la déverrouille.
join-try-again = Réessayer
join-tap-name = Touche ton nom
join-not-listed = Mon nom n’y est pas
join-nickname-heading = On joue ?
join-nickname-note = Tu vas recevoir un pseudo.
join-name-heading = Comment t’appelles-tu ?
join-name-label = Ton nom
join-team-label = Ton équipe
join-smallest-team = Me mettre dans la plus petite équipe
join-team-size = { $count }<span class="unseen"> pour l’instant</span>
join-only-team = Tu seras dans l’équipe { $team }.
join-button = Rejoindre
join-recover-link = J’ai déjà une place sur un autre téléphone

recover-heading = Reprends ta place
recover-nickname-label = Le pseudo que tu as reçu
recover-name-label = Le nom que tu avais donné
recover-code-label = Ton code de place, si tu le connais
recover-use-code = Utiliser mon code
recover-ask-teacher = Pas de code : demander à notre prof
recover-join-link = Prendre une nouvelle place
