### A student's own page, which follows the lesson.

opponent-within =
    { $opponent-kind ->
        [class] клас
        [teacher] учитель
        [computer] комп’ютер
       *[student] { $opponent }
    }
    .subject =
        { $opponent-kind ->
            [class] клас
            [teacher] учитель
            [computer] комп’ютер
            [team] команда { $opponent }
           *[student] { $opponent }
        }
    .against =
        { $opponent-kind ->
            [class] проти класу
            [teacher] проти вчителя
            [computer] проти комп’ютера
            [team] проти команди { $opponent }
           *[student] суперник — { $opponent }
        }
    .over =
        { $opponent-kind ->
            [class] над класом
            [teacher] над учителем
            [computer] над комп’ютером
            [team] над командою { $opponent }
           *[student] (суперник — { $opponent })
        }

player-within =
    { $player-kind ->
        [class] клас
        [teacher] учитель
        [computer] комп’ютер
        [team] команда { $player }
       *[student] { $player }
    }

seat-tell-number = Назви вчителю це число
seat-wait-to-be-let-in = Сторінка оновиться, щойно тебе впустять.
seat-declined = Учитель не дозволяє
seat-declined-advice = Якщо це справді твоє місце, поговори з учителем або введи код місця.
seat-ask-again = Спробувати ще
seat-signed-out = Цей телефон від’єднано
seat-signed-out-advice = Місце тепер на іншому телефоні. Щоб знову грати тут, введи код місця або звернися до вчителя.
seat-merged = У тебе було два місця, а тепер одне
seat-merged-advice = Твою роботу перенесено на інше твоє місце. Продовжуй там.
seat-back-to-room = До кімнати
seat-removed = Це місце вилучено
seat-join-again = Приєднатися знову
seat-denied = Це не твоє місце
seat-check-cookies =
    Якщо ти бачиш це одразу після входу, перевір, чи дозволено в браузері файли cookie. Якщо входиш за карткою,
    спитай учителя, чи немає для тебе нової.
seat-join-room = Зайти в кімнату
seat-recover = Повернути моє місце

seat-paused = Пауза. Слухай учителя.
seat-withdrawn = Твою команду знято з турніру. Ти й далі можеш дивитися й відповідати.
seat-group-is-out = Команда { $group } зараз не грає, тож ти в команді { $team }.
seat-look-up = Дивись на великий екран.
seat-game-was-stopped = Цю партію зупинено, тож ніхто не переміг.
seat-game-was-left = Ця партія зупинилася через вихід когось із вас, тож ніхто не переміг.
seat-game-start-again = Почати цю партію знову
seat-review-link = Моя сторінка
seat-refresh = Оновити
seat-switch = Перемкнути: { $name }
seat-simulated = Твої однокласники тут несправжні: за них грає програма.
seat-code-note = З кодом місця <b translate="no">{ $code }</b> можна зайти з іншого телефона.
seat-join-as-another = Приєднатися з іншим іменем
seat-menu = Моє місце
seat-addressed = { $name }: { $prompt }
seat-strategy-exists = Є виграшна стратегія. Знайдеш її?
seat-the-end = Це кінець. Дякуємо за гру!

seat-you-won =
    { $opponent-kind ->
        [student] Твоя перемога! Суперник — { $opponent }.
       *[other] Твоя перемога { opponent-within.over }!
    }
seat-team-won =
    { $opponent-kind ->
        [class] Ви перемогли клас!
        [teacher] Ви перемогли вчителя!
        [computer] Ви перемогли комп’ютер!
        [team] Ви перемогли команду { $opponent }!
       *[student] Ви перемогли! Суперник — { $opponent }.
    }
seat-winner = Перемога в цій партії: { $winner }.
seat-awarded-to-you = За рішенням учителя ця перемога твоя.
seat-awarded-to-opponent = За рішенням учителя перемагає { opponent-within.subject }.
seat-awarded-to-named = За рішенням учителя перемагає { $name }.
seat-watching-lost = Перемога у вашій партії: { $opponent }.
seat-watching-awarded-won = За рішенням учителя у вашій партії перемагає твоя команда.
seat-watching-awarded-lost = Перемога у вашій партії за рішенням учителя: { $opponent }.
seat-last-move =
    { $move-kind ->
        [count] { $player }: лічба до { $count }, кінець партії.
        [draw] { $player }: витягнуто { $move }, кінець партії.
        [queen] { $player }: хід на { $move }, кінець партії.
       *[take] { $player }: взято { $move }, кінець партії.
    }

seat-game-against = { $round } · { opponent-within.against }
seat-game-watching = Ти дивишся · { $one } — { opponent-within }
seat-watch-another = Дивитися іншу партію
seat-game-advise-order = Обирає { player-within }. Що краще: перший хід чи другий?
seat-game-advise-move =
    { $piece ->
        [queen] Як гадаєш, куди піти?
        [counting] Як гадаєш, до скількох лічити?
       *[other] Як гадаєш, скільки взяти?
    }
seat-game-anyone-may-play = Тепер ходити може будь-хто з команди.
seat-game-you-are-captain = Ти капітан. Порадься й ходи.
seat-game-you-won-toss = Ви виграли жереб. Перший хід чи другий?
seat-game-you-choose = Обирай: перший хід чи другий?
seat-game-your-turn =
    { $piece ->
        [queen] Твій хід. Натисни на клітинку.
        [counting] Твій хід. Натисни на число.
       *[other] Твій хід. Натисни на { several-pieces }.
    }
seat-game-suggest =
    { $piece ->
        [queen] Куди пропонуєш піти?
        [counting] До скількох пропонуєш лічити?
       *[other] Скільки пропонуєш узяти?
    }
seat-game-vote = Проголосуй за наступний хід.
seat-game-captain-is = Капітан — { $name }. Порадьтеся.
seat-game-sent = Надіслано. Чекай на команду.
seat-game-you-said = Твоя відповідь: { $move }. Дивись, що буде.
seat-game-they-won-toss = Суперник ({ $player }) виграє жереб і обирає, хто починає.
seat-game-they-choose = Суперник ({ $player }) обирає, хто починає.
seat-game-thinking =
    { $player-kind ->
        [team] Команда { $player } думає…
       *[student] { $player } думає…
    }
seat-game-suggested = Пропозицій: { $count } з { $members }

seat-question-right = Так! { $label } — це правильно.
seat-question-wrong = Твоя відповідь: { $move }. Правильна: { $answer }.
seat-question-answer = Правильна відповідь: { $answer }.
seat-question-sent = Твоя відповідь: { $move }. Дивись на великий екран.

seat-lobby-find-team = Ти в грі! Знайди команду { $team }.
seat-lobby-together = Ти в грі! Увесь клас грає разом.
seat-lobby-teammates = З тобою: { $names }
seat-lobby-many-teammates = З тобою: { $names } і ще { $count }

seat-draw-is-made = Жеребкування проведено.
seat-round-is-over = Раунд завершено.
seat-knocked-out = Команда { $team } вибуває.
seat-knocked-out-by = Перемогла команда { $winner }. Команда { $team } вибуває.
seat-can-still-win = Ви ще можете здобути звання <b>«Найкмітливіші»</b>. Відповіді глядачів теж рахуються.
seat-account = { $winner }: перемога { opponent-within.over }.
seat-account-awarded = { $winner }: перемога { opponent-within.over } за рішенням учителя.
seat-next-you-watch = Далі ти серед глядачів
seat-friendly-or-watch = Далі ти граєш товариську партію, якщо є вільна команда. Якщо ні — ти серед глядачів
seat-friendly-stopped = Вашу товариську партію зупинено, щоб продовжити урок.
seat-called-back = Твоя команда грає, і їй потрібна твоя допомога. Закінчуй тут і повертайся.
seat-see-bracket = Турнірна сітка
seat-nothing-sealed = Кожна відповідь важлива
seat-nothing-sealed-note = І коли граєш, і коли дивишся, твої відповіді запечатуються. Їх відкриють наприкінці.
seat-sealed =
    { $answers ->
        [one] Запечатано { $answers } відповідь
        [few] Запечатано { $answers } відповіді
        [many] Запечатано { $answers } відповідей
       *[other] Запечатано { $answers } відповіді
    }
seat-sealed-note = Відповіді відкриють наприкінці.
seat-score = Твої правильні відповіді: { $right } з { $asked }
seat-no-score = У тебе не було нагоди набрати бали
seat-score-left-out =
    { $answers ->
        [one] { $answers } відповідь не рахується:
        [few] { $answers } відповіді не рахуються:
        [many] { $answers } відповідей не рахуються:
       *[other] { $answers } відповіді не рахуються:
    } там обирали, хто починає, або жоден хід не був кращим за інший.
seat-next-game = Ваша наступна партія: <b>{ $round }</b>
seat-next-game-against = Ваша наступна партія: <b>{ $round }</b>, проти команди { $team }
seat-new-team = Тепер ти в команді { $team }.
seat-walkover = Команду { $team } знято, тож ви з нею не граєте.
seat-stay-and-watch = Лишайся тут. Ти стежитимеш за іншими партіями й обиратимеш свої ходи.
seat-you-are-champions = Ви чемпіони!
seat-get-ready-for-final =
    { $teacher ->
        [yes] Лишився один суперник. Здолаєте вчителя?
       *[no] Лишився один суперник. Здолаєте комп’ютер?
    }
seat-watch-old-team =
    { $teacher ->
        [yes] Твоя колишня команда { $champions } перемогла. Тепер ти в команді { $team }, тож дивишся, як чемпіони
            грають з учителем.
       *[no] Твоя колишня команда { $champions } перемогла. Тепер ти в команді { $team }, тож дивишся, як чемпіони
            грають із комп’ютером.
    }
seat-new-team-are-champions = Твоя нова команда { $team } — чемпіон.
seat-play-final-with-them =
    { $teacher ->
        [yes] Ви разом зіграєте з учителем.
       *[no] Ви разом зіграєте з комп’ютером.
    }
seat-they-are-champions = Команда { $team } — чемпіон.
seat-final-is-next =
    { $teacher ->
        [yes] Тепер вона грає з учителем, а ти можеш відповідати на кожному ході.
       *[no] Тепер вона грає з комп’ютером, а ти можеш відповідати на кожному ході.
    }
seat-class-champions = Команда { $team } — чемпіон класу.
seat-challenge-won = Твоя команда впоралася з викликом!
seat-challenge-over = Виклик теж завершено.

seat-practice-wait = Ти в грі! Чекай, поки вчитель почне.
seat-practice-choose = Обери гру.
seat-practice-excused = Допоможи комусь поруч, вигадай гру або зіграй в одну з цих.
seat-practice-over = Тренування завершено. Дякуємо за гру!
seat-practice-again = Зіграти ще раз
seat-next-board = Далі: { $board }
seat-practice-not-played = Ще не зіграно
seat-practice-record = Перемог: { $won } з { $played }
seat-practice-awarded = за рішенням учителя: { $games }
seat-practice-play = Грати<span class="unseen">: { $board }</span>
seat-practice-invent = Вигадати гру
seat-practice-invention-again = Ще раз у мою гру
seat-prediction-right = Комп’ютер ніколи не проґавить перемоги, тож твій прогноз правильний.
seat-prediction-wrong = Комп’ютер ніколи не проґавить перемоги, тож виграє твоя сторона. А прогноз у тебе був інший!
seat-prediction-awarded = Зіграй у свою гру ще раз, щоб перевірити прогноз.
seat-prediction-in-doubt = Помилка або в прогнозі, або в одному з твоїх ходів. Де саме?
seat-prediction-untested = За твоїм прогнозом ця сторона й мала програти. Зіграй за іншу, щоб перевірити його.

seat-pairs-playing-with = З тобою грає { $partner }.
seat-pairs-unpair = Це не мій партнер
seat-pairs-earlier-sheet = Мій аркуш із гри в парах
seat-pairs-sit-together = Сядьте поруч і чекайте, поки вчитель почне.
seat-pairs-find-partner = Знайди собі пару або зачекай, і тобі її підберуть.
seat-pairs-your-number = Твій номер — <b class="count">{ $number }</b>
seat-pairs-partner-number = Номер партнера
seat-pairs-pair-up = Стати в пару
seat-pairs-share = Грати вдвох на одному телефоні
seat-pairs-their-name = Ім’я партнера
seat-pairs-play-together = Грати разом на цьому телефоні

seat-pairs-ready = Починаємо?
seat-pairs-partner-busy = Твій партнер дограє партію.
seat-pairs-partner = З тобою в парі { $partner }.
seat-pairs-no-partner = Поки немає пари, ти граєш із комп’ютером. Хто починає, обираєш ти.
seat-pairs-rule-sent = Твоє правило вже у вчителя. Змінити його можна на аркуші.
seat-pairs-write-rule = Запиши правило для частини { $part }
seat-pairs-named-write-rule = { $name }: запиши правило для частини { $part }
seat-pairs-held = Чекай, поки вчитель відкриє наступну частину.
seat-pairs-new-rules = Нові правила!
seat-pairs-all-played = Усі ігри зіграно.
seat-pairs-again = Зіграти в цю гру ще раз
seat-pairs-my-sheet = Мій аркуш
seat-pairs-my-sheet-with-key = Мій аркуш із ключем
seat-pairs-named-sheet = Аркуш: { $name }
seat-pairs-named-sheet-with-key = Аркуш із ключем: { $name }

seat-leaving-question = Хтось виходить із гри?
seat-leaving-named = { $name } виходить
seat-leaving-partner = Мого партнера тут немає
seat-leaving-me = Мені треба йти
seat-leaving-away = Ти поза грою. Твій аркуш збережено.
seat-leaving-return = Я знову тут

seat-experiment-wait = Ти в грі! Працюй самостійно й чекай на початок.
seat-experiment-think = Подумай самостійно. Як будеш грати?
seat-experiment-get-ready = Приготуйся.
seat-experiment-over = Це все. Дякуємо за гру!
seat-experiment-starts-in = Перша партія з комп’ютером почнеться за { $countdown }
seat-experiment-play = Зіграти партію { $number } з { $total }
seat-experiment-you-choose = Хто починає, обираєш ти.
seat-experiment-explain = Пояснити свою гру
seat-experiment-change-explanation = Змінити пояснення
