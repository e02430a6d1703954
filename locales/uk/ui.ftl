### The parts that several pages share.

layout-offline = Немає зв’язку. Пробуємо знову…
layout-unsent = Не надіслалося. Треба натиснути ще раз.
page-title = { $name } · Last Coin

language-name = Українська
language-label = Мова
language-forget = Мова кімнати або мого браузера
language-model-translated =
    Усі мови, крім англійської, перекладено моделлю ШІ, і носії мови їх не перевіряли. Як надіслати виправлення,
    описано в <code translate="no" dir="ltr">docs/translating.md</code> у посібнику до Last Coin.
language-back = Назад

frame-label = Учитель
frame-rooms = Кімнати
frame-classes = Класи
frame-games = Бібліотека
frame-settings = Параметри

pager-newer = Новіші
pager-older = Давніші

qr-label = QR-код
verdict-right = правильно
verdict-mistake = помилка
verdict-no-choice = кращого ходу не було
countdown-up = Час обирати!

status-counted = Уже <b class="count">{ $count }</b>
status-left = Ще <b class="count">{ $count }</b> { pieces }
status-previous-take = минулого ходу взято { $amount }
status-your-move =
    { $move-kind ->
        [count] Твій останній хід: лічба до { $count }.
        [draw] Твій останній хід: витягнуто { $move }.
        [queen] Твій останній хід: на { $move }.
       *[take] Твій останній хід: взято { $move }.
    }

chain-heading = Зроблені ходи
watchers-heading = Відповіді глядачів у позиції { $position }
watchers-other = інше

piece-joker-letter = Д

turn-where-to = Куди
turn-which-pile =
    { $piece ->
        [sticks] Який ряд
       *[other] Яка купка
    }
turn-count-to-where = Лічити до
turn-who-starts = Хто починає
turn-how-many = Скільки
turn-pile = { $letter }, там { $count }
turn-first = Перший
turn-first-means = почати гру
turn-second = Другий
turn-second-means = починає суперник
turn-reaches = до { $count }
turn-leaves = буде { $count }
turn-suggestions = пропозицій: { $count }
turn-answers =
    { $count ->
        [one] { $count } відповідь
        [few] { $count } відповіді
        [many] { $count } відповідей
       *[other] { $count } відповіді
    }
turn-fewer = Менше
turn-more = Більше
turn-amount-range = { $least }–{ $most }
turn-choose-pile = Натисни на { one-piece.first-acc } із тих, які береш.
turn-choose-bar = Натисни на купку, а тоді обери, скільки.
turn-choose-amount = Обери, скільки.
turn-why-not =
    { $piece ->
        [counting] Це ще { $amount }. А додати можна { $allowed }.
        [cards] Це { $amount }. А витягнути можна { $allowed }, спереду.
        [tiles] Це { $amount }. А взяти можна { $allowed }, спереду.
       *[other] Це { $amount }. А взяти можна { $allowed }, з кінця.
    }
turn-queen-cannot = Ферзю туди не можна. Натисни на клітинку з крапкою.
turn-that-leaves = Лишиться { $piles }.
turn-pile-left = { $letter }: { $count }

turn-play = Ходити
turn-play-order = Обрати { $order }
turn-suggest = Запропонувати
turn-suggest-move = Пропоную { $move }
turn-answer = Відповісти
turn-answer-move = Моя відповідь: { $move }
turn-vote = Проголосувати
turn-vote-move = Мій голос: { $move }
turn-change = Змінити пропозицію
turn-change-move = Змінити на { $move }
turn-play-count = Лічити до { $number }
turn-suggest-count = Пропоную лічити до { $number }
turn-answer-count = Моя відповідь: до { $number }
turn-change-count = Змінити: лічити до { $number }

rule-fields-reach = Звідки
rule-fields-reach-one = З однієї купки
rule-fields-reach-equal = З однієї або порівну з кількох
rule-fields-last = Останній хід
rule-fields-last-wins = Виграє
rule-fields-last-loses = Програє

bracket-bye = без гри
bracket-out = (поразка)
bracket-nobody = Нікого
bracket-awaits-winner = Хто?
bracket-awaits-champion = Чемпіон
bracket-games-won = Перемоги
bracket-withdrew = знято
bracket-walkover = тех. перемога
bracket-walkovers =
    { $walkovers ->
        [one] { $walkovers } тех. перемога
        [few] { $walkovers } тех. перемоги
        [many] { $walkovers } тех. перемог
       *[other] { $walkovers } тех. перемоги
    }
bracket-struck-out = Знято з турніру: { $teams }. Їхні партії й технічні перемоги нікому не зараховано.
bracket-record = <b>{ $wins }</b> <span class="soft">з { $games }</span>
bracket-round-of = { $round } з { $rounds }
bracket-tie-rule =
    { $teacher ->
        [yes] З учителем грає команда, у якої найбільше перемог. Якщо порівну, вирішують партії між цими командами, а
            далі — жереб, кинутий на початку.
       *[no] З комп’ютером грає команда, у якої найбільше перемог. Якщо порівну, вирішують партії між цими командами, а
            далі — жереб, кинутий на початку.
    }

versus = { $left } — { $right }
game-line-replayed = Анульовано, щоб переграти
game-line-superseded = Анульовано через виправлення
game-line-stopped = Зупинено достроково
game-line-awarded = Перемога за рішенням учителя: { $winner }
game-line-won =
    { $winner }: перемога за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
        [many] { $moves } ходів
       *[other] { $moves } ходу
    }
game-line-in-play = Триває, зроблено ходів: { $moves }

score-share = { $percentage } ({ $right } з { $asked })
score-no-evidence = немає даних
chart-other-moves =
    { $answers ->
        [1] Інший хід
       *[other] Інші ходи
    }
