### Boards, rules, positions and moves.

pieces =
    { $count ->
        [one] { one-piece }
       *[other] { several-pieces }
    }
one-piece =
    { $piece ->
       *[coins] moneda
        [stones] piedra
        [sticks] palito
        [counting] número
        [queen] casilla
        [cards] carta
        [tiles] ficha
    }
    .first =
        { $piece ->
            [sticks] el primer
            [counting] el primer
           *[other] la primera
        } { one-piece }
    .last =
        { $piece ->
            [sticks] el último
            [counting] el último
           *[other] la última
        } { one-piece }
several-pieces =
    { $piece ->
       *[coins] monedas
        [stones] piedras
        [sticks] palitos
        [counting] números
        [queen] casillas
        [cards] cartas
        [tiles] fichas
    }
    .definite =
        { $piece ->
            [sticks] los
            [counting] los
           *[other] las
        } { several-pieces }
pile =
    { $piece ->
        [sticks] fila
       *[other] montón
    }
    .single =
        { $piece ->
            [sticks] una sola fila
           *[other] un solo montón
        }
    .several =
        { $piece ->
            [sticks] varias
           *[other] varios
        }
    .twin =
        { $piece ->
            [sticks] una gemela
           *[other] un gemelo
        }

board-21-coins = 21 monedas
board-warm-up = Calentamiento: { $stones } piedras
board-count-to = Contar hasta { $target }
board-game-of-six = Juego del seis
board-two-rows = Dos filas
board-seven-rows = Siete filas
board-classic-nim = Nim clásico: { $piles }
board-last-coin-loses = La última pierde
board-doubling = Hasta el doble
board-queen = Acorrala a la reina
board-jokers = Comodines
board-tiles = Fichas sorpresa

board-size = { $piles } { pieces }
board-one-pile = { $count } { pieces }
board-equal-piles =
    { $piece ->
        [sticks] { $piles } filas de { $count } { pieces }
       *[other] { $piles } montones de { $count } { pieces }
    }
board-queen-from = Reina desde { $square }
board-takes = quitar { $amounts }
board-takes-any = quitar sin límite
board-takes-double = quitar hasta el doble
board-takes-from-several = de varios a la vez
board-last-loses = quien termina pierde
board-with-jokers = con comodines

rule-size = { $piles } { pieces }.
rule-equal-piles = { $size }.
amounts-range = de { $least } a { $most }
rule-amounts =
    { $piece ->
        [counting] Avanza { $amounts } { pieces }.
        [queen] Mueve la reina { $amounts } { pieces } hacia la bandera: a la izquierda, abajo o en diagonal.
        [cards] Saca { $amounts } { pieces }.
        [tiles] Quita { $amounts } { pieces } del principio.
       *[other] Quita { $amounts } { pieces }.
    }
rule-amounts-from-one = Quita { $amounts } { pieces } de { pile.single }.
rule-amounts-from-several = Quita { $amounts } { pieces } de { pile.single }, o la misma cantidad de { pile.several }.
rule-any =
    { $piece ->
        [counting] Avanza los números que quieras.
        [queen] Mueve la reina cuanto quieras hacia la bandera: a la izquierda, abajo o en diagonal.
       *[other] Quita { several-pieces.definite } que quieras.
    }
rule-any-from-one = Quita { several-pieces.definite } que quieras de { pile.single }.
rule-any-from-several =
    Quita { several-pieces.definite } que quieras de { pile.single }, o la misma cantidad de { pile.several }.
rule-double =
    { $piece ->
        [counting] Avanza como mucho el doble que en la jugada anterior.
        [queen]
            Mueve la reina como mucho el doble que en la jugada anterior, hacia la bandera: a la izquierda,
            abajo o en diagonal.
       *[other] Quita como mucho el doble de { several-pieces } que en la jugada anterior.
    }
rule-double-from-one = Quita de { pile.single } como mucho el doble de { several-pieces } que en la jugada anterior.
rule-double-from-several =
    Quita de { pile.single } como mucho el doble de { several-pieces } que en la jugada anterior, o la misma
    cantidad de { pile.several }.
rule-opening-leaves-one = En la primera jugada vale cualquier cantidad que deje al menos 1.
rule-opening-leaves-two = En la primera jugada vale cualquier cantidad que deje al menos 2.
rule-jokers =
    { $jokers ->
        [one] Hay un comodín: si lo sacas, debes jugar otra vez.
       *[other] Hay { $jokers } comodines: si sacas uno, debes jugar otra vez.
    }
rule-hidden-symbols = Debajo se esconden: { $symbols }.
rule-symbol-again = Otra Vez (debes volver a jugar)
rule-symbol-plus-two = Más Dos (quitas dos más)
rule-symbol-sweep = Escoba (barre todas las de su color)
rule-last-move-wins = Gana quien hace la última jugada posible.
rule-last-move-loses = Pierde quien hace la última jugada posible.
rule-last-count-wins = Nadie puede pasar de { $target }. Gana quien hace la última jugada posible.
rule-last-count-loses = Nadie puede pasar de { $target }. Pierde quien hace la última jugada posible.
rule-last-piece-wins =
    { $piece ->
        [counting] Gana quien dice { $target }.
        [queen] Gana quien llega a la bandera.
       *[other] Gana quien se lleva { one-piece.last }.
    }
rule-last-piece-loses =
    { $piece ->
        [counting] Pierde quien dice { $target }.
        [queen] Pierde quien llega a la bandera.
       *[other] Pierde quien se lleva { one-piece.last }.
    }

position-count = La cuenta está en { $count }.
position-queen = Desde la bandera, la reina está { $across } a la derecha y { $up } hacia arriba.
position-one-pile =
    { $count ->
        [one] Queda { $count } { pieces }.
       *[other] Quedan { $count } { pieces }.
    }
position-piles = { $piles }.
position-pile = { $letter } tiene { $count }
position-tiles = Desde el principio: { $colours }.
colour-red = rojo
colour-green = verde
colour-blue = azul
colour-yellow = amarillo
standing-at = En { $place }
standing-left = Hay { $piles }

move-from-piles = { $amount } de { $letters }
move-queen-left = { $amount } a la izquierda
move-queen-down = { $amount } hacia abajo
move-queen-diagonally = { $amount } en diagonal
move-first = jugar primero
move-second = jugar después
move-label =
    { $move-kind ->
        [first] Jugar primero
        [second] Jugar después
        [count] Avanzar { $move }
        [draw] Sacar { $move }
        [queen] Mover { $move }
       *[take] Quitar { $move }
    }
debrief-order-question = ¿Jugarías primero o después?
move-question =
    { $piece ->
        [queen] ¿Adónde moverías?
        [counting] ¿Hasta dónde contarías?
       *[other] ¿Qué quitarías?
    }
last-move =
    { $move-kind ->
        [count] { $player } contó hasta { $count }.
        [draw] { $player } sacó { $move }.
        [queen] { $player } movió { $move }.
       *[take] { $player } quitó { $move }.
    }

surprise-joker = ¡Un comodín!
surprise-again = ¡Otra Vez!
surprise-plus-two = Más Dos se llevó también las dos siguientes.
surprise-sweep =
    { $colour ->
       *[red] La Escoba barrió todas las fichas rojas.
        [green] La Escoba barrió todas las fichas verdes.
        [blue] La Escoba barrió todas las fichas azules.
        [yellow] La Escoba barrió todas las fichas amarillas.
    }
surprise-again-swept = La ficha Otra Vez fue barrida y no hizo nada.
surprise-plus-two-swept = La ficha Más Dos fue barrida y no hizo nada.
surprise-sweep-swept = La ficha Escoba fue barrida y no hizo nada.
surprise-same-side = Vuelve a jugar el mismo bando.
