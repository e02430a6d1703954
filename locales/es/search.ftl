### The teacher's pages that look across rooms.

search-heading = Buscar partidas
search-room = Sala
search-room-placeholder = Título o código
search-team = Equipo
search-student = Estudiante
search-exact = Buscar por nombre completo
search-pick-student = Elige a una persona:
search-board = Juego
search-any-board = Cualquiera
search-find = Buscar
search-nothing-played = Aún no se ha jugado ninguna partida.
search-no-match = No coincide ninguna partida. Basta con parte de un nombre.
search-no-exact-match = Ninguna partida coincide con ese nombre completo.
search-matched = Jugada por { $names }
search-matched-and-more = Jugada por { $names } y { $count } más
search-won = ganó
search-set-aside = anulada
search-unfinished = sin terminar

compare-heading = Comparar salas
compare-board = Salas que jugaron a
compare-submit = Comparar
compare-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
review-before-and-now =
    Estudiantes: { $students }. La descubrieron por su cuenta: { $found }. La tienen ahora: { $have }.
compare-accuracy-table = Aciertos según la distancia al final
compare-pieces-left = Quedan
compare-right = Aciertos
