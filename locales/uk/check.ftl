### The check: a few private questions after the reveal.

check-question-number = Самостійно · запитання { $number } (усього до { $total })
check-their-move =
    { $move-kind ->
        [count] Суперник додає { $move } і доходить до { $count }.
        [queen] Суперник іде на { $move }.
       *[take] Суперник бере { $move }.
    }
check-has-it = Тепер ти знаєш стратегію!
check-not-yet = Поки що не виходить. На твоїй сторінці показано, як виграти.
check-stopped = Перевірку завершено.
check-in-private = Цей пристрій спільний, тому твій результат бачить лише вчитель.
check-score = Правильно { $right } з { $answers } у нових для тебе позиціях.

check-heading = Хто вже знає стратегію?
check-instructions = На телефоні — кілька нових позицій. Працюйте самостійно.
check-about = Відповіді бачите лише ви й учитель.
check-progress = Закінчили: { $finished } з { $students }
check-results-heading = До і після
check-before = До пояснення
check-after = Тепер
check-so-far = Наразі проєктор показав би таке.
check-found-it =
    { $students ->
        [1] — без підказки
       *[other] — знайшли самі
    }
check-have-it =
    { $students ->
        [one] знає стратегію
        [few] знають стратегію
        [many] знають стратегію
       *[other] знають стратегію
    }
check-unfinished = Не закінчили: { $students }.

next-heading = Що далі?
next-question = Чи зможете розібрати з кінця й цю гру?
next-play = Перейти до гри «{ $board }»

check-running = На телефонах триває перевірка. Закінчили: { $finished } з { $students }.
check-showing = На проєкторі — результати класу до і після, без імен.
check-again = Повторити перевірку
