debrief-university-wording = Lenguaje universitario
debrief-plain-wording = Lenguaje sencillo
step-show-whole-map = Mostrar todo el mapa
seat-question-from-games = De nuestras partidas
gold-next-number = ¿Cuál es el siguiente número dorado?
gold-next-place = ¿Cuál es la siguiente posición dorada?
gold-start = Empieza por el final. Si te toca y no quedan jugadas, perdiste. Eso lo pintamos de dorado.
gold-start-last-loses =
    Empieza por el final. Si te toca y no quedan jugadas, ganaste. Dorado es donde pierdes hagas lo que hagas.
gold-guess-tap = Toca el primer lugar desde el que todas las jugadas pierden.
gold-guess-sent = Dijiste { $place }. Mira la pantalla grande.
gold-votes-key = Los números pequeños son los votos de la clase.
formal-next = ¿Cuál es la siguiente P-posición?
formal-start =
    En una P-posición (dorada) gana el jugador anterior, y en una N-posición, el siguiente. En el juego normal, toda
    posición terminal es P.
formal-start-last-loses =
    En una P-posición (dorada) gana el jugador anterior, y en una N-posición, el siguiente. En el juego misère, toda
    posición terminal es N.
formal-congruence = n ≡ { $residues } (mod { $divisor })
formal-lower-bound = n ≥ { $least }
formal-letter-lost = P
formal-letter-won = N

gold-guess-right = ¡Sí! { $place } es dorado.
gold-so-far = En dorado: { $places }. Quien tiene que jugar desde ahí pierde. Si puedes llegar a un dorado, ganas.
gold-answer =
    { $count ->
        [one] { $places } es dorado
       *[other] { $places } son dorados
    }
gold-why =
    ¿Por qué? Estas son todas las jugadas desde { $place }. Debajo de cada una hay una respuesta que deja a tu rival
    otra vez en un dorado.
gold-why-last-move = ¿Por qué? Cualquier jugada desde { $place } es la última, y la última jugada pierde.
gold-why-some-last-moves = Una jugada sin respuesta es la última, y pierde.
gold-why-more-moves = Las jugadas que no caben aquí también tienen respuesta.
gold-whole-heading = Todo el mapa
gold-whole =
    Ninguna jugada va de dorado a dorado. Desde cualquier otro lugar, alguna jugada llega a un dorado. Así que ve
    siempre a un dorado.
gold-repeats = El patrón se repite cada { $period }.
reason-every-move-has-a-reply = Hagas lo que hagas aquí, el otro bando tiene una respuesta ganadora.
projector-right-moves =
    { $moves ->
        [one] Hay { $moves } jugada correcta.
       *[other] Hay { $moves } jugadas correctas.
    }
formal-so-far = Últimas que sabemos que son P: { $places }. Una posición con una jugada hacia una P-posición es N.
formal-answer =
    { $count ->
        [one] { $places } es una P-posición
       *[other] { $places } son P-posiciones
    }
formal-why = Todo sucesor de { $place } es una N-posición, como muestra la jugada dibujada debajo de él.
formal-whole-heading = Las P-posiciones
formal-rule = Si quedan n, las P-posiciones son { $formula }.
formal-whole =
    Ninguna jugada une dos de ellas, y desde cualquier otra posición no terminal se puede llegar a una. Por
    inducción sobre el tamaño, mover a una P-posición gana.
formal-reason = Eso deja una P-posición, así que toda respuesta tiene réplica.
formal-tree-heading = Inducción hacia atrás en el árbol del juego
formal-tree =
    Se etiquetan las hojas según las reglas. Cualquier otro nodo es N si tiene un hijo P, y P si no tiene ninguno.
    Así, en un juego finito de información perfecta, sin azar ni empates, siempre hay un jugador con estrategia
    ganadora (Zermelo).
