### The winning strategies, which students must not see before the reveal.

lens-number-line = Números perdedores
lens-groups = Grupos
lens-chain = Pares de turnos
lens-mirror = Espejo
lens-columns = Columnas binarias
lens-squares = Casillas seguras
lens-fibonacci = Suma de Fibonacci
lens-chances = Probabilidades
lens-nearest = Posiciones perdedoras

explain-smallest-heading = Empieza por el caso más pequeño
explain-number-line-heading = Piensa desde el final
explain-groups-heading = Piensa en grupos de { $size }
explain-chain-heading = Haz que los dos turnos sumen { $sum }
explain-mirror-heading = Juega como un espejo
explain-columns-heading = Deja par cada columna
explain-squares-heading = Cae en una casilla segura
explain-fibonacci-heading = Descompón en números de Fibonacci
explain-chances-heading = Compara las probabilidades
explain-nearest-heading = Aprende dónde dejar a tu rival
explain-induction-heading = Esto se llama inducción hacia atrás
explain-symmetry-heading = Este truco se llama simetría

explain-after-move =
    { $move-kind ->
        [count] Empieza avanzando { $move } y llegas aquí.
        [draw] Empieza sacando { $move } y queda esto.
        [queen] Empieza moviendo { $move } y llegas aquí.
       *[take] Empieza quitando { $move } y queda esto.
    }
explain-after-losing-move = Cualquier primera jugada pierde. Esto queda tras una de ellas: { $move }.
explain-last-take-was-one = La jugada anterior fue de 1.
explain-smallest = Le toca a tu rival y, haga lo que haga, ganas tú.
explain-reply =
    { $move-kind ->
        [count] Si avanza { $move }, tú avanzas { $reply }.
        [draw] Si saca { $move }, tú sacas { $reply }.
        [queen] Si mueve { $move }, tú mueves { $reply }.
       *[take] Si quita { $move }, tú quitas { $reply }.
    }
explain-no-reply =
    { $move-kind ->
        [count] Si avanza { $move }, hace la última jugada y pierde.
        [draw] Si saca { $move }, hace la última jugada y pierde.
        [queen] Si mueve { $move }, hace la última jugada y pierde.
       *[take] Si quita { $move }, hace la última jugada y pierde.
    }
explain-all-gold = Pierde quien tiene que jugar desde un número dorado: { $numbers }. Déjale siempre uno a tu rival.
explain-gold-goes-on = Van de { $step } en { $step } y no se acaban nunca.
explain-set-last-aside = Aparta la última pieza para tu rival.
explain-groups =
    { $spare ->
        [0] { groups-made } y no sobra nada.
        [one] { groups-made } y sobra { $spare }.
       *[other] { groups-made } y sobran { $spare }.
    }
groups-made =
    { $piece ->
        [counting] Los números que faltan forman { group-count } de { $size }
        [sticks] Los palitos forman { group-count } de { $size }
       *[other] Las { several-pieces } forman { group-count } de { $size }
    }
group-count =
    { $groups ->
        [one] { $groups } grupo
       *[other] { $groups } grupos
    }
explain-no-whole-group = Lo que queda no forma un grupo de { $size }, así que basta una jugada.
explain-groups-advice =
    { $spare ->
        [0] Quien juega tiene que romper un grupo, y su rival lo termina.
       *[other]
            { $piece ->
                [counting] Avanza { $spare }. Así tu rival tiene que romper un grupo, y tú lo terminas.
               *[other] Quita { $spare }. Así tu rival tiene que romper un grupo, y tú lo terminas.
            }
    }
explain-chain =
    { $piece ->
        [counting] Tu rival avanza desde un número dorado. Tú avanzas lo que falte para sumar { $sum }.
       *[other] Tu rival juega desde un número dorado. Quite lo que quite, tú quitas lo que falte para sumar { $sum }.
    } Caerás en el siguiente número dorado.
explain-mirror-whole =
    Cada { pile } tiene { pile.twin } del mismo tamaño. Lo que pase en un lado, repítelo en el otro: quien copia
    hace la última jugada.
explain-mirror-broken =
    Cada { pile } necesita { pile.twin } del mismo tamaño, y aún no es así. Si puedes, forma los pares y luego copia
    cada jugada.
explain-induction =
    Empiezas por el final, donde la respuesta es fácil, y retrocedes jugada a jugada. La misma idea sirve para
    planear viajes, ahorros y jugadas de ajedrez.
explain-symmetry =
    Dos mitades iguales siguen iguales si copias cada jugada. Se descubre pensando desde el final, y eso se llama
    inducción hacia atrás.
explain-grundy = Como hay un límite al quitar, primero cada { pile } se reduce al número que señala su flecha.
explain-nim-sum = Descompón cada número en 1, 2, 4, 8…, sin repetir ninguno.
explain-bottom-row = La última fila tiene un 1 bajo cada columna impar.
explain-leave-even = Deja siempre una cantidad par de números dorados en cada columna.
explain-leave-even-last-loses =
    Deja una cantidad par de números dorados en cada columna. Cuando solo quede la última columna, déjala impar.
explain-columns-lost = Aquí pierde quien tiene el turno.
explain-columns-won = Aquí puede ganar quien tiene el turno.
explain-leave-nim-sum = Deja siempre una suma nim de 0.
explain-leave-nim-sum-last-loses =
    Deja siempre una suma nim de 0 hasta que ningún valor pase de 1; entonces, deja una suma nim de 1.
explain-squares =
    Pierde quien tiene que mover desde una casilla con círculo dorado. Ninguna jugada va de una a otra, y desde
    cualquier otra casilla se puede llegar a una.
explain-squares-axes = A va en horizontal y B, en vertical.
explain-squares-cropped = Esta es la esquina más cercana al final.
explain-fibonacci =
    Escribe lo que queda como suma de 1, 2, 3, 5, 8, 13…, empezando por el mayor posible: { $sum }. Quita el sumando
    menor.
explain-fibonacci-last-loses =
    Escribe lo que queda, menos uno, como suma de 1, 2, 3, 5, 8, 13…, empezando por el mayor posible: { $sum }.
    Quita el sumando menor.
explain-fibonacci-allowed = Aquí es { $smallest }.
explain-fibonacci-not-allowed = Aquí eso no vale, así que pierde quien tiene el turno.
explain-decided = La partida está decidida.
explain-chances =
    Con { $count } { pieces }, esta es la probabilidad de ganar de cada jugada, si después nadie se equivoca.
explain-nothing-lost = Cerca del final, ninguna posición es perdedora para quien tiene el turno.
explain-nearest = Pierde quien tiene que jugar desde una de estas: { $positions }. Lleva ahí a tu rival.
explain-nearest-doubling =
    Pierde quien tiene que jugar desde una de estas, tras una jugada de 1: { $positions }. Lleva ahí a tu rival.

outlook-over-won = No quedan jugadas. Ganó quien tiene el turno.
outlook-over-lost = No quedan jugadas. Perdió quien tiene el turno.
outlook-chance = Con juego perfecto, quien tiene el turno gana el { $share } de las partidas.
outlook-chance-with-moves =
    Con juego perfecto, quien tiene el turno gana el { $share } de las partidas, quitando { $moves }.
outlook-chance-can-lose = La suerte influye, así que se puede perder aun con juego perfecto.
outlook-lost = Quien tiene el turno pierde, haga lo que haga, si su rival no se equivoca.
outlook-won =
    { $piece ->
        [queen] Quien tiene el turno gana moviendo { $moves }.
        [counting] Quien tiene el turno gana avanzando { $moves }.
       *[other] Quien tiene el turno gana quitando { $moves }.
    }
outlook-won-many-ways =
    { $piece ->
        [queen] Quien tiene el turno gana moviendo { $moves } (hay { other-move-count }).
        [counting] Quien tiene el turno gana avanzando { $moves } (hay { other-move-count }).
       *[other] Quien tiene el turno gana quitando { $moves } (hay { other-move-count }).
    }
other-move-count =
    { $others ->
        [one] { $others } opción más
       *[other] { $others } opciones más
    }

strategy-nim-sum = La suma nim (XOR) de los montones es { $sum }.
strategy-grundy = Los montones tienen valores de Grundy { $values }, cuya suma nim (XOR) es { $sum }.
strategy-losing-numbers = Deja siempre al otro bando un número perdedor: { $numbers }.
strategy-first-losing-numbers = Deja siempre al otro bando un número perdedor: { $numbers }, etc.
strategy-counting = Indican cuántos números faltan por decir.
strategy-fibonacci = Escribe el montón como suma de números de Fibonacci, empezando por el mayor posible: { $sum }.
strategy-fibonacci-last-loses =
    Escribe el montón, menos uno, como suma de números de Fibonacci, empezando por el mayor posible: { $sum }.
strategy-fibonacci-no-sum = Escribe el montón como suma de números de Fibonacci, empezando por el mayor posible.
strategy-fibonacci-last-loses-no-sum =
    Escribe el montón, menos uno, como suma de números de Fibonacci, empezando por el mayor posible.
strategy-fibonacci-advice = Quita el menor. Si no está permitido, la posición es perdedora.
strategy-nearest = Lleva al otro bando a una posición perdedora. Las más cercanas al final son { $positions }.
strategy-nearest-doubling =
    Lleva al otro bando a una posición perdedora. Las más cercanas al final, tras una jugada de 1, son { $positions }.
strategy-chances =
    La mejor jugada se halla sopesando todo lo que podrían esconder { several-pieces.definite }, en cualquier orden.

reason-ends-the-game = Así termina la partida y ganas tú.
reason-gold-number =
    { $piece ->
        [counting] Así llegas a { $number }, un número dorado. Diga lo que diga tu rival, podrás ganar.
       *[other] Así dejas { $number }, un número dorado. Quite lo que quite tu rival, podrás ganar.
    }
reason-twins = Así cada { pile } tiene { pile.twin }, y puedes copiar lo que haga tu rival.
reason-even-columns = Así todas las columnas son pares. Haga lo que haga, tu rival lo estropea y tú lo arreglas.
reason-safe-square = Así caes en una casilla dorada, y desde ahí tu rival no llega a otra.
reason-no-way-out = Desde ahí, haga lo que haga tu rival, tienes una respuesta ganadora.
reason-best-chance = La suerte influye, pero así es más probable ganar.
reason-starter-wins = En este juego, quien empieza tiene una jugada ganadora y puede mantener la ventaja hasta el final.
reason-starter-loses = En este juego, haga lo que haga quien empieza, su rival tiene una respuesta ganadora.
