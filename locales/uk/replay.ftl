### A recorded game, move by move, for the teacher.

replay-title = Запис партії
replay-deciding-move = Вирішальний хід
replay-deciding-order = Вирішальний вибір
replay-hide-verdicts = Сховати вердикти
replay-show-verdicts = Показати вердикти
replay-step-order = Хто починає
replay-step-move = Хід { $number } з { $moves }
replay-step-end = Після останнього ходу
replay-strip-order = Хід
replay-strip-first = 1-й
replay-strip-second = 2-й
replay-lenses = Накласти схему на партію

replay-previous = Попередній хід
replay-next = Наступний хід
replay-play = Відтворити
replay-stop = Стоп
replay-slider = Хід
replay-go = Перейти
replay-project = Показати на проєкторі
replay-ask-class = Спитати клас
replay-play-on = Грати звідси

replay-nobody-chose = Ще не обрано, хто починає
replay-started = Перший хід: { $player }
replay-chose =
    { $move-kind ->
        [first] { $player }: обрано перший хід
        [second] { $player }: обрано другий хід
        [count] { $player }: додано { $move }
        [queen] { $player }: хід на { $move }
       *[take] { $player }: взято { $move }
    }
replay-won = Перемога: { $player }
replay-unfinished = Партія дійшла до цього місця

replay-right-order = Правильний вибір.
replay-wrong-order = Інший вибір був кращий.
replay-first-was-right = Помилка. Вигравав <b>перший</b> хід.
replay-second-was-right = Помилка. Вигравав <b>другий</b> хід.
replay-winning-move = Виграшний хід.
replay-best-move = Найкращий хід.
replay-only-move = Це був єдиний можливий хід.
replay-no-better-choice = Жоден варіант не був кращим за інші.
replay-gave-up-chance = Втрачено { $percentage } шансів на перемогу. Найкраще було { $moves }.
replay-moves-and-more = { $moves } (є ще { other-move-count })
replay-mistake =
    { $piece ->
        [counting] Помилка. Щоб виграти, треба було додати <b>{ $moves }</b>.
        [queen] Помилка. Щоб виграти, треба було піти на <b>{ $moves }</b>.
       *[other] Помилка. Щоб виграти, треба було взяти <b>{ $moves }</b>.
    }

replay-by-student = Ходить { $student }.
replay-by-student-after = Ходить { $student }, через { $seconds } с.
replay-by-you = Ходите ви.
replay-by-you-after = Ходите ви, через { $seconds } с.
replay-by-clock = Хід за таймером.
replay-by-clock-after = Хід за таймером, через { $seconds } с.
replay-by-computer = Ходить комп’ютер.
replay-by-computer-after = Ходить комп’ютер, через { $seconds } с.
replay-by-rota = Партнери починають по черзі.
replay-by-vote = Обрано голосуванням.

replay-team-said = Пропозиції гравців
replay-watchers-said = Відповіді глядачів
replay-names-and-more = { $names } і ще { $count }

replay-line-ups = Учасники
replay-line-up-empty = У цій команді нікого не було.
replay-member-joined = { $student } (з ходу { $number })
replay-member-left = { $student } (до ходу { $number })
replay-member-joined-and-left = { $student } (з ходу { $first } до ходу { $last })

replay-correct = Виправити цю партію
replay-undo = Скасувати останній хід
replay-start-again = Переграти з початку
replay-award = Присудити перемогу: { player-within }
replay-move-for = Ходити за них: { player-within }
replay-undone = Скасовано хід { $number }: { $move } ({ player-within }).
