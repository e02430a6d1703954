### The teams' time to talk before a round, and the plans that they write in it.

huddle-heading = Haz un plan con tu equipo
huddle-try-things = Prueba ideas aquí. Nadie más lo ve.
huddle-ready = ¡Equipo listo!
huddle-you-are-ready = Tu equipo está listo. Puedes seguir probando ideas.
huddle-all-ready = Todos los equipos están listos.
huddle-time-left = Tiempo para hablar: { $clock }
huddle-teams-ready = Equipos listos: { $ready } de { $teams }

plan-title = Nuestro plan
plan-label = Nuestro plan, en una frase
plan-write = Escríbelo, si quieres
plan-change = Cambiarlo
plan-from-before = Tu equipo hizo su plan antes de que llegaras. Pregúntale cuál es.
plan-question = ¿Cómo intentará ganar tu equipo?
plan-readers = Ningún otro equipo lo ve durante las partidas. Tu profe puede mostrarlo después.
plan-save = Guardar el plan

plans-heading = Cómo cambiaron los planes de los equipos
plans-before-draw = Antes del sorteo
plans-before-round = Para: { $round }
plans-show-or-erase = Mostrar o borrar planes
plans-erase = Borrar sus planes
confirm-erase-plans-heading = ¿Borrar los planes de { $team }?
confirm-erase-plans = Todos los planes que este equipo escribió en esta sala se borrarán para siempre.

plans-put-up = Mostrar los planes
plans-take-down = Ocultar los planes
plans-wall-heading = Lo que planearon los equipos
plans-at-first = Al principio: { $plan }
plans-more-teams =
    { $teams ->
        [one] { $teams } equipo más escribió un plan.
       *[other] { $teams } equipos más escribieron planes.
    }
