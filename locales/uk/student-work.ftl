### The pages on which a student writes, invents, tests a rule or looks back at their games.

write-title = Своїми словами
write-rule-heading = Яке твоє правило для частини { $part }?
write-rule-label = Запиши його по кроках, щоб друзі змогли повторити.
write-strategy-heading = Який у тебе був план, щоб виграти?
write-strategy-label = Поясни так, щоб друзі змогли зробити те саме.
write-limit =
    { $count ->
        [one] До { $count } символу.
        [few] До { $count } символів.
        [many] До { $count } символів.
       *[other] До { $count } символу.
    }
write-teacher-reads = Це прочитає вчитель.
write-teacher-may-show = Учитель прочитає це й може показати без твого імені.
write-send = Надіслати
write-not-now = Не зараз

invent-heading = Вигадай гру
invent-piles-label = Скільки монет у кожній купці
invent-piles-help = Наприклад, 10 або 3 5 7. Купок — до { $piles }, монет у кожній — до { $coins }.
invent-take-label = Скільки можна брати?
invent-take-help = Наприклад, 1-2, або 1,3,4, або «довільно», або «подвійно» (без лапок).
invent-next = Далі
invent-predict-heading = Хто виграє у твоїй грі?
invent-predict-label = Хто виграє, якщо не помилятися
invent-first-wins = <b>Перший</b><small>гравець виграє</small>
invent-second-wins = <b>Другий</b><small>гравець виграє</small>
invent-why-label = Чому ти так думаєш?
invent-play = Зіграти з комп’ютером і дізнатися
invent-change = Змінити гру
invent-back = До моїх ігор

sheet-title = Мій аркуш
sheet-heading = Твій аркуш
sheet-back = До гри
sheet-about-numbers = Тут зберігаються числа з кожної партії, яку ти виграєш.
sheet-about-partner = Коли виграє партнер, дивись в аркуш партнера.
sheet-about-computer = Коли виграє комп’ютер, ти отримуєш його числа.
sheet-you-started = Перший хід твій.
sheet-they-started = Перший хід: { $opponent }.
sheet-you-won = <b>Перемога твоя.</b>
sheet-they-won = <b>Перемога: { $opponent }.</b>
sheet-faced = До твого ходу
sheet-left = Після нього
sheet-computer-faced = До його ходу
sheet-computer-left = Після нього
sheet-first-wins = Якщо не помилятися, виграє <b>перший</b> гравець.
sheet-second-wins = Якщо не помилятися, виграє <b>другий</b> гравець.
sheet-your-chance = Тут цей шанс був у тебе.
sheet-their-chance = Тут цей шанс був у суперника ({ opponent-within }).
sheet-right-order = Твій вибір — сторона, яка може виграти.
sheet-wrong-order = Перша помилка — вибір не тієї сторони.
sheet-your-mistake = Перша помилка — у позиції { $piles }: ти береш { $move }.
sheet-their-mistake = Перша помилка — у позиції { $piles }: { opponent-within.subject } бере { $move }.
sheet-better = Щоб напевно виграти, треба було взяти { $moves }.
sheet-no-mistake = Помилок не було.
sheet-winning-rule = Правило, яке завжди виграє
sheet-own-rule = Твоє правило
sheet-write-rule = Записати правило для частини { $part }
sheet-change-rule = Змінити правило для частини { $part }


own-review-title = Моя сторінка
own-review-heading = Мої партії хід за ходом
own-review-nothing-yet = Твоя сторінка з’явиться тут, коли вчитель покаже розгадку.
own-review-game = { $round } · { $board }
own-review-won = Перемога { opponent-within.over }
own-review-lost = Поразка: перемагає { opponent-within.subject }
own-review-stopped = Зупинено · { opponent-within.against }
own-review-former-team = У цій партії твоя команда — { $team }.
own-review-awarded = Переможця визначено рішенням учителя.
own-review-watched = Партія, де ти серед глядачів
own-review-back = До уроку

take-home-found-it = Це твоє власне відкриття!
take-home-has-it = Тепер ти знаєш стратегію.
take-home-how-to-win = Ось як виграти.
take-home-finish-check = Спершу дай відповіді на запитання. Тоді тут з’явиться твоя сторінка.
take-home-after-debrief = Твій клас іще обговорює гру. Після цього тут з’явиться твоя сторінка.
take-home-before = До пояснення
take-home-check = У нових позиціях
take-home-later = У наступних партіях
take-home-name = Розбір гри з кінця називають <b>зворотною індукцією</b>.
take-home-retry =
    { $count ->
        [1] Переграти мій найважчий хід
        [one] Переграти { $count } найважчий хід
        [few] Переграти { $count } найважчі ходи
        [many] Переграти { $count } найважчих ходів
       *[other] Переграти { $count } найважчого ходу
    }
take-home-you-said =
    { $move-kind ->
        [first] Твоя відповідь: перший хід.
        [second] Твоя відповідь: другий хід.
        [count] Твоя відповідь: додати { $move }.
        [draw] Твоя відповідь: витягнути { $move }.
        [queen] Твоя відповідь: піти на { $move }.
       *[take] Твоя відповідь: взяти { $move }.
    }
take-home-show-answer = Відповідь і пояснення
take-home-answer = <b>{ $label }.</b>
take-home-save = Зберегти або надрукувати

retry-last-time = Твоя минула відповідь: { $move }
retry-invitation = Спробуй ще раз.
retry-order-question = Перший хід чи другий?
retry-right = Так! { $label } — це правильно.
retry-wrong-with-answer = Не так. Правильна відповідь: { $move }.
retry-next = Спробувати наступний
retry-all-games = До моєї сторінки
