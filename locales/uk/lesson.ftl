### Players, rounds, results and the teacher's steps, which several pages share.

product-name = Last Coin
untitled-room = Кімната { $code }

player-computer = Комп’ютер
player-teacher = Учитель
player-class = Клас
player-lettered = Гравець { $letter }
player-clock = Таймер

lesson-tournament = Турнір
lesson-practice = Тренування
lesson-pairs = Гра в парах
lesson-experiment = Експеримент із підказкою
about-tournament = Команди грають за турнірною сіткою, а чемпіон — із комп’ютером, який ніколи не помиляється.
about-practice =
    Учні грають із комп’ютером у власному темпі й можуть вигадувати ігри. Можна лишити відкритим як домашнє
    завдання.
about-pairs = Пари грають з однією купкою, потім із трьома, ведуть записи й формулюють правило. Близько 30 хвилин.
about-experiment =
    Жереб ділить клас навпіл, і одна група читає одне додаткове речення. Чи змінить це її гру? Близько 20 хвилин.
default-hint = У цій грі є стратегія, яка виграє щоразу, якщо правильно обрати перший хід чи другий.

round-numbered = Раунд { $number }
round-quarter-final = Чвертьфінал
round-semi-final = Півфінал
round-team-final = Фінал команд
round-friendly = Товариська партія
round-final = Проти комп’ютера
round-final-against-teacher = Проти вчителя
round-challenge = Відкритий виклик
round-practice = Тренування
round-invention = Вигадана гра
round-part = Частина { $number }
round-experiment = Партія

round-quarter-finals = Чвертьфінали
round-semi-finals = Півфінали

champion-last-standing = Це єдина команда, яка не вибула.
champion-went-furthest = З усіх команд, що лишилися, ця пройшла найдалі.
champion-most-wins = У цієї команди найбільше перемог.
champion-head-to-head = Стільки ж перемог і в суперників ({ $teams }), але в партіях між собою ця команда була найкраща.
champion-lots = Із суперниками ({ $teams }) усе порівну, тож вирішив жереб, кинутий на початку.

final-won =
    { $opponent-kind ->
        [teacher] { $champion }: перемога над учителем!
       *[computer] { $champion }: перемога над комп’ютером!
    }
final-awarded-to-champion = { $champion }: присуджено перемогу в останній партії.
final-awarded-to-opponent = Перемогу в останній партії присуджено: її здобуває { opponent-within.subject }.
final-lost = { $opponent } цього разу перемагає.
final-lost-with-prize = { $opponent } лишає приз собі: { $prize }
challenge-stopped = Відкритий виклик зупинено, коли не всі команди дограли.
upset = Рішенням учителя результат виправлено: команда { $winner } проходить далі, а команда { $loser } вибуває.
order-by-clock = Час вийшов, тож обрав таймер. Перший хід робить { player-within }.

step-show-rules = Показати правила
step-start-huddle = Почати нараду
step-draw = Провести жеребкування
step-start-round = Почати раунд { $number }
step-start-quarter-finals = Почати чвертьфінали
step-start-semi-finals = Почати півфінали
step-start-team-final = Почати фінал команд
step-start-next-round = Почати раунд
step-start-final =
    { $teacher ->
        [yes] Викликати вчителя
       *[no] Викликати комп’ютер
    }
step-open-challenge = Дати спробу всім командам
step-close-vote = Закрити голосування
step-rematch = Реванш
step-begin = Почати урок
step-end-thinking = Почати партії зараз
step-open-next-part = Відкрити частину 2
step-reveal-hint-and-results = Розкрити підказку й результати
step-show-results = Показати класу результати
step-close-results = Прибрати результати
step-name-method = Назвати метод
step-more-pictures = Ще схеми
step-next-move = Наступний хід
step-close-screening = Закрити запис партії
step-back-to-game = До партії
step-next-question = Наступне запитання
step-show-votes = Показати відповіді класу
step-reveal-answer = Розкрити відповідь
step-start-explanation = Почати пояснення
step-reveal-strategy = Розкрити, як виграти
step-next-slide = Наступний крок
step-close-debrief = Завершити обговорення
step-start-check = Почати перевірку
step-show-check-results = Зупинити й показати «до і після»
step-close-check = Завершити перевірку
step-open-podium = Завершити й відкрити п’єдестал

strategy-exists-heading = Є виграшна стратегія
strategy-exists = Хто обирає, кому починати, може вигравати щоразу, хоч би як грав суперник. Як саме?
best-way-exists-heading = Є найкращий спосіб грати
best-way-exists = Дещо вирішує випадок, але щоразу є хід, який дає найбільше шансів. Як його знайти?

waiting-for-suggestions =
    { $students ->
        [one] чекає на { $students } ідею
        [few] чекає на { $students } ідеї
        [many] чекає на { $students } ідей
       *[other] чекає на { $students } ідеї
    }
waiting-for-captain = вирішує капітан
waiting-for-anyone = ходити може будь-хто
waiting-for-votes = Голосів: { $voted } з { $students }

vote-first-or-second = Голосуємо: перший хід чи другий?
vote-heading = Голосування в позиції { $position }
vote-tied-heading = Порівну в позиції { $position }: вирішив жереб
vote-order-heading = Голосування: хто починає
vote-order-tied-heading = Порівну щодо того, хто починає: вирішив жереб
vote-count =
    { $count ->
        [one] { $count } голос
        [few] { $count } голоси
        [many] { $count } голосів
       *[other] { $count } голосу
    }
rematch-demand = Хочу реванш!
rematch-demanded = Твоє прохання про реванш надіслано. Вирішує вчитель.
rematch-demands =
    { $students ->
        [one] { $students } учень хоче реванш!
        [few] { $students } учні хочуть реванш!
        [many] { $students } учнів хочуть реванш!
       *[other] { $students } учня хочуть реванш!
    }
