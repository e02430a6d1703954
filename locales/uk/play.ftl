### Games that no room records.

play-title = Гра
play-choose-heading = Обери гру
play-against = З ким граєш?
play-against-beginner = Комп’ютер: новачок
play-against-learner = Комп’ютер: трохи думає наперед
play-against-perfect = Комп’ютер: бездоганний
play-against-friend = Удвох на цьому пристрої
play-warm-up = Розминка: скільки камінців?
play-join-class = Приєднатися до класу

play-your-turn = Твій хід.
play-you-win = Твоя перемога!
play-computer-wins = Перемагає комп’ютер.
play-choose-another = Обрати іншу гру
table-title = Ігровий стіл
table-turn = { $player } ходить
table-undo = Скасувати хід
table-start-again = Почати знову
table-computer-takes-over = Віддати цю сторону комп’ютеру
table-go-second = Обрати другий хід
table-swap-sides = Помінятися сторонами
table-play-both = Грати за обидві сторони
table-start-from = Почати з…
table-rows-label = Скільки? Для кількох рядів введи 3, 5, 7
table-takes-label = Скільки можна брати: 1-3, або 1,3,4, або { $any }
table-lay-out = Розкласти

table-back-to-replay = ← До запису партії
table-from-move = З ходу { $number } · тут нічого не записується
table-who-wins = Хто виграє з цієї позиції?
