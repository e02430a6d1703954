### The big screen.

projector-title = Проєктор
projector-paused = Пауза

projector-invitation = Скануйте або відкрийте <b translate="no">{ $address }</b> і введіть
projector-reseating = Скануйте знову й оберіть своє ім’я.
projector-locked = Замкнено
projector-locked-note = Кімнату замкнено. Зайти можуть лише ті, хто вже мав місце.
projector-playing = Грають: { $students }
projector-simulated = У віртуальному класі: { $students }
projector-prize =
    { $teacher ->
        [yes] Приз за перемогу над учителем: <b>{ $prize }</b>
       *[no] Приз за перемогу над комп’ютером: <b>{ $prize }</b>
    }
projector-no-phones = Немає телефонів? Не біда. Команди підходять і торкаються монет на цьому екрані.

projector-resume = Продовжити
projector-start-debrief = Почати обговорення
projector-back = Назад
projector-forward = Уперед
projector-forward-to-games = Уперед, до поточних партій
projector-help = Ходити за них
projector-undo = Скасувати
projector-open-podium = Відкрити п’єдестал
projector-draw-all-teams = Жеребкування з порожніми командами
projector-show-names = Показати імена
projector-hide-names = Сховати імена
projector-mute = Вимкнути звук
projector-unmute = Увімкнути звук
projector-full-screen = На весь екран
projector-next-key = Або клавіша N чи пульт
projector-sound-key = Звук (M)
projector-full-screen-key = На весь екран (F)
projector-invite-key = Показати QR-код (Q)

projector-rules-heading = Як грати
projector-take-turns = Команди ходять по черзі.
projector-example-heading = Наприклад
projector-example-queen = Одна сторона йде на { $move }.
projector-example-count = Одна сторона лічить до { $count }.
projector-example-take = Одна сторона бере { $move }. Лишається { $piles }.
projector-example-next-turn = Далі ходить інша сторона.
projector-round-robin = Кожна команда грає з кожною.
projector-knockout =
    { $teacher ->
        [yes] Хто виграє жереб, обирає: перший хід чи другий. Команда, що не вибуде, грає з учителем.
       *[no] Хто виграє жереб, обирає: перший хід чи другий. Команда, що не вибуде, грає з комп’ютером.
    }
projector-together =
    { $teacher ->
        [yes] Ви всі разом граєте з учителем. Усі голосують, і ми робимо хід, що набрав найбільше голосів.
       *[no] Ви всі разом граєте з комп’ютером. Усі голосують, і ми робимо хід, що набрав найбільше голосів.
    }
projector-luck = Тут діє випадок: програти можна й без помилок.

projector-several-rounds = Партії тривають
projector-versus = —
projector-computer = Комп’ютер
projector-teacher = Учитель
projector-wins =
    { $winner-kind ->
        [team] { $winner }: перемога!
       *[other] { $winner } перемагає!
    }
projector-awarded = Перемогу присуджено: { $winner }
projector-thinking =
    { $player-kind ->
        [team] Команда { $player } думає
       *[other] { $player } думає
    }
projector-choose-order = <b>{ $player }</b>: перший хід чи другий?
projector-choose-order-after-toss = <b>{ $player }</b>, ви виграли жереб: перший хід чи другий?
projector-is-thinking = думає…
projector-come-up = ваш хід
projector-took =
    { $move-kind ->
        [count] лічба до { $count }
        [draw] витягнуто { $move }
        [queen] хід на { $move }
       *[take] взято { $move }
    }
projector-more-games =
    { $games ->
        [one] Ще { $games } партія триває або чекає на дошку.
        [few] Ще { $games } партії тривають або чекають на дошку.
        [many] Ще { $games } партій тривають або чекають на дошку.
       *[other] Ще { $games } партії тривають або чекають на дошку.
    }

projector-draw-heading = Жеребкування
projector-bracket-heading = Перебіг турніру
projector-round-winners = Перемога: { $teams }!
projector-next-round = Далі: { $round }
projector-next-game = Наступна партія. { $rules }
projector-strategy-exists = Є виграшна стратегія. Знайдете її?

champion-announcement = { $champion } — чемпіони!
projector-champions-heading = Чемпіони класу
projector-one-opponent-left = Лишився один суперник.
projector-many-names = { $names } і ще { $count }

projector-champions-record = Чемпіони класу. Перемог: { $won } з { $played }.
projector-champions-unplayed = Чемпіони класу.
projector-class-record = Наразі перемог: { $won } з { $played }.
projector-about-computer = Ніколи не помиляється.
projector-about-teacher = Грає не вперше.
projector-you-choose = { $team }, обирайте: перший хід чи другий?

projector-prize-won = Їхній приз: <b>{ $prize }</b>
projector-class-champions = { $champion } — чемпіони класу.
projector-after-win = Як їм це вдалося?
projector-after-loss = Чи могло бути інакше?
projector-challenge-no-winners = Спробували всі команди, і комп’ютер переміг кожну.
projector-challenge-winners =
    { $teams ->
        [one] { $teams } команда перемогла комп’ютер!
        [few] { $teams } команди перемогли комп’ютер!
        [many] { $teams } команд перемогли комп’ютер!
       *[other] { $teams } команди перемогли комп’ютер!
    }
projector-the-end = Це кінець. Дякуємо за гру!

podium-heading = Найкмітливіші
podium-about = Серед гравців і глядачів
podium-share = { $percentage } правильно
podium-more-teams =
    { $teams ->
        [one] Такий самий результат має ще { $teams } команда.
        [few] Такий самий результат мають ще { $teams } команди.
        [many] Такий самий результат мають ще { $teams } команд.
       *[other] Такий самий результат мають ще { $teams } команди.
    }
podium-went-out-first = Вибули, але думали далі
podium-weighed = Кількість запитань теж важить: кілька відповідей свідчать менше, ніж багато.
podium-empty = Цього разу виграшного ходу не знайшли. Тепер ви знаєте як!

projector-answered = Відповіли: <b>{ $answered }</b> з { $students }
projector-asked-mostly-right = З ваших партій. Так близько до кінця більшість не помилялася.
projector-asked-lost = З ваших партій. Саме тут багато хто заплутався.
projector-asked-further-back = З ваших партій, ще на крок назад.
projector-show-of-hands = Голосуємо руками за кожну відповідь!
projector-votes-heading = Ваші відповіді
projector-who-is-right = Хто має рацію і чому?
question-every-move-loses = Звідси кожен хід програє.
projector-answer-first = Ходіть першими — і завжди зможете виграти
projector-answer-second = Ходіть другими — і завжди зможете виграти
projector-answer-first-for-chance = Найбільше шансів, якщо ходити першими
projector-answer-second-for-chance = Найбільше шансів, якщо ходити другими
projector-answer-best-chance =
    { $move-kind ->
        [count] Найбільше шансів, якщо додати { $move }
        [draw] Найбільше шансів, якщо витягнути { $move }
        [queen] Найбільше шансів, якщо піти на { $move }
       *[take] Найбільше шансів, якщо взяти { $move }
    }
projector-answer-reaching = Додати { $move } і дійти до { $count }
projector-answer-leaving =
    { $move-kind ->
        [draw] Витягнути { $move }, лишити { $piles }
        [queen] Піти на { $move }, лишити { $piles }
       *[take] Взяти { $move }, лишити { $piles }
    }

projector-spotlight-heading = Хтось із вас пише
projector-spotlight-question = Це завжди працює? Знайдете партію, де не спрацює?

projector-experiment-heading = Гра з комп’ютером
projector-pairs-instructions =
    Оберіть партнера і введіть номер або грайте на одному телефоні. Решті пару визначить жереб.
projector-experiment-instructions = Ви гратимете з комп’ютером. Працюйте самостійно й не показуйте свій екран.
projector-practice-instructions = Ви гратимете з комп’ютером у своєму темпі. Здолаєте його в кожній грі?
projector-think-alone = Прочитайте текст у телефоні й подумайте самостійно.
projector-play-alone = Грайте самостійно. Закінчили: { $finished } з { $students }.
projector-rules-on-phone = Правила — у телефоні.
projector-held = Після ігор з однією купкою зупиніться й запишіть правило.
projector-look-for-pattern = Шукайте закономірність у виграних партіях.
projector-read-key = Ключ уже на вашому аркуші. Де була перша помилка в кожній партії?
projector-own-pace = Грайте у своєму темпі.
projector-results-are-next = Партії зіграно. Що ми з’ясували?
projector-arrived =
    { $students ->
        [one] Тут уже <b>{ $students }</b> учень
        [few] Тут уже <b>{ $students }</b> учні
        [many] Тут уже <b>{ $students }</b> учнів
       *[other] Тут уже <b>{ $students }</b> учня
    }
projector-nobody-has-won = Хто раніше за всіх здолає комп’ютер?
projector-have-won = Перемогли комп’ютер: { $won } з { $students }
projector-have-played = Дограли до кінця: { $played } з { $students }
projector-won-each = Скільки з вас виграли
projector-played-each = Скільки з вас зіграли
projector-inventions =
    { $games ->
        [one] Вигадано { $games } гру
        [few] Вигадано { $games } гри
        [many] Вигадано { $games } ігор
       *[other] Вигадано { $games } гри
    }

projector-results-heading = Це був експеримент
projector-found-nothing = Дограло замало учнів, щоб порівняти групи
projector-found-level = Обидві групи зіграли однаково
projector-found-hint-helped = Схоже, підказка допомогла
projector-found-hint-hindered = Схоже, підказка завадила
projector-found-hint-ahead = З підказкою грали краще, але, може, випадково
projector-found-hint-behind = З підказкою грали гірше, але, може, випадково
projector-found-six-helped = Схоже, мала гра на початку допомогла
projector-found-six-hindered = Схоже, мала гра на початку завадила
projector-found-six-ahead = Після малої гри грали краще, але, може, випадково
projector-found-six-behind = Після малої гри грали гірше, але, може, випадково
projector-results-measure = Дві групи за жеребом. Хто здолав комп’ютер у грі «{ $board }»?
projector-six-first = Спершу «Гра в шість»
projector-six-after = Потім «Гра в шість»
projector-arm-won = Виграли: { $won } з { $students }
projector-arm-empty = Жодної дограної партії
projector-hint-was = Підказка: «{ $hint }»
projector-luck-so-often =
    Випадково така різниця виникає приблизно { $times ->
        [one] { $times } раз
        [few] { $times } рази
        [many] { $times } разів
       *[other] { $times } раза
    } зі 100.
projector-luck-rarely = Випадково така різниця виникає рідше ніж раз зі 100.
projector-could-miss-effect = У таких малих групах справжню різницю можна не помітити.
projector-only-one-class = Та все ж це лише один клас.
projector-left-out = Не враховано учнів без дограної партії: { $students }.
projector-blurred = Дехто з вас уже мав досвід, і це розмиває результат.

screening-heading = Наша партія: { $one } — { opponent-within }
screening-what-would-you-do = Що б ви тут зробили?
screening-answered = Відповідайте в телефоні. Відповіли: <b>{ $answered }</b> з { $students }.
screening-close = Закрити
screening-ask = Спитати клас
screening-play-on = Грати звідси
screening-reveal-verdicts = Розкрити вердикти
screening-show-verdicts = Показати вердикти
screening-show-pictures = Показати схему
screening-hide-verdicts = Сховати вердикти
screening-play-on-heading = Клас проти комп’ютера, з ходу { $number }
