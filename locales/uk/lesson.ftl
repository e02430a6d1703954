### Players, rounds, results and the teacher's steps, which several pages share.

product-name = Last Coin
untitled-room = Кімната { $code }

player-computer = Комп’ютер
player-teacher = Учитель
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
        [teacher] Команда { $champion } перемогла вчителя!
       *[computer] Команда { $champion } перемогла комп’ютер!
    }
final-awarded-to-champion = Перемогу в останній партії присуджено команді { $champion }.
final-awarded-to-opponent = Перемогу в останній партії присуджено: її здобуває { opponent-within.subject }.
final-lost = { $opponent } цього разу перемагає.
final-lost-with-prize = { $opponent } лишає приз собі.
challenge-stopped = Відкритий виклик зупинено, коли не всі команди дограли.

step-show-rules = Показати правила
step-start-talk = Почати нараду команд
step-draw = Провести жеребкування
step-start-round = Почати раунд { $number }
step-start-quarter-finals = Почати чвертьфінали
step-start-semi-finals = Почати півфінали
step-start-team-final = Почати фінал команд
step-start-next-round = Почати раунд
step-start-final = Викликати комп’ютер
step-open-challenge = Дати спробу всім командам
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
