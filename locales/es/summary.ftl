### The first screen of the teacher's review.

summary-nothing-yet = Nadie ha jugado todavía.
summary-only-practice =
    Los niveles y los robots son práctica y no muestran quién lo ha entendido. Una prueba sí lo muestra.
summary-no-answers = Las partidas se jugaron sin teléfonos, así que no hay datos de cada estudiante.
summary-too-few-answers = Hay muy pocas respuestas para saber quién tiene la estrategia.
summary-nobody-found = Nadie ha descubierto aún la estrategia.
summary-nobody-did-find = Nadie descubrió la estrategia sin ayuda.
summary-have-found =
    { $count ->
        [one] Por ahora, { $count } ha descubierto la estrategia.
       *[other] Por ahora, { $count } han descubierto la estrategia.
    }
summary-found =
    { $count ->
        [one] { $count } descubrió la estrategia sin ayuda.
       *[other] { $count } descubrieron la estrategia sin ayuda.
    }
summary-have-it =
    { $count ->
        [one] Ahora la tiene { $count }.
       *[other] Ahora la tienen { $count }.
    }

summary-tabs = Secciones del análisis
summary-tab-summary = Resumen
summary-tab-games = Partidas
summary-tab-students = Estudiantes
summary-tab-details = Estadísticas
summary-go-to-room = Ir a la sala
summary-practice =
    { $count ->
        [one] Práctica para quien la necesita
       *[other] Práctica para quienes la necesitan ({ $count })
    }
summary-more-boards = { $boards } y { $count } más

summary-found-heading = La descubrieron sin ayuda · { $count }
summary-found-nobody = Nadie, a juzgar por las respuestas.
summary-found-since = Desde «{ $period }».
summary-probably = { $name } (probablemente)
summary-got-heading = La entendieron tras la explicación · { $count }
summary-got-heading-waiting = La entendieron tras la explicación
summary-got-note = Acertaron en posiciones que no habían visto o en partidas posteriores.
summary-got-secret = Aún no la has explicado. Hazlo con la puesta en común; luego, la prueba mostrará quién la tiene.
summary-got-unchecked = La prueba muestra quién la tiene ahora. Dura unos dos minutos.
summary-got-cannot-check = Este juego no da para una prueba. Las próximas partidas mostrarán quién la tiene.
summary-not-yet-heading = Todavía no · { $count }
summary-not-yet-before = Antes de la revelación.
summary-not-yet-nobody = Nadie.
summary-no-habit = Sin un patrón claro.
summary-not-confirmed = En sus partidas parecían haberla descubierto, pero no lo han demostrado desde entonces.
summary-unknown = Pocas respuestas para saberlo · { $count }
summary-absent = Ausencias: { $names }.
summary-not-started = Sin empezar: { $names }.
summary-more-students = y { $count } más

habit-completes = Hacer que los dos turnos sumen { $sum }, aunque sea un error.
habit-copies = Copiar la jugada del otro bando.
habit-same-amount = Quitar siempre { $amount }.
habit-avoids-last = Jugar como si la última perdiera.
habit-chases-last = Jugar como si la última ganara.
habit-near-end-only = Acertar solo cerca del final.

summary-saw-from = La clase vio cómo ganar con { $count } { pieces } o menos
summary-saw-nothing = A menudo la clase no vio cómo ganar, ni cerca del final
summary-chart-note = Aciertos antes de la revelación, según cuánto quedaba. Al azar se acierta el { $percentage }.
summary-game-heading = La partida para comentar: { $one } vs. { opponent-within.named }
summary-game-move = { $standing }. { $sentence }.
summary-game-choice = { $sentence }.
summary-game-seen =
    { $right ->
        [one] Lo vio { $right } de { $students }.
       *[other] Lo vieron { $right } de { $students }.
    }
summary-replay-here = Ver aquí la repetición
summary-older-games = Las partidas anteriores están en la página de la sala.

summary-has-it-now = Ahora tiene la estrategia.
summary-not-yet-now = Todavía no tiene la estrategia.
summary-unknown-now = Pocas respuestas desde la revelación para saberlo.
summary-check-score = Prueba: { $right } de { $answered }.
summary-later-play = Partidas desde la revelación: { $right } de { $answered }.
summary-before-reveal = Antes de la revelación: { $findings }
