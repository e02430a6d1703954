lesson-path = Стежка
world-coins = Галявина монет
world-rules = Інші правила
world-mirrors = Дзеркала
world-queen = Ферзь
world-piles = Багато купок
path-who-is-playing = Хто грає?
path-star-count =
    { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
        [many] { $stars } зірок
       *[other] { $stars } зірки
    }
path-stars-of = Зірки: { $earned } з { $most }
path-play = Грати: { $level }
path-puzzles = Задачки
path-map-of = Мапа гри «{ $board }»
path-any-game = Обрати гру або зіграти вдвох
path-stays-here = Твої зірки лишаються на цьому пристрої.
path-back = ← Усі рівні
path-back-to-homework = До домашнього завдання

path-star-game = Зіркова партія { $number } з { $games }
path-puzzle-number = Задачка { $number } з { $puzzles }
path-who-starts = Обирай: перший хід чи другий?
path-your-start =
    { $piece ->
        [queen] Ти починаєш. Натисни на клітинку.
        [stones] Ти починаєш. Натисни на камінці.
        [sticks] Ти починаєш. Натисни на палички.
       *[coins] Ти починаєш. Натисни на монети.
    }
path-my-move =
    { $move-kind ->
        [queen] Я йду на { $move }.
       *[take] Я беру { $move }.
    }
path-find-the-move = Знайди хід, щоб мене обіграти.
path-right-answer = Так! Тепер мені не виграти.
path-wrong-answer = Тепер я можу виграти.
path-round-won = Ця партія твоя!
path-i-won = Цього разу перемога моя.
path-offer-hint = Хочеш підказку?
path-it-turned-here = Тут ще можна було виграти. Спробуй інакше.
path-rewind = Де був промах?
path-try-again = Ще раз
path-go-on = Далі
path-hint = Підказка

path-hint-at-once = Ти можеш виграти одним ходом.
path-hint-can-win = Є спосіб обігравати мене щоразу.
path-hint-can-win-choosing = Ти можеш обігравати мене щоразу, якщо добре обереш, хто починає.
path-hint-lost-at = Тобі лишилося { $place } — і це був програш. Можеш лишити { $place } <b>мені</b>?
path-hint-leave = Коли лишається { $place }, мені не виграти. Можеш лишити мені стільки?
path-hint-smaller = Спершу спробуй меншу гру: <a>{ $level }</a>.
path-hint-gold = Золото: { $places }. Хто ходить із золота, той програє.
path-hint-map = Познач більше золота на мапі
path-hint-too-late = Звідси я можу виграти. Скасуй хід і пошукай інший шлях.
path-hint-picture = Мій секрет — на малюнку внизу.

path-beat-tortoise = Черепаху переможено!
path-beat-fox = Лисицю переможено!
path-beat-butterfly = Метелика переможено!
path-beat-dragon = Дракона переможено!
path-beat-robot = Робота переможено!
path-puzzles-solved = Усі задачки розв’язано!
path-star-won = Три нові партії — і всі твої!
path-picture-opening = Спершу ти береш { $amount }.
path-picture-then-rounds =
    { $times ->
        [1] Далі ми з тобою беремо <b>разом { $sum }</b>.
        [one] Далі ми з тобою беремо <b>разом { $sum }</b>, і так { $times } раз.
        [few] Далі ми з тобою беремо <b>разом { $sum }</b>, і так { $times } рази.
        [many] Далі ми з тобою беремо <b>разом { $sum }</b>, і так { $times } разів.
       *[other] Далі ми з тобою беремо <b>разом { $sum }</b>, і так { $times } раза.
    }
path-picture-rounds =
    { $times ->
        [1] Я починаю, і ми з тобою беремо <b>разом { $sum }</b>.
        [one] Я починаю, і ми з тобою беремо <b>разом { $sum }</b>, і так { $times } раз.
        [few] Я починаю, і ми з тобою беремо <b>разом { $sum }</b>, і так { $times } рази.
        [many] Я починаю, і ми з тобою беремо <b>разом { $sum }</b>, і так { $times } разів.
       *[other] Я починаю, і ми з тобою беремо <b>разом { $sum }</b>, і так { $times } раза.
    }
path-picture-last-coin = Тож остання лишається мені.
path-picture-groups = Ти лишаєш мені повні групи й останню монету.
path-picture-gold = Ти лишаєш мені золоті числа. З жодного з них мені не виграти.
path-picture-squares = Ти лишаєш мене на золотих клітинках. Для тебе вони безпечні.
path-picture-mirror = Ти лишаєш мені однакові ряди, тож можеш повторювати мої ходи.
path-picture-columns = Ти лишаєш мені купки, де всі одиниці, двійки, четвірки й вісімки мають пару.
path-picture-other-way = Ось що мені лишалося. А зможеш виграти, зрівнюючи ряди?
path-for-grown-up = Для дорослих
path-ask-size = Запитайте: «Якщо в грі { $size }, ти обереш перший хід? Чому?»
path-ask-mirror = Запитайте: «Якщо є два ряди по 20, ти обереш перший хід? Чому?»
path-ask-queen = Запитайте: «Яка наступна безпечна клітинка? Звідки ти знаєш?»
path-ask-piles = Запитайте: «Якщо в купках 1, 4 і 5, ти обереш перший хід? Чому?»
path-next = Далі: { $level }
path-play-again = Зіграти ще
path-again-unhelped = Ще раз, без допомоги
path-try-for-star = Зіграти за останню зірку

path-all-passed = Усі рівні пройдено. Зможеш зібрати всі зірки?
path-check-is-next = Усі рівні пройдено. Тепер покажи, що вмієш, без підказок.
path-check-not-yet = Поки що ні. Пройди кілька рівнів ще раз або запитай учителя.
cap-path-acts = Більше ходів на стежці одне заняття не зберігає: максимум — { $most }.

about-path =
    Учні у власному темпі проходять невеликі ігри з підказками й малюнками. Стежка навчає стратегії, тож давайте її
    після змагання, а не перед ним.
set-up-world = Світ
set-up-world-levels =
    { $levels ->
        [one] { $world } ({ $levels } рівень)
        [few] { $world } ({ $levels } рівні)
        [many] { $world } ({ $levels } рівнів)
       *[other] { $world } ({ $levels } рівня)
    }
set-up-try-path = Спробувати рівні самостійно
homework-set-path = Пройти рівні стежки, де є підказки
homework-no-path = Без рівнів
homework-goal-path = Пройди рівні: { $world }
homework-open-path = Відкрити
room-path-finished = Пройшли стежку: { $finished } з { $students }.
room-path-stuck-count = Застрягли: { $students }.
room-path-help = Рівень, на якому зараз кожен учень. «Застрягає» означає три поразки на ньому або дві хвилини без ходу.
room-path-stuck-on = Застрягає: { $level }
room-path-starts-at = Початок: { $level }
room-path-detail = Пройдено: { $passed } з { $levels } · Поразок: { $losses } · Підказок: { $hints }
room-path-all-passed = Усі рівні пройдено
room-path-passed-check = Перевірку пройдено
room-path-failed-check = Перевірку не пройдено
projector-path-instructions = Приєднуйтеся з телефона. Ви гратимете в невеликі ігри, одну за одною, і збиратимете зірки.
projector-path-stars =
    { $stars ->
        [one] У нас { $stars } зірка
        [few] У нас { $stars } зірки
        [many] У нас { $stars } зірок
       *[other] У нас { $stars } зірки
    }
projector-path-key = Під кожним рівнем — скільки з нас його пройшли.
