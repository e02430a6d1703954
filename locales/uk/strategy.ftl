### The winning strategies. Every message here gives the secret away.

lens-number-line = Програшні числа
lens-groups = Групи
lens-chain = Пари ходів
lens-mirror = Дзеркало
lens-columns = Двійкові стовпці
lens-squares = Безпечні клітинки
lens-fibonacci = Сума Фібоначчі
lens-chances = Шанси
lens-nearest = Програшні позиції

explain-smallest-heading = Почнімо з найпростішого випадку
explain-number-line-heading = Міркуємо з кінця
explain-groups-heading = Ділимо на групи по { $size }
explain-chain-heading = Доповнюємо кожен хід до { $sum }
explain-mirror-heading = Граємо дзеркально
explain-columns-heading = Робимо кожен стовпець парним
explain-squares-heading = Стаємо на безпечну клітинку
explain-fibonacci-heading = Розкладаємо на числа Фібоначчі
explain-chances-heading = Зважуємо шанси
explain-nearest-heading = Що лишати суперникові
explain-induction-heading = Це називають зворотною індукцією
explain-symmetry-heading = Цей прийом називають симетрією

explain-after-move =
    { $move-kind ->
        [count] Спершу додаємо { $move } і опиняємося тут.
        [draw] Спершу витягуємо { $move }, і лишається ось що.
        [queen] Спершу йдемо на { $move } і опиняємося тут.
       *[take] Спершу беремо { $move }, і лишається ось що.
    }
explain-after-losing-move = Будь-який перший хід програє. Ось що лишається після одного з них: { $move }.
explain-last-take-was-one = Минулого ходу взято 1.
explain-smallest = Ходить суперник, і за будь-якого ходу виграємо ми.
explain-reply =
    { $move-kind ->
        [count] Суперник додає { $move } — ми додаємо { $reply }.
        [draw] Суперник витягує { $move } — ми витягуємо { $reply }.
        [queen] Суперник іде на { $move } — ми йдемо на { $reply }.
       *[take] Суперник бере { $move } — ми беремо { $reply }.
    }
explain-no-reply =
    { $move-kind ->
        [count] Суперник додає { $move }: це останній хід, і він програє.
        [draw] Суперник витягує { $move }: це останній хід, і він програє.
        [queen] Суперник іде на { $move }: це останній хід, і він програє.
       *[take] Суперник бере { $move }: це останній хід, і він програє.
    }
explain-all-gold =
    Золоті числа: { $numbers }. Хто ходить із такого числа — програє. Завжди лишаємо суперникові золоте число.
explain-gold-goes-on = Золоті числа йдуть без кінця з кроком { $step }.
explain-set-last-aside = Останній хід відкладаємо для суперника.
explain-groups =
    { $spare ->
        [0] { groups-made }, без остачі.
       *[other] { groups-made }, остача — { $spare }.
    }
groups-made =
    { $piece ->
        [counting] Ще не названі числа утворюють { group-count } по { $size }
       *[other] { several-pieces.title } утворюють { group-count } по { $size }
    }
group-count =
    { $groups ->
        [one] { $groups } групу
        [few] { $groups } групи
        [many] { $groups } груп
       *[other] { $groups } групи
    }
explain-no-whole-group = На групу з { $size } вже не вистачає, тож усе можна забрати одним ходом.
explain-groups-advice =
    { $spare ->
        [0] Хто ходить, мусить почати групу, а інша сторона її закінчує.
       *[other]
            { $piece ->
                [counting] Додаємо { $spare }. Тоді суперник мусить почати групу, а ми її закінчуємо.
               *[other] Беремо { $spare }. Тоді суперник мусить почати групу, а ми її закінчуємо.
            }
    }
explain-chain =
    { $piece ->
        [counting] Хоч скільки суперник додасть до золотого числа, ми доповнюємо цей хід до { $sum }.
       *[other] Хоч скільки суперник візьме від золотого числа, ми доповнюємо цей хід до { $sum }.
    } Так ми потрапляємо на наступне золоте число.
explain-mirror-whole =
    Тут { pile.every } має близнюка такого ж розміру. Кожен хід суперника повторюємо { pile.in-twin }: хто
    повторює, робить останній хід.
explain-mirror-broken =
    Не { pile.every } має близнюка такого ж розміру. Якщо можна, виправляємо це, а далі повторюємо кожен хід.
explain-induction =
    Починаємо з кінця, де відповідь проста, і відступаємо по одному ходу. Так само планують подорожі,
    заощадження й шахові ходи.
explain-symmetry =
    Дві рівні половини лишаються рівними, якщо повторювати кожен хід. Це можна знайти, міркуючи з кінця, тобто
    зворотною індукцією.
explain-grundy = Брати можна обмежено, тож спершу { pile.every } зменшується до числа після стрілки.
explain-nim-sum = Розкладаємо кожне число на 1, 2, 4, 8 і так далі, без повторів.
explain-bottom-row = У нижньому рядку 1 стоїть під кожним стовпцем, де кількість золотих непарна.
explain-leave-even = Завжди лишаємо в кожному стовпці парну кількість золотих.
explain-leave-even-last-loses =
    Лишаємо в кожному стовпці парну кількість золотих. Коли лишиться тільки останній стовпець, робимо її
    непарною.
explain-columns-lost = Тут програє сторона, яка ходить.
explain-columns-won = Тут сторона, яка ходить, може виграти.
explain-leave-nim-sum = Завжди лишаємо нім-суму 0.
explain-leave-nim-sum-last-loses = Лишаємо нім-суму 0, доки є значення, більші за 1; потім лишаємо нім-суму 1.
explain-squares =
    Хто ходить із круглої золотої клітинки — програє. Із золотої на золоту ходу немає, а з будь-якої іншої
    клітинки на золоту потрапити можна.
explain-squares-axes = По горизонталі — A, по вертикалі — B.
explain-squares-cropped = Це куток, найближчий до кінця гри.
explain-fibonacci =
    Записуємо залишок як суму чисел 1, 2, 3, 5, 8, 13…, від найбільшого: { $sum }. Беремо найменший доданок.
explain-fibonacci-last-loses =
    Записуємо залишок мінус один як суму чисел 1, 2, 3, 5, 8, 13…, від найбільшого: { $sum }. Беремо найменший
    доданок.
explain-fibonacci-allowed = Тут це { $smallest }.
explain-fibonacci-not-allowed = Тут стільки брати не можна, тож сторона, яка ходить, програє.
explain-decided = Долю партії вирішено.
explain-chances =
    Лишається { $count } { pieces }. Ось шанси на виграш для кожного ходу, якщо далі обидві сторони гратимуть
    якнайкраще.
explain-nothing-lost = Поблизу кінця немає позицій, програшних для сторони, яка ходить.
explain-nearest = Хто ходить з однієї з цих позицій — програє: { $positions }. Ведемо гру до них.
explain-nearest-doubling =
    Хто ходить з однієї з цих позицій після того, як взято 1, — програє: { $positions }. Ведемо гру до них.

outlook-over-won = Ходів більше немає. Сторона, чия черга ходити, виграла.
outlook-over-lost = Ходів більше немає. Сторона, чия черга ходити, програла.
outlook-chance = За найкращої гри сторона, яка ходить, виграє { $share } партій.
outlook-chance-with-moves = За найкращої гри сторона, яка ходить, виграє { $share } партій, якщо візьме { $moves }.
outlook-chance-can-lose = Тут діє випадок, тож програти можна й за бездоганної гри.
outlook-lost = Сторона, яка ходить, програє за будь-якого ходу, якщо суперник не помилиться.
outlook-won =
    { $piece ->
        [queen] Сторона, яка ходить, виграє, якщо піде на { $moves }.
        [counting] Сторона, яка ходить, виграє, якщо додасть { $moves }.
       *[other] Сторона, яка ходить, виграє, якщо візьме { $moves }.
    }
outlook-won-many-ways =
    { $piece ->
        [queen] Сторона, яка ходить, виграє, якщо піде на { $moves } (є ще { other-move-count }).
        [counting] Сторона, яка ходить, виграє, якщо додасть { $moves } (є ще { other-move-count }).
       *[other] Сторона, яка ходить, виграє, якщо візьме { $moves } (є ще { other-move-count }).
    }
other-move-count =
    { $others ->
        [one] { $others } такий хід
        [few] { $others } такі ходи
        [many] { $others } таких ходів
       *[other] { $others } такого ходу
    }

strategy-nim-sum = Нім-сума (XOR) купок дорівнює { $sum }.
strategy-grundy = Числа Гранді для купок: { $values }; їхня нім-сума (XOR) дорівнює { $sum }.
strategy-losing-numbers = Завжди лишайте суперникові програшне число: { $numbers }.
strategy-first-losing-numbers = Завжди лишайте суперникові програшне число: { $numbers } і так далі.
strategy-counting = Вони показують, скільки чисел ще не названо.
strategy-fibonacci = Запишіть розмір купки як суму чисел Фібоначчі, від найбільшого: { $sum }.
strategy-fibonacci-last-loses = Запишіть розмір купки мінус один як суму чисел Фібоначчі, від найбільшого: { $sum }.
strategy-fibonacci-no-sum = Запишіть розмір купки як суму чисел Фібоначчі, від найбільшого.
strategy-fibonacci-last-loses-no-sum = Запишіть розмір купки мінус один як суму чисел Фібоначчі, від найбільшого.
strategy-fibonacci-advice = Візьміть найменший доданок. Якщо стільки брати не можна, позиція програшна.
strategy-nearest = Ведіть гру до позиції, програшної для суперника. Найближчі до кінця: { $positions }.
strategy-nearest-doubling =
    Ведіть гру до позиції, програшної для суперника. Найближчі до кінця, після того як взято 1: { $positions }.
strategy-chances = Щоб знайти найкращий хід, треба зважити всі способи, якими можуть лежати закриті { several-pieces }.

reason-ends-the-game = На цьому партія закінчується, і ти виграєш.
reason-gold-number =
    { $piece ->
        [counting] Виходить { $number } — золоте число. Хоч що скаже суперник, ти зможеш виграти.
       *[other] Лишається { $number } — золоте число. Хоч скільки візьме суперник, ти зможеш виграти.
    }
reason-twins = Тоді { pile.every } має близнюка, і ти можеш повторювати будь-який хід суперника.
reason-even-columns = Тоді всі стовпці парні. Будь-який хід суперника це зіпсує, а ти зможеш виправити.
reason-safe-square = Це хід на золоту клітинку, а з неї суперник на іншу золоту не потрапить.
reason-no-way-out = Далі на будь-який хід суперника в тебе є виграшна відповідь.
reason-best-chance = Дещо вирішує випадок, але так шансів найбільше.
reason-starter-wins = Хто починає цю гру, має виграшний хід і може втримати перевагу до кінця.
reason-starter-loses = У цій грі на будь-який перший хід інша сторона має виграшну відповідь.
