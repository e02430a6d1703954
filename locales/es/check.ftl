### The check: a few private questions after the reveal.

check-question-number = Sin ayuda · pregunta { $number } (máximo { $total })
check-their-move =
    { $move-kind ->
        [count] Tu rival avanzó { $move }, hasta { $count }.
        [queen] Tu rival movió { $move }.
       *[take] Tu rival quitó { $move }.
    }
check-has-it = ¡Ya sabes ganar!
check-not-yet = Todavía no. En tu página verás cómo ganar.
check-stopped = La prueba terminó.
check-in-private = Compartes este dispositivo, así que solo tu profe ve tu resultado.
check-score = Acertaste { $right } de { $answers }, en posiciones que no habías visto.

check-heading = ¿Quién sabe ganar ahora?
check-instructions = Mira tu teléfono: hay posiciones nuevas. Responde sin ayuda.
check-about = Tus respuestas quedan entre tu profe y tú.
check-progress =
    { $finished ->
        [one] Ya terminó { $finished } de { $students }
       *[other] Ya terminaron { $finished } de { $students }
    }
check-results-heading = Antes y después
check-before = Antes de la explicación
check-after = Ahora
check-so-far = Por ahora, el proyector mostraría esto.
check-found-it = con la estrategia, por su cuenta
check-have-it =
    { $students ->
        [one] tiene la estrategia
       *[other] tienen la estrategia
    }
check-unfinished =
    { $students ->
        [one] { $students } estudiante no terminó.
       *[other] { $students } estudiantes no terminaron.
    }

next-heading = ¿Y ahora?
next-question = ¿Puedes resolver este juego pensando desde el final?
next-play = Jugar ahora a «{ $board }»

check-running = La prueba está en los teléfonos. Terminadas: { $finished } de { $students }.
check-showing = El proyector muestra el antes y el después de la clase, sin nombres.
check-again = Repetir la prueba
