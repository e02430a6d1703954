### The course of six lessons: its pages, its worksheets, and the recorded games that lead from one lesson to the next.

course-title = Уроки
course-heading = Шість уроків по 45 хвилин
course-heading-for = Шість уроків для класу «{ $class }»
course-numbered = { $number }. { $name }
course-open = Відкрити цей урок
course-carry-on = Продовжити цей урок
course-notes = Конспект і робочий аркуш
course-all-lessons = Усі уроки
course-all-taught = Ви провели останній урок
course-done = Проведено: { $day }
course-next-time = Наступного разу: { $lesson }
course-own-heading = Щось інше
course-own-about =
    Проведіть одне заняття з будь-якою грою: турнір, мапи, ліга роботів, стежка, тренування, аркуш для гри в парах або
    експеримент із підказкою.
course-build-own = Створити своє
room-of-class = { $class } · { $subject }

course-the-game = Гра
course-how-to-play =
    Двоє ходять по черзі, і нічого не приховано. Позицію називаємо золотою, якщо той, хто з неї ходить, програє
    безпомилковому суперникові. Тож щоб виграти, треба лишати золото.
course-timings = Хвилини
course-how-to-run =
    Відкрийте урок і його проєктор та дайте учням приєднатися. Далі просто натискайте найбільшу кнопку або користуйтеся
    пультом. Попередні уроки не потрібні.
course-debrief = Обговорення
course-debrief-about = Слайди крок за кроком ведуть клас до відповіді й розкривають її.
course-check = Перевірка
course-check-about = Учні самостійно відповідають на кілька запитань, і видно, хто вже знає стратегію.
course-ask = Про що запитати
course-mistakes = Типові помилки
course-easier = Простіше
course-harder = Складніше
course-answer = Показати відповідь
course-on-paper = На папері
course-on-paper-about = Для робочого аркуша не потрібні телефони. Його можна дати й додому.
course-worksheet = Робочий аркуш і ключ
course-back-to-notes = ← До конспекту
course-set-homework = Дати це домашнє завдання
course-homework-needs-class = Щоб дати це як домашнє завдання, оберіть клас на сторінці «Уроки».
course-homework-prove = Вигадати гру, скласти її мапу й довести, хто виграє

worksheet-about = Одна сторінка для учнів, а ключ — на окремій. Ключ друкується, але тут його не видно.
worksheet-play-heading = Зіграй
worksheet-play = Зіграй у кожну гру з партнером, закреслюючи олівцем.
worksheet-first-or-second = Перший хід чи другий?
worksheet-map-heading = Склади мапу
worksheet-map =
    Позиція золота, якщо той, хто з неї ходить, програє. Почни з кінця гри й обведи золоті позиції. Позиція не золота,
    якщо з неї є хід на золоту.
worksheet-explain-heading = Поясни

course-minutes =
    { $minutes ->
        [one] { $minutes } хвилина
        [few] { $minutes } хвилини
        [many] { $minutes } хвилин
       *[other] { $minutes } хвилини
    }
course-behind = Ви відстаєте на { $minutes } хв. Можна перейти далі зараз або продовжити іншого дня.
course-skip = Перейти до наступного кроку
step-open-lesson-step = Перейти до кроку { $number }
room-recap = На проєкторі — моменти, які ви минулого разу позначили зіркою.
step-begin-step = Почати цей крок
interval-heading = Час це обговорити
recap-heading = Минулого разу
closing-heading = Що ми з’ясували

games-start-with = Почніть із партії <a>{ $game }</a>.
lead-key = Кожен стовпчик — це хід. Він на боці того, хто після цього ходу міг гарантовано виграти.
lead-spoken = { $player }: ходів, після яких можна було гарантовано виграти, — { $moves } з { $all }.
story-no-slip = { $player }: виграшна позиція від початку й до кінця.
story-lost-by-order = { $player }: поразка через вибір, кому починати.
story-one-slip = Усе вирішила одна помилка в позиції { $place }.
story-changed-hands =
    { $times ->
        [one] Перевага переходила з рук у руки { $times } раз, востаннє в позиції { $place }.
        [few] Перевага переходила з рук у руки { $times } рази, востаннє в позиції { $place }.
        [many] Перевага переходила з рук у руки { $times } разів, востаннє в позиції { $place }.
       *[other] Перевага переходила з рук у руки { $times } раза, востаннє в позиції { $place }.
    }
story-missed = Хибних відповідей: { $missed } з { $answered }.
replay-next-game = Наступна партія
replay-plans = Їхні плани на той час

star-this = ☆ Позначити момент зіркою
star-deciding = Позначити зіркою вирішальний хід
star-is-set = Є момент із зіркою
star-note = Примітка для класу (за бажанням)
star-save = ★ Зберегти примітку
star-remove = Прибрати зірку
star-heading = Моменти із зіркою
star-opens-next-lesson = З них на проєкторі почнеться наступний урок цього класу.
star-open-next-lesson = Почати наступний урок із цих моментів
moment-played = У позиції { $place } обрано: { $move }.
cap-stars = Максимум моментів із зіркою в кімнаті — { $most }.
