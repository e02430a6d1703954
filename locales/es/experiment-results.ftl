### The results of an experiment, for the teacher.

results-title = Resultados
results-runs-pooled =
    { $runs ->
        [one] { $runs } ensayo combinado
       *[other] { $runs } ensayos combinados
    }
results-group-sizes =
    { $second ->
        [one] { $first } frente a { $second } estudiante
       *[other] { $first } frente a { $second } estudiantes
    }
results-games-each =
    { $games ->
        [one] { $games } partida por estudiante
       *[other] { $games } partidas por estudiante
    }
results-hint-question = ¿Cambió la pista su forma de jugar?
results-order-question = ¿Ayudó el juego pequeño con el grande?
results-other-activity = Actividad { $number }
results-this-room = Solo esta sala
results-pool = Combinar los { $runs } ensayos de este diseño
results-show-hint = Mostrar qué decía la pista
results-slide-shows-wins = El proyector mostrará cuánta gente ganó en cada grupo de esta sala.
results-slide-reveals-hint =
    El proyector mostrará la pista y cuánta gente ganó en cada grupo de esta sala. Mostrar la pista no tiene vuelta
    atrás.
results-slide-is-up = Los resultados están en el proyector.

results-small-sample = Lo poco que se puede concluir con { $first } frente a { $second }.
results-significant-gap =
    Si en el segundo grupo algo se diera en { $second }, en el primero tendría que darse al menos en { $first } para
    que la suerte fuera una explicación improbable (p menor que 0,05).
results-no-significant-gap =
    Si la mitad del segundo grupo hiciera algo, no se podría descartar la suerte ni aunque lo hiciera todo el primero.
results-reading-p =
    Un valor p alto no demuestra que no haya efecto y, entre varias medidas, puede salir uno bajo por azar. Las
    líneas finas son intervalos del 95 %.
results-pooling-note =
    Al combinarlos, los ensayos se tratan como una sola clase, digan lo que digan sus pistas. Solo con una lista de
    clase se reconoce a la misma persona en otra sala.
results-repeaters =
    { $students ->
        [one]
            { $students } estudiante participó más de una vez. Solo cuenta su primer ensayo. Se omiten sus partidas
            posteriores, porque ya había jugado o leído la pista.
       *[other]
            { $students } estudiantes participaron más de una vez. Solo cuenta su primer ensayo. Se omiten sus
            partidas posteriores, porque ya habían jugado o leído la pista.
    }
results-experienced =
    Hay estudiantes ({ $students }) que ya habían estado en un experimento en la misma sala, lo que difumina la
    diferencia entre los grupos.
results-without-games =
    { $students ->
        [one] { $students } estudiante no terminó ninguna partida y no cuenta.
       *[other] { $students } estudiantes no terminaron ninguna partida y no cuentan.
    }
results-unreadable-rooms =
    { $rooms ->
        [one] { $rooms } sala no se pudo leer y no cuenta.
       *[other] { $rooms } salas no se pudieron leer y no cuentan.
    }
results-told-beforehand =
    Hay estudiantes a quienes ya se les había hablado de una estrategia en esta sala, lo que difumina la diferencia
    entre los grupos.

results-with-hint = Con pista
results-without-hint = Sin pista
results-six-first = El seis antes
results-six-after = El seis después

results-right-order = Eligió bien el orden en su primera partida
results-right-opening = Abrió con una jugada ganadora en su primera partida
results-perfect-game = Jugó una partida perfecta
results-won = Ganó una partida
results-sound-explanation = Dio una explicación válida, entre las evaluadas

results-interval = de { $low } a { $high }
results-p-value = Test exacto de Fisher: p = { $p }
results-p-value-below = Test exacto de Fisher: p &lt; { $p }
results-no-games = Nadie ha terminado aún una partida.
results-published =
    Desde el bando que puede ganar, Dufwenberg, Sundaram y Butler (2010) hallaron juego perfecto en el
    <b>{ $percentage }</b> de estas partidas.
results-here = Aquí fue el <b>{ $percentage }</b> ({ $perfect } de { $games }).
results-own-words = Con sus palabras
results-unmarked-in-pool =
    { $count ->
        [one] Falta evaluar { $count } explicación, en su sala.
       *[other] Falta evaluar { $count } explicaciones, cada una en su sala.
    }
results-mark =
    { $count ->
        [one] Evaluar { $count } explicación
       *[other] Evaluar { $count } explicaciones
    }
